//! What the worker gets back: a response, or word of what to send with the request next time.

use mastermind_engine::Error;
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Reply {
    Again {
        need: Need,
    },
    Done {
        #[serde(flatten)]
        response: Response,
        /// To be stored, each in place of any with its id, before the response is shown.
        save: Vec<Stored>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Need {
    /// The line with this id, if there is one.
    Game(String),
    /// Every line.
    Games,
    /// `words/TAG/engine.ftl`, for the language with this tag.
    Words(&'static str),
}

#[derive(Serialize)]
pub(crate) struct Stored {
    pub(crate) id: String,
    pub(crate) line: String,
}

#[derive(Serialize)]
pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) r#type: &'static str,
    pub(crate) body: String,
}

impl Response {
    pub(crate) fn json(status: u16, view: &impl Serialize) -> Self {
        Self { status, r#type: "application/json", body: json(view) }
    }
}

/// Why a route gave no response.
pub(crate) enum Halt {
    Need(Need),
    Refused(Error),
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

pub(crate) type Result<T, E = Halt> = std::result::Result<T, E>;

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
