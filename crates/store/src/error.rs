use std::fmt::Display;
use std::path::Path;

use mastermind_engine::{Error, ErrorCode};
use mastermind_words::say;

/// Why the database did not do what was asked. Nothing was half written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("it is not a Mastermind database")]
    Foreign,
    #[error("it is damaged ({0}); restore it from a backup")]
    Damaged(String),
    /// One row is spoiled. The rest of the database is sound, and trying again will not help.
    #[error("a stored {0} cannot be read")]
    Unreadable(&'static str),
    #[error("it has format {found}, newer than this release's {known}; upgrade mastermind")]
    NewerFormat { found: usize, known: usize },
    #[error("another process has been writing to it for too long")]
    Locked,
    /// A full disk or a lost connection: trying again later may work.
    #[error("{0}")]
    Unavailable(String),
}

impl StoreError {
    pub(crate) fn unavailable(cause: impl ToString) -> Self {
        Self::Unavailable(cause.to_string())
    }

    pub(crate) fn in_file(path: &Path, problem: impl Display) -> Self {
        Self::Unavailable(format!("{}: {problem}", path.display()))
    }

    pub(crate) fn unreadable(what: &'static str) -> Self {
        Self::Unreadable(what)
    }

    pub(crate) fn overloaded() -> Self {
        Self::unavailable("too many requests are waiting for the database")
    }

    pub(crate) fn abandoned() -> Self {
        Self::unavailable("the transaction was abandoned")
    }

    pub(crate) fn late() -> Self {
        Self::unavailable("the request's time ran out while it waited")
    }
}

impl From<mastermind_dialer::Error> for StoreError {
    fn from(error: mastermind_dialer::Error) -> Self {
        Self::unavailable(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        if let StoreError::Unreadable(_) = error {
            let spoiled = ErrorCode::Internal.because(say!("server-damaged"));
            return Self { cause: Some(error.to_string()), ..spoiled };
        }
        let busy = ErrorCode::Busy.because(say!("server-no-database"));
        Self { cause: Some(error.to_string()), ..busy.retry_after(1) }
    }
}
