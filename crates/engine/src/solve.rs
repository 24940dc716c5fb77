//! What to play next in a game played elsewhere, or which of its rows conflict.

use mastermind_solver::{Strategy, conflict};

use crate::args::Solve;
use crate::hint::{advice, asked_strategy};
use crate::{Error, Position, Result, views};

impl Position {
    /// Without a strategy, it suggests what a review will call best.
    pub fn solve(&self, strategy: Option<Strategy>) -> Result<views::Solution> {
        match advice(&self.board, &self.rows, strategy)? {
            Some(advice) => Ok(views::Solution::advised(self, &advice, strategy)),
            None => conflict(&self.board, &self.rows)
                .map(|conflict| views::Solution::conflicting(self, conflict))
                .ok_or_else(|| Error::internal("no code fits, yet no rows conflict")),
        }
    }
}

impl Solve {
    pub fn solve(&self) -> Result<views::Solution> {
        self.position()?.solve(asked_strategy(self.strategy, self.best)?)
    }
}
