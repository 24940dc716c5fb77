use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use crate::engine::{Connection, Value};
use crate::ledger::Ledger;
use crate::standings::Merit;
use crate::{Lock, Policy, Result, Snapshot};

/// A write transaction, which several requests share. Each may rely on what it has locked.
pub struct Batch<'a> {
    snapshot: Snapshot<'a>,
    pub(crate) ledger: Ledger,
    /// Upkeep of shared rows, done once each as the batch closes.
    pub(crate) chores: BTreeMap<&'static str, Vec<Value>>,
    /// The locks of the request that is running.
    pub(crate) held: Vec<Lock>,
    pub(crate) last_game_key: i64,
    pub(crate) writes: usize,
}

impl<'a> Batch<'a> {
    pub(crate) fn new(connection: &'a mut dyn Connection, policy: Policy) -> Self {
        Self {
            snapshot: Snapshot::new(connection, policy),
            ledger: Ledger::default(),
            chores: BTreeMap::new(),
            held: Vec::new(),
            last_game_key: 0,
            writes: 0,
        }
    }

    pub(crate) fn execute(&mut self, sql: &str, params: Vec<Value>) -> Result<()> {
        self.writes += 1;
        self.snapshot.run(|connection| connection.execute(sql, params))
    }

    /// `bar` is the merit from which a player is marked as a leader.
    pub(crate) fn commit(self, bar: Merit) -> Result<()> {
        let mut closing = self.ledger.statements(bar, self.snapshot.writer());
        closing.extend(self.chores);
        self.snapshot.end(closing)
    }
}

impl<'a> Deref for Batch<'a> {
    type Target = Snapshot<'a>;

    fn deref(&self) -> &Self::Target {
        &self.snapshot
    }
}

impl DerefMut for Batch<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.snapshot
    }
}
