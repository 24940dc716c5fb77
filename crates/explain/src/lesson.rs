//! How hard reasoning is: three levels, and the eight lessons that climb through them.

use mastermind_rules::Choice;
use mastermind_words::{Text, say};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// The hardest technique that some rows need, for someone who always takes the easiest step.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

/// One way of reasoning. Each builds on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Lesson {
    /// A row with no key pegs rules out its symbols, and blacks count the pegs in place.
    Blacks,
    /// Blacks and whites together count the pegs that are in the code.
    Counting,
    /// A white, or the lack of one, says where a symbol is.
    Whites,
    /// The pegs of the code that a row did not match must be something.
    Missing,
    /// Two rows that differ in few holes.
    CompareHoles,
    /// Two rows that differ in few symbols.
    CompareColors,
    /// Two rows that between them account for the code.
    AddRows,
    /// Try a possibility, and follow it until it breaks a row.
    Suppose,
}

impl Level {
    /// The name to show, such as `Easy`.
    pub fn label(self) -> Text {
        say!("label-level", level = self.name())
    }
}

impl Lesson {
    /// The name to show, such as `Comparing holes`.
    pub fn label(self) -> Text {
        say!("label-lesson", lesson = self.name())
    }

    /// The level of its puzzles.
    pub fn level(self) -> Level {
        match self {
            Self::Blacks | Self::Counting | Self::Whites | Self::Missing => Level::Easy,
            Self::CompareHoles | Self::CompareColors | Self::AddRows => Level::Medium,
            Self::Suppose => Level::Hard,
        }
    }
}
