//! The stored format and its migrations.

use crate::engine::{Access, Connection, params};
use crate::{Result, StoreError};

/// Format N is the first N of these. A released migration is never edited: add another.
const MIGRATIONS: &[&str] = &[include_str!("../migrations/1-first-format.sql")];

/// Marks a database as ours, and holds its format and its other single values.
const MARK: &str = "CREATE TABLE mastermind (name TEXT PRIMARY KEY, value TEXT NOT NULL)";

pub(crate) const GET_VALUE: &str = "SELECT value FROM mastermind WHERE name = ?1";
pub(crate) const SET_VALUE: &str =
    "INSERT INTO mastermind VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2";

/// The database's format, or 0 if it is empty.
pub(crate) fn format_of(connection: &mut dyn Connection) -> Result<usize> {
    let mut tables = connection.table_names()?;
    if tables.is_empty() {
        return Ok(0);
    }
    if !tables.iter_mut().any(|table| table.text().is_ok_and(|name| name == "mastermind")) {
        return Err(StoreError::Foreign);
    }
    let stored = connection.query(GET_VALUE, params!["format"])?.pop();
    let found = stored.and_then(|mut row| row.text().ok()?.parse().ok());
    match found.ok_or_else(|| StoreError::unreadable("format number"))? {
        found if found > MIGRATIONS.len() => {
            Err(StoreError::NewerFormat { found, known: MIGRATIONS.len() })
        }
        found => Ok(found),
    }
}

/// Brings the database up to today's format, in one transaction. Of several processes that start
/// together, the first migrates and the others find nothing left to do.
pub(crate) fn migrate(connection: &mut dyn Connection) -> Result<()> {
    // Looking first lets a command start while a long import holds the writers' lock.
    connection.begin(Access::Read)?;
    let is_current = format_of(connection)? == MIGRATIONS.len();
    connection.commit()?;
    if is_current {
        return Ok(());
    }

    connection.begin(Access::Write)?;
    let format = format_of(connection)?;
    if format == 0 {
        connection.define(MARK)?;
    }
    for migration in &MIGRATIONS[format..] {
        connection.define(migration)?;
    }
    connection.execute(SET_VALUE, params!["format", MIGRATIONS.len().to_string()])?;
    connection.commit()
}
