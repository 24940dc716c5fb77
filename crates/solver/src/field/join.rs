//! What a field can tell by joining its halves: a count, a sample, a split.

use std::ops::ControlFlow;

use super::bags::{Bag, HALF};
use super::{Field, Half};
use crate::pegs::Pegs;
use crate::random::scramble;
use crate::split::{Split, answer};

/// How many halves of a run have each number of blacks.
type Blacks = [u32; HALF + 1];

impl Field {
    pub(crate) fn count(&self) -> u64 {
        let mut count = 0;
        self.for_each(|left, right| count += (left.len() * right.len()) as u64);
        count
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.try_for_each(|_, _| ControlFlow::Break(())).is_continue()
    }

    pub(crate) fn lowest(&self) -> Option<Pegs> {
        let mut lowest = None;
        self.for_each(|left, right| {
            let first = self.whole(&left[0], &right[0]);
            lowest = Some(first.min(lowest.unwrap_or(first)));
        });
        lowest
    }

    /// Up to `wanted` of the field's `count` codes, ascending, each code as likely as any other.
    ///
    /// The field is cut into equal stretches, and each gives one code.
    pub(crate) fn sample(&self, count: u64, wanted: usize) -> Vec<Pegs> {
        let wanted = count.min(wanted as u64);
        let mut ranks = (0..wanted)
            .map(|stretch| {
                if wanted == count {
                    return stretch;
                }
                let (start, end) = (stretch * count / wanted, (stretch + 1) * count / wanted);
                start + scramble(count << 32 | stretch) % (end - start)
            })
            .peekable();
        let mut sample = Vec::with_capacity(wanted as usize);
        let mut passed = 0;
        self.for_each(|left, right| {
            let end = passed + (left.len() * right.len()) as u64;
            while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                let place = (rank - passed) as usize;
                sample.push(self.whole(&left[place / right.len()], &right[place % right.len()]));
            }
            passed = end;
        });
        sample.sort_unstable();
        sample
    }

    /// How many codes give each answer to `guess`.
    pub(crate) fn split(&self, guess: Pegs) -> Split {
        let (left_guess, right_guess) = self.halve(guess);
        let bag = Bag::of(&guess.0[..self.pegs]);
        let mut split = Split::new(self.pegs);
        for (left, right) in self.classes() {
            let right: Vec<_> = runs(right).map(|run| blacks(run, right_guess)).collect();
            for (left_bag, left_blacks) in runs(left).map(|run| blacks(run, left_guess)) {
                let (matched, rest) = self.pairs.match_left(left_bag, bag);
                let mut by_matches = [Blacks::default(); HALF + 1];
                for (bag, blacks) in right.iter().filter(|(bag, _)| self.pairs.fit(left_bag, *bag))
                {
                    let sums = &mut by_matches[self.pairs.match_right(*bag, rest)];
                    sums.iter_mut().zip(blacks).for_each(|(sum, halves)| *sum += halves);
                }
                for (more, right_blacks) in by_matches.iter().enumerate() {
                    for (black, lefts) in held(&left_blacks) {
                        for (other, rights) in held(right_blacks) {
                            split.sizes[answer(matched + more, black + other)] += lefts * rights;
                        }
                    }
                }
            }
        }
        split
    }

    fn classes(&self) -> impl Iterator<Item = (&[Half], &[Half])> {
        let same_class = |a: &Half, b: &Half| a.class == b.class;
        self.left.chunk_by(same_class).zip(self.right.chunk_by(same_class))
    }

    /// Visits pairs of runs. Any half of the left run and any of the right make a code.
    fn try_for_each(
        &self,
        mut visit: impl FnMut(&[Half], &[Half]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut right_runs = Vec::new();
        for (left, right) in self.classes() {
            right_runs.clear();
            right_runs.extend(runs(right).map(|run| (usize::from(run[0].bag), run)));
            for left in runs(left) {
                for &(bag, right) in &right_runs {
                    if self.pairs.fit(left[0].bag.into(), bag) {
                        visit(left, right)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn for_each(&self, mut visit: impl FnMut(&[Half], &[Half])) {
        let _ = self.try_for_each(|left, right| {
            visit(left, right);
            ControlFlow::Continue(())
        });
    }
}

/// The halves of one class, a bag at a time.
fn runs(class: &[Half]) -> impl Iterator<Item = &[Half]> {
    class.chunk_by(|a, b| a.bag == b.bag)
}

/// A run's bag, and its blacks against half a guess.
fn blacks(run: &[Half], guess: [u8; HALF]) -> (usize, Blacks) {
    let mut blacks = Blacks::default();
    run.iter().for_each(|half| blacks[half.blacks(guess)] += 1);
    (run[0].bag.into(), blacks)
}

fn held(blacks: &Blacks) -> impl Iterator<Item = (usize, u32)> {
    blacks.iter().copied().enumerate().filter(|&(_, halves)| halves > 0)
}
