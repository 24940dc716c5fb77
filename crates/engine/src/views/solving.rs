use mastermind_explain::{Explanation, explain};
use mastermind_rules::{Board, Choice, KeyPegs, Row};
use mastermind_solver::{self as solver, Advice, Strategy};
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Code, Feedback, HintStages};
use crate::Position;
use crate::record::GameRecord;

fn sample(board: &Board, advice: &Advice) -> Vec<Code> {
    advice.sample.iter().map(|&code| Code::of(board, code)).collect()
}

fn describe(board: &Board, advice: &Advice, strategy: Option<Strategy>) -> Text {
    let guess = board.letters(advice.suggestion);
    if advice.remaining == 1 {
        return say!("advice-one-left", guess);
    }
    Text::sentences([
        say!("advice-left", count = advice.remaining),
        say!("advice-try", guess, could_win = advice.could_win),
        strategy.map(|it| say!("advice-aim", strategy = it.name())).unwrap_or_default(),
    ])
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Hint {
    pub game_id: String,
    /// Exactly how many codes fit the key pegs so far.
    pub remaining_codes: u64,
    /// What the solver would play next.
    pub suggestion: Code,
    /// The suggestion may be the secret. If not, it is a probe.
    pub could_win: bool,
    /// Every possible guess was weighed.
    pub exact: bool,
    /// Up to five of the remaining codes.
    pub sample: Vec<Code>,
    pub hints_used: u16,
    pub note: Text,
    /// Present if it was asked for. The suggestion is the last stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<HintStages>,
}

impl Hint {
    pub(crate) fn of(record: &GameRecord, advice: &Advice, strategy: Option<Strategy>) -> Self {
        let board = record.game.board();
        let cost = match board.max_guesses() {
            Some(_) => say!("advice-costs-score", cost = board.hint_cost()),
            None => say!("advice-costs-penalty", cost = board.hint_cost()),
        };
        Self {
            game_id: record.id.to_string(),
            remaining_codes: advice.remaining,
            suggestion: Code::of(board, advice.suggestion),
            could_win: advice.could_win,
            exact: advice.exact,
            sample: sample(board, advice),
            hints_used: record.game.hints_used(),
            note: Text::sentences([describe(board, advice, strategy), cost]),
            stages: None,
        }
    }
}

/// The solver's advice on a game played elsewhere.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Solution {
    /// Exactly how many codes fit the history.
    pub remaining_codes: u64,
    /// What the solver would play next; null if no code fits.
    pub suggestion: Option<Code>,
    /// The suggestion may be the secret. If not, it is a probe.
    pub could_win: bool,
    /// Every possible guess was weighed.
    pub exact: bool,
    /// Up to five of the remaining codes.
    pub sample: Vec<Code>,
    /// Present if no code fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Conflict>,
    pub message: Text,
    #[serde(flatten)]
    pub reading: Reading,
}

/// A proof of all that some rows show.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Explained {
    #[serde(flatten)]
    pub explanation: Explanation,
    #[serde(flatten)]
    pub reading: Reading,
}

impl Explained {
    pub fn of(position: &Position) -> Self {
        Self {
            explanation: explain(&position.board, &position.rows),
            reading: Reading::of(position),
        }
    }
}

/// How the rows that were given were read.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reading {
    /// The rows as they were read.
    pub history: Vec<ReadRow>,
    /// Lines of the rows text, from 1, that were passed over as a title or as remarks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped_lines: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReadRow {
    /// From 1.
    pub turn: usize,
    pub letters: String,
    #[serde(flatten)]
    pub feedback: Feedback,
}

impl Reading {
    pub fn of(Position { board, rows, skipped_lines }: &Position) -> Self {
        let view = |(row, turn): (&Row, usize)| ReadRow {
            turn,
            letters: board.letters(row.guess),
            feedback: Feedback::of(board, row),
        };
        Self {
            history: rows.iter().zip(1..).map(view).collect(),
            skipped_lines: (!skipped_lines.is_empty()).then(|| skipped_lines.clone()),
        }
    }
}

/// Why no code fits.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Conflict {
    /// Rows, from 1, that cannot all be true.
    pub turns: Vec<usize>,
    /// Corrections of one row that make the whole history possible: a swap of black and white
    /// first, then the smallest change.
    pub fixes: Vec<Fix>,
    /// The search was finished. If not, some of the turns may be needless and some fixes missing.
    pub exact: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Fix {
    pub turn: usize,
    pub black: u8,
    pub white: u8,
    pub remaining_codes: u64,
    /// These are the row's own key pegs, with black and white the other way round.
    pub swapped: bool,
}

impl Solution {
    pub(crate) fn advised(
        position: &Position,
        advice: &Advice,
        strategy: Option<Strategy>,
    ) -> Self {
        let board = &position.board;
        Self {
            remaining_codes: advice.remaining,
            suggestion: Some(Code::of(board, advice.suggestion)),
            could_win: advice.could_win,
            exact: advice.exact,
            sample: sample(board, advice),
            conflict: None,
            message: describe(board, advice, strategy),
            reading: Reading::of(position),
        }
    }

    pub(crate) fn conflicting(position: &Position, conflict: solver::Conflict) -> Self {
        let perhaps = conflict.fixes.first().map(|fix| {
            let earned = position.board.key_style().earned(fix.key_pegs);
            say!("advice-perhaps", row = fix.turn, earned)
        });
        let rows = Text::and(conflict.turns.iter().copied());
        let message = Text::sentences([say!("advice-conflict", rows), perhaps.unwrap_or_default()]);
        let fix = |fix: &solver::Fix| {
            let KeyPegs { black, white } = fix.key_pegs;
            Fix {
                turn: fix.turn,
                black,
                white,
                remaining_codes: fix.remaining,
                swapped: fix.swapped,
            }
        };
        let fixes = conflict.fixes.iter().map(fix).collect();
        Self {
            remaining_codes: 0,
            suggestion: None,
            could_win: false,
            exact: true,
            sample: Vec::new(),
            conflict: Some(Conflict { turns: conflict.turns, fixes, exact: conflict.exact }),
            message,
            reading: Reading::of(position),
        }
    }
}
