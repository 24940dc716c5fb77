//! How a guess divides a set of codes.

use mastermind_rules::KeyPegs;

use crate::pegs::{MAX_PEGS, Pegs};

/// How many answers there are on the longest board, the impossible ones included.
pub(crate) const ANSWERS: usize = answer(MAX_PEGS, MAX_PEGS) + 1;

/// The number of the answer with this many key pegs in all, and this many of them black.
#[inline(always)]
pub(crate) const fn answer(matches: usize, black: usize) -> usize {
    matches * (matches + 1) / 2 + black
}

/// The answers of a board, in the order of their numbers. The win is last.
pub(crate) fn answers(pegs: usize) -> impl Iterator<Item = KeyPegs> {
    (0..=pegs as u8).flat_map(|matches| {
        (0..=matches).map(move |black| KeyPegs { black, white: matches - black })
    })
}

/// How many codes give each answer to one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) sizes: [u32; ANSWERS],
    win: usize,
}

impl Split {
    #[inline(always)]
    pub(crate) fn new(pegs: usize) -> Self {
        Self { sizes: [0; ANSWERS], win: answer(pegs, pegs) }
    }

    /// Whether the guess is one of the codes.
    pub(crate) fn could_win(&self) -> bool {
        self.sizes[self.win] > 0
    }

    /// The size of every part, the empty ones included.
    pub(crate) fn parts(&self) -> &[u32] {
        &self.sizes[..=self.win]
    }

    /// As [`Self::parts`], without the win.
    pub(crate) fn misses(&self) -> &[u32] {
        &self.sizes[..self.win]
    }

    pub(crate) fn size(&self, KeyPegs { black, white }: KeyPegs) -> u32 {
        let number = answer(usize::from(black) + usize::from(white), black.into());
        self.parts().get(number).copied().unwrap_or(0)
    }
}

/// The codes of a split, sorted by their answer.
pub(crate) struct Parts {
    pub(crate) codes: Vec<Pegs>,
    pub(crate) split: Split,
}

impl Parts {
    /// The parts that hold codes, without the win.
    pub(crate) fn misses(&self) -> impl Iterator<Item = (KeyPegs, &[Pegs])> {
        let mut rest = &self.codes[..];
        let sizes = answers(MAX_PEGS).zip(self.split.misses()).filter(|&(_, &size)| size > 0);
        sizes.map_while(move |(key_pegs, &size)| Some((key_pegs, rest.split_off(..size as usize)?)))
    }
}
