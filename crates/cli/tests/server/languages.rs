//! `lang`, and refusals in every language.

use std::collections::BTreeSet;

use mastermind_rules::{Choice, Contradiction, KeyPegs, Pegs, Preset, Row, Settings};
use mastermind_service::args::Solve;
use mastermind_words::{Language, Say, Text, say};

use crate::support::*;

/// The numbers that every language writes in figures, and what is in quotes.
fn facts(english: &str) -> impl Iterator<Item = &str> {
    let numbers = english.split(|c: char| !c.is_ascii_digit());
    let numbers = numbers.filter(|it| it.parse().is_ok_and(|number: u64| number > 2));
    numbers.chain(english.split('"').skip(1).step_by(2))
}

#[track_caller]
fn assert_same_facts(english: &str, translated: &str) {
    for fact in facts(english) {
        assert!(translated.contains(fact), "{translated:?} lacks {fact:?} of {english:?}");
    }
}

#[test]
fn seeded_refusals_are_worded_in_every_language_with_their_facts() {
    let mut state = 1u64;
    let mut below = |count: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % count
    };
    let mut refusals: Vec<Text> = Vec::new();
    for _ in 0..1500 {
        let preset = Preset::ALL[below(Preset::ALL.len())];
        let mut settings = Settings { preset: Some(preset), ..Settings::default() };
        for _ in 0..below(3) {
            let names = ["R", "RR", "RGX", "RGB", "ROYGBPWKCNT", "a=b", "aab", ".ab", "👍🏽x"];
            let name = names[below(names.len())].to_owned();
            match below(8) {
                0 => settings.pegs = Some(below(10) as u8),
                1 => settings.colors = Some(below(12) as u8),
                2 => settings.palette = Some(Pegs::Text(name)),
                3 => settings.symbols = Some(name),
                4 => settings.max_guesses = Some(below(40) as u16),
                5 => settings.unlimited = Some(true),
                6 => settings.penalty_limit = Some(50),
                _ => settings.allow_duplicates = Some(false),
            }
        }
        let board = match settings.board() {
            Ok(board) => board,
            Err(error) => {
                refusals.push(error.say());
                continue;
            }
        };
        let [secret, guess, other] =
            [(); 3].map(|()| board.code_at(below(board.code_space() as usize) as u64).unwrap());
        let row = Row { guess, key_pegs: KeyPegs::of(secret, guess) };
        refusals.extend(Contradiction::find(&board, &[row], other).map(|it| it.say()));

        let mut typed: Vec<_> = board.letters(guess).chars().map(String::from).collect();
        let place = below(typed.len());
        typed[place] = ["", ".", "Q", "77", &typed[0], &typed[place]][below(6)].to_owned();
        refusals.extend(board.parse_guess(&typed.concat()).err().map(|it| it.say()));
        let keys = ["", "=", "=3", "=5,4", "=1★", "=1✓ 1✗", " - ++", " 1,0\n1. x", " 1,0\nwhat"];
        let rows = Some(typed.concat() + keys[below(keys.len())]);
        if let Err(unread) = (Solve { board: settings, rows, ..Solve::default() }).position() {
            let error = mastermind_service::Error::from(unread);
            refusals.extend(error.offers.into_iter().map(|it| it.label).chain([error.message]));
        }
    }
    let mut seen = BTreeSet::new();
    refusals.retain(|refusal| seen.insert(refusal.to_string()));
    assert!(refusals.len() > 400, "{}", refusals.len());
    for refusal in &refusals {
        let english = refusal.to_string();
        for language in Language::all() {
            let words = language
                .try_say(refusal)
                .unwrap_or_else(|faults| panic!("{language:?}: {faults:?}"));
            assert_same_facts(&english, &words);
        }
    }
}

/// Each string that differs, with its field. All else must be the same.
fn differences<'a>(
    field: &'a str,
    english: &'a Value,
    other: &'a Value,
) -> Vec<(&'a str, &'a str, &'a str)> {
    match (english, other) {
        (Value::Object(english), Value::Object(other)) => {
            assert!(english.keys().eq(other.keys()), "{field}");
            english
                .iter()
                .flat_map(|(name, value)| differences(name, value, &other[name]))
                .collect()
        }
        (Value::Array(english), Value::Array(other)) => {
            assert_eq!(english.len(), other.len(), "{field}");
            english.iter().zip(other).flat_map(|(a, b)| differences(field, a, b)).collect()
        }
        _ if english == other => Vec::new(),
        (Value::String(english), Value::String(other)) => vec![(field, english, other)],
        _ => panic!("{field} is {english}, and {other}"),
    }
}

