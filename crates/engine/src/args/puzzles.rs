use mastermind_explain::{Lesson, Level};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::games::text_or_integer;
use super::{Pegs, Settings};
use crate::Named;

/// For a puzzle that was solved at the first try, without help.
pub(crate) const MOST_STARS: u8 = 3;

const MOST_COUNTED: u16 = 60_000;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct PuzzleChoice {
    #[serde(flatten)]
    pub board: Settings,
    /// easy (default): one row at a time is enough. medium: two rows must be compared. hard:
    /// something must be supposed.
    pub level: Option<Named<Level>>,
    /// In place of level: a puzzle that needs just this way of reasoning, and the earlier ones.
    pub lesson: Option<Named<Lesson>>,
    /// Any text or integer of up to 100 characters: the same board, level and seed give the same
    /// puzzle on every server. By default one is drawn.
    #[schemars(schema_with = "text_or_integer")]
    #[serde(default)]
    pub seed: Option<String>,
    /// In place of seed: the puzzle of the day for a date, YYYY-MM-DD, from 2026-01-01 to today.
    pub daily: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PuzzleAnswer {
    #[serde(flatten)]
    pub puzzle: PuzzleChoice,
    /// The code that you take to fit every row, written as in a game.
    pub guess: Pegs,
    /// For the stars: how many wrong answers came before this one.
    #[schemars(range(max = MOST_COUNTED))]
    pub mistakes: Option<u16>,
    /// For the stars: a step of the solution was shown.
    pub helped: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SheetOrder {
    #[serde(flatten)]
    pub first: PuzzleChoice,
    /// How many different puzzles; 6 by default.
    #[schemars(range(min = 1, max = 12))]
    pub count: Option<u8>,
}

impl SheetOrder {
    pub fn count(&self) -> usize {
        self.count.unwrap_or(6).into()
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct RunSoFar {
    /// Any text or integer of up to 80 characters: the same seed gives the same puzzles. By
    /// default one is drawn.
    #[schemars(schema_with = "text_or_integer")]
    #[serde(default)]
    pub seed: Option<String>,
    /// How many of its puzzles have been solved.
    #[schemars(range(max = MOST_COUNTED))]
    pub solved: Option<u16>,
    /// How many wrong answers it has had.
    #[schemars(range(max = 3))]
    pub mistakes: Option<u8>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct SolvedPuzzles {
    /// The ids of puzzles off the path that were solved without help, the oldest first.
    #[serde(default)]
    pub unaided: Vec<String>,
    /// The ids of those that took help.
    #[serde(default)]
    pub helped: Vec<String>,
    #[serde(flatten)]
    pub earned: Earned,
}

// It only ever grows, so devices can send theirs in any order and any number of times.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default)]
// The document's `Earned` is a room's key pegs.
#[schemars(rename = "Achievements")]
pub struct Earned {
    /// For puzzles on the path. Of each, the most count.
    pub stars: Vec<PuzzleStars>,
    /// The ids of the path's parts whose closing game was won.
    pub boards_won: Vec<String>,
    /// The dates, YYYY-MM-DD, of which a daily puzzle was solved.
    pub daily_puzzles: Vec<String>,
    /// The most puzzles solved in one run.
    #[schemars(range(max = MOST_COUNTED))]
    pub best_run: u16,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct PuzzleStars {
    /// The id of its stage.
    pub stage: String,
    /// Its place there, from 1.
    #[schemars(range(min = 1, max = 100))]
    pub puzzle: u8,
    /// What answer_puzzle gave.
    #[schemars(range(min = 1, max = MOST_STARS))]
    pub stars: u8,
}
