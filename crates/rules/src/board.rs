use std::borrow::Cow;
use std::ops::RangeInclusive;

use mastermind_words::{Text, say};

use crate::alphabet::BLANK;
use crate::code::MAX_PEGS;
use crate::{Alphabet, Choice, Code, CodeError, Color, Palette, Symbols};

/// Checked settings: what a code looks like, and when a game ends.
///
/// Get one from [`Preset::board`](crate::Preset::board) or [`Settings::board`](crate::Settings::board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) pegs: u8,
    pub(crate) alphabet: Alphabet,
    pub(crate) allow_duplicates: bool,
    pub(crate) allow_blanks: bool,
    pub(crate) allow_blank_guesses: bool,
    pub(crate) max_guesses: Option<u16>,
    pub(crate) penalty_limit: Option<u16>,
    pub(crate) hard: bool,
}

impl Board {
    /// The guesses after which even an unlimited game is lost.
    pub const GUESS_CEILING: u16 = 1000;

    /// The length of a code.
    #[inline]
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// How many colours or symbols there are, the blank aside.
    #[inline]
    pub fn colors(&self) -> u8 {
        self.alphabet.len()
    }

    /// Whether a peg may appear more than once in a code.
    #[inline]
    pub fn allow_duplicates(&self) -> bool {
        self.allow_duplicates
    }

    /// The same board with repeats allowed. Many games without repeats in the secret allow them in
    /// a guess, so this reads the guesses of a game played elsewhere.
    pub fn with_repeats(self) -> Self {
        Self { allow_duplicates: true, ..self }
    }

    /// Whether the blank is one more peg, in secrets and guesses.
    #[inline]
    pub fn allow_blanks(&self) -> bool {
        self.allow_blanks
    }

    /// Whether a guess may leave holes empty although the secret has none.
    pub fn allow_blank_guesses(&self) -> bool {
        self.allow_blank_guesses
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.allow_blanks || self.allow_blank_guesses
    }

    /// The guess limit, or `None` in an unlimited game.
    pub fn max_guesses(&self) -> Option<u16> {
        self.max_guesses
    }

    /// The penalty at which a wrong guess loses an unlimited game.
    pub fn penalty_limit(&self) -> Option<u16> {
        self.penalty_limit
    }

    /// Whether each guess must fit all earlier key pegs.
    pub fn hard(&self) -> bool {
        self.hard
    }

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

    /// The ids that a secret may hold.
    #[inline]
    pub fn ids(&self) -> RangeInclusive<u8> {
        u8::from(!self.allow_blanks)..=self.colors()
    }

    /// How many secrets there are.
    pub fn code_space(&self) -> u64 {
        (0..self.pegs).map(|hole| self.choices(hole)).product()
    }

    fn choices(&self, hole: u8) -> u64 {
        let used = if self.allow_duplicates { 0 } else { hole };
        self.ids().len() as u64 - u64::from(used)
    }

    /// The secret at this place in ascending order, or `None` past the last.
    pub fn code_at(&self, mut index: u64) -> Option<Code> {
        let mut ids = [0; MAX_PEGS];
        let ids = &mut ids[..usize::from(self.pegs)];
        for hole in (0..self.pegs).rev() {
            ids[usize::from(hole)] = self.ids().start() + (index % self.choices(hole)) as u8;
            index /= self.choices(hole);
        }
        if !self.allow_duplicates {
            // Each digit counts only the ids still unused (a Lehmer code): step over the rest.
            for hole in (0..ids.len()).rev() {
                for later in hole + 1..ids.len() {
                    ids[later] += u8::from(ids[later] >= ids[hole]);
                }
            }
        }
        (index == 0).then(|| Code::new(ids))
    }

    /// Every secret, in ascending order.
    pub fn codes(&self) -> impl Iterator<Item = Code> + use<> {
        let board = *self;
        (0..).map_while(move |index| board.code_at(index))
    }

    /// The code with these ids, if it may be a secret.
    pub fn code(&self, ids: &[u8]) -> Result<Code, CodeError> {
        self.check(ids, false)
    }

    /// The code with these ids, if it may be a guess. It may leave holes empty where the board
    /// allows that.
    pub fn guess(&self, ids: &[u8]) -> Result<Code, CodeError> {
        self.check(ids, self.allow_blank_guesses)
    }

    fn check(&self, ids: &[u8], empty_holes: bool) -> Result<Code, CodeError> {
        let pegs = self.pegs;
        if ids.is_empty() {
            return Err(CodeError::Empty { pegs });
        }
        if let Some(id) = ids.iter().find(|&&id| id > self.colors()) {
            return Err(self.unknown(&id.to_string()));
        }
        if ids.len() != usize::from(pegs) {
            return Err(CodeError::Length { pegs, given: ids.len() });
        }
        for (hole, &id) in ids.iter().enumerate() {
            if id == 0 && empty_holes {
                continue;
            }
            if id == 0 && !self.allow_blanks {
                return Err(CodeError::Blank { hole: hole + 1, alphabet: self.alphabet });
            }
            if !self.allow_duplicates && ids[..hole].contains(&id) {
                return Err(CodeError::Repeated { name: self.name(id) });
            }
        }
        Ok(Code::new(ids))
    }
}
