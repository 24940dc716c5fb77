//! The API's solo routes with no server, for the page's worker. `scripts/engine` builds it.
//!
//! It keeps only catalogues between calls. A [`Request`] brings the time and entropy. If it lacks stored
//! lines or a catalogue, the [`Reply`] says which, and the worker sends it again with those.

mod challenges;
mod device;
#[cfg(target_arch = "wasm32")]
mod exports;
mod file;
mod games;
mod link;
mod reply;
mod routes;

use data_encoding::HEXLOWER;
use device::Device;
use jiff::Timestamp;
use mastermind_engine::views::ErrorBody;
use mastermind_engine::{Error, Feature, Moment, decode};
use mastermind_rules::Named;
use mastermind_words::Language;
use reply::{Halt, Need, Reply, Response, Result, json};
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    method: String,
    /// A path with its query, such as `/api/board?pegs=5`.
    url: String,
    body: Option<String>,
    /// In milliseconds.
    now: i64,
    /// 64 fresh hexadecimal digits.
    entropy: String,
    #[serde(default)]
    disabled: Vec<Named<Feature>>,
    /// The page's own URL without a trailing slash, for links.
    #[serde(default)]
    site: String,
    /// The stored lines that a reply has asked for.
    games: Option<Vec<String>>,
    /// The catalogue that a reply has asked for. If it is empty, the reply is in English.
    words: Option<String>,
}

/// From a [`Request`] to a [`Reply`], both as JSON.
pub fn answer(request: &[u8]) -> String {
    let mut language = Language::english();
    json(&respond(request, &mut language).unwrap_or_else(|halt| match halt {
        Halt::Need(need) => Reply::Again { need },
        Halt::Refused(error) => Reply::Done {
            response:
                language.speak(|| Response::json(error.code.status(), &ErrorBody::of(&error))),
            save: Vec::new(),
        },
    }))
}

/// It sets the `language` as soon as it knows it, so that a refusal comes in that too.
fn respond(request: &[u8], language: &mut Language) -> Result<Reply> {
    let Request { method, url, body, now, entropy, disabled, site, games, words } =
        serde_json::from_slice(request).map_err(Error::internal)?;
    let entropy = HEXLOWER.decode(entropy.as_bytes()).ok().and_then(|it| it.try_into().ok());
    let moment = Moment {
        now: Timestamp::from_millisecond(now).map_err(|_| Error::internal("now is no time"))?,
        entropy: entropy.ok_or_else(|| Error::internal("entropy is not 64 digits"))?,
    };
    let disabled = disabled.iter().map(|it| it.0).collect();
    let mut device = Device { moment, disabled, site, lines: games, save: Vec::new() };

    let (path, query) = url.split_once('?').unwrap_or((&url, ""));
    let body = body.unwrap_or_default();
    let is_file = (&*method, path) == ("POST", "/device/load");
    let given = decode::arguments(query, if is_file { "" } else { &body })
        .and_then(|mut given| Ok((decode::language(&mut given)?, given)));
    let asked = given.as_ref().map_or_else(|_| decode::language_of_query(query), |it| it.0);
    *language = at_hand(asked, words)?;
    let (_, given) = given?;
    let response = language.speak(|| match is_file {
        true => Ok(Response::json(200, &device.load(&body)?)),
        false => routes::route(&mut device, &method, path, given, *language),
    })?;
    Ok(Reply::Done { response, save: device.save })
}

fn at_hand(language: Language, words: Option<String>) -> Result<Language> {
    match words.as_deref() {
        _ if language.is_loaded() => {}
        None => return Err(Halt::Need(Need::Words(language.tag()))),
        Some("") => return Ok(Language::english()),
        Some(source) => language.load(source),
    }
    Ok(language)
}
