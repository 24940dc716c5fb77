//! Errors that a player reads.

use std::error::Error;
use std::fmt;

use mastermind_service::Error as Refusal;
use mastermind_words::Text;

use crate::terminal::{Words, joined};
use crate::usage::Usage;

#[derive(Debug)]
struct Failure(Text);

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for Failure {}

pub(crate) fn because(reason: Text) -> anyhow::Error {
    Failure(reason).into()
}

/// An error with its causes. Those of the system and of the operator's commands are English.
pub(crate) fn reason(error: impl Into<anyhow::Error>) -> Text {
    let error = error.into();
    let mut causes: Vec<_> = error.chain().map(own_words).collect();
    match causes.len() {
        1 => causes.remove(0),
        _ => causes.iter().map(Words::words).collect::<Vec<_>>().join(": ").into(),
    }
}

fn own_words(error: &(dyn Error + 'static)) -> Text {
    if let Some(Failure(text)) = error.downcast_ref() {
        text.clone()
    } else if let Some(Usage(text)) = error.downcast_ref() {
        text.clone()
    } else if let Some(Refusal { message, cause, .. }) = error.downcast_ref() {
        cause.as_ref().map_or(message.clone(), |cause| joined!(message, " (", cause, ')').into())
    } else {
        error.to_string().into()
    }
}
