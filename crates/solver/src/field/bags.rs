//! The colours of half codes, and which two halves can still make a code between them.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pegs::{MAX_PEGS, Pegs, SYMBOLS};

/// The most pegs in half a code.
pub(super) const HALF: usize = MAX_PEGS / 2;

/// Enough bits for the 1,001 ways to take four pegs of eleven symbols.
#[derive(Clone, Copy, Default)]
pub(super) struct BagSet([u64; 16]);

impl BagSet {
    fn select(bags: &[u64], test: impl Fn(u64) -> bool) -> Self {
        let mut set = Self::default();
        for (word, bags) in set.0.iter_mut().zip(bags.chunks(64)) {
            *word = bags.iter().rev().fold(0, |word, &bag| word << 1 | u64::from(test(bag)));
        }
        set
    }

    fn insert(&mut self, bag: usize) {
        self.0[bag / 64] |= 1 << (bag % 64);
    }

    pub(super) fn contains(&self, bag: usize) -> bool {
        self.0[bag / 64] >> (bag % 64) & 1 == 1
    }
}

/// Some pegs in no order.
#[derive(Clone, Copy)]
pub(super) struct Bag([u8; SYMBOLS]);

impl Bag {
    pub(super) fn of(ids: &[u8]) -> Self {
        let mut counts = [0; SYMBOLS];
        ids.iter().for_each(|&id| counts[usize::from(id)] += 1);
        Self(counts)
    }

    /// Up to [`HALF`] bits for each symbol, one for each copy. Two such numbers share a bit for
    /// each peg that their bags share.
    fn unary(self) -> u64 {
        let bits = |count: u8| (1 << usize::from(count).min(HALF)) - 1;
        self.0.iter().rev().fold(0, |unary, &count| unary << HALF | bits(count))
    }
}

/// The bags of the left and the right halves, each known by its index, and the pairs that fit.
#[derive(Clone)]
pub(super) struct Pairs {
    left: Rc<[Bag]>,
    right: Rc<[u64]>,
    /// For each left bag, the right bags that complete it.
    partners: Vec<BagSet>,
    /// The left bags that still have halves and partners. The others' partners are out of date.
    live: Vec<u16>,
}

impl Pairs {
    pub(super) fn new(left: (&[Pegs], usize), right: (&[Pegs], usize), repeats: bool) -> Self {
        let bags = |(handfuls, len): (&[Pegs], usize)| -> Vec<_> {
            handfuls.iter().map(|handful| Bag::of(&handful.0[..len])).collect()
        };
        let left: Rc<[Bag]> = bags(left).into();
        let right: Rc<[u64]> = bags(right).into_iter().map(Bag::unary).collect();
        let partners = if repeats {
            vec![BagSet::select(&right, |_| true); left.len()]
        } else {
            let apart = |unary: u64| BagSet::select(&right, |other| unary & other == 0);
            left.iter().map(|bag| apart(bag.unary())).collect()
        };
        Self { live: (0..left.len() as u16).collect(), left, right, partners }
    }

    /// Keeps the pairs that share exactly `matches` pegs with the guess, and returns the left and
    /// the right bags that are in any.
    pub(super) fn narrow(&mut self, guess: Bag, matches: usize) -> (BagSet, BagSet) {
        // Many left bags leave the same part of the guess to match.
        let mut known = BTreeMap::new();
        let (mut lefts, mut rights) = (BagSet::default(), BagSet::default());
        for left in self.live.iter().copied().map(usize::from) {
            let (matched, rest) = self.match_left(left, guess);
            let fitting = known.entry((matched, rest)).or_insert_with(|| {
                let fits = |bag: u64| matched + (bag & rest).count_ones() as usize == matches;
                BagSet::select(&self.right, fits)
            });
            let mut any = 0;
            for ((word, fit), wanted) in
                self.partners[left].0.iter_mut().zip(fitting.0).zip(&mut rights.0)
            {
                *word &= fit;
                *wanted |= *word;
                any |= *word;
            }
            if any != 0 {
                lefts.insert(left);
            }
        }
        (lefts, rights)
    }

    /// How many pegs of the guess a left bag matches, and the rest for [`Self::match_right`].
    pub(super) fn match_left(&self, left: usize, guess: Bag) -> (usize, u64) {
        let held = self.left[left].0;
        let matched =
            held.iter().zip(guess.0).map(|(&held, guessed)| held.min(guessed)).sum::<u8>();
        let rest = Bag(std::array::from_fn(|id| guess.0[id].saturating_sub(held[id])));
        (matched.into(), rest.unary())
    }

    pub(super) fn match_right(&self, right: usize, rest: u64) -> usize {
        (self.right[right] & rest).count_ones() as usize
    }

    pub(super) fn fit(&self, left: usize, right: usize) -> bool {
        self.partners[left].contains(right)
    }

    /// Forgets the left bags that are not in `held`, so that later rows skip them.
    pub(super) fn keep_left(&mut self, held: impl Iterator<Item = usize>) {
        let mut kept = vec![false; self.left.len()];
        held.for_each(|left| kept[left] = true);
        self.live.retain(|&left| kept[usize::from(left)]);
    }
}
