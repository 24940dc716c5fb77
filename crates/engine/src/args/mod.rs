//! What operations take. The comments on fields become the API's documentation.

mod board;
mod games;
mod lists;
mod puzzles;

pub use board::chosen_secret;
pub use games::*;
pub use lists::*;
pub use mastermind_rules::{Pegs, Settings};
use mastermind_words::say;
pub use puzzles::*;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Error, ErrorCode};

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Nothing {}

pub(crate) fn not_both(one: &'static str, other: &'static str) -> Error {
    ErrorCode::InvalidConfig.because(say!("request-not-both", one, other)).at(other)
}
