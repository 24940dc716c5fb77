use std::fmt;

use mastermind_words::{Say, Text, say};

use crate::{Board, Choice, Code, KeyStyle};

/// The codemaker's answer to a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KeyPegs {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of a right colour, in a wrong place.
    pub white: u8,
}

impl KeyPegs {
    /// What `guess` earns against `secret`. No peg of either is counted twice.
    #[inline]
    pub fn of(secret: Code, guess: Code) -> Self {
        let mut unmatched = [0u8; 16];
        let (mut black, mut matches) = (0, 0);
        for (&hidden, &guessed) in secret.ids().iter().zip(guess.ids()) {
            black += u8::from(hidden == guessed);
            unmatched[usize::from(hidden & 15)] += 1;
        }
        for &guessed in guess.ids() {
            let left = &mut unmatched[usize::from(guessed & 15)];
            matches += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Self { black, white: matches - black }
    }
}

impl KeyStyle {
    /// What follows "earned": `1 black and 2 white`, `1 bull`, `no key pegs`.
    pub fn earned(self, KeyPegs { black, white }: KeyPegs) -> Text {
        let style = self.name();
        let blacks = (black > 0).then(|| say!("earned-blacks", style, count = black));
        let whites = (white > 0).then(|| say!("earned-whites", style, count = white));
        match (black, white) {
            (0, 0) => say!("earned-nothing", style),
            _ => Text::and(blacks.into_iter().chain(whites)),
        }
    }
}

/// Writes `1 black and 2 white`, or `no key pegs`.
impl fmt::Display for KeyPegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        KeyStyle::Pegs.earned(*self).fmt(f)
    }
}

/// A guess and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The guess.
    pub guess: Code,
    /// What it earned.
    pub key_pegs: KeyPegs,
}

impl Row {
    /// Whether the row would have earned these key pegs if `code` were the secret.
    #[inline]
    pub fn fits(&self, code: Code) -> bool {
        KeyPegs::of(code, self.guess) == self.key_pegs
    }

    /// Whether every peg earned a black.
    pub fn wins(&self) -> bool {
        usize::from(self.key_pegs.black) == self.guess.ids().len()
    }

    /// Code Breaker's marks for the pegs that earned no key peg.
    pub fn marks(&self, board: &Board) -> Marks {
        let blanks = self.guess.ids().iter().filter(|&&id| id == 0).count() as u8;
        let empty = if board.allow_blanks() { 0 } else { blanks };
        let earned = self.key_pegs.black.saturating_add(self.key_pegs.white);
        Marks { empty, wrong: board.pegs().saturating_sub(empty).saturating_sub(earned) }
    }
}

/// With the key pegs, these make exactly one mark per peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// Holes left empty.
    pub empty: u8,
    /// Pegs that matched nothing.
    pub wrong: u8,
}

/// The proof that a code cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// The first row that the code does not fit, from 1.
    pub turn: usize,
    /// What that row would have earned if the code were the secret.
    pub would_earn: KeyPegs,
    /// What it did earn.
    pub earned: KeyPegs,
    style: KeyStyle,
}

impl Contradiction {
    /// The first of `rows` that rules out `code`, if any does.
    ///
    /// A hole that `code` leaves empty matches nothing, unless the board has blanks.
    pub fn find(board: &Board, rows: &[Row], code: Code) -> Option<Self> {
        let code = if board.allow_blanks() { code } else { code.with_holes_unmatched() };
        let index = rows.iter().position(|row| !row.fits(code))?;
        let Row { guess, key_pegs } = rows[index];
        let (would_earn, style) = (KeyPegs::of(code, guess), board.key_style());
        Some(Self { turn: index + 1, would_earn, earned: key_pegs, style })
    }
}

/// The coach's sentence, in the board's [`KeyStyle`].
impl Say for Contradiction {
    fn say(&self) -> Text {
        let Self { turn, would_earn, earned, style } = *self;
        let brief = matches!(
            (would_earn.black, would_earn.white, earned.black, earned.white),
            (_, _, 0, 0) | (1.., 0, _, 0) | (0, 1.., 0, _)
        );
        say!(
            "move-contradiction",
            turn,
            otherwise = style.earned(would_earn),
            earned = style.earned(earned),
            brief
        )
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.say().fmt(f)
    }
}
