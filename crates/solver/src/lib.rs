//! A Mastermind solver for every board up to 8 pegs and 11 symbols.
//!
//! - [`count`] and [`remaining`] give the codes that fit some rows.
//! - [`advise`] and [`break_code`] choose guesses.
//! - [`conflict()`] explains rows that cannot all be true, and [`review()`] judges a game.
//! - [`advise_best`] suggests what a review will call best, and [`guesses_lost`] measures
//!   each guess against perfect play.
//! - [`TreeBuilder`] plays every secret at once, and can prove a strategy optimal.
//!
//! All but the last run on the calling thread, within a fixed amount of work. Every result is the
//! same on every machine, whatever was asked before.
//!
//! ```
//! use mastermind_rules::{KeyPegs, Preset, Row};
//! use mastermind_solver::{Strategy, advise};
//!
//! let board = Preset::Classic.board();
//! let row = Row { guess: board.code(&[1, 1, 2, 2])?, key_pegs: KeyPegs { black: 1, white: 0 } };
//!
//! let advice = advise(&board, &[row], Strategy::Knuth).expect("some code fits");
//! assert_eq!(advice.remaining, 256);
//! assert_eq!(advice.suggestion.ids(), [1, 3, 4, 4]);
//! # Ok::<(), mastermind_rules::CodeError>(())
//! ```
#![warn(missing_docs)]

mod advice;
mod adviser;
mod budget;
mod choice;
mod climb;
mod conflict;
mod field;
mod guesses;
#[cfg(test)]
mod kernel_tests;
mod listing;
mod pegs;
mod perfect;
mod progress;
mod random;
mod reach;
mod review;
mod search;
mod split;
mod strategy;
mod symmetry;
mod tree;

pub use advice::{Advice, advise, advise_best, break_code, count};
pub use conflict::{Conflict, Fix, conflict};
pub use listing::remaining;
pub use mastermind_kernel::{Kernel, KernelError, kernel};
pub use progress::Progress;
pub use review::{BestGuess, Review, TurnReview, guesses_lost, one_step_review, review};
pub use strategy::Strategy;
pub use tree::{Method, Tree, TreeBuilder, TreeError};
