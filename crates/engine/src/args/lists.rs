use mastermind_rules::{Choice, Mode, Preset, Status};
use mastermind_words::say;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::record::Cursor;
use crate::{Error, Named, Result, names};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum StatusFilter {
    #[default]
    Playing,
    Finished,
    All,
    Won,
    Lost,
    Resigned,
    Solved,
    Unsolved,
}

impl StatusFilter {
    pub fn statuses(self) -> &'static [Status] {
        use Status::{Lost, Playing, Resigned, Solved, Unsolved, Won};
        match self {
            Self::Playing => &[Playing],
            Self::Finished => &[Won, Lost, Resigned, Solved, Unsolved],
            Self::All => Status::ALL,
            Self::Won => &[Won],
            Self::Lost => &[Lost],
            Self::Resigned => &[Resigned],
            Self::Solved => &[Solved],
            Self::Unsolved => &[Unsolved],
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct ListGames {
    /// List this player's games alone. An account is preferred to a guest of the same name.
    #[schemars(length(max = names::MAX_LENGTH))]
    pub player: Option<String>,
    /// With player: true for the account, false for the guest.
    pub verified: Option<bool>,
    /// Which games to list; playing by default.
    pub status: Option<StatusFilter>,
    /// The most games to return; 20 by default.
    #[schemars(range(min = 1, max = 100))]
    pub limit: Option<u8>,
    /// The next value of the previous page, to go on from there.
    pub cursor: Option<String>,
}

impl ListGames {
    pub fn cursor(&self) -> Result<Cursor> {
        let cursor = self.cursor.as_deref().map_or(Ok(Cursor::LATEST), str::parse);
        cursor.map_err(|()| Error::invalid("cursor", say!("argument-cursor", param = "cursor")))
    }

    pub fn limit(&self) -> usize {
        self.limit.unwrap_or(20).into()
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Scores {
    /// Add this player's totals and latest games. An account is preferred to a guest of the same
    /// name.
    #[schemars(length(max = names::MAX_LENGTH))]
    pub player: Option<String>,
    /// With player: true for the account, false for the guest.
    pub verified: Option<bool>,
    /// The most rows in each table; 10 by default.
    #[schemars(range(min = 1, max = 100))]
    pub limit: Option<u8>,
    /// Count the games of one mode alone.
    pub mode: Option<Named<Mode>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct GetRankings {
    /// The board; classic by default.
    pub preset: Option<Named<Preset>>,
    /// The most players to return; 10 by default.
    #[schemars(range(min = 1, max = 100))]
    pub limit: Option<u8>,
}
