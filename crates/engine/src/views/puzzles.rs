use mastermind_explain::{Difficulty, Explanation, Lesson, Level};
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Code, Config, Contradiction, Daily, HistoryRow, Symbol};
use crate::args::{MOST_STARS, Pegs, PuzzleAnswer};
use crate::{Error, Moment, Named, Posed, Result};

/// A few rows that exactly one code fits.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Puzzle {
    /// What progress calls it.
    pub id: String,
    pub config: Config,
    pub palette: Vec<Symbol>,
    pub level: Level,
    /// Null unless it was made for a lesson.
    pub lesson: Option<Named<Lesson>>,
    /// That of its lesson, or else of its level.
    pub label: Text,
    /// With the board and the level or lesson, it gives this puzzle again. Null for a daily one.
    pub seed: Option<String>,
    pub daily: Option<Daily>,
    pub history: Vec<HistoryRow>,
}

impl Puzzle {
    pub fn of(posed: &Posed) -> Self {
        let (board, difficulty) = (posed.puzzle.board(), posed.puzzle.difficulty());
        Self {
            id: posed.id(),
            config: Config::of(board),
            palette: Symbol::all(board),
            level: difficulty.level(),
            lesson: if let Difficulty::Lesson(it) = difficulty { Some(Named(it)) } else { None },
            label: difficulty.label(),
            seed: posed.daily.is_none().then(|| posed.seed.clone()),
            daily: posed.daily.map(Daily::of),
            history: HistoryRow::unjudged(board, posed.puzzle.rows()),
        }
    }
}

/// Whether an answer to a puzzle is right.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AnswerCheck {
    pub solved: bool,
    /// Null unless it is solved: 3 at the first try, 2 after a mistake, and 1 with help.
    pub stars: Option<u8>,
    /// Null if it is solved.
    pub contradicts: Option<Contradiction>,
    pub message: Text,
}

impl AnswerCheck {
    pub fn of(Posed { puzzle, .. }: &Posed, answer: &Pegs) -> Result<Self> {
        let board = puzzle.board();
        // Unlike a guess, an answer leaves no hole empty that a secret could not.
        let code = answer.guess(board).and_then(|guess| board.code(guess.ids()));
        let code = code.map_err(|error| Error::from(error).at("guess"))?;
        let contradicts = Contradiction::find(board, puzzle.rows(), code);
        let message = match &contradicts {
            Some(broken) => broken.message.clone(),
            None => say!("game-puzzle-solved", code = board.letters(code)),
        };
        let solved = contradicts.is_none();
        Ok(Self { solved, stars: solved.then_some(MOST_STARS), contradicts, message })
    }

    /// The same answer, given after so many wrong ones and perhaps with help.
    pub fn after(self, mistakes: u16, helped: bool) -> Self {
        let lost = if helped { 2 } else { u8::from(mistakes > 0) };
        Self { stars: self.stars.map(|stars| stars - lost), ..self }
    }
}

impl PuzzleAnswer {
    pub fn check(&self, moment: &Moment) -> Result<AnswerCheck> {
        let check = AnswerCheck::of(&self.puzzle.recall(moment)?, &self.guess)?;
        Ok(check.after(self.mistakes.unwrap_or(0), self.helped == Some(true)))
    }
}

/// A puzzle's answer and the way to it, with no reasoning from beyond its level or lesson.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct WorkedPuzzle {
    pub answer: Code,
    #[serde(flatten)]
    pub explanation: Explanation,
}

impl WorkedPuzzle {
    pub fn of(Posed { puzzle, .. }: &Posed) -> Self {
        Self {
            answer: Code::of(puzzle.board(), puzzle.answer()),
            explanation: puzzle.explanation(),
        }
    }
}
