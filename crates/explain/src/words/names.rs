//! The noun phrases for pegs, holes and key pegs. Colours, digits, bulls and cows, and Code
//! Breaker's marks differ only here.

use mastermind_rules::{Board, Choice, Color, KeyStyle};
use mastermind_words::{Text, say};

use crate::clue::Clue;
use crate::grid::{Holes, IDS, IdSet, members, size};

/// The count of a plural that has no number, as in "how many reds". Two would give a dual.
const SEVERAL: i32 = 3;

/// A key peg that is black, white, or either.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Black,
    White,
    Any,
}

fn numbers(holes: Holes) -> impl Iterator<Item = Text> {
    members(holes).map(|hole| (hole + 1).into())
}

/// `hole 1`, or `holes 1 and 3`.
pub(super) fn holes(holes: Holes) -> Text {
    say!("proof-holes", numbers = and(numbers(holes)), size = size(holes))
}

/// `hole 1 or 3`.
pub(super) fn any_hole(holes: Holes) -> Text {
    say!("proof-any-hole", numbers = or(numbers(holes)), size = size(holes))
}

// Through one kind of iterator, so that the engine for the page has one copy of each.
pub(super) fn and(items: impl IntoIterator<Item = Text>) -> Text {
    Text::and(gathered(&mut items.into_iter()))
}

pub(super) fn or(items: impl IntoIterator<Item = Text>) -> Text {
    Text::or(gathered(&mut items.into_iter()))
}

pub(crate) fn sentences(items: impl IntoIterator<Item = Text>) -> Text {
    Text::sentences(gathered(&mut items.into_iter()))
}

#[inline(never)]
fn gathered(items: &mut dyn Iterator<Item = Text>) -> Vec<Text> {
    items.collect()
}

/// `at most two reds`.
pub(super) fn limited(limit: &'static str, pegs: Text) -> Text {
    say!("proof-limit", limit, pegs)
}

#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub(crate) &'a Board);

