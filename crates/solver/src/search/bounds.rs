//! Lower bounds on the total of a set of codes, from one guess ahead at most.

use super::ceilings::Census;
use super::fingerprint::Fingerprint;
use super::known::{Bound, Inherited};
use super::{FEW, IMPOSSIBLE, SIFTED, Search, WIN};
use crate::choice::{Situation, Weighed};
use crate::pegs::Ids;
use crate::split::Split;
use crate::symmetry::Symmetry;

/// The least total for `codes` when no guess makes more than `parts` parts besides the win: one
/// secret found at once, `parts` with the second guess, `parts²` with the third, and so on.
pub(super) fn floor(mut codes: u64, parts: u64) -> u64 {
    let (mut total, mut found) = (0, 1);
    while codes > 0 {
        total += codes;
        codes = codes.saturating_sub(found);
        found *= parts;
    }
    total
}

/// Whether a total is more than `codes` secrets could take if each took every guess allowed.
pub(super) fn is_too_deep(total: u32, codes: usize, depth: u8) -> bool {
    total as usize > codes * usize::from(depth)
}

impl Search {
    /// What the size of a set alone says of it.
    pub(super) fn bound_by_size(
        &self,
        codes: usize,
        Inherited { depth, parts }: Inherited,
    ) -> Bound {
        let misses = usize::from(parts).min(self.floors.len() - 1 - WIN);
        let reach = |found: usize, _| found.saturating_mul(misses).saturating_add(1);
        if codes > usize::from(depth) && (0..depth).fold(0, reach) < codes {
            return Bound { total: IMPOSSIBLE, exact: true, parts };
        }
        let total = self.floors[usize::from(parts)].of_parts(&[codes as u32]) as u32;
        Bound { total, exact: codes <= 2, parts }
    }

    /// The least total that a guess with this split could lead to.
    pub(super) fn bound_by_split(&self, codes: usize, split: &Split, parts: u8) -> u32 {
        codes as u32 + self.floors[usize::from(parts)].of_parts(split.misses()) as u32
    }

    /// What is remembered of a set, or else the least [`Self::bound_by_split`] of any guess.
    pub(super) fn bound(
        &self,
        codes: &[Ids],
        set: Fingerprint,
        symmetry: &Symmetry,
        limits: Inherited,
    ) -> Bound {
        self.memo.get(set).unwrap_or_else(|| {
            let position = Situation { codes, planes: &self.slice(codes), symmetry };
            let bound = if codes.len() <= FEW {
                self.bound_few(&position, limits)
            } else {
                self.bound_many(&position, limits)
            };
            self.remember(set, codes.len(), limits.depth, bound)
        })
    }

    /// Saying that a set is impossible spares it from being raised again and again.
    pub(super) fn remember(
        &self,
        set: Fingerprint,
        codes: usize,
        depth: u8,
        mut bound: Bound,
    ) -> Bound {
        if is_too_deep(bound.total, codes, depth) {
            (bound.total, bound.exact) = (IMPOSSIBLE, true);
        }
        self.memo.put(set, bound);
        bound
    }

    /// A guess finds one secret of each part with the second guess at best, and the others later.
    fn bound_few(&self, position: &Situation, Inherited { depth, parts }: Inherited) -> Bound {
        let Situation { codes, planes, .. } = *position;
        let len = codes.len();
        let (mut own_parts, mut own_best) = (0, 0u64);
        planes.splitters(codes, &[(len, 0)], 1, &mut |index, parts| {
            own_best = if parts > own_parts { 0 } else { own_best } | 1 << index;
            own_parts = parts;
            parts
        });
        // Parts of one or two need no search, so a split into those alone meets its bound.
        let settled = 2.min(u32::from(depth) - 1);
        let settles = |index: usize| {
            own_best >> index & 1 == 1
                && planes.split(codes[index]).misses().iter().all(|&size| size <= settled)
        };
        let mut exact = 2 * own_parts + 1 >= len && (0..len).any(settles);

        let (mut most, ceiling) = (own_parts + WIN, len.min(parts.into()));
        let mut parts = parts;
        if !self.board.hard() && most < ceiling {
            self.splitters(position, most + 1, |_, parts| {
                (most, exact) = (parts, parts == len);
                if most == ceiling { usize::MAX } else { most + 1 }
            });
            parts = most as u8;
        }
        let by_size = self.bound_by_size(len, Inherited { depth, parts }).total;
        let total = by_size.max((3 * len - most) as u32);
        Bound { total, exact: exact && len <= self.width.exhaustive, parts }
    }

    /// As [`Probes::splitters`](super::probes::Probes::splitters).
    pub(super) fn splitters(
        &self,
        position: &Situation,
        least: usize,
        found: impl FnMut(Ids, usize) -> usize,
    ) {
        self.spend(self.probes.splitters(position.codes, position.planes.colors(), least, found));
    }

    fn bound_many(&self, position: &Situation, Inherited { mut parts, .. }: Inherited) -> Bound {
        if position.codes.len() <= SIFTED {
            let census = Census::new(position.codes, self.board.pegs().into());
            parts = parts.min(self.ceiling(&census.stocks));
        }
        let floors = &self.floors[usize::from(parts)];
        let weigh = |guess| {
            let cost = floors.of_parts(position.planes.split(guess).misses());
            Weighed { cost, probe: false, guess }
        };
        let mut best = position.distinct_codes().map(weigh).min().unwrap_or(Weighed::NONE);
        self.search_guesses(position, floors, |_, _, _| (), &mut best);
        Bound { total: position.codes.len() as u32 + best.cost as u32, exact: false, parts }
    }
}
