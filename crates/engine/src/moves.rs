//! From one record of a game to the next. A request that is sent again leaves it as it was.

use jiff::Timestamp;
use mastermind_rules::{Game, Mode, Move, Row};
use mastermind_words::say;

use crate::args::Guess;
use crate::record::GameRecord;
use crate::{Error, ErrorCode, Result};

impl GameRecord {
    pub fn after(&self, next: Move, now: Timestamp) -> Result<Self> {
        let mut after = self.clone();
        after.game.play(next)?;
        // Clocks step back, and those of two servers differ.
        after.updated_at = now.max(self.updated_at);
        Ok(after)
    }
}

impl Guess {
    /// The game with this guess played, and the row that it made.
    pub fn play(&self, record: &GameRecord, now: Timestamp) -> Result<(GameRecord, Row)> {
        if let Some(row) = already_played(&record.game, self) {
            return Ok((record.clone(), row));
        }
        check_turn(&record.game, self.turn)?;
        let guess = self.guess.guess(record.game.board());
        let guess = guess.map_err(|error| Error::from(error).at("guess"))?;
        let after = record.after(Move::Guess(guess), now)?;
        let row = after.game.rows()[record.game.rows().len()];
        Ok((after, row))
    }
}

/// The row that this very request made, if it is being sent again.
fn already_played(game: &Game, args: &Guess) -> Option<Row> {
    let row = *game.rows().get(usize::from(args.turn?).checked_sub(1)?)?;
    let is_retry = args.guess.guess(game.board()) == Ok(row.guess);
    (is_retry && game.mode() == Mode::Breaker).then_some(row)
}

/// Checks that the game takes a move now, and that it is at the turn that the client thinks.
pub(crate) fn check_turn(game: &Game, turn: Option<u16>) -> Result<()> {
    let next = game.guesses_used() + 1;
    match turn {
        Some(turn) if turn != next && game.mode() == Mode::Breaker => {
            let message = say!("request-stale-turn", turn, count = game.guesses_used());
            Err(ErrorCode::StaleTurn.because(message).at("turn"))
        }
        _ => Ok(game.check_open()?),
    }
}