#[test]
fn lang_changes_only_sentences_and_labels() {
    const WORDED: [&str; 10] = [
        "message",
        "label",
        "labels",
        "note",
        "text",
        "title",
        "summary",
        "headline",
        "comment",
        "stage_title",
    ];
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let game = server.start(json!({ "seed": "tour" }));
    for guess in ["RROO", "RROO", "YYGG"] {
        server.guess(&game, guess).ok();
    }
    server.resign(&game);
    let game = format!("/api/games/{}", id(&game));
    let room = server.post("/api/rooms", json!({ "stage": "1" })).ok();
    let [code, key] = ["code", "host_key"].map(|field| room[field].as_str().unwrap());
    let room = format!("/api/rooms/{code}");
    let requests = [
        ("GET /api/board?preset=super".to_owned(), json!({})),
        ("GET /api/puzzle/solution?seed=1".to_owned(), json!({})),
        (format!("GET {game}?"), json!({})),
        (format!("GET {game}/review?"), json!({})),
        ("POST /api/solve?".to_owned(), json!({ "rows": "RROO=1,0" })),
        ("POST /api/explain?".to_owned(), json!({ "rows": "RROO=0,0" })),
        ("POST /api/solve?".to_owned(), json!({ "rows": "682=1,0" })),
        ("POST /api/games?".to_owned(), json!({ "pegs": 9 })),
        ("POST /api/games?".to_owned(), json!({ "preset": "huge" })),
        ("POST /api/games?".to_owned(), json!({ "player": "x".repeat(25) })),
        (format!("POST {game}/guess?"), json!({ "guess": "RROO" })),
        ("GET /api/games/none?".to_owned(), json!({})),
        ("GET /api/tokens?".to_owned(), json!({})),
        ("POST /api/accounts?".to_owned(), json!({ "name": "Ada", "password": "short" })),
        (format!("POST {room}/join?"), json!({})),
        (format!("GET {room}/report?key=wrong"), json!({})),
        ("POST /api/rooms?".to_owned(), json!({ "rounds": 3, "secrets": ["RROO"] })),
    ];
    let reader = server.with("accept-language", "es");
    for (route, body) in requests {
        let body = if route.starts_with("GET") { String::new() } else { body.to_string() };
        let english = reader.send(&route, &body).json();
        for language in Language::all() {
            let other = server.send(&format!("{route}&lang={}-XX", language.tag()), &body).json();
            let changed = differences("", &english, &other);
            assert_eq!(changed.is_empty(), language == Language::english(), "{route}: {other}");
            for (field, was, is) in changed {
                assert!(WORDED.contains(&field), "{route}: {field} is {is} in place of {was}");
                if english["error"].is_object() {
                    assert_same_facts(was, is);
                }
            }
        }
    }

    for language in Language::all() {
        let (lang, said) = (language.tag(), |text: Text| Value::from(language.say(&text)));
        let in_body = server.post("/api/solve?lang=xx", json!({ "lang": lang, "rows": "RROO" }));
        let in_query = server.post(&format!("/api/solve?lang={lang}"), json!({ "rows": "RROO" }));
        assert_eq!(in_body.refused(400, "invalid_argument"), in_query.json()["error"]);
        let stranger =
            server.with("authorization", "Bearer wrong").get(&format!("/api/whoami?lang={lang}"));
        assert_eq!(
            stranger.refused(401, "unauthorized")["message"],
            said(say!("account-wrong-token"))
        );
        let table = server.get(&format!("{room}/report.csv?key={key}&lang={lang}")).text;
        let heading = language.say(&say!("csv-column", column = "stuck_on"));
        assert_eq!(table.split(',').nth(2), Some(&*heading));
    }
    let unknown = server.get("/api/board?lang=xx").refused(400, "invalid_argument");
    let tags = Text::commas(Language::all().map(Language::tag));
    assert_has(
        &unknown,
        json!({ "param": "lang", "message": format!("lang must be one of {tags}") }),
    );
    let refusal = server.call_tool("new_game", &json!({ "lang": "en" })).unwrap_err();
    assert!(refusal.contains("unknown_argument"), "{refusal}");
}

#[test]
fn a_throttled_request_is_refused_in_its_language() {
    let database = Database::sqlite();
    let server = database.serve(&["--rate-limit", "1"]);
    for language in Language::all() {
        let mut replies =
            (0..1000).map(|_| server.get(&format!("/api/board?lang={}", language.tag())));
        let refusal =
            replies.find(|reply| reply.status != 200).unwrap().refused(429, "rate_limited");
        assert_eq!(refusal["message"], language.say(&say!("server-too-many-requests", rate = 1)));
    }
}
