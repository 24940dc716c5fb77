//! What a win is worth.

use mastermind_words::{Text, say};
use strum::{IntoStaticStr, VariantArray};

use crate::{Board, Choice, Preset, Row};

pub(crate) const HINT_PENALTY: u32 = 10;
/// Stands in for the guess limit where people are scored against each other.
pub(crate) const UNLIMITED_PAR: u16 = 20;

/// What winning an unlimited game earns, by its penalty. The best is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Reward {
    Gold,
    Silver,
    Bronze,
    Finisher,
}

impl Reward {
    /// Points, and the greatest penalty that earns it on Code Breaker's own board.
    fn terms(self) -> (u32, Option<f64>) {
        match self {
            Self::Gold => (600, Some(45.0)),
            Self::Silver => (400, Some(70.0)),
            Self::Bronze => (200, Some(100.0)),
            Self::Finisher => (100, None),
        }
    }

    /// Its name in a player's language.
    pub fn label(self) -> Text {
        say!("label-reward", reward = self.name())
    }

    /// Its points, before the board's difficulty scales them into a score.
    pub fn points(self) -> u32 {
        self.terms().0
    }

    /// The greatest penalty that earns it on `board`, or `None` if any does.
    pub fn up_to(self, board: &Board) -> Option<u32> {
        let effort = |board: &Board| f64::from(board.pegs()) * board.difficulty();
        let scale = effort(board) / effort(&Preset::CodeBreaker.board());
        self.terms().1.map(|penalty| (penalty * scale).round() as u32)
    }

    pub(crate) fn earned(board: &Board, penalty: u32) -> Self {
        let reached = |reward: &Self| reward.up_to(board).is_some_and(|most| penalty <= most);
        Self::ALL.iter().copied().find(reached).unwrap_or(Self::Finisher)
    }
}

impl Board {
    /// The information in a secret, as a multiple of the classic board's.
    pub fn difficulty(&self) -> f64 {
        let exact = (self.code_space() as f64).ln() / 1296f64.ln();
        // Ratios such as 3/4 must come out exact whatever the platform's logarithm, or a score
        // that ends in a half would round differently from one machine to the next.
        (exact * 1e12).round() / 1e12
    }

    /// What one hint costs: points of score with a guess limit, else penalty.
    pub fn hint_cost(&self) -> u32 {
        self.max_guesses.map_or(HINT_PENALTY, |limit| self.share_of_full_score(1, limit))
    }

    pub(crate) fn share_of_full_score(&self, spare_guesses: u16, limit: u16) -> u32 {
        (1000.0 * f64::from(spare_guesses) * self.difficulty() / f64::from(limit)).round() as u32
    }

    /// What a row adds to the penalty of an unlimited game.
    pub fn penalty(&self, row: &Row) -> u32 {
        let marks = row.marks(self);
        u32::from(row.key_pegs.white + 2 * marks.empty + 3 * marks.wrong)
    }
}
