use std::collections::BTreeMap;
use std::fmt;

use mastermind_rules::{CodeError, MoveError, PaletteError, SettingsError};
use mastermind_words::{Say, Text, say};
use schemars::JsonSchema;
use serde::Serialize;

/// What kind of refusal this is. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    InvalidJson,
    UnknownArgument,
    InvalidArgument,
    MissingArgument,
    InvalidGuess,
    InvalidColour,
    InvalidConfig,
    InconsistentGuess,
    MissingSecret,
    BadUrl,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    Timeout,
    GameOver,
    GameInProgress,
    WrongMode,
    StaleTurn,
    NameTaken,
    LimitReached,
    RoomEmpty,
    BadBody,
    RateLimited,
    Internal,
    Busy,
}

impl ErrorCode {
    pub fn because(self, message: impl Into<Text>) -> Error {
        Error {
            code: self,
            message: message.into(),
            param: None,
            retry_after_s: None,
            cause: None,
            offers: Box::default(),
        }
    }

    /// Its HTTP status.
    pub fn status(self) -> u16 {
        use ErrorCode::*;
        match self {
            InvalidJson | UnknownArgument | InvalidArgument | MissingArgument | InvalidGuess
            | InvalidColour | InvalidConfig | InconsistentGuess | MissingSecret | BadUrl => 400,
            Unauthorized => 401,
            Forbidden => 403,
            NotFound => 404,
            MethodNotAllowed => 405,
            Timeout => 408,
            GameOver | GameInProgress | WrongMode | StaleTurn | NameTaken | LimitReached
            | RoomEmpty => 409,
            BadBody => 413,
            RateLimited => 429,
            Internal => 500,
            Busy => 503,
        }
    }
}

/// The name on the wire, such as `not_found`.
impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ErrorCode,
    pub message: Text,
    /// The argument at fault, if one is.
    pub param: Option<String>,
    pub retry_after_s: Option<u32>,
    /// What went wrong inside. It is for the operator, never for a remote client.
    pub cause: Option<String>,
    pub offers: Box<[Offer]>,
}

/// A change to a refused request with which it would be taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Offer {
    /// For a button.
    pub label: Text,
    /// They replace the request's own. Null takes one away.
    pub arguments: BTreeMap<&'static str, Option<String>>,
}

impl Offer {
    pub(crate) fn new(label: Text, changes: &[(&'static str, Option<String>)]) -> Self {
        // Collecting would add a sort to the page's engine.
        let mut arguments = BTreeMap::new();
        arguments.extend(changes.iter().cloned());
        Self { label, arguments }
    }
}

impl Error {
    pub fn at(self, param: &str) -> Self {
        Self { param: Some(param.to_owned()), ..self }
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_s: Some(seconds.try_into().unwrap_or(u32::MAX)), ..self }
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self {
            cause: Some(cause.to_string()),
            ..ErrorCode::Internal.because(say!("refusal-internal"))
        }
    }

    pub fn no_game() -> Self {
        ErrorCode::NotFound.because(say!("refusal-no-game")).at("game_id")
    }

    pub fn no_challenge() -> Self {
        ErrorCode::NotFound.because(say!("refusal-no-challenge"))
    }

    /// Refuses one argument. A message that names it does so by `{ argument }` and is given
    /// `$param`, so that a language can have a word for it, and the console its flag.
    pub fn invalid(param: &str, message: impl Into<Text>) -> Self {
        ErrorCode::InvalidArgument.because(message).at(param)
    }

    pub fn missing(param: &str) -> Self {
        ErrorCode::MissingArgument
            .because(say!("argument-missing", param = param.to_owned()))
            .at(param)
    }

    /// The same, with its message calling the argument at fault by another name.
    pub fn renaming(self, name: impl FnOnce(&str) -> String) -> Self {
        let Some(param) = &self.param else { return self };
        Self { message: self.message.with("param", name(param)), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message)?;
        self.cause.as_ref().map_or(Ok(()), |cause| write!(f, " ({cause})"))
    }
}

impl Say for Error {
    fn say(&self) -> Text {
        self.message.clone()
    }
}

impl std::error::Error for Error {}

impl From<CodeError> for Error {
    fn from(error: CodeError) -> Self {
        let code = match error {
            CodeError::Empty { .. } => ErrorCode::MissingArgument,
            CodeError::Unknown { .. } | CodeError::Blank { .. } => ErrorCode::InvalidColour,
            _ => ErrorCode::InvalidGuess,
        };
        code.because(error.say())
    }
}

impl From<SettingsError> for Error {
    fn from(error: SettingsError) -> Self {
        let message = error.say();
        match error {
            SettingsError::OutOfRange { setting, .. } => {
                ErrorCode::InvalidArgument.because(message).at(setting)
            }
            SettingsError::Palette(PaletteError::Unknown(_)) => {
                ErrorCode::InvalidColour.because(message).at("palette")
            }
            SettingsError::Palette(_) => ErrorCode::InvalidConfig.because(message).at("palette"),
            SettingsError::Symbols(_) => ErrorCode::InvalidConfig.because(message).at("symbols"),
            _ => ErrorCode::InvalidConfig.because(message),
        }
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        let message = error.say();
        match error {
            MoveError::GameOver(_) => ErrorCode::GameOver.because(message),
            MoveError::WrongMode => ErrorCode::WrongMode.because(message),
            MoveError::Inconsistent(_) => ErrorCode::InconsistentGuess.because(message).at("guess"),
            MoveError::TooManyHints => ErrorCode::LimitReached.because(message),
            _ => ErrorCode::InvalidGuess.because(message).at("guess"),
        }
    }
}
