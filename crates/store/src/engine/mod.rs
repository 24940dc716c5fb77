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

/// Where the threads of one store get their connections.
pub(crate) enum Source {
    File(sqlite::File),
    Memory(sqlite::Memory),
    Postgres(String),
}

impl Source {
    pub(crate) fn prepare(location: &Location) -> Result<Self> {
        Ok(match location {
            Location::Sqlite(path) => Self::File(sqlite::File::prepare(path)?),
            Location::Memory => Self::Memory(sqlite::Memory::new()?),
            Location::Postgres(url) => Self::Postgres(url.clone()),
        })
    }

    /// Fails while it is not safe to begin a transaction.
    pub(crate) fn check(&self) -> Result<()> {
        if let Self::File(file) = self { file.check() } else { Ok(()) }
    }

    /// Dropping a connection rolls back whatever it had not committed.
    pub(crate) fn connect(&self, access: Access) -> Result<Box<dyn Connection>> {
        Ok(match self {
            Self::File(file) => Box::new(file.connect(access)?),
            Self::Memory(memory) => Box::new(memory.connect()?),
            Self::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
        })
    }
}
