use mastermind_explain::{Difficulty, Known, Lesson, Level, known};
use mastermind_rules::{Pegs, Preset, Settings};
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Config, HistoryRow, Symbol};
use crate::Named;
use crate::args::PuzzleChoice;
use crate::path::{self, Finale, PARTS};

/// One journey through puzzles, the easiest first.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Path {
    pub parts: Vec<PathPart>,
    pub stages: Vec<PathStage>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PathPart {
    pub id: &'static str,
    pub title: Text,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PathStage {
    pub id: &'static str,
    pub title: Text,
    /// The id of its part.
    pub part: &'static str,
    /// The lesson that begins here, if one does.
    pub lesson: Option<Named<Lesson>>,
    /// What its puzzles are the first to need, if anything.
    pub idea: Option<Idea>,
    /// Each is the arguments of puzzle. The last is the hardest.
    pub puzzles: Vec<PuzzleArguments>,
    /// On the last stage of a part: the arguments of new_game for the game that closes it.
    pub game: Option<GameArguments>,
}

/// A way of reasoning, with rows that show it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Idea {
    /// That of its stage.
    pub id: &'static str,
    pub text: Text,
    pub config: Config,
    pub palette: Vec<Symbol>,
    pub history: Vec<HistoryRow>,
    /// What follows from these rows by this idea.
    pub shows: Text,
    /// All that follows from them.
    pub known: Known,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PuzzleArguments {
    pub pegs: u8,
    pub palette: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Named<Lesson>>,
    pub seed: String,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct GameArguments {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<Named<Preset>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pegs: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub palette: Option<&'static str>,
}

/// Puzzles that get harder until three mistakes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Run {
    pub seed: String,
    pub solved: u16,
    pub mistakes: u8,
    pub mistakes_left: u8,
    pub over: bool,
    /// The arguments of puzzle for the next one; null once the run is over.
    pub puzzle: Option<PuzzleArguments>,
}

impl Path {
    pub fn whole() -> Self {
        let mut taught = None;
        let stage = |(stage, part, is_last): (&path::Stage, &path::Part, bool)| {
            let lesson = stage.lesson().filter(|&lesson| Some(lesson) > taught);
            taught = lesson.or(taught);
            let puzzle = |&(pegs, colors, seed): &(u8, u8, u16)| {
                PuzzleArguments::of(pegs, colors, stage.difficulty, seed.to_string())
            };
            PathStage {
                id: stage.id,
                title: stage.title(),
                part: part.id,
                lesson: lesson.map(Named),
                idea: stage.idea.as_ref().map(|idea| Idea::of(stage.id, idea)),
                puzzles: stage.puzzles.iter().map(puzzle).collect(),
                game: is_last.then(|| GameArguments::of(part.finale)),
            }
        };
        let part = |&path::Part { id, .. }| PathPart { id, title: say!("path-part", part = id) };
        Self {
            parts: PARTS.iter().map(part).collect(),
            stages: path::stages_in_parts().map(stage).collect(),
        }
    }
}

impl Idea {
    fn of(id: &'static str, idea: &path::Idea) -> Self {
        let (board, rows) = idea.example();
        Self {
            id,
            text: say!("path-idea", stage = id),
            config: Config::of(&board),
            palette: Symbol::all(&board),
            history: HistoryRow::unjudged(&board, &rows),
            shows: say!("path-example", stage = id),
            known: known(&board, &rows).expect("some code fits an example"),
        }
    }
}

impl PuzzleArguments {
    pub(crate) fn of(pegs: u8, colors: u8, difficulty: Difficulty, seed: String) -> Self {
        let lesson = if let Difficulty::Lesson(it) = difficulty { Some(Named(it)) } else { None };
        let level = lesson.is_none().then(|| difficulty.level());
        Self { pegs, palette: path::palette(colors), level, lesson, seed }
    }

    pub fn choice(&self) -> PuzzleChoice {
        PuzzleChoice {
            board: path::settings(self.pegs, self.palette),
            level: self.level.map(Named),
            lesson: self.lesson,
            seed: Some(self.seed.clone()),
            daily: None,
        }
    }
}

impl GameArguments {
    fn of(finale: Finale) -> Self {
        match finale {
            Finale::Preset(preset) => Self { preset: Some(Named(preset)), ..Self::default() },
            Finale::Sized(pegs, colors) => {
                Self { preset: None, pegs: Some(pegs), palette: Some(path::palette(colors)) }
            }
        }
    }

    pub fn settings(&self) -> Settings {
        Settings {
            preset: self.preset.map(|preset| preset.0),
            pegs: self.pegs,
            palette: self.palette.map(|letters| Pegs::Text(letters.into())),
            ..Settings::default()
        }
    }
}
