//! A hint is solved first and charged afterwards, so that one that fails costs nothing.

use jiff::Timestamp;
use mastermind_rules::{Board, Move, Row};
use mastermind_solver::{Advice, Strategy, advise, advise_best};
use mastermind_words::say;

use crate::args::{TakeHint, not_both};
use crate::moves::check_turn;
use crate::record::GameRecord;
use crate::views::{Hint, HintStages};
use crate::{Choice, Error, Named, Result};

/// A hint that has not been paid for yet.
pub struct Advised {
    advice: Advice,
    strategy: Option<Strategy>,
    stages: Option<HintStages>,
}

impl TakeHint {
    /// The strategy, unless the hint is refused. It takes no solving.
    pub fn check(&self, GameRecord { game, .. }: &GameRecord) -> Result<Option<Strategy>> {
        check_turn(game, self.turn)?;
        let strategy = asked_strategy(self.strategy, self.best)?;
        strategy.map_or(Ok(()), |strategy| check_strategy(strategy, game.board()))?;
        Ok(strategy)
    }

    pub fn advise(&self, record: &GameRecord) -> Result<Advised> {
        let (board, rows, strategy) =
            (record.game.board(), record.game.rows(), self.check(record)?);
        let advice = advice(board, rows, strategy)?;
        Ok(Advised {
            advice: advice.ok_or_else(|| Error::internal("no code fits a real game"))?,
            strategy,
            stages: (self.stages == Some(true)).then(|| HintStages::of(board, rows)),
        })
    }

    /// The game with the hint paid for.
    pub fn charge(&self, record: &GameRecord, now: Timestamp) -> Result<GameRecord> {
        check_turn(&record.game, self.turn)?;
        let is_paid = self.turn.is_some() && record.has_paid_hint();
        if is_paid { Ok(record.clone()) } else { record.after(Move::Hint, now) }
    }
}

impl Advised {
    pub fn shown(self, charged: &GameRecord) -> Hint {
        Hint { stages: self.stages, ..Hint::of(charged, &self.advice, self.strategy) }
    }
}

/// Reads the arguments `strategy` and `best`. The latter is no strategy.
pub(crate) fn asked_strategy(
    strategy: Option<Named<Strategy>>,
    best: Option<bool>,
) -> Result<Option<Strategy>> {
    match (strategy, best) {
        (Some(_), Some(true)) => Err(not_both("strategy", "best")),
        (None, Some(true)) => Ok(None),
        _ => Ok(Some(strategy.unwrap_or_default().0)),
    }
}

pub(crate) fn advice(
    board: &Board,
    rows: &[Row],
    strategy: Option<Strategy>,
) -> Result<Option<Advice>> {
    let Some(strategy) = strategy else { return Ok(advise_best(board, rows)) };
    check_strategy(strategy, board)?;
    Ok(advise(board, rows, strategy))
}

/// Refuses a strategy that the solver could not follow on this board within its budget.
pub(crate) fn check_strategy(strategy: Strategy, board: &Board) -> Result<()> {
    if strategy.suits(board) {
        return Ok(());
    }
    let message = say!("request-out-of-reach", param = "strategy", strategy = strategy.name());
    Err(Error::invalid("strategy", message))
}
