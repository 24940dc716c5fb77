//! The path's parts and stages. Progress is stored by their ids and by a puzzle's place.
//!
//! The seeds were chosen by the steps of their solutions, which the tests measure again. They
//! also try each idea on every code.

use mastermind_explain::Difficulty::{Lesson, Level};
use mastermind_explain::Lesson::*;
use mastermind_explain::Level::{Easy, Hard, Medium};
use mastermind_rules::Preset;

use super::{Finale, Idea, Part, Stage};

pub(crate) const PARTS: &[Part] = &[
    Part {
        id: "first-steps",
        finale: Finale::Sized(3, 3),
        stages: &[
            Stage {
                id: "nothing",
                difficulty: Lesson(Blacks),
                idea: Some(Idea { colors: 3, rows: &[("RB", 0, 0)] }),
                puzzles: &[(2, 2, 3), (2, 3, 3), (2, 3, 7), (2, 3, 20), (3, 3, 12), (3, 2, 17)],
            },
            Stage {
                id: "out-of-place",
                difficulty: Lesson(Blacks),
                idea: Some(Idea { colors: 2, rows: &[("RB", 0, 2)] }),
                puzzles: &[(2, 2, 1), (3, 2, 1), (2, 3, 1), (2, 3, 4), (3, 3, 1), (3, 3, 2)],
            },
            Stage {
                id: "in-place",
                difficulty: Lesson(Blacks),
                idea: Some(Idea { colors: 3, rows: &[("RR", 0, 0), ("RB", 1, 0)] }),
                puzzles: &[(2, 3, 61), (2, 3, 80), (2, 3, 109), (3, 3, 44), (2, 4, 8), (3, 3, 79)],
            },
            Stage {
                id: "grid",
                difficulty: Lesson(Blacks),
                idea: Some(Idea { colors: 3, rows: &[("RRB", 0, 1)] }),
                puzzles: &[(3, 3, 8), (2, 4, 6), (3, 3, 7), (3, 4, 3), (3, 4, 5), (3, 4, 6)],
            },
            Stage {
                id: "blacks-used",
                difficulty: Lesson(Blacks),
                idea: Some(Idea {
                    colors: 3,
                    rows: &[("YYY", 0, 0), ("RYY", 1, 0), ("RBR", 1, 2)],
                }),
                puzzles: &[(3, 3, 3), (3, 3, 4), (3, 3, 5), (3, 4, 2), (3, 4, 22), (3, 4, 441)],
            },
        ],
    },
    Part {
        id: "counting",
        finale: Finale::Sized(3, 5),
        stages: &[
            Stage {
                id: "all-there",
                difficulty: Lesson(Counting),
                idea: Some(Idea { colors: 4, rows: &[("RBY", 1, 2)] }),
                puzzles: &[(2, 4, 4), (3, 3, 3), (3, 4, 9), (3, 4, 20), (3, 4, 39), (3, 5, 23)],
            },
            Stage {
                id: "counting",
                difficulty: Lesson(Counting),
                idea: Some(Idea { colors: 4, rows: &[("GGG", 2, 0), ("GYG", 1, 1)] }),
                puzzles: &[(3, 3, 13), (3, 3, 18), (3, 3, 92), (3, 4, 4), (3, 4, 184), (3, 4, 191)],
            },
            Stage {
                id: "just-enough",
                difficulty: Lesson(Counting),
                idea: Some(Idea { colors: 4, rows: &[("RRR", 0, 0), ("RBY", 0, 2)] }),
                puzzles: &[(3, 4, 83), (3, 4, 209), (3, 4, 7), (3, 4, 11), (3, 4, 1), (3, 4, 2)],
            },
            Stage {
                id: "no-whites",
                difficulty: Lesson(Whites),
                idea: Some(Idea { colors: 4, rows: &[("YYY", 1, 0), ("YBG", 1, 0)] }),
                puzzles: &[
                    (3, 3, 108),
                    (3, 3, 366),
                    (3, 3, 74),
                    (3, 4, 25),
                    (3, 4, 21),
                    (3, 4, 26),
                ],
            },
            Stage {
                id: "nowhere-else",
                difficulty: Lesson(Whites),
                idea: Some(Idea { colors: 4, rows: &[("RBY", 0, 1), ("RGG", 1, 0)] }),
                puzzles: &[(3, 4, 11), (3, 4, 16), (3, 4, 1), (3, 5, 5), (3, 5, 2), (3, 5, 3)],
            },
        ],
    },
    Part {
        id: "four-pegs",
        finale: Finale::Sized(4, 5),
        stages: &[
            Stage {
                id: "four-pegs",
                difficulty: Level(Easy),
                idea: None,
                puzzles: &[(4, 4, 4), (4, 4, 5), (4, 4, 1), (4, 4, 13), (4, 4, 6), (4, 4, 10)],
            },
            Stage {
                id: "missed",
                difficulty: Lesson(Missing),
                idea: Some(Idea { colors: 4, rows: &[("GGG", 1, 0), ("RRB", 1, 1)] }),
                puzzles: &[(3, 4, 5), (3, 4, 20), (3, 4, 9), (4, 4, 2), (4, 4, 7), (4, 4, 9)],
            },
            Stage {
                id: "what-is-left",
                difficulty: Lesson(Missing),
                idea: Some(Idea { colors: 4, rows: &[("RBB", 0, 0), ("YYY", 1, 0)] }),
                puzzles: &[(3, 4, 3), (3, 4, 4), (3, 4, 13), (4, 5, 18), (4, 5, 61), (4, 5, 99)],
            },
            Stage {
                id: "six-colors",
                difficulty: Level(Easy),
                idea: None,
                puzzles: &[(4, 6, 7), (4, 6, 13), (4, 6, 40), (4, 6, 44), (4, 6, 1), (4, 6, 6)],
            },
        ],
    },
    Part {
        id: "two-rows",
        finale: Finale::Preset(Preset::Classic),
        stages: &[
            Stage {
                id: "one-change",
                difficulty: Lesson(CompareHoles),
                idea: Some(Idea { colors: 4, rows: &[("RBY", 1, 0), ("RBG", 2, 0)] }),
                puzzles: &[(3, 4, 4), (3, 4, 1), (4, 4, 6), (4, 4, 8), (4, 5, 7), (4, 5, 9)],
            },
            Stage {
                id: "no-change",
                difficulty: Lesson(CompareHoles),
                idea: Some(Idea { colors: 4, rows: &[("BBG", 1, 0), ("BBR", 1, 0)] }),
                puzzles: &[(3, 5, 41), (3, 5, 29), (3, 5, 53), (4, 5, 36), (4, 5, 24), (4, 5, 61)],
            },
            Stage {
                id: "trade",
                difficulty: Lesson(CompareColors),
                idea: Some(Idea { colors: 4, rows: &[("RRY", 1, 0), ("RRG", 1, 1)] }),
                puzzles: &[(3, 5, 1), (3, 5, 4), (4, 5, 2), (4, 5, 5), (4, 6, 5), (4, 6, 11)],
            },
            Stage {
                id: "add-key-pegs",
                difficulty: Lesson(AddRows),
                idea: Some(Idea { colors: 5, rows: &[("RRB", 1, 1), ("YYG", 0, 1)] }),
                puzzles: &[(3, 5, 24), (3, 5, 1), (4, 5, 27), (4, 5, 44), (4, 6, 20), (4, 6, 27)],
            },
            Stage {
                id: "add-blacks",
                difficulty: Lesson(AddRows),
                idea: Some(Idea { colors: 4, rows: &[("RRB", 2, 0), ("YYG", 1, 0)] }),
                puzzles: &[(3, 5, 8), (3, 5, 192), (4, 5, 20), (4, 5, 74), (4, 6, 16), (4, 6, 45)],
            },
            Stage {
                id: "two-rows",
                difficulty: Level(Medium),
                idea: None,
                puzzles: &[(4, 6, 4), (4, 6, 15), (4, 6, 2), (4, 6, 12), (4, 6, 1), (4, 6, 5)],
            },
        ],
    },
    Part {
        id: "proofs",
        finale: Finale::Preset(Preset::Super),
        stages: &[
            Stage {
                id: "five-pegs",
                difficulty: Level(Medium),
                idea: None,
                puzzles: &[(5, 6, 7), (5, 6, 10), (5, 6, 2), (5, 6, 14), (5, 6, 4), (5, 6, 25)],
            },
            Stage {
                id: "suppose",
                difficulty: Lesson(Suppose),
                idea: Some(Idea { colors: 3, rows: &[("RBY", 1, 0), ("RRB", 1, 0)] }),
                puzzles: &[(3, 4, 1), (3, 4, 2), (3, 4, 19), (4, 4, 9), (4, 4, 2), (4, 4, 14)],
            },
            Stage {
                id: "dead-ends",
                difficulty: Level(Hard),
                idea: None,
                puzzles: &[(4, 6, 2), (4, 6, 7), (4, 6, 4), (4, 6, 17), (4, 6, 3), (4, 6, 25)],
            },
            Stage {
                id: "long-way",
                difficulty: Level(Hard),
                idea: None,
                puzzles: &[(5, 6, 21), (5, 6, 58), (5, 6, 11), (5, 6, 24), (5, 6, 4), (5, 6, 16)],
            },
            Stage {
                id: "summit",
                difficulty: Level(Hard),
                idea: None,
                puzzles: &[(5, 8, 7), (5, 8, 11), (5, 8, 37), (5, 8, 40), (5, 8, 4), (5, 8, 296)],
            },
        ],
    },
];
