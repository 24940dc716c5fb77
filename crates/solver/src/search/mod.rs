//! The least total of guesses for a set of codes, by depth-first branch and bound.
//!
//! # The idea
//!
//! A guess costs one for every code, plus the totals of its parts. Nearly all the work is showing
//! that a guess is no better than the best so far, and for that lower bounds on its parts will do.
//! So each part's bound is sharpened in stages, the cheapest first, and the guess is dropped as soon
//! as their sum reaches the limit:
//!
//! 1. **By size** ([`bounds`]). If no guess makes more than `p` parts of `n` codes, at most `p` are
//!    found with the second guess, so the total is at least `3n - p`. Only guesses that pass this
//!    become [`candidates`].
//! 2. **By colours** ([`ceilings`]), which give a lower `p`, and by whether one of a part's own
//!    codes tells the rest apart. The [`sieve`] does both without listing the part.
//! 3. **From the [`memo`]**, which knows a set by its shape ([`fingerprint`]), or else by the best
//!    split of any guess ([`probes`]).
//! 4. **By search** ([`branch`]). What the sum still lacks is shared among the parts, and each is
//!    searched only until it has risen by its share or is exact.
//!
//! # An example
//!
//! Two pegs and three colours make nine codes, and up to symmetry two guesses. `12` leaves the parts
//! {33}, {21}, {23, 31} and {11, 13, 22, 32}. By size they cost at least 1, 1, 3 and 7, and the first
//! three exactly that. So does the last, since its own code `13` tells the other three apart. The
//! total is 9 + 12 = 21, which is now the limit. `11` leaves two parts of four, so it costs at least
//! 9 + 7 + 7 = 23, and is dropped with neither part looked at.
//!
//! # Invariants
//!
//! - A [`known::Bound`] is never above the true total, and holds wherever its set turns up again.
//! - A search with a limit returns the true total if that is lower, and else some bound that is not.
//! - A part allows no more parts than the set that it came from, so [`Inherited`] only tighten.
//! - Bounds, the memo and the order of threads change how long a search takes, never its total.
//!   A narrow [`Width`] does change it, but its shortlist of guesses depends on the codes alone.

mod bounds;
mod branch;
mod candidates;
mod ceilings;
mod fingerprint;
mod known;
mod memo;
mod probes;
mod sieve;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use mastermind_rules::Board;

use crate::budget::{Budget, Exhausted};
use crate::choice::Situation;
use crate::guesses::{Guesses, Judge};
use crate::pegs::{Ids, handfuls};
use crate::progress::{Meter, Share};
use crate::split::answer;
use fingerprint::Fingerprint;
use known::{Inherited, Sifted};
use mastermind_kernel::measure::{LOG_ONE, Measure, log2};
use mastermind_kernel::{Kernel, Measures, Planes};
use memo::Memo;
use probes::Probes;

/// Up to this many codes, few parts are so large that more than their number matters.
/// A set of them fits the bits of a word.
const FEW: usize = 48;

/// Up to this many codes, a set has a [`sieve`] and a ceiling of its own.
const SIFTED: usize = 1024;

/// A code that is found at once saves two guesses on the third, where a part saves one.
const WIN: usize = 2;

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

    pub(crate) fn lookahead(effort: u8) -> Self {
        Self { exhaustive: 20, guesses: 8 * usize::from(effort) }
    }
}

pub(crate) struct Search {
    board: Board,
    kernel: Kernel,
    width: Width,
    guesses: Guesses,
    probes: Probes,
    /// One guess of each family.
    families: Planes,
    /// The least total for each size of set, for each limit on its parts.
    floors: Vec<Measure>,
    /// A likely total for each size of set, to try good guesses first.
    estimate: Measure,
    memo: Memo,
    /// The passes allowed. With a limit, the search stays on the calling thread.
    budget: Option<u64>,
    spent: AtomicU64,
}

