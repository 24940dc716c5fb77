//! What a room shows of its players' understanding.

use mastermind_words::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::{PuzzleOutcome, Time};

/// It has a lesson or a race, as its room does.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RoomReport {
    pub code: String,
    /// The room's version that it shows.
    pub version: i64,
    pub time: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<LessonReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceReport>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LessonReport {
    /// In the order in which they were set.
    pub techniques: Vec<TechniqueReport>,
    pub puzzles: Vec<PuzzleReport>,
    /// By name.
    pub pupils: Vec<PupilReport>,
    /// Null while the work so far does not tell.
    pub teach_next: Option<TeachNext>,
}

/// How the class has done with one way of reasoning.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TechniqueReport {
    /// The name of a lesson, or of a level.
    pub technique: String,
    /// How many of the puzzles need it.
    pub puzzles: usize,
    /// How many pupils are on track with it.
    pub on_track: usize,
    /// How many need practice with it.
    pub needs_practice: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PuzzleReport {
    pub number: usize,
    pub technique: String,
    /// How many pupils solved it unaided.
    pub unaided: usize,
    /// How many took help, skipped it, answered wrongly twice, or have a wrong answer standing.
    pub trouble: usize,
    /// The host has walked the class through it.
    pub shown: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PupilReport {
    pub player: String,
    /// One for each puzzle.
    pub outcomes: Vec<PuzzleOutcome>,
    /// One for each technique.
    pub techniques: Vec<PupilTechnique>,
    /// The first technique with which they need practice.
    pub needs: Option<String>,
    /// The puzzle that they are stuck on now: they have answered it wrongly twice, or done nothing
    /// for three minutes. After half an hour they count as away.
    pub stuck_on: Option<usize>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PupilTechnique {
    pub technique: String,
    /// How many of its puzzles they solved unaided.
    pub unaided: usize,
    /// How many gave them trouble.
    pub trouble: usize,
    pub grasp: Grasp,
}

/// What a pupil's puzzles suggest. It takes two to suggest anything. On track is at least two in
/// three unaided, and needs practice is trouble with more than half. Trouble is unclear where they
/// need practice with an earlier technique, which these puzzles may use too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grasp {
    TooFew,
    OnTrack,
    Mixed,
    NeedsPractice,
    Unclear,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TeachNext {
    /// The name of a lesson or a level. Null if the class is on track with the last that there is.
    pub technique: Option<String>,
    /// A quarter of the class or more need practice, and this is the technique that most of those
    /// lack. Otherwise it follows this room's last, with which more than half are on track.
    pub again: bool,
    /// How many lack it, or are on track with that last one.
    pub pupils: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RaceReport {
    #[serde(rename = "match")]
    pub match_number: u32,
    /// How many of its rounds are over. Only those are reported.
    pub rounds: usize,
    /// By name.
    pub players: Vec<RacerReport>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RacerReport {
    pub player: String,
    pub rank: usize,
    pub points: u32,
    pub games: usize,
    pub wins: usize,
    pub guesses: usize,
    /// The mean over their games that had a guess.
    pub skill: Option<u8>,
    /// Each guess that wasted something which its earlier rows had shown.
    pub lapses: Vec<RaceLapse>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RaceLapse {
    pub round: u8,
    pub turn: usize,
    /// The guess.
    pub letters: String,
    pub message: Text,
}

/// A report, for a transport to lay out as a table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReportTable {
    pub semicolons: bool,
    pub report: RoomReport,
}
