//! What a route may know of the device, and the lines that it stores there.

use mastermind_engine::archive::{ChallengeLine, Checked, GameLine, fault, stamped, unstamped};
use mastermind_engine::record::{Challenge, GameRecord, Id};
use mastermind_engine::{ErrorCode, Feature, Moment};
use mastermind_words::say;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::reply::{Halt, Need, Result, Stored, json};

pub(crate) struct Device {
    pub(crate) moment: Moment,
    pub(crate) disabled: Vec<Feature>,
    pub(crate) site: String,
    pub(crate) lines: Option<Vec<String>>,
    pub(crate) save: Vec<Stored>,
}

/// Those of an export's lines that a device has.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Line {
    Game(GameLine),
    Challenge(ChallengeLine),
    /// It heads a saved file, with whatever else the page keeps.
    Device {
        progress: Value,
    },
}

impl Line {
    pub(crate) fn read(text: &str) -> Checked<Self> {
        Ok(serde_json::from_value(unstamped(text)?.into())?)
    }

    pub(crate) fn written(self) -> String {
        json(&stamped(self))
    }
}

pub(crate) enum Entry {
    Game(GameRecord),
    Challenge(Challenge),
}

impl Entry {
    pub(crate) fn read(text: &str) -> Checked<Self> {
        match Line::read(text)? {
            Line::Game(line) => line.check().map(Self::Game),
            Line::Challenge(line) => line.check().map(Self::Challenge),
            Line::Device { .. } => Err("it begins another file".into()),
        }
    }

    pub(crate) fn id(&self) -> Id {
        match self {
            Self::Game(record) => record.id,
            Self::Challenge(challenge) => challenge.id,
        }
    }
}

impl Device {
    pub(crate) fn new_id(&self) -> Id {
        Id::new(self.moment.now, self.moment.draw("id"))
    }

    pub(crate) fn all_lines(&self) -> Result<&[String]> {
        self.lines.as_deref().ok_or(Halt::Need(Need::Games))
    }

    /// A line that cannot be read is left out. Only a request for that very one fails.
    pub(crate) fn entries(&self) -> Result<Vec<Entry>> {
        Ok(self.all_lines()?.iter().filter_map(|line| Entry::read(line).ok()).collect())
    }

    pub(crate) fn games(&self) -> Result<Vec<GameRecord>> {
        let game = |entry| if let Entry::Game(record) = entry { Some(record) } else { None };
        Ok(self.entries()?.into_iter().filter_map(game).collect())
    }

    pub(crate) fn entry(&self, id: Id) -> Result<Option<Entry>> {
        let lines = self.lines.as_ref().ok_or_else(|| Halt::Need(Need::Game(id.to_string())))?;
        let damaged =
            |cause| ErrorCode::Internal.because(say!("file-stored", cause = fault(cause)));
        Ok(lines.first().map(|line| Entry::read(line)).transpose().map_err(damaged)?)
    }

    pub(crate) fn store(&mut self, entry: &Entry) {
        let line = match entry {
            Entry::Game(record) => Line::Game(GameLine::of(record)),
            Entry::Challenge(challenge) => Line::Challenge(ChallengeLine::of(challenge)),
        };
        self.save.push(Stored { id: entry.id().to_string(), line: line.written() });
    }
}