impl Names<'_> {
    /// Some pegs are black or white, as the key pegs are.
    fn is_ambiguous(self) -> bool {
        let is_taken = |color| self.0.palette().is_some_and(|it| it.id(color).is_some());
        self.0.key_style() == KeyStyle::Pegs && (is_taken(Color::Black) || is_taken(Color::White))
    }

    pub(crate) fn letters(self, symbols: u16) -> String {
        let on_board = self.0.ids().filter(|id| symbols >> id & 1 == 1);
        on_board.map(|id| self.0.letter(id)).collect()
    }

    /// The key for a board of colours, of digits or of other symbols.
    pub(super) fn kind(self) -> &'static str {
        self.0.noun()
    }

    /// The key for one symbol.
    fn color(self, symbol: usize) -> &'static str {
        match self.0.color(symbol as u8) {
            Some(color) => color.name(),
            None if symbol == 0 => "blank",
            None if self.0.letter(symbol as u8).is_numeric() => "digit",
            None => "symbol",
        }
    }

    /// `red`, `7s` or `black pegs`, to follow this number.
    pub(super) fn noun(self, count: i32, symbol: usize) -> Text {
        let (id, color) = (symbol as u8, self.color(symbol));
        let clash =
            self.is_ambiguous() && matches!(self.0.color(id), Some(Color::Black | Color::White));
        let (symbol, letter) = match self.0.symbols() {
            Some(_) => {
                let symbol = self.0.letter(id);
                (symbol.into(), format!("char-{}", symbol.to_ascii_lowercase()).into())
            }
            None => (Text::default(), Text::default()),
        };
        say!("proof-peg", count, color, symbol, letter, clash)
    }

    pub(super) fn plural(self, symbol: usize) -> Text {
        self.noun(SEVERAL, symbol)
    }

    /// `red or green`, to follow "no" or "any".
    pub(super) fn any_of(self, symbols: IdSet) -> Text {
        or(members(symbols).map(|symbol| self.noun(1, symbol)))
    }

    /// `red or green`, after "hole 1 is" or "holes 1 and 2 are".
    pub(super) fn fillings(self, symbols: IdSet, size: i32) -> Text {
        or(members(symbols).map(|symbol| {
            say!("proof-filling", size, color = self.color(symbol), noun = self.noun(size, symbol))
        }))
    }

    /// `two pegs`.
    pub(super) fn pegs(self, count: i32) -> Text {
        say!("proof-pieces", count, kind = self.kind())
    }

    /// `one red` or `two reds`.
    pub(super) fn counted(self, count: i32, symbol: usize) -> Text {
        say!("proof-counted", count, noun = self.noun(count, symbol))
    }

    /// `a red` or `two reds`.
    pub(super) fn some(self, count: i32, symbol: usize) -> Text {
        say!("proof-some", count, noun = self.noun(count, symbol))
    }

    /// So many pegs after the first `skipped`: `two reds`, `a second red` or `two more reds`.
    pub(super) fn further(self, skipped: i32, count: i32, symbol: usize) -> Text {
        if skipped == 0 {
            return self.some(count, symbol);
        }
        say!("proof-further", count, ordinal = skipped + 1, noun = self.noun(count, symbol))
    }

    pub(super) fn another(self, symbol: usize) -> Text {
        say!("proof-further", count = 1, ordinal = 0, noun = self.noun(1, symbol))
    }

    /// `its red and one of its greens`, for so many of each symbol of a row.
    pub(super) fn its(self, clue: &Clue, count: &dyn Fn(usize) -> i32) -> Text {
        and(clue.ids().filter(|&it| count(it) > 0).map(|symbol| {
            let (count, noun) = (count(symbol), self.noun(clue.copies(symbol), symbol));
            match count < clue.copies(symbol) {
                true => say!("proof-some-of-its", count, noun),
                false => say!("proof-its", count, noun),
            }
        }))
    }

    /// `the red in hole 1 and the greens in holes 2 and 3`, of a row's pegs in these holes.
    pub(super) fn pegs_in(self, clue: &Clue, among: Holes) -> Text {
        and(in_order(&|symbol| clue.at[symbol] & among).into_iter().map(|(at, symbol)| {
            let size = size(at);
            say!("proof-pegs-in", size, noun = self.noun(size, symbol), holes = holes(at))
        }))
    }

    fn key(self, key: Key, count: i32) -> Text {
        let key = ["black", "white", "any"][key as usize];
        say!(
            "proof-key",
            key,
            count,
            style = self.0.key_style().name(),
            clash = self.is_ambiguous()
        )
    }

    /// `no blacks`, `1 black` or `2 bulls or cows`.
    pub(super) fn keys(self, key: Key, count: i32) -> Text {
        say!("proof-keys", count, noun = self.key(key, count))
    }

    /// `the black` or `the bulls`.
    pub(super) fn the_keys(self, key: Key, size: i32) -> Text {
        say!("proof-the-keys", size, noun = self.key(key, size))
    }

    /// `a black` or `bulls`.
    pub(super) fn some_keys(self, key: Key, size: i32) -> Text {
        say!("proof-some-keys", size, noun = self.key(key, size))
    }

    /// `1 more black`.
    pub(super) fn more_keys(self, key: Key, count: i32) -> Text {
        say!("proof-more-keys", count, noun = self.key(key, count))
    }

    /// `1 black and 2 whites`.
    pub(super) fn earned(self, clue: &Clue) -> Text {
        match (clue.black, clue.white) {
            (0, 0) => self.keys(Key::Any, 0),
            (black, 0) => self.keys(Key::Black, black),
            (0, white) => self.keys(Key::White, white),
            (black, white) => and([self.keys(Key::Black, black), self.keys(Key::White, white)]),
        }
    }

    /// What a row earned, where only the total matters. Only key pegs have one word for both kinds.
    pub(super) fn earned_in_all(self, clue: &Clue) -> Text {
        match self.0.key_style() {
            KeyStyle::Pegs => self.keys(Key::Any, clue.matches()),
            _ => self.earned(clue),
        }
    }
}

/// Each symbol that has some holes, with those holes, from left to right.
pub(super) fn in_order(holes_of: &dyn Fn(usize) -> Holes) -> Vec<(Holes, usize)> {
    let mut found: Vec<_> = (0..IDS).map(|it| (holes_of(it), it)).filter(|it| it.0 != 0).collect();
    found.sort_by_cached_key(|(holes, _)| holes.trailing_zeros());
    found
}
