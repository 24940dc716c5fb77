//! The recursion: a set tries guesses, and a guess solves its parts.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::candidates::Candidate;
use super::memo::Fingerprint;
use super::{ANY_DEPTH, Bound, FEW, Limits, Search};
use crate::choice::Position;
use crate::pegs::Pegs;
use crate::progress::Share;
use crate::symmetry::Symmetry;

/// Sets with more codes than this are slow enough to be worth sharing among threads.
const LARGE: usize = 100;

impl Search {
    /// The least total if that is under `limit`; otherwise some lower bound that is not.
    pub(super) fn solve(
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
        let parts = known.parts.min(limits.parts);
        let limits = Limits { parts, ..limits };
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
            let own = codes.iter().filter_map(|&code| self.candidate(position, code, parts));
            own.min().into_iter().for_each(|candidate| play((candidate, share.none())));
        }
        if best.load(Relaxed) > known.total {
            let candidates = self.candidates(position, parts, best.load(Relaxed));
            let shares = (1..=candidates.len()).rev().map(|left| share.take(1, left));
            let mut turns = candidates.into_iter().zip(shares);
            // The first is played alone, so that the rest have a good total to beat.
            turns.by_ref().take(1).for_each(play);
            if codes.len() > LARGE {
                turns.par_bridge().for_each(play);
            } else {
                turns.for_each(play);
            }
        }
        let total = best.into_inner();
        let bound = Bound { total, exact: total < limit, parts };
        self.memo.put(Fingerprint::of(codes, limits.depth), bound);
        total
    }

    /// The least total that starts with `guess`, in the way of [`Self::solve`].
    pub(super) fn play(
        &self,
        position: &Position,
        guess: Pegs,
        mut limits: Limits,
        limit: u32,
        mut share: Share,
    ) -> u32 {
        limits.depth -= u8::from(limits.depth != ANY_DEPTH);
        let parts = position.divide(guess);
        let mut total = position.codes.len() as u32;
        let mut open = Vec::with_capacity(limits.parts.into());
        for (_, codes) in parts.misses() {
            let bound = self.bound_by_size(codes.len(), limits);
            total += bound.total;
            if !bound.exact {
                open.push((codes, bound));
            }
        }

        // The largest parts have the loosest bounds.
        open.sort_by_key(|(codes, _)| Reverse(codes.len()));
        let symmetry = position.symmetry.after(guess);
        for (codes, bound) in &mut open {
            if total >= limit {
                return total;
            }
            let others = total - bound.total;
            *bound = self.bound(codes, &symmetry, limits);
            total = others + bound.total;
        }

        open.retain(|(_, bound)| !bound.exact);
        if position.codes.len() > LARGE {
            // Solving the quick parts first narrows the limit for the slow ones.
            open.reverse();
        }
        let mut left = open.iter().map(|(codes, _)| codes.len()).sum();
        for (codes, bound) in open {
            if total >= limit {
                break;
            }
            let (others, share) = (total - bound.total, share.take(codes.len(), left));
            total = others + self.solve(codes, &symmetry, limits, limit - others, share);
            left -= codes.len();
        }
        total
    }
}
