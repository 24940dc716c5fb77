//! The least total of guesses for a set of codes, by depth-first branch and bound.
//!
//! A guess costs one for every code, plus the totals of its parts. Those start as cheap lower
//! bounds and are sharpened in stages, and the guess is dropped as soon as their sum reaches the
//! best total so far.

mod bounds;
mod candidates;
mod memo;
mod probes;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use mastermind_rules::Board;
use rayon::prelude::*;

use crate::budget::Budget;
use crate::choice::Position;
use crate::guesses::{Guesses, Judge};
use crate::kernel::{Kernel, Planes};
use crate::measure::{LOG_ONE, Measure, log2};
use crate::pegs::Pegs;
use crate::progress::Share;
use crate::split::answer;
use crate::symmetry::Symmetry;
use candidates::Candidate;
use memo::{Fingerprint, Memo};
use probes::Probes;

/// Up to this many codes, few parts are so large that more than their number matters.
/// A set of them fits the bits of a word.
const FEW: usize = 48;

/// Sets with more codes than this share their candidates among threads.
const SHARED: usize = 100;

/// The total of a set that cannot be solved in the guesses allowed. Sums of it do not overflow.
const IMPOSSIBLE: u32 = 1 << 24;

/// The depth that stands for no limit.
pub(crate) const ANY_DEPTH: u8 = u8::MAX;

/// How many guesses are played out.
#[derive(Clone, Copy)]
pub(crate) struct Width {
    /// All of them, on sets of up to this many codes.
    exhaustive: usize,
    /// This many on larger sets.
    guesses: usize,
}

impl Width {
    pub(crate) const OPTIMAL: Self = Self { exhaustive: usize::MAX, guesses: usize::MAX };
    pub(crate) const LOOKAHEAD: Self = Self { exhaustive: 20, guesses: 8 };
}

/// What is known of a set's total.
#[derive(Clone, Copy)]
struct Bound {
    /// No strategy does better.
    total: u32,
    /// Some strategy does as well.
    exact: bool,
    /// As in [`Limits`].
    parts: u8,
}

/// What a set inherits from the sets that it is a part of.
#[derive(Clone, Copy)]
struct Limits {
    /// The guesses allowed.
    depth: u8,
    /// No guess splits it into more parts than this, the win aside.
    parts: u8,
}

pub(crate) struct Search {
    board: Board,
    kernel: Kernel,
    width: Width,
    guesses: Guesses,
    probes: Probes,
    /// [`bounds::floor`] for each number of parts.
    floors: Vec<Measure>,
    /// A likely total for each size of set, to try good guesses first.
    estimate: Measure,
    memo: Memo,
}

impl Search {
    pub(crate) fn new(board: &Board, kernel: Kernel, width: Width) -> Self {
        let (codes, pegs) = (board.code_space() as usize, board.pegs().into());
        let most_parts = answer(pegs, pegs) as u64 - 1;
        // Only small sets ever get a lower limit on their parts.
        let floors = (0..=most_parts).map(|parts| {
            let codes = if parts == most_parts { codes } else { FEW };
            Measure::sum(codes, |size| bounds::floor(size, parts.max(1)))
        });
        // A secret takes about 1.5 + log₂(size) / 4 guesses; less a half, that is right for 1 and 2.
        let estimate = |size| match size {
            0 => 0,
            _ => size * (6 * LOG_ONE + log2(size)) - 2 * LOG_ONE,
        };
        Self {
            board: *board,
            kernel,
            width,
            guesses: Guesses::new(board),
            probes: Probes::new(board, kernel),
            floors: floors.collect(),
            estimate: Measure::sum(codes, estimate),
            memo: Memo::new(),
        }
    }

    /// The first candidate with the least total, or `None` if `depth` guesses are too few.
    ///
    /// Totals do not depend on the order in which threads find them, so neither does this.
    pub(crate) fn choose(&self, position: &Position, depth: u8, mut share: Share) -> Option<Pegs> {
        let Position { codes, symmetry, .. } = *position;
        let limits = Limits { depth, parts: self.floors.len() as u8 - 1 };
        let total = self.solve(codes, symmetry, limits, IMPOSSIBLE, share.take(1, 1));
        if total >= IMPOSSIBLE {
            return None;
        }
        let mut guesses =
            self.candidates(position, limits.parts, total + 1).into_iter().map(|c| c.guess);
        guesses
            .find(|&guess| self.play(position, guess, limits, total + 1, share.take(1, 1)) == total)
    }