impl Search {
    /// A search of sets of up to `codes` codes.
    pub(crate) fn new(board: &Board, kernel: Kernel, width: Width, codes: usize) -> Self {
        let pegs = board.pegs().into();
        let most_parts = answer(pegs, pegs) as u64 - 1;
        let most = most_parts + WIN as u64;
        let floors = (0..=most).map(|parts| {
            // Only sifted sets ever get a lower limit on their parts.
            let codes = if parts == most { codes } else { codes.min(SIFTED) };
            let by_depth = |size| bounds::floor(size, parts.clamp(1, most_parts));
            Measure::sum(codes, |size| by_depth(size).max((3 * size).saturating_sub(parts.max(2))))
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
            families: Planes::new(kernel, pegs, &handfuls(board, pegs)),
            floors: floors.collect(),
            estimate: Measure::sum(codes, estimate),
            memo: Memo::new(),
            budget: None,
            spent: AtomicU64::new(0),
        }
    }

    /// A search for perfect play that gives up after this many passes, over all its uses.
    pub(crate) fn within(board: &Board, codes: usize, passes: u64) -> Self {
        Self { budget: Some(passes), ..Self::new(board, Kernel::default(), Width::OPTIMAL, codes) }
    }

    /// Takes over the guesses that another search of the board has listed, but nothing that it has
    /// proved. So neither the results nor the passes that they take depend on it.
    pub(crate) fn with_lists_of(self, other: Option<Self>) -> Self {
        let Some(Self { guesses, probes, .. }) = other else { return self };
        Self { guesses, probes, ..self }
    }

    /// What [`Self::choose`] would take, at any depth.
    pub(crate) fn best_guess(&self, position: &Situation) -> Result<Ids, Exhausted> {
        let guess = self.choose(position, ANY_DEPTH, Meter::new(&|_| ()).whole());
        guess.filter(|_| !self.is_exhausted()).ok_or(Exhausted)
    }

    /// By how much the least total after `guess` exceeds the least of all.
    pub(crate) fn loss(&self, position: &Situation, guess: Ids) -> Result<u32, Exhausted> {
        let (limits, meter) = (self.limits(ANY_DEPTH), Meter::new(&|_| ()));
        let played =
            self.play(position, (guess, &Sifted::NOTHING), limits, IMPOSSIBLE, meter.whole());
        let least = self.solve(position.codes, position.symmetry, limits, played, meter.whole());
        if self.is_exhausted() { Err(Exhausted) } else { Ok(played - least) }
    }

    fn limits(&self, depth: u8) -> Inherited {
        Inherited { depth, parts: self.floors.len() as u8 - 1 }
    }

    fn spend(&self, passes: usize) {
        if self.budget.is_some() {
            self.spent.fetch_add(passes as u64, Relaxed);
        }
    }

    /// Once this is true, every guess is dropped unplayed and no result means anything.
    fn is_exhausted(&self) -> bool {
        self.budget.is_some_and(|budget| self.spent.load(Relaxed) > budget)
    }

    /// The guesses that a narrow search plays depend on the names of colours and holes, and so may
    /// its totals.
    fn fingerprint(&self, codes: &[Ids], depth: u8) -> Fingerprint {
        self.spend(4 + codes.len());
        if codes.len() <= self.width.exhaustive {
            Fingerprint::of_shape(codes, self.board.pegs().into(), depth)
        } else {
            Fingerprint::of(codes, depth)
        }
    }

    /// The first candidate with the least total, or `None` if `depth` guesses are too few.
    ///
    /// Totals do not depend on the order in which threads find them, so neither does this.
    pub(crate) fn choose(&self, position: &Situation, depth: u8, mut share: Share) -> Option<Ids> {
        let Situation { codes, symmetry, .. } = *position;
        let limits = self.limits(depth);
        let total = self.solve(codes, symmetry, limits, IMPOSSIBLE, share.take(1, 1));
        if total >= IMPOSSIBLE {
            return None;
        }
        let candidates = self.candidates(position, limits.parts, total + 1);
        let reaches = |&guess: &Ids| {
            self.play(position, (guess, &Sifted::NOTHING), limits, total + 1, share.none()) == total
        };
        candidates.into_iter().map(|candidate| candidate.guess).find(reaches)
    }

    fn slice(&self, codes: &[Ids]) -> Planes {
        self.spend(10 + codes.len() / 2);
        Planes::new(self.kernel, self.board.pegs().into(), codes)
    }

    fn search_guesses<'m>(
        &self,
        position: &Situation,
        measure: &'m Measure,
        sharpen: impl FnMut(Ids, usize, &mut Measures<'m>),
        judge: &mut impl Judge,
    ) {
        if !self.board.hard() {
            let mut budget = Budget::UNLIMITED;
            let Situation { planes, symmetry, .. } = position;
            let searched =
                self.guesses.search(planes, symmetry, measure, sharpen, judge, &mut budget);
            searched.expect("the budget has no limit");
            self.spend((Budget::UNLIMITED.left() - budget.left()) as usize / 2);
        }
    }
}
