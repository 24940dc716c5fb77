//! The ways to choose a guess.

use mastermind_kernel::measure::Measure;
use mastermind_rules::{Board, Choice};
use mastermind_words::{Text, say};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::reach;

/// A way to choose the next guess.
///
/// Each guess splits the remaining codes by the key pegs that it would earn, and all strategies but
/// [`Optimal`](Self::Optimal) look no further: they take the best split. Ties go to a guess that
/// may be the secret, then to the lowest code.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The smallest largest part (Knuth, 1977).
    #[default]
    Knuth,
    /// The most parts (Kooi, 2005).
    MostParts,
    /// The most information.
    Entropy,
    /// The fewest codes left on average.
    ExpectedSize,
    /// No weighing at all: the lowest code that may be the secret.
    Simple,
    /// Perfect play: the fewest guesses on average. Where that is out of reach, which is on every
    /// board that it does not [`suit`](Self::suits), advice is that of `ExpectedSize`, and not exact.
    Optimal,
}

impl Strategy {
    /// Whether hints and games on this board can follow the strategy within their work budget.
    pub fn suits(self, board: &Board) -> bool {
        self != Self::Optimal || reach::covers(board)
    }

    /// What to show in a list of them, such as `Most different answers`.
    pub fn label(self) -> Text {
        say!("label-strategy", strategy = self.name())
    }

    /// What the strategy minimises on sets of up to `codes`, if it weighs guesses.
    pub(crate) fn measure(self, codes: usize) -> Option<Measure> {
        match self {
            Self::Knuth => Some(Measure::Largest),
            Self::MostParts => Some(Measure::sum(codes, |size| size.saturating_sub(1))),
            Self::Entropy => Some(Measure::entropy(codes)),
            Self::ExpectedSize | Self::Optimal => Some(Measure::sum(codes, |size| size * size)),
            Self::Simple => None,
        }
    }
}
