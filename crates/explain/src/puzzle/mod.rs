//! Puzzles: a few rows with exactly one answer.

mod census;
mod dice;
mod generator;

use generator::Generator;
use mastermind_rules::{Board, Choice, Code, Row};
use mastermind_words::{Say, Text, say};

use crate::budget::Allowance;
use crate::explainer::explain_with;
use crate::rules::Syllabus;
use crate::{Explanation, Lesson, Level};

/// The work that may go into proving that a board has no puzzles of some kind.
const CENSUS_WORK: u64 = 400_000;

/// The work that a refusal spends on looking for each other kind.
const GLANCE: u64 = 60_000;

/// How hard a puzzle is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// It needs this level's technique, and none that is harder.
    Level(Level),
    /// It needs this lesson, and none that comes later.
    Lesson(Lesson),
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Lesson> for Difficulty {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(lesson)
    }
}

impl Difficulty {
    /// The name of the level or of the lesson.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Lesson(lesson) => lesson.name(),
        }
    }

    /// The same in a player's language.
    pub fn label(self) -> mastermind_words::Text {
        match self {
            Self::Level(level) => level.label(),
            Self::Lesson(lesson) => lesson.label(),
        }
    }

    /// The level, or that of the lesson.
    pub fn level(self) -> Level {
        self.last_lesson().level()
    }

    fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson(_))
    }

    /// The rules up to this lesson find the answer.
    fn last_lesson(self) -> Lesson {
        match self {
            Self::Lesson(lesson) => lesson,
            // The rules for missed pegs read one row, but are too subtle for a first puzzle.
            Self::Level(Level::Easy) => Lesson::Whites,
            Self::Level(Level::Medium) => Lesson::AddRows,
            Self::Level(Level::Hard) => Lesson::Suppose,
        }
    }

    /// The rules up to this lesson do not.
    fn too_easy(self) -> Option<Lesson> {
        let is_easier = |lesson: &Lesson| match self {
            Self::Lesson(own) => *lesson < own,
            Self::Level(own) => lesson.level() < own,
        };
        Lesson::ALL.iter().copied().rfind(is_easier)
    }

    /// All the levels, or all the lessons.
    fn peers(self) -> Vec<Self> {
        match self {
            Self::Level(_) => Level::ALL.iter().copied().map(Self::Level).collect(),
            Self::Lesson(_) => Lesson::ALL.iter().copied().map(Self::Lesson).collect(),
        }
    }
}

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

impl Say for Difficulty {
    fn say(&self) -> Text {
        say!("proof-difficulty", level = self.name(), lesson = self.name())
    }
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
