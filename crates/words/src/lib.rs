//! Sentences as ids with arguments, which a [`Language`] words at the last moment from its
//! [Fluent](https://projectfluent.org) catalogue.
//!
//! ```
//! use mastermind_words::{Language, Text, say};
//!
//! let colors = Text::or(["red", "blue"].map(|name| say!("color", color = name)));
//! assert_eq!(colors.to_string(), "red or blue");
//! assert_eq!(Language::english().say(&colors), "red or blue");
//! ```
#![warn(missing_docs)]

mod files;
mod language;
mod output;
mod phrases;
mod text;
mod wording;

pub use language::Language;
pub use phrases::{Phrase, Phrases, word_length};
pub use text::{Say, Text};
