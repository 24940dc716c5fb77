//! Puzzles: a few rows with exactly one answer.

mod census;
mod dice;
mod difficulty;
mod generator;

pub use difficulty::Difficulty;
use generator::Generator;
use mastermind_rules::{Board, Code, Row};
use mastermind_words::{Say, Text, say};

use crate::Explanation;
use crate::budget::Allowance;
use crate::explainer::explain_with;
use crate::rules::Syllabus;

/// The work that may go into proving that a board has no puzzles of some kind.
const CENSUS_WORK: u64 = 400_000;

/// The work that a refusal spends on looking for each other kind.
const GLANCE: u64 = 60_000;

/// Rows with exactly one answer, which is none of them. Every row is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    difficulty: Difficulty,
    rows: Vec<Row>,
    answer: Code,
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum NoSuchPuzzle {
    /// It is proved that the board has none of this level or lesson.
    #[non_exhaustive]
    OnThisBoard {
        /// What was asked for.
        asked: Difficulty,
        /// Levels, or lessons, that the board has.
        available: Vec<Difficulty>,
    },
    /// The seed found none within the work allowed. Whether another would is not known.
    #[non_exhaustive]
    ForThisSeed {
        /// What was asked for.
        asked: Difficulty,
        /// Other levels, or lessons, that the board has.
        available: Vec<Difficulty>,
    },
}

impl Say for NoSuchPuzzle {
    fn say(&self) -> Text {
        let (Self::OnThisBoard { asked, available } | Self::ForThisSeed { asked, available }) =
            self;
        let (asked, size) = (asked.say(), available.len());
        let available = Text::commas(available.iter().map(Say::say));
        match self {
            Self::OnThisBoard { .. } => say!("proof-no-puzzles", asked, available, size),
            Self::ForThisSeed { .. } => say!("proof-no-puzzle-for-seed", asked, available, size),
        }
    }
}

/// Does a job with at most so much of the `work` that is left.
fn spending<T>(work: &mut u64, most: u64, job: impl FnOnce(&Allowance) -> T) -> T {
    let allowed = most.min(*work);
    let budget = Allowance::new(allowed);
    let result = job(&budget);
    *work -= allowed - budget.left();
    result
}

impl Puzzle {
    /// The work after which a seed is given up. A unit is about one rule tried on one grid.
    pub const WORK: u64 = 20_000_000;

    /// The puzzle for a seed. It depends only on the seed, the difficulty, the numbers of pegs and
    /// colours, and whether repeats and blanks are allowed, and is the same on every machine.
    pub fn new(
        board: &Board,
        difficulty: impl Into<Difficulty>,
        seed: &str,
    ) -> Result<Self, NoSuchPuzzle> {
        Self::within(board, difficulty, seed, &mut { u64::MAX })
    }

    /// As [`new`](Self::new), for puzzles that share a budget: it takes its search out of `work`.
    /// With too little a seed may be refused, but it never gives another puzzle.
    pub fn within(
        board: &Board,
        difficulty: impl Into<Difficulty>,
        seed: &str,
        work: &mut u64,
    ) -> Result<Self, NoSuchPuzzle> {
        let asked = difficulty.into();
        let search = |difficulty, budget: &Allowance| {
            let (answer, rows) = Generator::new(board, difficulty, seed, budget).run().ok()??;
            Some(Self { board: *board, difficulty, rows, answer })
        };
        let available = || {
            let is_found = |&peer: &Difficulty| search(peer, &Allowance::new(GLANCE)).is_some();
            asked.peers().into_iter().filter(|&peer| peer != asked).filter(is_found).collect()
        };
        if spending(work, CENSUS_WORK, |budget| census::rules_out(board, asked, budget)) {
            return Err(NoSuchPuzzle::OnThisBoard { asked, available: available() });
        }
        spending(work, Self::WORK, |budget| search(asked, budget))
            .ok_or_else(|| NoSuchPuzzle::ForThisSeed { asked, available: available() })
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its level or its lesson.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Its rows.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The one code that fits them. It is no secret: the rows give it away.
    pub fn answer(&self) -> Code {
        self.answer
    }

    /// The way to the answer, with no rule that comes after the puzzle's own lesson.
    pub fn explanation(&self) -> Explanation {
        explain_with(&self.board, &self.rows, Syllabus::taught(self.difficulty.last_lesson()))
    }
}
