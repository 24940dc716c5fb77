//! The stored format and its migrations.

use std::time::{Duration, Instant};

use crate::engine::{Access, Connection, Source, params};
use crate::values::{GET_VALUE, SET_VALUE};
use crate::{Policy, Result, StoreError};

/// One step of a migration.
enum MigrationStep {
    /// A script in SQLite's dialect, which the engine adapts.
    Sql(&'static str),
    /// It must bring its own statements: the store's others are written for the latest format.
    Rust(fn(&mut dyn Connection, Policy) -> Result<()>),
}

/// Format N is the first N of these. A released migration is never edited: add another.
const MIGRATIONS: &[&[MigrationStep]] = &[
    &[MigrationStep::Sql(include_str!("../migrations/1-first-format.sql"))],
    &[
        MigrationStep::Sql(include_str!("../migrations/2/fence.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/tallies.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/leaders.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/removals.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/console.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/rooms.sql")),
        MigrationStep::Sql(include_str!("../migrations/2/progress.sql")),
        MigrationStep::Rust(crate::bulls::rank_bulls),
    ],
    &[
        // One step for each topic.
        MigrationStep::Sql(include_str!("../migrations/3/earned.sql")),
        MigrationStep::Sql(include_str!("../migrations/3/starters.sql")),
        MigrationStep::Sql(include_str!("../migrations/3/addresses.sql")),
        MigrationStep::Rust(crate::addresses::draw_key),
        MigrationStep::Sql(include_str!("../migrations/3/rooms.sql")),
    ],
];

const FORMAT: usize = MIGRATIONS.len();

/// How long a process waits for another's migration.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

/// Marks a database as ours, and holds its format and its other single values.
const MARK: &str = "CREATE TABLE mastermind (name TEXT PRIMARY KEY, value TEXT NOT NULL)";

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
    known_format(stored.and_then(|mut row| row.optional_text()))
}

fn known_format(stored: Option<String>) -> Result<usize> {
    let found = stored.and_then(|text| text.parse().ok());
    match found.ok_or_else(|| StoreError::Damaged("its format number cannot be read".to_owned()))? {
        found if found > FORMAT => Err(StoreError::NewerFormat { found, known: FORMAT }),
        found => Ok(found),
    }
}

/// Fails once another release has migrated the database, or an older copy has been restored.
pub(crate) fn check_format(stored: Option<String>) -> Result<()> {
    match known_format(stored)? {
        FORMAT => Ok(()),
        older => Err(StoreError::Unavailable(format!(
            "it has gone back to format {older}; start again to migrate it"
        ))),
    }
}

/// Brings the database up to today's format, in one transaction. Of several processes that start
/// together, the first migrates, and the others wait and then find nothing left to do.
pub(crate) fn migrate(source: &Source, policy: Policy) -> Result<()> {
    let started = Instant::now();
    loop {
        match try_to_migrate(source.connect(Access::Alone)?.as_mut(), policy) {
            Err(StoreError::Locked) if started.elapsed() < LONGEST_WAIT => {
                tracing::info!("waiting for another process, to migrate the database");
            }
            outcome => return outcome,
        }
    }
}

fn try_to_migrate(connection: &mut dyn Connection, policy: Policy) -> Result<()> {
    // Looking first lets a command start without waiting for any writer.
    connection.begin(Access::Read)?;
    let is_current = format_of(connection)? == FORMAT;
    connection.commit(Vec::new())?;
    if is_current {
        return Ok(());
    }

    connection.begin(Access::Alone)?;
    let format = format_of(connection)?;
    if format == 0 {
        connection.define(MARK)?;
    } else if format < FORMAT {
        tracing::info!(from = format, to = FORMAT, "migrating the database");
    }
    for step in MIGRATIONS[format..].iter().copied().flatten() {
        match step {
            MigrationStep::Sql(script) => connection.define(script)?,
            MigrationStep::Rust(run) => run(connection, policy)?,
        }
    }
    connection.execute(SET_VALUE, params!["format", FORMAT.to_string()])?;
    connection.commit(Vec::new())
}
