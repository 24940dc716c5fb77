//! The database's single values, each under a name.

use crate::engine::{Columns, params};
use crate::{Batch, Result, Snapshot, StoreError};

pub(crate) const GET_VALUE: &str = "SELECT value FROM mastermind WHERE name = ?1";
pub(crate) const SET_VALUE: &str = "INSERT INTO mastermind (name, value) VALUES (?1, ?2)
                                    ON CONFLICT (name) DO UPDATE SET value = ?2";

impl Snapshot<'_> {
    /// The key from which daily secrets derive, once there has been a daily game.
    pub fn daily_key(&mut self) -> Result<Option<String>> {
        self.first(GET_VALUE, params!["daily key"], Columns::text)
    }
}

impl Batch<'_> {
    /// Sets the daily key unless there is one, and returns the one that holds.
    pub fn offer_daily_key(&mut self, key: &str) -> Result<String> {
        self.execute(
            "INSERT INTO mastermind (name, value) VALUES (?1, ?2) ON CONFLICT (name) DO NOTHING",
            params!["daily key", key],
        )?;
        self.daily_key()?.ok_or_else(|| StoreError::unreadable("daily key"))
    }
}
