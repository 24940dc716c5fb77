//! The first test of a guess, which most fail: quick bounds on its parts, which are never listed.

use mastermind_kernel::split::ANSWERS;
use mastermind_kernel::{BLOCK, Roster, Stock, Subset};

use super::bounds::is_too_deep;
use super::known::{Inherited, Sifted};
use super::{SIFTED, Search};
use crate::pegs::{Ids, bits};

/// From this size a part's ceiling may tell more than its own codes do.
const MIDDLING: u32 = 9;

/// From this size it nearly always does, and is worth finding first.
const LARGE: u32 = 14;

/// Tests guesses against one set of codes, on one thread.
pub(super) struct Sieve<'a> {
    search: &'a Search,
    rosters: &'a [Roster],
    /// For each roster, the parts that the last guess made of it.
    parts: Vec<[Subset; ANSWERS]>,
    stocks: Vec<(Stock, u32)>,
}

impl Search {
    /// A set in blocks for a [`Sieve`], or none if it is too large to gain from one.
    pub(super) fn rosters(&self, codes: &[Ids]) -> Vec<Roster> {
        let pegs = self.board.pegs().into();
        let mut codes = if codes.len() <= SIFTED { codes.to_vec() } else { Vec::new() };
        if codes.len() > BLOCK {
            // A stock that is spread over several blocks costs a ceiling as much as several stocks.
            codes.sort_by_cached_key(|code| {
                (0..pegs).map(|hole| 1u64 << (4 * code.at(hole))).sum::<u64>()
            });
        }
        codes.chunks(BLOCK).map(|codes| Roster::new(self.slice(codes), codes)).collect()
    }
}

impl<'a> Sieve<'a> {
    pub(super) fn new(search: &'a Search, rosters: &'a [Roster]) -> Self {
        let parts = vec![[Subset::default(); _]; rosters.len()];
        Self { search, rosters, parts, stocks: Vec::new() }
    }

    /// `None` if the guess cannot lead to a total under `limit`. `limits` are the set's own.
    pub(super) fn test(&mut self, guess: Ids, limits: Inherited, limit: u32) -> Option<Sifted> {
        let mut splits =
            self.rosters.iter().zip(&mut self.parts).map(|(it, into)| it.divide(guess, into));
        let Some(mut split) = splits.next() else { return Some(Sifted::NOTHING) };
        for more in splits {
            split.sizes.iter_mut().zip(more.sizes).for_each(|(size, more)| *size += more);
        }
        self.search.spend(4 * self.rosters.len());

        let (sizes, floors) = (split.misses(), &self.search.floors[usize::from(limits.parts)]);
        let (mut found, mut total) = (Sifted::NOTHING, u32::from(split.could_win()));
        let (mut open, mut middling, mut large) = (0, 0, 0);
        for (answer, &size) in sizes.iter().enumerate() {
            found.totals[answer] = floors.of_parts(&[size]) as u32;
            total += size + found.totals[answer];
            open |= u64::from(size > 2) << answer;
            middling |= u64::from(size >= MIDDLING) << answer;
            large |= u64::from(size >= LARGE) << answer;
        }

        // What gains the most for its cost comes first.
        let stages =
            [(large, true), (open & !large, false), (middling & !large, true), (large, false)];
        for (answers, by_ceiling) in stages {
            for answer in bits(answers & !found.exact) {
                if total >= limit {
                    return None;
                }
                let (len, before) = (sizes[answer], found.totals[answer]);
                let bound = match self.rosters {
                    _ if by_ceiling => (3 * len).saturating_sub(self.ceiling(answer).into()),
                    // Only a code that tells all the others apart does better than two guesses
                    // for each, and one that confuses a single pair does as well.
                    [roster] if before < 2 * len => {
                        self.search.spend(2);
                        let confusions = roster.confusions(&self.parts[0][answer]);
                        found.exact |= u64::from(confusions < 2) << answer;
                        2 * len - u32::from(confusions == 0)
                    }
                    _ => continue,
                };
                if is_too_deep(bound.max(before), len as usize, limits.depth - 1) {
                    return None;
                }
                found.totals[answer] = before.max(bound);
                total += bound.saturating_sub(before);
            }
        }
        (total < limit).then_some(found)
    }

    fn ceiling(&mut self, answer: usize) -> u8 {
        self.stocks.clear();
        for (roster, parts) in self.rosters.iter().zip(&self.parts) {
            roster.stocks(&parts[answer], &mut self.stocks);
        }
        self.search.ceiling(&self.stocks)
    }
}
