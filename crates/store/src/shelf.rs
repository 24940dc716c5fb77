//! Every game stands on one shelf, by its status and by who may see it listed.
//!
//! Each shelf has a running count and is indexed by time, so any list is a merge of a few
//! shelves, and its length is a sum of a few counts.

use mastermind_rules::Status;

use crate::GameRecord;

/// In whose lists a game appears. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Its account's, or nobody's if it is a guest's.
    Owner = 0,
    /// The console's.
    Console = 1,
    /// Everyone's.
    Public = 2,
    /// Everyone's, and it is on the scoreboard.
    Scoreboard = 3,
}

impl Audience {
    pub const ALL: &[Self] = &[Self::Owner, Self::Console, Self::Public, Self::Scoreboard];
    pub const EVERYONE: &[Self] = &[Self::Public, Self::Scoreboard];
}

pub(crate) fn shelf(status: Status, audience: Audience) -> i64 {
    let tens = match status {
        Status::Playing => 10,
        Status::Won => 20,
        Status::Lost => 30,
        Status::Resigned => 40,
        Status::Solved => 50,
        Status::Unsolved => 60,
    };
    tens + audience as i64
}

pub(crate) fn shelves(statuses: &[Status], audiences: &[Audience]) -> Vec<i64> {
    let of_status = |&status| audiences.iter().map(move |&audience| shelf(status, audience));
    statuses.iter().flat_map(of_status).collect()
}

/// Where a game belongs. The store works out none of this: it asks its [`Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filing {
    pub audience: Audience,
    /// It counts for its player's rankings, wins and medals.
    pub ranked: bool,
}

pub type Policy = fn(&GameRecord) -> Filing;
