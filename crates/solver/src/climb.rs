//! A good guess where there are too many to weigh: hill climbing from many starts.

use mastermind_rules::Board;

use crate::budget::{Budget, Exhausted};
use crate::choice::Weighed;
use crate::pegs::Ids;
use crate::random::scramble;
use mastermind_kernel::Planes;
use mastermind_kernel::measure::Measure;

/// How many of the codes are tried as guesses before the best of them are improved.
const STARTS: usize = 256;

/// The best guess for `codes` that was found within the budget. They may be a sample.
pub(crate) fn climb(
    board: &Board,
    codes: &[Ids],
    planes: &Planes,
    measure: &Measure,
    budget: &mut Budget,
) -> Weighed {
    let mut climber = Climber { board, planes, measure, budget, best: Weighed::NONE };
    // Running out of budget is the usual way to stop.
    climber.explore(codes).ok();
    climber.best
}

struct Climber<'a> {
    board: &'a Board,
    planes: &'a Planes,
    measure: &'a Measure,
    budget: &'a mut Budget,
    best: Weighed,
}

impl Climber<'_> {
    fn explore(&mut self, codes: &[Ids]) -> Result<(), Exhausted> {
        let mut codes = codes.to_vec();
        codes.sort_by_cached_key(|code| scramble(code.number()));
        if self.board.hard() {
            return codes.into_iter().try_for_each(|code| self.weigh(code).map(drop));
        }
        let starts = codes.into_iter().take(STARTS).map(|code| self.weigh(code));
        let mut starts = starts.collect::<Result<Vec<_>, _>>()?;
        starts.sort_by_cached_key(|start| start.guess.number());
        starts.sort_by_cached_key(|start| u64::from(start.probe));
        starts.sort_by_cached_key(|start| start.cost);
        starts.into_iter().try_for_each(|start| self.ascend(start))
    }

    fn weigh(&mut self, guess: Ids) -> Result<Weighed, Exhausted> {
        let choice = Weighed::weigh(self.planes, self.measure, guess);
        self.best = self.best.min(choice);
        self.budget.spend(self.planes.split_work())?;
        Ok(choice)
    }

    /// Recolours one peg or swaps two, for as long as that helps.
    fn ascend(&mut self, mut summit: Weighed) -> Result<(), Exhausted> {
        let pegs = usize::from(self.board.pegs());
        loop {
            let start = summit.cost;
            for hole in 0..pegs {
                let from = summit.guess;
                let repeats = self.board.allow_duplicates();
                let taken = if repeats { 1 << from.at(hole) } else { from.colors(pegs) };
                for color in self.board.ids().filter(|color| taken >> color & 1 == 0) {
                    let mut step = from;
                    step.0[hole] = color;
                    summit = summit.min(self.weigh(step)?);
                }
                for other in (0..hole).filter(|&other| from.0[other] != from.0[hole]) {
                    let mut step = from;
                    step.0.swap(hole, other);
                    summit = summit.min(self.weigh(step)?);
                }
            }
            if summit.cost == start {
                return Ok(());
            }
        }
    }
}
