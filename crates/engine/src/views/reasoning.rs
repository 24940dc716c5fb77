//! Why, as the explainer tells it.

use mastermind_explain::{Explanation, Known, Step, explain, known};
use mastermind_rules::{Board, Row};
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

/// A hint before its guess.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HintStages {
    /// Where to look, without saying what is there.
    pub look: Text,
    /// The rows to look at, from 1.
    pub rows: Vec<usize>,
    /// The steps that the next deduction rests on, and then that deduction. If the last row
    /// settled nothing about any one hole or symbol: the way to the code if it is known, else none.
    pub steps: Vec<Step>,
    /// All that the rows show. Null if finding out takes too much work.
    pub known: Option<Known>,
}

impl HintStages {
    pub(crate) fn of(board: &Board, rows: &[Row]) -> Self {
        let (explanation, known) = (explain(board, rows), known(board, rows));
        let Some(lead) = explanation.lead(board, rows) else {
            let look = nothing_new(board, rows, &explanation);
            let steps = if is_solved(&explanation) { explanation.steps } else { Vec::new() };
            return Self { look, rows: Vec::new(), steps, known };
        };
        Self {
            look: lead.step.pointer(board),
            rows: lead.step.rows.clone(),
            steps: lead.groundwork.into_iter().chain([lead.step]).cloned().collect(),
            known,
        }
    }
}

fn is_solved(explanation: &Explanation) -> bool {
    explanation.complete && explanation.remaining_codes == 1
}

fn nothing_new(board: &Board, rows: &[Row], explanation: &Explanation) -> Text {
    match rows.len() {
        0 => say!("hint-no-rows"),
        _ if is_solved(explanation) => say!("hint-all-shown"),
        _ if !explanation.complete => say!("hint-none-found"),
        row => say!("hint-nothing-new", row, noun = board.noun()),
    }
}
