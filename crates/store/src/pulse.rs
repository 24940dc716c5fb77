use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// How the last batch that wrote something ended.
#[derive(Default)]
pub(crate) struct Pulse(Mutex<Option<Beat>>);

#[derive(Clone, Copy)]
pub(crate) enum Beat {
    Stored(Instant),
    Failed,
}

impl Pulse {
    pub(crate) fn last(&self) -> MutexGuard<'_, Option<Beat>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn stored(&self) {
        *self.last() = Some(Beat::Stored(Instant::now()));
    }

    pub(crate) fn failed(&self) {
        *self.last() = Some(Beat::Failed);
    }
}
