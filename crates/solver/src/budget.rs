//! Limits on work. Work is counted, never timed, so a position gets one answer on every machine.

/// Work that may still be done, in passes: a pass scores one guess against up to 256 codes for
/// one total of key pegs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget(u64);

/// The work would not fit the budget.
#[derive(Debug)]
pub(crate) struct Exhausted;

impl Budget {
    pub(crate) const UNLIMITED: Self = Self(u64::MAX);

    pub(crate) const fn new(passes: u64) -> Self {
        Self(passes)
    }

    pub(crate) fn left(self) -> u64 {
        self.0
    }

    /// Checks that there is room for some work, and takes nothing.
    pub(crate) fn afford(self, passes: u64) -> Result<(), Exhausted> {
        if passes <= self.0 { Ok(()) } else { Err(Exhausted) }
    }

    pub(crate) fn spend(&mut self, passes: u64) -> Result<(), Exhausted> {
        let afforded = self.afford(passes);
        self.0 = self.0.saturating_sub(passes);
        afforded
    }
}
