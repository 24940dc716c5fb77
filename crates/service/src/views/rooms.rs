use std::sync::Arc;

use mastermind_rules::Status;
use mastermind_words::Text;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{BoardInfo, Code, Puzzle, Time};

/// A room as one key's holder may see it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Room {
    /// What players type to join.
    pub code: String,
    /// The link that does the same.
    pub url: String,
    /// No other device can reach this server, so the link works only on its own machine.
    pub local_only: bool,
    /// Only as the room is made. Keep it: it is the one way to act as the host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host_key: Option<String>,
    /// Only on joining. Keep it: it is the one way to the seat and its games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat_key: Option<String>,
    /// It rises with every change.
    pub version: i64,
    pub status: RoomStatus,
    /// From 1. A rematch raises it.
    #[serde(rename = "match")]
    pub match_number: u32,
    /// The round that was started last; 0 in the lobby.
    pub round: u8,
    pub rounds: u8,
    /// The time for each round; null without a clock.
    pub seconds: Option<u16>,
    /// Null unless a clock is running.
    pub ends_at: Option<Time>,
    /// The server's time, against which to read ends_at.
    pub time: Time,
    pub hints: bool,
    pub coach: bool,
    /// It is for a class.
    pub class: bool,
    /// Everyone who joins is given a made-up name.
    pub nicknames: bool,
    /// Only in a room that sets puzzles in place of a race. They take its one round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<RoomLesson>,
    /// It takes no more players.
    pub locked: bool,
    /// The host chose the secrets, and so knows them.
    pub own_secrets: bool,
    #[serde(flatten)]
    pub board: BoardInfo,
    /// How many players it has.
    pub seats: usize,
    /// How many of them are still trying in this round.
    pub playing: usize,
    /// The points of all of them together.
    pub total_points: u32,
    /// With a key: the best first, and otherwise in the order of joining. In a lesson, a seat's
    /// key shows only that seat.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "shared")]
    #[schemars(with = "Option<Vec<Racer>>")]
    pub players: Option<Vec<Arc<Racer>>>,
    /// With a seat's key, or for an account that has a seat: its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// With a seat's key: its game in this round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_id: Option<String>,
    /// With a key, once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Code>,
}

/// The puzzles that a room sets.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RoomLesson {
    /// What the host chose them by: lesson, level or stage.
    pub by: String,
    /// The name of that lesson, level or stage.
    pub topic: String,
    /// Only for a stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage_title: Option<Text>,
    /// How many there are.
    pub puzzles: usize,
    /// With a seat's key: how each has gone for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcomes: Option<Vec<PuzzleOutcome>>,
    /// With the host's key: the one that gave the most pupils trouble, from 1, if any did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<usize>,
}

/// How one puzzle has gone for one pupil. The last three are solved: with help or after the host
/// had shown it, after two or more wrong answers, or with neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleOutcome {
    Untouched,
    Trying,
    Skipped,
    Helped,
    Retried,
    Unaided,
}

impl PuzzleOutcome {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Helped | Self::Retried | Self::Unaided)
    }
}

/// One of a room's puzzles. Its seed is null, since that would lead to its solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RoomPuzzle {
    /// From 1.
    pub number: u8,
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// For the key's seat.
    pub outcome: PuzzleOutcome,
    /// Once that seat has solved it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Code>,
}

/// Everyone who waits on a room is sent the same players, without a copy for each.
fn shared<S: Serializer>(players: &Option<Vec<Arc<Racer>>>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(players.iter().flatten().map(Arc::as_ref))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    Lobby,
    Playing,
    Between,
    Finished,
}

/// A player's standing in the match, and their game in this round.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Racer {
    pub player: String,
    /// The player is an account.
    pub verified: bool,
    /// From 1. Players who are level share one.
    pub rank: usize,
    /// Over the match so far. A win earns one, and one more for each guess to spare. In a lesson,
    /// each solved puzzle earns one.
    pub points: u32,
    /// Those of this round.
    pub round_points: u32,
    /// A player who has no game in this round is waiting.
    pub status: RacerStatus,
    pub guesses_used: u16,
    pub hints_used: u16,
    /// How long the game took, once it has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration_ms: Option<i64>,
    /// What each guess earned; of a longer game, the last 30.
    pub key_pegs: Vec<Earned>,
    /// Once the round is over: those guesses, as letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RacerStatus {
    Waiting,
    Playing,
    Won,
    Lost,
    Resigned,
}

impl From<Status> for RacerStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won | Status::Solved => Self::Won,
            Status::Lost | Status::Unsolved => Self::Lost,
            Status::Resigned => Self::Resigned,
        }
    }
}

/// The key pegs of another player's guess.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Earned {
    pub black: u8,
    pub white: u8,
}

/// The rounds of a match that are over, for a transport to lay out as a table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MatchResults {
    pub semicolons: bool,
    /// By round, and then by the players' rank in the match.
    pub lines: Vec<ResultLine>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ResultLine {
    pub round: u8,
    /// With the rank and the points of the whole match, and with every row.
    pub racer: Racer,
    pub skill: Option<u8>,
    pub secret: String,
}
