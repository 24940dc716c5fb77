use mastermind_words::{Text, say};
use strum::{IntoStaticStr, VariantArray};

use crate::{Alphabet, Board, Choice, Palette, Symbols};

/// A named board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// 4 pegs, 6 colours, 10 guesses.
    #[default]
    Classic,
    /// 3 pegs, 6 colours, 8 guesses.
    Mini,
    /// Classic without repeats.
    Unique,
    /// 4 pegs, 6 colours and the blank, 12 guesses.
    Blanks,
    /// 5 pegs, 8 colours, 12 guesses.
    Super,
    /// 6 pegs, 8 colours, 15 guesses.
    Grand,
    /// 6 pegs, 6 colours, unlimited guesses that may leave holes empty.
    CodeBreaker,
    /// Code Breaker with a penalty limit of 150.
    Deluxe,
    /// Bulls and Cows: 4 of the digits 0 to 9, no repeats, 10 guesses.
    Bulls,
}

impl Preset {
    /// The name to show, such as `Code Breaker`.
    pub fn label(self) -> Text {
        say!("label-preset", preset = self.name())
    }

    /// Its board, in the default palette or its own symbols.
    pub fn board(self) -> Board {
        let plain = |pegs, colors, max_guesses| Board {
            pegs,
            alphabet: Alphabet::Colors(Palette::first(colors)),
            allow_duplicates: true,
            allow_blanks: false,
            allow_blank_guesses: false,
            max_guesses,
            penalty_limit: None,
            hard: false,
        };
        match self {
            Self::Classic => plain(4, 6, Some(10)),
            Self::Mini => plain(3, 6, Some(8)),
            Self::Unique => Board { allow_duplicates: false, ..plain(4, 6, Some(10)) },
            Self::Blanks => Board { allow_blanks: true, ..plain(4, 6, Some(12)) },
            Self::Super => plain(5, 8, Some(12)),
            Self::Grand => plain(6, 8, Some(15)),
            Self::CodeBreaker => Board { allow_blank_guesses: true, ..plain(6, 6, None) },
            Self::Deluxe => Board { penalty_limit: Some(150), ..Self::CodeBreaker.board() },
            Self::Bulls => Board {
                alphabet: Alphabet::Symbols(Symbols::DIGITS),
                allow_duplicates: false,
                ..plain(4, 10, Some(10))
            },
        }
    }
}

impl Board {
    /// The preset that these settings equal, the alphabet and hard mode aside.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| {
            let theirs = preset.board();
            let allow_blank_guesses = theirs.allow_blank_guesses && !self.hard;
            theirs.colors() == self.colors()
                && *self
                    == Self {
                        alphabet: self.alphabet,
                        hard: self.hard,
                        allow_blank_guesses,
                        ..theirs
                    }
        })
    }
}
