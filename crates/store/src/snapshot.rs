use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use crate::engine::{Columns, Connection, Query, Value, params};
use crate::{Account, Filing, GameRecord, Policy, Result, StoreError};

/// One consistent view of the database.
pub struct Snapshot<'a> {
    connection: &'a mut dyn Connection,
    pub(crate) policy: Policy,
    /// The first failure of the engine, after which the transaction cannot be trusted.
    fault: Option<StoreError>,
    pub(crate) known: Prefetched,
    skipped: BTreeSet<String>,
}

/// What a batch read as it took its locks, kept up to date with what it writes.
#[derive(Default)]
pub(crate) struct Prefetched {
    /// By key, with nothing where there is no such game.
    pub(crate) games: HashMap<i64, Option<GameRecord>>,
    /// By a token's hash.
    pub(crate) logins: HashMap<String, Account>,
}

/// Logs an unreadable row the first time, and not for every list that meets it.
fn log_once(problem: &str) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let is_new = |logged: &mut BTreeSet<_>| logged.len() < 1000 && logged.insert(problem.into());
    if LOGGED.lock().is_ok_and(|mut logged| is_new(&mut logged)) {
        tracing::error!(problem, "skipped an unreadable row; run mastermind check");
    }
}

impl<'a> Snapshot<'a> {
    pub(crate) fn new(connection: &'a mut dyn Connection, policy: Policy) -> Self {
        Self {
            connection,
            policy,
            fault: None,
            known: Prefetched::default(),
            skipped: BTreeSet::new(),
        }
    }

    pub(crate) fn filing(&self, record: &GameRecord) -> Filing {
        (self.policy)(record)
    }

    pub(crate) fn run<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Connection) -> Result<T>,
    ) -> Result<T> {
        self.check()?;
        work(self.connection).inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    pub(crate) fn writer(&self) -> Option<i64> {
        self.connection.writer()
    }

    fn rows(&mut self, sql: &str, params: Vec<Value>) -> Result<Vec<Columns>> {
        if params.first().is_some_and(Value::is_empty_list) {
            return Ok(Vec::new());
        }
        self.run(|connection| connection.query(sql, params))
    }

    pub(crate) fn all<T>(
        &mut self,
        sql: &str,
        params: Vec<Value>,
        read: impl Fn(&mut Columns) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(sql, params)?.iter_mut().map(read).collect()
    }

    pub(crate) fn first<T>(
        &mut self,
        sql: &str,
        params: Vec<Value>,
        read: impl Fn(&mut Columns) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.into_iter().next())
    }

    /// The rows that can be read, for a table or a list that one bad row must not spoil. The
    /// others are logged under `table` and their first column.
    pub(crate) fn readable<T>(
        &mut self,
        table: &str,
        sql: &str,
        params: Vec<Value>,
        read: impl Fn(&mut Columns) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.rows(sql, params)?;
        Ok(rows.into_iter().filter_map(|row| self.read_or_skip(table, row, &read)).collect())
    }

    fn read_or_skip<T>(
        &mut self,
        table: &str,
        mut row: Columns,
        read: impl Fn(&mut Columns) -> Result<T>,
    ) -> Option<T> {
        let key = row.peek();
        read(&mut row).inspect_err(|error| self.skip(format!("{table} row {key}: {error}"))).ok()
    }

    fn skip(&mut self, problem: String) {
        log_once(&problem);
        self.skipped.insert(problem);
    }

    /// The unreadable rows that this transaction has passed over, each in a phrase.
    pub fn skipped(&self) -> Vec<String> {
        self.skipped.iter().cloned().collect()
    }

    /// Visits every readable row while holding only a page of them. `sql` selects the rows whose
    /// first column comes after `?1`, in that order, up to `?2`.
    pub(crate) fn each<T, E: From<StoreError>>(
        &mut self,
        table: &str,
        (sql, mut after): (&str, Value),
        read: impl Fn(&mut Columns) -> Result<T>,
        mut visit: impl FnMut(&mut Self, T) -> Result<(), E>,
    ) -> Result<(), E> {
        loop {
            let rows = self.rows(sql, params![after, 500u32])?;
            let Some(last) = rows.last() else { return Ok(()) };
            after = last.peek();
            for row in rows {
                if let Some(item) = self.read_or_skip(table, row, &read) {
                    visit(self, item)?;
                }
            }
        }
    }

    pub(crate) fn end(mut self, closing: Vec<Query>) -> Result<()> {
        self.run(|connection| connection.commit(closing))
    }
}
