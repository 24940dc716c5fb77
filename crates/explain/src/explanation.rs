//! An explanation as programs and pages read it. Holes and rows count from 1, and symbols are the
//! board's letters.

use std::collections::BTreeMap;

use mastermind_words::Text;
use serde::Serialize;

use crate::Level;
use crate::grid::{Cell, Grid, Shape, members};
use crate::words::Names;

/// A proof of what some rows show, which a person can follow and a program can check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// Exactly how many codes fit the rows.
    pub remaining_codes: u64,
    /// The proof. When no code fits, its last step is a contradiction.
    pub steps: Vec<Step>,
    /// easy: no step reads more than one row. medium: some read two. hard: some suppose.
    pub level: Level,
    /// The grid is all that the rows prove, cell by cell. False only if the work budget ran out.
    pub complete: bool,
    /// What the steps have shown.
    pub grid: KnownGrid,
    /// The most useful of that, in a sentence or two.
    pub summary: Text,
}

/// One deduction. Its facts hold in every code that fits its rows and the facts of the steps that
/// it uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// From 1, in the order of reading, inner steps included.
    pub id: usize,
    /// How many rows it reads, or that it supposes.
    pub technique: Technique,
    /// Which of the technique's rules it is, such as blacks-spent.
    pub rule: &'static str,
    /// The rows that it reads, from 1. It needs each of them.
    pub rows: Vec<usize>,
    /// The ids of the earlier steps whose facts it needs.
    pub uses: Vec<usize>,
    /// What it shows. Each narrows one cell of the grid.
    pub facts: Vec<Fact>,
    /// The same for people.
    pub text: Text,
    /// Present if no code fits what it cites.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub contradiction: bool,
    /// In a suppose step: an assumption, and the steps from it to a contradiction. They are read
    /// before this step's own text.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub steps: Vec<Step>,
    /// The holes that it speaks of, from 1.
    pub holes: Vec<usize>,
    /// The letters of the symbols that it speaks of.
    pub symbols: String,
    /// What is known after it, under any assumptions that it is inside.
    pub grid: KnownGrid,
}

/// A family of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Technique {
    Grid,
    OneRow,
    TwoRows,
    Suppose,
    Assume,
}

/// The values that one cell of the grid may have. Others may be ruled out already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Fact {
    /// What a hole may hold.
    Hole {
        /// From 1.
        hole: usize,
        /// The letters of the symbols.
        one_of: String,
    },
    /// How often a symbol may occur.
    Symbol {
        /// Its letter.
        symbol: char,
        /// Every count that it may have.
        times: Vec<usize>,
    },
}

/// What some rows prove, without the proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Known {
    /// The most useful of it, in a sentence or two.
    pub summary: Text,
    /// All of it.
    pub grid: KnownGrid,
}

/// What is known of the code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KnownGrid {
    /// For each hole, the letters of the symbols that it may hold.
    pub holes: Vec<String>,
    /// For each symbol's letter, every count that it may have.
    pub times: BTreeMap<char, Vec<usize>>,
}

impl Known {
    /// Whether its summary has anything to tell: some symbol is in the code, or out of some hole.
    pub fn is_telling(&self) -> bool {
        let KnownGrid { holes, times } = &self.grid;
        let is_narrowed = |letters: &String| letters.chars().count() < times.len();
        holes.iter().any(is_narrowed) || times.values().any(|counts| !counts.contains(&0))
    }
}

impl Explanation {
    /// Every step in the order of reading, with how many suppositions it is inside.
    pub fn reading(&self) -> Vec<(usize, &Step)> {
        self.steps.iter().flat_map(Step::reading).collect()
    }
}

impl Step {
    /// Its inner steps and then itself, each with how many suppositions it is inside.
    pub fn reading(&self) -> Vec<(usize, &Self)> {
        let inner = self.steps.iter().flat_map(Self::reading);
        inner.map(|(depth, step)| (depth + 1, step)).chain([(0, self)]).collect()
    }

    pub(crate) fn level(&self) -> Level {
        match self.technique {
            Technique::Grid | Technique::OneRow => Level::Easy,
            Technique::TwoRows => Level::Medium,
            Technique::Suppose | Technique::Assume => Level::Hard,
        }
    }
}

impl Fact {
    pub(crate) fn all(names: Names, facts: &Grid) -> Vec<Self> {
        let (shape, full) = (Shape::of(names.0), Shape::of(names.0).full());
        let narrowed = *facts & full;
        let fact = |cell| match cell {
            Cell::Hole(hole) => {
                Self::Hole { hole: hole + 1, one_of: names.letters(narrowed.get(cell)) }
            }
            Cell::Times(symbol) => Self::Symbol {
                symbol: names.0.letter(symbol as u8),
                times: members(narrowed.get(cell)).collect(),
            },
        };
        shape.cells().filter(|&cell| narrowed.get(cell) != full.get(cell)).map(fact).collect()
    }
}

impl KnownGrid {
    pub(crate) fn of(names: Names, grid: &Grid) -> Self {
        let shape = Shape::of(names.0);
        let counts = |symbol| (names.0.letter(symbol as u8), members(grid.times[symbol]).collect());
        // Collecting would add a sort to the page's engine.
        let mut times = BTreeMap::new();
        times.extend(members(shape.symbols).map(counts));
        Self {
            holes: members(shape.holes)
                .map(|hole| names.letters(grid.get(Cell::Hole(hole))))
                .collect(),
            times,
        }
    }
}
