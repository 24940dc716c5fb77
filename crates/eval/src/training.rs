//! Positions with their best guesses, and marks for any other, to train a model on.

use std::collections::HashSet;

use mastermind_engine::views::{Config, HistoryRow};
use mastermind_explain::explain;
use mastermind_rules::{Board, KeyPegs, Row};
use mastermind_solver::{Advice, Strategy, advise, count, one_step_review};
use serde::Serialize;

use crate::episode::allowed;
use crate::{Baseline, EvalError, Exam, Trial};

/// One position, and how to answer it.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    /// The suite's name.
    pub suite: String,
    /// The game that it arose in, from 1.
    pub game: usize,
    /// Its turn in that game, from 1.
    pub turn: usize,
    /// The name of its board, or its puzzle's level.
    pub part: &'static str,
    /// What a run would ask here.
    pub prompt: String,
    /// The board, as in the API.
    pub config: Config,
    /// The rows so far, as in the API.
    pub history: Vec<HistoryRow>,
    /// How many codes fit the rows.
    pub remaining_codes: u64,
    /// The guess that leaves the fewest codes on average, and so has a skill of 100.
    pub best_guess: String,
    /// Every possible guess was weighed.
    pub exact: bool,
    /// What the rows prove, a step on each line, and then why to play that guess.
    pub explanation: String,
    /// The explanation and the guess, as an answer to the prompt.
    pub completion: String,
}

impl Exam {
    /// Every position of some games, each once. The games are not the exam's own, which would be
    /// no test after it. [`Baseline::Consistent`] plays them, since the best guesses would lead to
    /// the same few positions again and again.
    pub fn examples(
        &self,
        games: Option<usize>,
    ) -> Result<impl ExactSizeIterator<Item = Vec<Example>> + use<>, EvalError> {
        let (suite, mut seen) = (self.seal().suite.clone(), HashSet::new());
        Ok(self.for_training().trials(games)?.map(move |mut trial| {
            let mut examples = Vec::new();
            while !trial.episode.is_over() {
                if seen.insert((trial.part, trial.episode.rows().to_vec())) {
                    examples.extend(Example::of(&suite, &trial));
                }
                let answer = Baseline::Consistent.answer(&trial);
                trial.episode.answer(&answer).expect("the game is not over");
            }
            examples
        }))
    }
}

impl Example {
    fn of(suite: &str, Trial { number, part, episode, .. }: &Trial) -> Option<Self> {
        let (board, rows) = (episode.board(), episode.rows());
        let advice = advise(board, rows, Strategy::ExpectedSize)?;
        let best_guess = board.letters(advice.suggestion);
        let proof = explain(board, rows);
        let steps = proof
            .reading()
            .into_iter()
            .map(|(depth, step)| format!("{}{}", "  ".repeat(depth), step.text));
        let explanation =
            steps.chain([reason(&advice, &best_guess)]).collect::<Vec<_>>().join("\n");
        Some(Self {
            suite: suite.to_owned(),
            game: *number,
            turn: episode.turns_used() + 1,
            part,
            prompt: episode.prompt(),
            config: Config::of(board),
            history: HistoryRow::all(board, rows),
            remaining_codes: advice.remaining,
            exact: advice.exact,
            completion: format!("{explanation}\n<guess>{best_guess}</guess>"),
            best_guess,
            explanation,
        })
    }
}

/// The skill that a run would give this answer after these rows, from 0 to 1.
pub fn reward(board: &Board, rows: &[Row], answer: &str) -> Result<f64, EvalError> {
    if rows.iter().any(Row::wins) {
        return Err(EvalError::GameOver);
    }
    if count(board, rows) == 0 {
        return Err(EvalError::NoCode);
    }
    let guess = board.parse_answer(answer).ok().and_then(|it| allowed(board, rows, it).ok());
    let Some(guess) = guess else { return Ok(0.0) };
    // What a guess earns plays no part in its skill.
    let played = [rows, &[Row { guess, key_pegs: KeyPegs::default() }]].concat();
    Ok(f64::from(one_step_review(board, &played).turns[rows.len()].skill) / 100.0)
}

fn reason(advice: &Advice, guess: &str) -> String {
    let chance =
        if advice.could_win { "may be the secret, and" } else { "cannot be the secret, but" };
    let few = if advice.exact { "the fewest" } else { "few" };
    match advice.remaining {
        1 => format!("Only {guess} fits every row."),
        left => {
            format!("{left} codes are possible. {guess} {chance} leaves {few} of them on average.")
        }
    }
}
