//! What a field can tell by joining its halves: a count, a sample, a split.

use super::bags::{BAGS, Bag, BagSet, HALF};
use super::{Field, Half};
use crate::pegs::Ids;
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
        self.classes().all(|(left, right)| {
            let (bags, mut paired) = (runs(right).map(|run| run[0].bag.into()).collect(), false);
            runs(left).all(|run| {
                self.pairs.for_partners(run[0].bag, &bags, |_| paired = true);
                !paired
            })
        })
    }

    pub(crate) fn lowest(&self) -> Option<Ids> {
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
    pub(crate) fn sample(&self, count: u64, wanted: usize) -> Vec<Ids> {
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
        sample.sort_unstable_by_key(|code| code.number());
        sample
    }

    /// Every code, ascending.
    pub(crate) fn into_codes(mut self) -> impl Iterator<Item = Ids> {
        self.left.sort_unstable_by_key(|half| half.pegs);
        self.right.sort_unstable_by_key(|half| (half.class, half.pegs));
        std::mem::take(&mut self.left).into_iter().flat_map(move |left| {
            let start = self.right.partition_point(|right| right.class < left.class);
            let class = self.right[start..].iter().take_while(|right| right.class == left.class);
            let bags = self.pairs.partners_of(left.bag);
            let partners = class.filter(|right| bags.contains(right.bag.into()));
            partners.map(|right| self.whole(&left, right)).collect::<Vec<_>>()
        })
    }

    /// How many codes give each answer to `guess`.
    pub(crate) fn split(&self, guess: Ids) -> Split {
        let (left_guess, right_guess) = self.halve(guess);
        let bag = Bag::of(&guess.0[..self.pegs]);
        let mut split = Split::new(self.pegs);
        let mut by_bag = [Blacks::default(); BAGS];
        for (left, right) in self.classes() {
            let bags = index(right, &mut by_bag, |run| blacks(run, right_guess));
            for run in runs(left) {
                let (matched, rest) = self.pairs.match_left(run[0].bag.into(), bag);
                let mut by_matches = [Blacks::default(); HALF + 1];
                self.pairs.for_partners(run[0].bag, &bags, |bag| {
                    let sums = &mut by_matches[self.pairs.match_right(bag, rest)];
                    sums.iter_mut().zip(by_bag[bag]).for_each(|(sum, halves)| *sum += halves);
                });
                let left_blacks = blacks(run, left_guess);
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

    pub(super) fn classes(&self) -> impl Iterator<Item = (&[Half], &[Half])> {
        let same_class = |a: &Half, b: &Half| a.class == b.class;
        self.left.chunk_by(same_class).zip(self.right.chunk_by(same_class))
    }

    /// Visits pairs of runs. Any half of the left run and any of the right make a code.
    fn for_each(&self, mut visit: impl FnMut(&[Half], &[Half])) {
        let mut by_bag: [&[Half]; BAGS] = [&[]; _];
        for (left, right) in self.classes() {
            let bags = index(right, &mut by_bag, |run| run);
            for run in runs(left) {
                self.pairs.for_partners(run[0].bag, &bags, |bag| visit(run, by_bag[bag]));
            }
        }
    }
}

/// The halves of one class, a bag at a time.
fn runs(class: &[Half]) -> impl Iterator<Item = &[Half]> {
    class.chunk_by(|a, b| a.bag == b.bag)
}

/// Files something about each run of a class under its bag, and returns those bags.
fn index<'a, T>(class: &'a [Half], by_bag: &mut [T; BAGS], of: impl Fn(&'a [Half]) -> T) -> BagSet {
    let file = |run: &'a [Half]| {
        by_bag[usize::from(run[0].bag)] = of(run);
        run[0].bag.into()
    };
    runs(class).map(file).collect()
}

/// A run's blacks against half a guess.
fn blacks(run: &[Half], guess: [u8; HALF]) -> Blacks {
    let mut blacks = Blacks::default();
    run.iter().for_each(|half| blacks[half.blacks(guess)] += 1);
    blacks
}

fn held(blacks: &Blacks) -> impl Iterator<Item = (usize, u32)> {
    blacks.iter().copied().enumerate().filter(|&(_, halves)| halves > 0)
}
