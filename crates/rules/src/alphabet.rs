use std::borrow::Cow;

use mastermind_words::{Text, say};

use crate::color::listed;
use crate::{Board, Choice, Color, Palette, Symbols};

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

impl Board {
    /// Its colours or its symbols.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Its colours, unless it is played with symbols.
    pub fn palette(&self) -> Option<&Palette> {
        if let Alphabet::Colors(palette) = &self.alphabet { Some(palette) } else { None }
    }

    /// Its symbols, unless it is played with colours.
    pub fn symbols(&self) -> Option<&Symbols> {
        if let Alphabet::Symbols(symbols) = &self.alphabet { Some(symbols) } else { None }
    }

    /// The colour of the peg with this id. A symbol has none, nor has the blank.
    pub fn color(&self, id: u8) -> Option<Color> {
        self.palette()?.color(id)
    }

    /// The character that writes the peg with this id: `R`, `7`, or `.` for the blank.
    pub fn letter(&self, id: u8) -> char {
        let letter = match &self.alphabet {
            Alphabet::Colors(palette) => palette.color(id).map(Color::letter),
            Alphabet::Symbols(symbols) => symbols.char(id),
        };
        letter.unwrap_or('.')
    }

    /// What a sentence calls the peg with this id: `red`, `7`, or `empty` for the blank.
    pub fn name(&self, id: u8) -> Cow<'static, str> {
        let name = match &self.alphabet {
            Alphabet::Colors(palette) => palette.color(id).map(|color| color.name().into()),
            Alphabet::Symbols(symbols) => symbols.char(id).map(|it| it.to_string().into()),
        };
        name.unwrap_or(BLANK.into())
    }

    /// The same in a player's language.
    pub fn label(&self, id: u8) -> Text {
        match self.color(id) {
            Some(color) => color.label(),
            None if id == 0 => say!("color-empty"),
            None => self.letter(id).into(),
        }
    }

    /// What kind of peg it has: `colour`, `digit` or `symbol`.
    pub fn noun(&self) -> &'static str {
        match &self.alphabet {
            Alphabet::Colors(_) => "colour",
            Alphabet::Symbols(symbols) if symbols.are_digits() => "digit",
            Alphabet::Symbols(_) => "symbol",
        }
    }
}
