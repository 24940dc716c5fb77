use mastermind_words::Text;

use crate::color::listed;
use crate::{Palette, Symbols};

pub(crate) const BLANK: &str = "empty";

/// What a board's pegs are called. A peg's id is its place here, from 1, and the blank's is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Alphabet {
    Colors(Palette),
    Symbols(Symbols),
}

impl Alphabet {
    #[inline]
    pub(crate) fn len(&self) -> u8 {
        match self {
            Self::Colors(palette) => palette.colors().len() as u8,
            Self::Symbols(symbols) => symbols.chars().len() as u8,
        }
    }

    pub(crate) fn listed(&self) -> Text {
        match self {
            Self::Colors(palette) => listed(palette.colors()),
            Self::Symbols(symbols) => symbols.to_string().into(),
        }
    }
}
