//! The recursion: a set tries guesses, and a guess solves its parts.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::candidates::Candidate;
use super::fingerprint::Fingerprint;
use super::known::{Bound, Inherited, Sifted};
use super::sieve::Sieve;
use super::{ANY_DEPTH, FEW, IMPOSSIBLE, Search};
use crate::choice::Situation;
use crate::pegs::Ids;
use crate::progress::Share;
use crate::split::answer;
use crate::symmetry::Symmetry;

/// Sets with more codes than this are slow enough to be worth sharing among threads.
const SHARED: usize = 256;

/// The parts of a set with more codes than this differ widely in how long they take.
const LARGE: usize = 100;

/// A set whose total is not known yet.
struct Open<'a> {
    codes: &'a [Ids],
    set: Fingerprint,
    known: Bound,
}

impl Search {
    /// The least total if that is under `limit`; otherwise some lower bound that is not.
    pub(super) fn solve(
        &self,
        codes: &[Ids],
        symmetry: &Symmetry,
        limits: Inherited,
        limit: u32,
        share: Share,
    ) -> u32 {
        let known = self.bound_by_size(codes.len(), limits);
        if known.exact {
            return known.total;
        }
        let set = self.fingerprint(codes, limits.depth);
        let known = self.bound(codes, set, symmetry, limits);
        self.raise(&Open { codes, set, known }, symmetry, limits, limit, share).total
    }

    /// Finds a set's total, or proves that it is at least `limit`.
    fn raise(
        &self,
        &Open { codes, set, known }: &Open,
        symmetry: &Symmetry,
        limits: Inherited,
        limit: u32,
        mut share: Share,
    ) -> Bound {
        // Another set of its shape may have been searched meanwhile.
        let known =
            self.memo.get(set).filter(|new| new.exact || new.total > known.total).unwrap_or(known);
        if known.exact || known.total >= limit {
            return known;
        }
        let parts = known.parts.min(limits.parts);
        let limits = Inherited { parts, ..limits };
        let position = &Situation { codes, planes: &self.slice(codes), symmetry };
        let best = AtomicU32::new(limit);
        let play = |sieve: &mut Sieve, (candidate, share): (Candidate, Share)| {
            let (guess, limit) = (candidate.guess, best.load(Relaxed));
            if candidate.bound.max(known.total) < limit
                && let Some(sifted) = sieve.test(guess, limits, limit)
            {
                best.fetch_min(
                    self.play(position, (guess, &sifted), limits, limit, share),
                    Relaxed,
                );
            }
        };
        let rosters = &self.rosters(codes);
        let sieve = &mut Sieve::new(self, rosters);

        if codes.len() <= FEW.min(self.width.exhaustive) {
            // One of the codes is often the best guess, and its total rules out most probes.
            let own = codes.iter().filter_map(|&code| self.candidate(position, code, parts));
            own.min().into_iter().for_each(|candidate| play(sieve, (candidate, share.none())));
        }
        if best.load(Relaxed) > known.total {
            let candidates = self.candidates(position, parts, best.load(Relaxed));
            let shares = (1..=candidates.len()).rev().map(|left| share.take(1, left));
            let mut turns = candidates.into_iter().zip(shares);
            // The first is played alone, so that the rest have a good total to beat.
            turns.by_ref().take(1).for_each(|turn| play(sieve, turn));
            // WebAssembly has no threads, and the page need not download their code.
            if !cfg!(target_family = "wasm") && codes.len() > SHARED && self.budget.is_none() {
                turns.par_bridge().for_each_init(|| Sieve::new(self, rosters), play);
            } else {
                turns.for_each(|turn| play(sieve, turn));
            }
        }
        let total = best.into_inner();
        self.remember(set, codes.len(), limits.depth, Bound { total, exact: total < limit, parts })
    }

    /// The least total that starts with `guess`, in the way of [`Self::solve`].
    pub(super) fn play(
        &self,
        position: &Situation,
        (guess, sifted): (Ids, &Sifted),
        mut limits: Inherited,
        limit: u32,
        share: Share,
    ) -> u32 {
        if self.is_exhausted() {
            return IMPOSSIBLE;
        }
        self.spend(10 + position.codes.len() / 4);
        limits.depth -= u8::from(limits.depth != ANY_DEPTH);
        let parts = position.divide(guess);
        let mut total = position.codes.len() as u32;
        let mut unsure: Vec<(&[Ids], _)> = Vec::with_capacity(limits.parts.into());
        for (key_pegs, codes) in parts.misses() {
            let answer = answer((key_pegs.black + key_pegs.white).into(), key_pegs.black.into());
            let by_size = self.bound_by_size(codes.len(), limits);
            let bound = by_size.total.max(sifted.totals[answer]);
            let is_settled = sifted.exact >> answer & 1 == 1
                && limits.depth >= 3
                && codes.len() <= self.width.exhaustive;
            total += bound;
            if !by_size.exact && !is_settled {
                // The largest parts have the loosest bounds, and go first.
                let place = unsure.partition_point(|(other, _)| other.len() >= codes.len());
                unsure.insert(place, (codes, bound));
            }
        }

        let (symmetry, mut open) = (position.symmetry.after(guess), Vec::new());
        for (codes, before) in unsure {
            if total >= limit {
                return total;
            }
            let set = self.fingerprint(codes, limits.depth);
            let known = self.bound(codes, set, &symmetry, limits);
            total = total - before + known.total;
            if !known.exact {
                open.push(Open { codes, set, known });
            }
        }

        if position.codes.len() > LARGE {
            // Solving the quick parts first narrows the limit for the slow ones.
            open.reverse();
        }
        self.raise_all(open, &symmetry, limits, (total, limit), share)
    }

    /// Raises a guess's total to the limit or until it is exact. Proving a little of each part is
    /// far cheaper than proving much of one.
    fn raise_all(
        &self,
        mut open: Vec<Open>,
        symmetry: &Symmetry,
        limits: Inherited,
        (mut total, limit): (u32, u32),
        mut share: Share,
    ) -> u32 {
        while total < limit && !open.is_empty() {
            let mut left: usize = open.iter().map(|part| part.codes.len()).sum();
            for part in &mut open {
                let (len, before) = (part.codes.len(), part.known.total);
                let rise = (u64::from(limit - total) * len as u64).div_ceil(left as u64) as u32;
                part.known =
                    self.raise(part, symmetry, limits, before + rise, share.take(len, left));
                total = total - before + part.known.total;
                if total >= limit {
                    return total;
                }
                left -= len;
            }
            open.retain(|part| !part.known.exact);
        }
        total
    }
}
