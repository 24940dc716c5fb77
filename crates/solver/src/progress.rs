//! Progress through work whose shape is not known beforehand.

use std::sync::atomic::{AtomicU64, Ordering};

/// Fine enough for a smooth bar, and coarse enough that reporting costs nothing.
const STEPS: u64 = 10_000;

/// How far a build has come. The steps are not equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Steps done. Reports from different threads may arrive out of order.
    pub done: u64,
    /// Steps in all.
    pub total: u64,
}

pub(crate) struct Meter<'a> {
    done: AtomicU64,
    report: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Meter<'a> {
    pub(crate) fn new(report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { done: AtomicU64::new(0), report }
    }

    pub(crate) fn whole(&self) -> Share<'_> {
        Share { meter: self, steps: STEPS }
    }
}

/// Some steps of the whole. They count as done when the share is dropped, however its work ended.
pub(crate) struct Share<'a> {
    meter: &'a Meter<'a>,
    steps: u64,
}

impl Share<'_> {
    /// Takes a fraction of what is left, for a smaller piece of work.
    pub(crate) fn take(&mut self, part: usize, of: usize) -> Self {
        let steps = if self.steps == 0 { 0 } else { self.steps * part as u64 / of as u64 };
        self.steps -= steps;
        Self { meter: self.meter, steps }
    }

    /// A share for work that is too quick to show.
    pub(crate) fn none(&self) -> Self {
        Self { meter: self.meter, steps: 0 }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        if self.steps > 0 {
            let done = self.meter.done.fetch_add(self.steps, Ordering::Relaxed) + self.steps;
            (self.meter.report)(Progress { done, total: STEPS });
        }
    }
}
