//! Wrong usage, which ends the program with status 2.

use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mastermind_service::{Choice, Error, ErrorCode};
use mastermind_words::Text;

#[derive(Debug)]
pub(crate) struct Usage(pub(crate) Text);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Usage {}

pub(crate) fn wrong(message: impl Into<Text>) -> anyhow::Error {
    Usage(message.into()).into()
}

/// Turns the service's refusal of an argument into wrong usage of the flag of that name.
pub(crate) fn blame_flag(error: Error) -> anyhow::Error {
    use ErrorCode::{InvalidArgument, InvalidColour, InvalidConfig, InvalidGuess, MissingArgument};
    if !matches!(
        error.code,
        InvalidArgument | InvalidColour | InvalidConfig | InvalidGuess | MissingArgument
    ) {
        return error.into();
    }
    wrong(error.renaming(|param| format!("--{}", param.replace('_', "-"))).message)
}

/// A setting and its value as they are typed.
pub(crate) fn flag(name: &str, value: &str) -> String {
    format!("--{name} {value}")
}

/// Parses a flag whose values are listed in the help and the completions.
pub(crate) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names())
        .try_map(|name| T::named(&name.to_lowercase()).ok_or("there is none of that name"))
}
