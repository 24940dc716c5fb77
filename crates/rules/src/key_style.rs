use mastermind_words::{Text, say};
use strum::{IntoStaticStr, VariantArray};

use crate::{Board, Choice, KeyPegs, Symbols};

/// How a board shows and words its key pegs. The counts are the same in every style.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset};
///
/// let earned = KeyPegs { black: 1, white: 2 };
/// assert_eq!(Preset::Classic.board().key_style().describe(earned), "1 black and 2 white");
/// assert_eq!(Preset::Bulls.board().key_style().describe(earned), "1 bull and 2 cows");
/// assert_eq!(Preset::Deluxe.board().key_style().describe(earned), "1 check and 2 yields");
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

impl KeyStyle {
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Pegs => ("black", "white", "key pegs"),
            Self::Bulls => ("bull", "cow", "bulls or cows"),
            Self::Marks => ("check", "yield", "checks or yields"),
        }
    }

    /// What a peg in its place earns: `black`, `bull` or `check`. The plural adds an s.
    pub fn black_noun(self) -> &'static str {
        self.words().0
    }

    /// What a peg in a wrong place earns: `white`, `cow` or `yield`. The plural adds an s.
    pub fn white_noun(self) -> &'static str {
        self.words().1
    }

    /// `2 black`, `2 bulls` or `2 checks`.
    pub fn blacks(self, count: u8) -> String {
        self.counted(count, self.black_noun())
    }

    /// `2 white`, `2 cows` or `2 yields`.
    pub fn whites(self, count: u8) -> String {
        self.counted(count, self.white_noun())
    }

    /// What follows "earned", in a player's language.
    pub fn earned(self, KeyPegs { black, white }: KeyPegs) -> Text {
        let style = self.name();
        let blacks = (black > 0).then(|| say!("earned-blacks", style, count = black));
        let whites = (white > 0).then(|| say!("earned-whites", style, count = white));
        match (black, white) {
            (0, 0) => say!("earned-nothing", style),
            _ => Text::and(blacks.into_iter().chain(whites)),
        }
    }

    /// What follows "earned": `1 black and 2 white`, `1 bull`, `no key pegs`, `no bulls or cows`.
    pub fn describe(self, key_pegs: KeyPegs) -> String {
        match (key_pegs.black, key_pegs.white) {
            (0, 0) => format!("no {}", self.words().2),
            (black, 0) => self.blacks(black),
            (0, white) => self.whites(white),
            (black, white) => format!("{} and {}", self.blacks(black), self.whites(white)),
        }
    }

    fn counted(self, count: u8, noun: &str) -> String {
        format!("{count} {noun}{}", if count == 1 || self == Self::Pegs { "" } else { "s" })
    }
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
