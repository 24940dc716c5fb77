//! The sentences that tell a player how things stand.

use mastermind_rules::{Board, Game, Status};
use mastermind_words::{Text, say};

use crate::record::GameRecord;

pub(super) fn game(record: &GameRecord) -> Text {
    let game = &record.game;
    let (count, score) = (game.guesses_used(), game.score().unwrap_or(0));
    let allowed = game.board().max_guesses().unwrap_or(Board::GUESS_CEILING);
    let ending = match game.status() {
        Status::Playing => return in_progress(game),
        Status::Won => match game.reward().zip(game.penalty()) {
            Some((reward, penalty)) => {
                say!("game-won-reward", count, penalty, reward = reward.label())
            }
            None => say!("game-won", count),
        },
        Status::Lost => match game.board().penalty_limit().zip(game.penalty()) {
            Some((limit, penalty)) if penalty >= limit.into() => {
                say!("game-penalty-reached", limit)
            }
            _ if count < allowed => say!("game-round-over"),
            _ => say!("game-out-of-guesses"),
        },
        Status::Resigned => say!("game-resigned"),
        Status::Solved => say!("game-solver-broke", count),
        Status::Unsolved => say!("game-held-out", count),
    };
    let outcome = match (game.status(), record.shown_secret()) {
        // A score has no separator of thousands.
        (Status::Won, _) => say!("game-score", score = score.to_string()),
        (Status::Solved | Status::Unsolved, _) => say!("game-points-earned", count = score),
        (_, Some(code)) => say!("game-code-was", code = game.board().letters(code)),
        (_, None) => say!("game-code-shows-later"),
    };
    Text::sentences([ending, outcome])
}

fn in_progress(game: &Game) -> Text {
    let board = game.board();
    let budget = match (game.guesses_left(), game.penalty().unwrap_or(0), board.penalty_limit()) {
        (Some(count), ..) => say!("game-guesses-left", count),
        (None, penalty, Some(limit)) => say!("game-penalty-of-limit", penalty, limit),
        (None, penalty, None) => say!("game-penalty", penalty),
    };
    Text::sentences(match game.rows().last() {
        Some(row) => {
            let (guess, earned) =
                (board.letters(row.guess), board.key_style().earned(row.key_pegs));
            [say!("game-row-earned", guess, earned), budget, say!("game-guess-again")]
        }
        None => {
            let letters: String = board.ids().map(|id| board.letter(id)).collect();
            let (pegs, repeats) = (board.pegs(), board.allow_duplicates());
            [say!("game-begun", pegs, letters, repeats), budget, say!("game-make-a-guess")]
        }
    })
}
