/// Why the database did not do what was asked. Nothing was half written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("it is not a Mastermind database")]
    Foreign,
    #[error("it is damaged ({0}); restore it from a backup")]
    Damaged(String),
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

    pub(crate) fn unreadable(what: &str) -> Self {
        Self::Damaged(format!("a stored {what} cannot be read"))
    }
}
