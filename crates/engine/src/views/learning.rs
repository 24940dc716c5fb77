use mastermind_explain::{Lesson, Level};
use mastermind_rules::{Choice, Status};
use mastermind_words::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::Time;
use super::board::preset_name;
use crate::Named;
use crate::args::{Earned, MOST_STARS};
use crate::path;
use crate::progress::{NEEDED, Progress};
use crate::record::GameRecord;

const RECENT: usize = 100;

/// How far someone has come. Of each lesson and level, up to 500 puzzles are counted.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LearningProgress {
    /// The server keeps it. A guest must send all their puzzles each time.
    pub saved: bool,
    /// In the order of learning.
    pub lessons: Vec<LessonProgress>,
    pub levels: Vec<LevelProgress>,
    /// The first that is not done; null once all are.
    pub next_lesson: Option<Named<Lesson>>,
    /// The level above the highest that is finished, by three unaided puzzles or by its lessons.
    pub next_level: Level,
    /// The ids of up to 100 puzzles, the latest first.
    pub recent: Vec<String>,
    /// All that was sent or kept, merged, in the form of the arguments.
    pub earned: Earned,
    pub path: PathProgress,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PathProgress {
    pub stars: usize,
    pub most_stars: usize,
    /// Every stage is done.
    pub done: bool,
    /// Null once every stage is done and the last game won.
    pub next: Option<PathStep>,
    pub stages: Vec<StageProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct PathStep {
    pub stage: &'static str,
    /// The stage's.
    pub title: Text,
    /// From 1. Null for the stage's game.
    pub puzzle: Option<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StageProgress {
    pub id: &'static str,
    /// Those of each puzzle, with 0 for the unsolved.
    pub stars: Vec<u8>,
    /// It is no further on than the stage after the last that is done.
    pub open: bool,
    /// All its puzzles are solved, or it is tested out, or its lesson is finished.
    pub done: bool,
    /// Its last puzzle has three stars, although others are unsolved.
    pub tested_out: bool,
    /// Its first unsolved puzzle, from 1.
    pub next: Option<usize>,
    /// Null unless it has a game.
    pub game_won: Option<bool>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LessonProgress {
    pub lesson: Named<Lesson>,
    pub label: Text,
    pub level: Level,
    pub solved: usize,
    /// How many puzzles finish it.
    pub needed: usize,
    pub done: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LevelProgress {
    pub level: Level,
    pub label: Text,
    /// Those of its lessons and of the path count too.
    pub solved: usize,
    pub unaided: usize,
}

impl LearningProgress {
    pub fn of(solved: &Progress, saved: bool) -> Self {
        let lesson = |&lesson: &Lesson| LessonProgress {
            lesson: Named(lesson),
            label: lesson.label(),
            level: lesson.level(),
            solved: solved.of(lesson).count(),
            needed: NEEDED,
            done: solved.has_finished(lesson),
        };
        let level = |&level: &Level| {
            let helped = solved.helped_at(level);
            let unaided = helped.iter().filter(|&&helped| !helped).count();
            LevelProgress { level, label: level.label(), solved: helped.len(), unaided }
        };
        Self {
            saved,
            lessons: Lesson::ALL.iter().map(lesson).collect(),
            levels: Level::ALL.iter().map(level).collect(),
            next_lesson: solved.next_lesson().map(Named),
            next_level: solved.next_level(),
            recent: solved.puzzles.iter().rev().take(RECENT).map(|it| it.id.clone()).collect(),
            earned: solved.earned.clone(),
            path: PathProgress::of(solved),
        }
    }
}

impl PathProgress {
    pub fn of(progress: &Progress) -> Self {
        let done: Vec<_> = path::stages().map(|stage| progress.has_done(stage)).collect();
        let frontier = done.iter().rposition(|&done| done).map_or(0, |last| last + 1);
        let stage = |(at, (stage, part, is_last)): (usize, (&path::Stage, &path::Part, bool))| {
            let stars = progress.earned.stars_of(stage);
            let next = stars.iter().position(|&stars| stars == 0).map(|unsolved| unsolved + 1);
            StageProgress {
                id: stage.id,
                open: at <= frontier,
                done: done[at],
                tested_out: next.is_some() && progress.earned.has_cleared(stage),
                game_won: is_last
                    .then(|| progress.earned.boards_won.iter().any(|id| id == part.id)),
                stars,
                next,
            }
        };
        let stages: Vec<_> = path::stages_in_parts().enumerate().map(stage).collect();
        let stars = || stages.iter().flat_map(|stage| &stage.stars);
        Self {
            stars: stars().copied().map(usize::from).sum(),
            most_stars: stars().count() * usize::from(MOST_STARS),
            done: !done.contains(&false),
            next: next_step(&stages, frontier),
            stages,
        }
    }
}

/// The game that closes the part just done, unless the player has gone on without it. Else the
/// stage at the frontier, or past the end any that was left out.
fn next_step(stages: &[StageProgress], frontier: usize) -> Option<PathStep> {
    let is_begun = stages.get(frontier).is_some_and(|it| it.stars.iter().any(|&stars| stars > 0));
    let game =
        frontier.checked_sub(1).filter(|&at| stages[at].game_won == Some(false) && !is_begun);
    let stage = || (frontier..stages.len()).chain(0..frontier).find(|&at| !stages[at].done);
    let (at, puzzle) =
        game.map(|at| (at, None)).or_else(|| stage().map(|at| (at, stages[at].next)))?;
    path::stages().nth(at).map(|stage| PathStep { stage: stage.id, title: stage.title(), puzzle })
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SkillHistory {
    /// Up to 50 of the latest finished games as codebreaker, the oldest first. One on a board of
    /// more than 10,000 codes counts as five.
    pub games: Vec<GameSkill>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct GameSkill {
    pub game_id: String,
    pub finished_at: Time,
    pub preset: &'static str,
    pub status: Named<Status>,
    pub guesses_used: u16,
    pub hints_used: u16,
    /// As in its review.
    pub skill: u8,
}

impl GameSkill {
    /// A game without guesses has none.
    pub fn of(record: &GameRecord) -> Option<Self> {
        let game = &record.game;
        Some(Self {
            skill: mastermind_solver::review(game.board(), game.rows()).skill?,
            game_id: record.id.to_string(),
            finished_at: Time(record.updated_at),
            preset: preset_name(game.board()),
            status: Named(game.status()),
            guesses_used: game.guesses_used(),
            hints_used: game.hints_used(),
        })
    }
}
