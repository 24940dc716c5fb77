use mastermind_rules::{Board, Row};
use mastermind_solver as solver;
use mastermind_store::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Contradiction, HistoryRow, counted, rounded};

/// The skill from which a guess is called good, and below which it is called weak.
const GOOD: u8 = 85;
const WEAK: u8 = 60;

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
    pub summary: String,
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
    pub comment: String,
}

/// The guess that leaves the fewest codes on average.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BestGuess {
    pub letters: String,
    pub worst_case: u64,
    pub expected_left: f64,
}

impl Review {
    pub(crate) fn of(record: &GameRecord, review: &solver::Review, solver_line: &[Row]) -> Self {
        let (board, rows) = (record.game.board(), record.game.rows());
        let turn = |(index, (row, turn)): (usize, (&Row, &solver::TurnReview))| {
            let contradicts = Contradiction::find(board, &rows[..index], row.guess);
            ReviewedTurn {
                turn: index + 1,
                letters: board.letters(row.guess),
                black: row.key_pegs.black,
                white: row.key_pegs.white,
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
                comment: comment(board, row, turn, contradicts.as_ref()),
                contradicts,
            }
        };
        Self {
            game_id: record.id.to_string(),
            skill: review.skill,
            luck: review.luck,
            known_after: review.known_after,
            summary: summary(review, rows, solver_line),
            turns: rows.iter().zip(&review.turns).enumerate().map(turn).collect(),
            solver_line: HistoryRow::all(board, solver_line),
        }
    }
}

/// An average number of codes, with a decimal only where it matters.
fn about(codes: f64) -> String {
    match rounded(codes, 1) {
        few if few < 10.0 && few.fract() != 0.0 => format!("{few} codes"),
        _ => counted(codes.round() as u64, "code"),
    }
}

fn comment(
    board: &Board,
    row: &Row,
    turn: &solver::TurnReview,
    slip: Option<&Contradiction>,
) -> String {
    let best = board.letters(turn.best.guess);
    let better = format!(
        "On average this leaves {}, and {best} leaves {}.",
        about(turn.expected_left),
        about(turn.best.expected_left)
    );
    match (turn.codes_before, turn.skill, slip) {
        (1, ..) if row.wins() => "Only one code was left, and this was it.".to_owned(),
        (codes, ..) if row.wins() => {
            format!("A win, with {} still possible.", counted(codes, "code"))
        }
        (1, _, Some(slip)) => format!("Only {best} was still possible. {}", slip.message),
        (_, GOOD.., _) if !turn.could_win => {
            "A good probe: it could not win, but it split the remaining codes well.".to_owned()
        }
        (_, 100, _) if turn.exact => "The best guess there was.".to_owned(),
        (_, GOOD.., _) => "A strong guess.".to_owned(),
        (_, WEAK.., _) if !turn.could_win => format!("A fair probe. {better}"),
        (_, WEAK.., _) => format!("A fair guess. {better}"),
        (.., Some(slip)) => format!("{} {better}", slip.message),
        (.., None) => format!("This guess told little. {better}"),
    }
}

fn summary(review: &solver::Review, rows: &[Row], solver_line: &[Row]) -> String {
    let won = rows.last().is_some_and(Row::wins);
    let moment = match (review.known_after, review.turns.last()) {
        (_, None) => "No guess was made.".to_owned(),
        (Some(known), _) if won && known == rows.len() => {
            "The code was found before the key pegs had settled it.".to_owned()
        }
        (Some(known), _) if won && known + 1 == rows.len() => {
            format!("The code could be known after guess {known}, and it was played at once.")
        }
        (Some(known), _) => format!("The code could be known after guess {known}."),
        (None, Some(_)) if won => {
            "The code was found before the key pegs had settled it.".to_owned()
        }
        (None, Some(last)) => {
            format!("{} were still possible at the end.", counted(last.codes_after, "code"))
        }
    };
    let guesses = counted(solver_line.len() as u64, "guess");
    match solver_line.last() {
        Some(row) if row.wins() => format!("{moment} The solver needs {guesses}."),
        _ => format!("{moment} The solver does not break it in {guesses}."),
    }
}
