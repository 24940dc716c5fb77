use mastermind_explain::{Known, known_before_each};
use mastermind_rules::{KeyPegs, Row};
use mastermind_solver as solver;
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::verdict::Verdict;
use super::{Contradiction, Grade, HistoryRow, Lapse, Played, rounded};
use crate::record::GameRecord;
use crate::{ErrorCode, Result};

/// How well a finished game was played.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Review {
    pub game_id: String,
    /// 0 to 100: how good the guesses were beside the best ones. Null without guesses.
    pub skill: Option<u8>,
    /// 0 to 100: how kind the answers were. Null without guesses.
    pub luck: Option<u8>,
    /// The number of guesses after which only one code was left; null if that never happened.
    pub known_after: Option<usize>,
    pub summary: Text,
    pub turns: Vec<ReviewedTurn>,
    /// How the solver plays against the same secret.
    pub solver_line: Vec<HistoryRow>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReviewedTurn {
    pub turn: usize,
    pub letters: String,
    pub black: u8,
    pub white: u8,
    /// What could have been known before this guess. Null if finding out takes too much work.
    pub known: Option<Known>,
    /// Something could be known: a symbol was in the code, or out of some hole.
    pub could_know: bool,
    pub codes_before: u64,
    pub codes_after: u64,
    /// The most codes that the guess could have left.
    pub worst_case: u64,
    /// The codes that it leaves on average; a win leaves none.
    pub expected_left: f64,
    /// The guess fitted all earlier key pegs.
    pub could_win: bool,
    /// Null if the guess fitted all earlier key pegs.
    pub contradicts: Option<Contradiction>,
    pub skill: u8,
    pub luck: u8,
    /// Every possible guess was weighed to find the best.
    pub exact: bool,
    pub best: BestGuess,
    /// The mean number of guesses that perfect play needs after this guess, less that after the
    /// best guess. Null where perfect play is out of reach.
    pub guesses_lost: Option<f64>,
    /// What the row added to the penalty. Null in a game without one.
    pub penalty: Option<u32>,
    pub grade: Grade,
    /// The verdict in plain words, without figures.
    pub headline: Text,
    /// What the coach says of this guess, if anything.
    pub lapse: Option<Lapse>,
    /// The whole verdict. It starts with the message of the lapse.
    pub comment: Text,
}

/// The guess of perfect play, or without guesses_lost the one that leaves the fewest codes on
/// average. A hint with best suggests it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BestGuess {
    pub letters: String,
    pub worst_case: u64,
    pub expected_left: f64,
}

impl Review {
    /// Even a debug game is reviewed only once it is over.
    pub fn of(record: &GameRecord) -> Result<Self> {
        let secret = record.shown_secret().filter(|_| record.game.status().is_finished());
        let secret = secret.ok_or_else(|| {
            ErrorCode::GameInProgress.because(match record.origin.round_under_way() {
                Some(_) => say!("request-review-after-round"),
                None => say!("request-review-later"),
            })
        })?;
        let (board, rows) = (record.game.board(), record.game.rows());
        let review = &solver::review(board, rows);
        let answer = |guess| KeyPegs::of(secret, guess);
        let solver_line = &solver::break_code(board, solver::Strategy::Knuth, answer);
        let known = known_before_each(board, rows);
        let turn = |(played, turn): (Played, &solver::TurnReview)| {
            let (index, row) = (played.earlier.len(), played.row);
            let Verdict { grade, headline, lapse, comment } =
                played.verdict(turn, known[index].as_ref());
            ReviewedTurn {
                turn: index + 1,
                letters: board.letters(row.guess),
                black: row.key_pegs.black,
                white: row.key_pegs.white,
                known: known[index].clone(),
                could_know: known[index].as_ref().is_some_and(Known::is_telling),
                codes_before: turn.codes_before,
                codes_after: turn.codes_after,
                worst_case: turn.worst_case,
                expected_left: rounded(turn.expected_left, 4),
                could_win: turn.could_win,
                skill: turn.skill,
                luck: turn.luck,
                exact: turn.exact,
                best: BestGuess {
                    letters: board.letters(turn.best.guess),
                    worst_case: turn.best.worst_case,
                    expected_left: rounded(turn.best.expected_left, 4),
                },
                contradicts: Contradiction::find(board, played.earlier, row.guess),
                guesses_lost: turn.guesses_lost,
                penalty: played.penalty,
                grade,
                headline,
                lapse,
                comment,
            }
        };
        Ok(Self {
            game_id: record.id.to_string(),
            skill: review.skill,
            luck: review.luck,
            known_after: review.known_after,
            summary: summary(review, rows, solver_line),
            turns: Played::all(&record.game).zip(&review.turns).map(turn).collect(),
            solver_line: HistoryRow::all(board, solver_line),
        })
    }
}

fn summary(review: &solver::Review, rows: &[Row], solver_line: &[Row]) -> Text {
    let won = rows.last().is_some_and(Row::wins);
    let moment = match (review.known_after, review.turns.last()) {
        (_, None) => say!("review-no-guess"),
        (known, _) if won && known.is_none_or(|turn| turn == rows.len()) => {
            say!("review-found-early")
        }
        (Some(turn), _) if won && turn + 1 == rows.len() => say!("review-played-at-once", turn),
        (Some(turn), _) => say!("review-known-after", turn),
        (None, Some(last)) => say!("review-still-possible", count = last.codes_after),
    };
    let solver = match solver_line.last() {
        Some(row) if row.wins() => say!("review-solver-needs", count = solver_line.len()),
        _ => say!("review-solver-fails", count = solver_line.len()),
    };
    Text::sentences([moment, solver])
}
