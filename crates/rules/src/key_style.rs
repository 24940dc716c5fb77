use strum::{IntoStaticStr, VariantArray};

use crate::{Board, Symbols};

/// How a board shows and words its key pegs. The counts are the same in every style.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset};
///
/// let said = |on: Preset| on.board().key_style().earned(KeyPegs { black: 1, white: 2 });
/// assert_eq!(said(Preset::Classic).to_string(), "1 black and 2 white");
/// assert_eq!(said(Preset::Bulls).to_string(), "1 bull and 2 cows");
/// assert_eq!(said(Preset::Deluxe).to_string(), "1 check and 2 yields");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum KeyStyle {
    /// Black and white key pegs.
    Pegs,
    /// Bulls and cows, for digits that never repeat.
    Bulls,
    /// Code Breaker's mark for every hole, where guesses are unlimited or may leave holes empty.
    Marks,
}

impl Board {
    /// How it shows and words its key pegs.
    pub fn key_style(&self) -> KeyStyle {
        if self.allow_blank_guesses || self.max_guesses.is_none() {
            KeyStyle::Marks
        } else if !self.allow_duplicates && self.symbols().is_some_and(Symbols::are_digits) {
            KeyStyle::Bulls
        } else {
            KeyStyle::Pegs
        }
    }
}
