//! Why, as the explainer tells it.

use mastermind_explain::{Explanation, Known, Step, explain, known};
use mastermind_rules::{Board, Row};
use schemars::JsonSchema;
use serde::Serialize;

/// A hint before its guess.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HintStages {
    /// Where to look, without saying what is there.
    pub look: String,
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
            look: lead.step.pointer(board).to_string(),
            rows: lead.step.rows.clone(),
            steps: lead.groundwork.into_iter().chain([lead.step]).cloned().collect(),
            known,
        }
    }
}

fn is_solved(explanation: &Explanation) -> bool {
    explanation.complete && explanation.remaining_codes == 1
}

fn nothing_new(board: &Board, rows: &[Row], explanation: &Explanation) -> String {
    match rows.len() {
        0 => "There are no rows yet, so there is nothing to work out.".to_owned(),
        _ if is_solved(explanation) => "The earlier rows already show the whole code.".to_owned(),
        _ if !explanation.complete => "No short deduction was found in these rows.".to_owned(),
        last => format!("Row {last} settles nothing new about any one hole or {}.", board.noun()),
    }
}
