//! Codes in the form that the inner loops want, and ways to list them.

use std::cmp::Ordering;

use mastermind_rules::{Board, Code};

pub(crate) const MAX_PEGS: usize = 8;

/// Symbol ids reach 10. Tables have 16 places so that a mask can stand in for a bounds check.
pub(crate) const SYMBOLS: usize = 16;

/// A set of symbols, one bit for each id.
pub(crate) type Colors = u16;

/// Every symbol that a secret may hold.
pub(crate) fn colors_of(board: &Board) -> Colors {
    board.symbols().fold(0, |colors, id| colors | 1 << id)
}

/// A code without its length: the holes past the board's last hold 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub(crate) struct Pegs(pub(crate) [u8; MAX_PEGS]);

impl Pegs {
    pub(crate) fn new(ids: &[u8]) -> Self {
        let mut pegs = Self::default();
        pegs.0[..ids.len()].copy_from_slice(ids);
        pegs
    }

    pub(crate) fn code(self, board: &Board) -> Code {
        board.code(&self.0[..board.pegs().into()]).expect("the solver makes only legal codes")
    }

    /// The symbol in a hole, as an index into a table of [`SYMBOLS`].
    #[inline(always)]
    pub(crate) fn at(&self, hole: usize) -> usize {
        usize::from(self.0[hole]) % SYMBOLS
    }

    pub(crate) fn colors(self, len: usize) -> Colors {
        (0..len).fold(0, |colors, hole| colors | 1 << self.at(hole))
    }

    /// The code with each symbol replaced by its entry in `colors`, past its last hole too.
    #[inline(always)]
    pub(crate) fn recolored(self, colors: &[u8; SYMBOLS]) -> Self {
        Self(std::array::from_fn(|hole| colors[self.at(hole)]))
    }

    /// A number that sorts as the code does.
    #[inline(always)]
    pub(crate) fn number(self) -> u64 {
        u64::from_be_bytes(self.0)
    }

    /// Every order of the first `len` pegs from this one on, ascending.
    pub(crate) fn arrangements(self, len: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&(mut next)| {
            let ids = &mut next.0[..len];
            let pivot = ids.windows(2).rposition(|pair| pair[0] < pair[1])?;
            let successor = ids.iter().rposition(|&id| id > ids[pivot])?;
            ids.swap(pivot, successor);
            ids[pivot + 1..].reverse();
            Some(next)
        })
    }
}

impl From<Code> for Pegs {
    fn from(code: Code) -> Self {
        Self::new(code.ids())
    }
}

impl Ord for Pegs {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Pegs {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Every way to take `len` pegs when their order does not matter, each sorted, ascending.
pub(crate) fn handfuls(board: &Board, len: usize) -> Vec<Pegs> {
    let step = u8::from(!board.allow_duplicates());
    (0..len).fold(vec![Pegs::default()], |shorter, hole| {
        let extend = |start: Pegs| {
            let least = if hole == 0 { *board.symbols().start() } else { start.0[hole - 1] + step };
            (least..=board.colors()).map(move |id| {
                let mut longer = start;
                longer.0[hole] = id;
                longer
            })
        };
        shorter.into_iter().flat_map(extend).collect()
    })
}

/// Every secret of a board, ascending.
pub(crate) fn all_codes(board: &Board) -> Vec<Pegs> {
    (0..usize::from(board.pegs())).fold(vec![Pegs::default()], |shorter, hole| {
        let mut longer = Vec::with_capacity(shorter.len() * board.symbols().len());
        for mut code in shorter {
            let taken = if board.allow_duplicates() { 0 } else { code.colors(hole) };
            for id in board.symbols().filter(|id| taken >> id & 1 == 0) {
                code.0[hole] = id;
                longer.push(code);
            }
        }
        longer
    })
}
