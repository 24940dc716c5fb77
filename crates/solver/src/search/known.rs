//! What one stage of the search passes to the next.

use mastermind_kernel::split::ANSWERS;

/// What is known of a set's total.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    /// No strategy does better.
    pub(super) total: u32,
    /// Some strategy does as well.
    pub(super) exact: bool,
    /// As in [`Inherited`].
    pub(super) parts: u8,
}

/// What a set inherits from the sets that it is a part of.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    /// The guesses allowed.
    pub(super) depth: u8,
    /// No guess splits it into more parts than this, with a win counting as [`super::WIN`].
    pub(super) parts: u8,
}

/// Bounds on the parts of a guess, by the numbers of their answers.
pub(super) struct Sifted {
    pub(super) totals: [u32; ANSWERS],
    /// A bit for each total that is exact, given three guesses.
    pub(super) exact: u64,
}

impl Sifted {
    pub(super) const NOTHING: Self = Self { totals: [0; _], exact: 0 };
}
