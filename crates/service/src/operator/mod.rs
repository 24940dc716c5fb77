//! What the operator does from the command line. No transport offers any of it.

mod archive;
mod export;
mod import;
mod players;

use std::path::Path;

pub use export::{Export, Exported};
pub use import::Imported;
use mastermind_store::{Store, StoreError};
pub use players::Removed;

/// Why an export, an import or a listing stopped. An import then has changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error(transparent)]
    Refused(#[from] crate::Error),
}

/// Copies a SQLite database that may be in use to a new file.
pub fn backup(database: &Path, copy: &Path) -> Result<(), StoreError> {
    Store::backup(database, copy)
}

/// Visits every row of a table while holding only a page of them. `page` gets the last row seen
/// and the page's size.
fn each<S, T>(
    source: &mut S,
    page: impl Fn(&mut S, Option<&T>, u32) -> Result<Vec<T>, StoreError>,
    mut visit: impl FnMut(&mut S, &T) -> Result<(), TransferError>,
) -> Result<(), TransferError> {
    let mut rows = Vec::new();
    loop {
        rows = page(source, rows.last(), 500)?;
        if rows.is_empty() {
            return Ok(());
        }
        rows.iter().try_for_each(|row| visit(source, row))?;
    }
}
