//! One journey through puzzles, from two pegs and one row to long proofs, and the run after it.

mod run;
mod stages;

use mastermind_explain::{Difficulty, Lesson};
use mastermind_rules::{Board, KeyPegs, Pegs, Preset, Row, Settings};
use mastermind_words::{Text, say};
pub(crate) use stages::PARTS;

/// No peg is black or white, so that none can be taken for a key peg.
const COLORS: &str = "RBYGOPCN";

pub(crate) struct Part {
    pub(crate) id: &'static str,
    pub(crate) stages: &'static [Stage],
    pub(crate) finale: Finale,
}

/// The board of the whole game that closes a part.
#[derive(Clone, Copy)]
pub(crate) enum Finale {
    /// Pegs and colours.
    Sized(u8, u8),
    Preset(Preset),
}

pub(crate) struct Stage {
    pub(crate) id: &'static str,
    pub(crate) difficulty: Difficulty,
    pub(crate) idea: Option<Idea>,
    /// The pegs, the colours and the seed of each, the easiest first.
    pub(crate) puzzles: &'static [(u8, u8, u16)],
}

/// The example of what a stage teaches.
pub(crate) struct Idea {
    colors: u8,
    /// Guesses, with their blacks and whites.
    rows: &'static [(&'static str, u8, u8)],
}

pub(crate) fn stages() -> impl Iterator<Item = &'static Stage> {
    PARTS.iter().flat_map(|part| part.stages)
}

/// Each stage with its part, and whether it is the last of that.
pub(crate) fn stages_in_parts() -> impl Iterator<Item = (&'static Stage, &'static Part, bool)> {
    PARTS.iter().flat_map(|part| {
        part.stages.iter().zip(1..).map(move |(stage, at)| (stage, part, at == part.stages.len()))
    })
}

pub(crate) fn palette(colors: u8) -> &'static str {
    &COLORS[..colors.into()]
}

pub(crate) fn settings(pegs: u8, palette: &str) -> Settings {
    Settings { pegs: Some(pegs), palette: Some(Pegs::Text(palette.into())), ..Settings::default() }
}

impl Stage {
    pub(crate) fn title(&self) -> Text {
        say!("path-stage", stage = self.id)
    }

    /// The lesson that its idea is a piece of.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        if let Difficulty::Lesson(lesson) = self.difficulty { Some(lesson) } else { None }
    }
}

impl Idea {
    pub(crate) fn example(&self) -> (Board, Vec<Row>) {
        let pegs = self.rows[0].0.len() as u8;
        let board = settings(pegs, palette(self.colors)).board().expect("it is a board");
        let row = |&(letters, black, white): &_| Row {
            guess: board.parse_guess(letters).expect("it is a guess"),
            key_pegs: KeyPegs { black, white },
        };
        (board, self.rows.iter().map(row).collect())
    }
}
