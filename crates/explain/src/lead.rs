//! Which step to show a player who asks for one.

use mastermind_rules::{Board, Row};
use mastermind_words::Text;

use crate::grid::Cell;
use crate::words::Names;
use crate::{Explanation, Fact, Step, known};

/// The next deduction in a game: what its last row has made possible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lead<'a> {
    /// The deduction.
    pub step: &'a Step,
    /// The earlier steps that it rests on, in order.
    pub groundwork: Vec<&'a Step>,
}

impl Explanation {
    /// Of the steps that show what was not yet true before the last of these rows, the first that
    /// settles a hole or whether a symbol occurs, or else the first. `None` if there is none.
    pub fn lead(&self, board: &Board, rows: &[Row]) -> Option<Lead<'_>> {
        let earlier = known(board, rows.split_last()?.1)?.grid;
        let is_news = |fact: &&Fact| match fact {
            Fact::Hole { hole, one_of } => {
                earlier.holes[hole - 1].chars().any(|it| !one_of.contains(it))
            }
            Fact::Symbol { symbol, times } => {
                earlier.times[symbol].iter().any(|it| !times.contains(it))
            }
        };
        let is_decisive = |fact: &Fact| match fact {
            Fact::Hole { one_of, .. } => one_of.chars().count() == 1,
            Fact::Symbol { times, .. } => times == &[0] || !times.contains(&0),
        };
        let first = |is_wanted: &dyn Fn(&Fact) -> bool| {
            self.steps.iter().find(|step| step.facts.iter().filter(is_news).any(is_wanted))
        };
        let step = first(&is_decisive).or_else(|| first(&|_| true))?;

        let (mut needed, mut groundwork) = (vec![step.id], Vec::new());
        for other in self.steps.iter().rev() {
            if needed.contains(&other.id) {
                needed.extend(other.reading().iter().flat_map(|(_, inner)| &inner.uses));
                groundwork.extend((other.id != step.id).then_some(other));
            }
        }
        groundwork.reverse();
        Some(Lead { step, groundwork })
    }
}

impl Step {
    /// Where to look for this step, without saying what is there.
    pub fn pointer(&self, board: &Board) -> Text {
        let assumed = self.steps.first().and_then(|assumption| assumption.facts.first());
        let cell = assumed.and_then(|fact| match *fact {
            Fact::Hole { hole, .. } => Some(Cell::Hole(hole - 1)),
            Fact::Symbol { symbol, .. } => {
                board.ids().find(|&id| board.letter(id) == symbol).map(|id| Cell::Times(id.into()))
            }
        });
        Names(board).pointer(&self.rows, cell)
    }
}
