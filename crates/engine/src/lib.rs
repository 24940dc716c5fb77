//! What the server, the console, the browser and Python all do alike: [`args`] become [`views`],
//! and a [`record`] of a game becomes the next.
//!
//! It is synchronous and has no I/O. The time and entropy are arguments, as a [`Moment`].
//!
//! This crate is internal to `mastermind` and may change in any release.

pub mod archive;
pub mod args;
mod calendar;
mod coach;
pub mod decode;
mod error;
mod feature;
mod hint;
mod moment;
mod moves;
pub mod names;
mod path;
mod posed;
mod position;
mod progress;
pub mod record;
mod remedy;
pub mod schema;
mod solve;
mod start;
mod statistics;
pub mod views;

pub use error::{Error, ErrorCode, Offer};
pub use feature::Feature;
pub use hint::Advised;
use mastermind_rules::{Choice, Named};
pub use moment::Moment;
pub use posed::{Posed, Series, difficulty_of};
pub use position::{Position, Unread};
pub use progress::{Progress, SolvedPuzzle};
pub use remedy::Remedies;
pub use start::{DailyCode, MakerCode, Start};
pub use statistics::{DailyGame, History, runs_of_days};

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub const NAME: &str = "mastermind";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
