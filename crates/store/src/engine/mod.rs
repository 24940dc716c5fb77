//! The little that differs between SQLite and PostgreSQL.
//!
//! Everything above this module writes one SQL, with `?1` placeholders and only two types.

mod postgres;
pub(crate) mod postgres_url;
pub(crate) mod sqlite;
mod value;

use std::time::Duration;

pub(crate) use value::{Columns, Value, params};

use crate::{Location, Result};

/// How long a transaction waits for another process's write before it gives up.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// Sees one moment of the database throughout.
    Read,
    /// Excludes every other writer, in any process, so that what it reads stays true.
    Write,
}

pub(crate) trait Connection: Send {
    fn begin(&mut self, access: Access) -> Result<()>;

    /// Returns once the transaction is on disk.
    fn commit(&mut self) -> Result<()>;

    /// Runs statements that define tables, written in SQLite's dialect.
    fn define(&mut self, script: &str) -> Result<()>;

    /// Runs a statement. Its failure may surface only at the next query or the commit.
    fn execute(&mut self, sql: &str, params: Vec<Value>) -> Result<()>;

    fn query(&mut self, sql: &str, params: Vec<Value>) -> Result<Vec<Columns>>;

    fn table_names(&mut self) -> Result<Vec<Columns>>;
}

/// Dropping a connection rolls back whatever it had not committed.
pub(crate) fn connect(location: &Location, access: Access) -> Result<Box<dyn Connection>> {
    Ok(match location {
        Location::Sqlite(path) => Box::new(sqlite::Sqlite::connect(path, access)?),
        Location::Memory => Box::new(sqlite::Sqlite::in_memory()?),
        Location::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
    })
}
