use mastermind_words::say;

use crate::{Choice, ErrorCode, Result};

/// A kind of help that an operator can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Feature {
    Hint,
    Solve,
    Debug,
}

impl Feature {
    pub fn require(self, disabled: &[Self]) -> Result<()> {
        if !disabled.contains(&self) {
            return Ok(());
        }
        Err(ErrorCode::Forbidden.because(say!("refusal-turned-off", feature = self.name())))
    }
}
