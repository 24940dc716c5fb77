//! What counts as having learned something, and what to try next.

mod earned;

use std::collections::{HashMap, HashSet};

use mastermind_explain::{Difficulty, Lesson, Level};
use mastermind_rules::Choice;

use crate::args::{Earned, SolvedPuzzles};
use crate::path::{self, Stage};
use crate::posed::difficulty_of;
use crate::{Error, Result};

/// The puzzles that finish a lesson, and the unaided ones that finish a level.
pub(crate) const NEEDED: usize = 3;

/// Of each level and lesson, only so many of the latest are kept.
const KEPT: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolvedPuzzle {
    /// It has no space and no question mark.
    pub id: String,
    pub helped: bool,
}

/// All that a player has solved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Those off the path, each once, the oldest first.
    pub puzzles: Vec<SolvedPuzzle>,
    pub earned: Earned,
}

impl SolvedPuzzles {
    pub fn checked(self) -> Result<Progress> {
        let mut solved = Vec::new();
        for (param, ids, helped) in
            [("helped", self.helped, true), ("unaided", self.unaided, false)]
        {
            if let Some(stray) = ids.iter().find(|id| difficulty_of(id).is_none()) {
                return Err(stray_in(param, stray, "no puzzle's id"));
            }
            solved.extend(ids.into_iter().map(|id| SolvedPuzzle { id, helped }));
        }
        Ok(Progress::default().with(Progress { puzzles: solved, earned: self.earned.checked()? }))
    }
}

fn stray_in(param: &str, stray: &str, kind: &str) -> Error {
    let stray: String = stray.chars().take(40).collect();
    Error::invalid(param, format!("{param} has {stray:?}, which is {kind}"))
}

impl Progress {
    /// A puzzle counts as it was first solved: the second time, its answer was known.
    pub fn with(self, later: Self) -> Self {
        let (mut seen, mut counts) = (HashSet::new(), HashMap::new());
        let all = self.puzzles.into_iter().chain(later.puzzles);
        let mut all: Vec<_> = all.filter(|it| seen.insert(it.id.clone())).collect();
        all.reverse();
        all.retain(|it| {
            *counts.entry(difficulty_of(&it.id)).and_modify(|count| *count += 1).or_insert(1)
                <= KEPT
        });
        all.reverse();
        Self { puzzles: all, earned: self.earned.with(later.earned) }
    }

    pub(crate) fn of(&self, kind: impl Into<Difficulty>) -> impl Iterator<Item = &SolvedPuzzle> {
        let kind = Some(kind.into());
        self.puzzles.iter().filter(move |it| difficulty_of(&it.id) == kind)
    }

    /// Whether each puzzle of a level took help: the level's own, its lessons' and the path's.
    pub(crate) fn helped_at(&self, level: Level) -> Vec<bool> {
        let is_of_level =
            |it: &&SolvedPuzzle| difficulty_of(&it.id).is_some_and(|it| it.level() == level);
        let stages = path::stages().filter(|stage| stage.difficulty.level() == level);
        let stars = stages.flat_map(|stage| self.earned.stars_of(stage)).filter(|&stars| stars > 0);
        let off_the_path = self.puzzles.iter().filter(is_of_level).map(|it| it.helped);
        off_the_path.chain(stars.map(|stars| stars == 1)).collect()
    }

    /// By its own puzzles, or by all its stages on the path.
    pub(crate) fn has_finished(&self, lesson: Lesson) -> bool {
        let mut stages = path::stages().filter(|stage| stage.lesson() == Some(lesson));
        self.of(lesson).count() >= NEEDED || stages.all(|stage| self.earned.has_cleared(stage))
    }

    pub(crate) fn has_done(&self, stage: &Stage) -> bool {
        self.earned.has_cleared(stage) || stage.lesson().is_some_and(|it| self.has_finished(it))
    }

    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.iter().copied().find(|&lesson| !self.has_finished(lesson))
    }

    /// The level above the highest that is finished, by its puzzles or by all its lessons.
    pub(crate) fn next_level(&self) -> Level {
        let is_finished = |&level: &Level| {
            let mut lessons = Lesson::ALL.iter().filter(|lesson| lesson.level() == level);
            self.of(level).filter(|it| !it.helped).count() >= NEEDED
                || lessons.all(|&lesson| self.has_finished(lesson))
        };
        let above = Level::ALL.iter().rposition(is_finished).map_or(0, |highest| highest + 1);
        Level::ALL[above.min(Level::ALL.len() - 1)]
    }
}
