use std::borrow::Cow;
use std::fmt;

use mastermind_words::{Say, Text, say};

use crate::alphabet::BLANK;
use crate::text::quoted;
use crate::{Alphabet, Choice, Color};

pub(crate) const MAX_PEGS: usize = 8;

/// A row of pegs, as ids: 0 is the blank and 1 to 10 are places in the alphabet.
///
/// A [`Board`](crate::Board) makes codes. Codes of one board sort as numbers do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    ids: [u8; MAX_PEGS],
    len: u8,
}

impl Code {
    pub(crate) fn new(ids: &[u8]) -> Self {
        let mut code = Self { ids: [0; MAX_PEGS], len: ids.len() as u8 };
        code.ids[..ids.len()].copy_from_slice(ids);
        code
    }

    /// For comparing only: each empty hole holds an id that no guess has.
    pub(crate) fn with_holes_unmatched(self) -> Self {
        Self { ids: self.ids.map(|id| if id == 0 { 15 } else { id }), ..self }
    }

    /// The id in each hole, from the left.
    #[inline]
    pub fn ids(&self) -> &[u8] {
        &self.ids[..usize::from(self.len)]
    }
}

/// One digit a peg, as in `1122`; colour 10 is `a`.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ids().iter().try_for_each(|id| write!(f, "{id:x}"))
    }
}

/// Why some text or ids are not a [`Code`] of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum CodeError {
    /// Nothing was given.
    Empty {
        /// How many pegs the board has.
        pegs: u8,
    },
    /// There are too few or too many pegs.
    Length {
        /// How many pegs the board has.
        pegs: u8,
        /// How many were given.
        given: usize,
    },
    /// A peg repeats on a board without repeats.
    Repeated {
        /// The peg's name.
        name: Cow<'static, str>,
    },
    /// An item is no peg of this board.
    Unknown {
        /// The item as it was written.
        item: String,
        /// The board's pegs.
        alphabet: Alphabet,
    },
    /// A hole is empty where none may be.
    Blank {
        /// The hole, from 1.
        hole: usize,
        /// The board's pegs.
        alphabet: Alphabet,
    },
}

impl Say for CodeError {
    fn say(&self) -> Text {
        match *self {
            Self::Empty { pegs } => say!("code-empty", pegs),
            Self::Length { pegs, given } => say!("code-length", pegs, given),
            Self::Repeated { ref name } => {
                let peg = match Color::named(name) {
                    Some(color) => color.label(),
                    None if name == BLANK => say!("color-empty"),
                    None => name.clone().into(),
                };
                say!("code-repeated", peg)
            }
            Self::Unknown { ref item, alphabet } => {
                let (item, choices) = (quoted(item), alphabet.listed());
                match alphabet {
                    Alphabet::Colors(_) => say!("code-unknown-color", item, choices),
                    Alphabet::Symbols(_) => say!("code-unknown-symbol", item, choices),
                }
            }
            Self::Blank { hole, alphabet } => {
                let has_colors = matches!(alphabet, Alphabet::Colors(_));
                say!("code-blank", hole, has_colors, choices = alphabet.listed())
            }
        }
    }
}
