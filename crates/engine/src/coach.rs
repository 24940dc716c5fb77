use mastermind_explain::known_before_each;
use mastermind_solver::review;
use mastermind_words::say;

use crate::args::Coach;
use crate::record::GameRecord;
use crate::views::{Coaching, Played};
use crate::{Error, Result};

impl Coach {
    fn turn(&self, record: &GameRecord) -> usize {
        self.turn.unwrap_or(record.game.guesses_used()).into()
    }

    /// A guess that may have been the secret passes without any solving.
    pub fn needs_solver(&self, record: &GameRecord) -> bool {
        Played::at(&record.game, self.turn(record)).is_some_and(|played| !played.could_win())
    }

    /// Judges one guess as the review will, and tells only what it overlooked.
    pub fn judge(&self, record: &GameRecord, may_deduce: bool) -> Result<Coaching> {
        let (game, turn) = (&record.game, self.turn(record));
        let rows = game.rows().get(..turn).ok_or_else(|| {
            let count = game.guesses_used();
            Error::invalid("turn", say!("request-unplayed", param = "turn", turn, count))
        })?;
        let lapse = || {
            let figures = review(game.board(), rows).turns.pop()?;
            let known = may_deduce.then(|| known_before_each(game.board(), rows).pop()?).flatten();
            Played::at(game, turn)?.lapse(&figures, known.as_ref())
        };
        let lapse = self.needs_solver(record).then(lapse).flatten();
        Ok(Coaching { game_id: record.id.to_string(), turn, lapse })
    }
}