    /// The least total if that is under `limit`; otherwise some lower bound that is not.
    fn solve(
        &self,
        codes: &[Pegs],
        symmetry: &Symmetry,
        limits: Limits,
        limit: u32,
        mut share: Share,
    ) -> u32 {
        let mut known = self.bound_by_size(codes.len(), limits);
        if !known.exact {
            known = self.bound(codes, symmetry, limits);
        }
        if known.exact || known.total >= limit {
            return known.total;
        }
        let limits = Limits { parts: known.parts.min(limits.parts), ..limits };
        let position = &Position { codes, planes: &self.slice(codes), symmetry };
        let best = AtomicU32::new(limit);
        let play = |(candidate, share): (Candidate, Share)| {
            let limit = best.load(Relaxed);
            if candidate.bound.max(known.total) < limit {
                best.fetch_min(self.play(position, candidate.guess, limits, limit, share), Relaxed);
            }
        };

        if codes.len() <= FEW.min(self.width.exhaustive) {
            // One of the codes is often the best guess, and its total rules out most probes.
            let own = codes.iter().filter_map(|&code| self.candidate(position, code, limits.parts));
            own.min().into_iter().for_each(|candidate| play((candidate, share.take(0, 1))));
        }
        if best.load(Relaxed) > known.total {
            let candidates = self.candidates(position, limits.parts, best.load(Relaxed));
            let left = (1..=candidates.len()).rev();
            let mut turns =
                candidates.into_iter().zip(left).map(|(c, left)| (c, share.take(1, left)));
            // The first is played alone, so that the rest have a good total to beat.
            turns.next().map(play);
            if codes.len() > SHARED {
                turns.par_bridge().for_each(play)
            } else {
                turns.for_each(play)
            }
        }
        let total = best.into_inner();
        let bound = Bound { total, exact: total < limit, parts: limits.parts };
        self.memo.put(Fingerprint::of(codes, limits.depth), bound);
        total
    }

    /// The least total that starts with `guess`, in the way of [`Self::solve`].
    fn play(
        &self,
        position: &Position,
        guess: Pegs,
        limits: Limits,
        limit: u32,
        mut share: Share,
    ) -> u32 {
        let depth = if limits.depth == ANY_DEPTH { ANY_DEPTH } else { limits.depth - 1 };
        let limits = Limits { depth, ..limits };
        let parts = position.divide(guess);
        let mut total = position.codes.len() as u32;
        let mut open = Vec::new();
        for (_, codes) in parts.misses() {
            let bound = self.bound_by_size(codes.len(), limits);
            total += bound.total;
            if !bound.exact {
                open.push((codes, bound));
            }
        }
        open.sort_by_key(|(codes, _)| Reverse(codes.len()));
        let symmetry = position.symmetry.after(guess);
        for (codes, bound) in &mut open {
            if total >= limit {
                return total;
            }
            let sharper = self.bound(codes, &symmetry, limits);
            total = total - bound.total + sharper.total;
            *bound = sharper;
        }
        open.retain(|(_, bound)| !bound.exact);
        let mut left = open.iter().map(|(codes, _)| codes.len()).sum();
        for (codes, bound) in open {
            if total >= limit {
                break;
            }
            let others = total - bound.total;
            total = others
                + self.solve(
                    codes,
                    &symmetry,
                    limits,
                    limit - others,
                    share.take(codes.len(), left),
                );
            left -= codes.len();
        }
        total
    }

    fn slice(&self, codes: &[Pegs]) -> Planes {
        Planes::new(self.kernel, self.board.pegs().into(), codes)
    }

    fn search_guesses(&self, position: &Position, measure: &Measure, judge: &mut impl Judge) {
        if !self.board.hard() {
            let mut budget = Budget::UNLIMITED;
            self.guesses
                .search(position.planes, position.symmetry, measure, judge, &mut budget)
                .ok();
        }
    }
}
