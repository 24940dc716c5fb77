use mastermind_rules::Choice;
use mastermind_words::{Say, Text, say};

use crate::{Lesson, Level};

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
    pub fn label(self) -> Text {
        match self {
            Self::Level(level) => level.label(),
            Self::Lesson(lesson) => lesson.label(),
        }
    }

    /// The level, or that of the lesson.
    pub fn level(self) -> Level {
        self.last_lesson().level()
    }

    pub(super) fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson(_))
    }

    /// The rules up to this lesson find the answer.
    pub(super) fn last_lesson(self) -> Lesson {
        match self {
            Self::Lesson(lesson) => lesson,
            // The rules for missed pegs read one row, but are too subtle for a first puzzle.
            Self::Level(Level::Easy) => Lesson::Whites,
            Self::Level(Level::Medium) => Lesson::AddRows,
            Self::Level(Level::Hard) => Lesson::Suppose,
        }
    }

    /// The rules up to this lesson do not.
    pub(super) fn too_easy(self) -> Option<Lesson> {
        let is_easier = |lesson: &Lesson| match self {
            Self::Lesson(own) => *lesson < own,
            Self::Level(own) => lesson.level() < own,
        };
        Lesson::ALL.iter().copied().rfind(is_easier)
    }

    /// All the levels, or all the lessons.
    pub(super) fn peers(self) -> Vec<Self> {
        match self {
            Self::Level(_) => Level::ALL.iter().copied().map(Self::Level).collect(),
            Self::Lesson(_) => Lesson::ALL.iter().copied().map(Self::Lesson).collect(),
        }
    }
}

impl Say for Difficulty {
    fn say(&self) -> Text {
        say!("proof-difficulty", level = self.name(), lesson = self.name())
    }
}
