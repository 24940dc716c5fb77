use mastermind_rules::text::quoted;
use mastermind_rules::{Board, CodeError};
use mastermind_words::{Say, Text, say};

/// The longest line, without its comment.
pub(crate) const LINE_BYTES: usize = 2000;

/// Why some text is not the key pegs of a guess.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum KeyPegsError {
    /// Nothing was given.
    Missing,
    /// A sign or a word has no known meaning.
    Unknown(String),
    /// Every sign is known, but together they have no meaning, or more than one.
    Unclear(String),
    /// There are more black and white key pegs than holes.
    #[non_exhaustive]
    TooMany {
        /// How many black ones were given.
        black: u8,
        /// How many white ones were given.
        white: u8,
        /// How many pegs the board has.
        pegs: u8,
    },
    /// The marks for pegs that earned nothing do not make up the rest.
    #[non_exhaustive]
    Marks {
        /// How many marks were given in all.
        marks: usize,
        /// How many pegs the board has.
        pegs: u8,
    },
}

impl Say for KeyPegsError {
    fn say(&self) -> Text {
        match *self {
            Self::Missing => say!("keys-missing"),
            Self::Unknown(ref item) => say!("keys-unknown", item = quoted(item)),
            Self::Unclear(ref item) => say!("keys-unclear", item = quoted(item)),
            Self::TooMany { black, white, pegs } => say!("keys-too-many", black, white, pegs),
            Self::Marks { marks, pegs } => say!("keys-marks", marks, pegs),
        }
    }
}

/// Why a line is not a [`Row`](mastermind_rules::Row).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum RowError {
    /// Its guess cannot be read.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// It starts with nothing like a guess, and is no mere remark.
    NoGuess,
    /// Its key pegs cannot be read.
    #[error(transparent)]
    KeyPegs(#[from] KeyPegsError),
    /// It can be cut into a guess and key pegs in more than one way.
    Ambiguous,
    /// It may be a header, but does not tell which of two counts is which.
    Columns(String),
    /// Its counts are not where the header has them.
    Cells,
    /// It is a row after `##`.
    Commented,
    /// It is far longer than any row.
    TooLong,
    /// An earlier row has the same number.
    Renumbered(u16),
    /// It is one more than any game has.
    TooMany,
}

impl Say for RowError {
    fn say(&self) -> Text {
        match self {
            Self::Guess(error) => error.say(),
            Self::NoGuess => say!("rows-no-guess"),
            Self::KeyPegs(error) => error.say(),
            Self::Ambiguous => say!("rows-ambiguous"),
            Self::Columns(item) => say!("rows-columns", item = quoted(item)),
            Self::Cells => say!("rows-cells"),
            Self::Commented => say!("rows-commented"),
            Self::TooLong => say!("rows-too-long", most = LINE_BYTES.to_string()),
            Self::Renumbered(turn) => say!("rows-renumbered", turn = *turn),
            Self::TooMany => say!("rows-too-many", most = Board::GUESS_CEILING.to_string()),
        }
    }
}

/// Why some text is not a [`Transcript`](crate::Transcript).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub struct TranscriptError {
    /// The line at fault, from 1.
    pub line: usize,
    /// Which row it would have been, from 1.
    pub row: usize,
    /// What is wrong with it.
    pub cause: RowError,
}

impl Say for TranscriptError {
    fn say(&self) -> Text {
        let (number, cause) = (self.line.to_string(), self.cause.say());
        match self.cause {
            RowError::NoGuess | RowError::Columns(_) => say!("rows-at-line", number, cause),
            _ if self.line == self.row => say!("rows-at-row", number, cause),
            _ => say!("rows-at-line", number, cause),
        }
    }
}
