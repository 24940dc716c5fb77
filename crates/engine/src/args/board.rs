use mastermind_rules::{Board, CodeError, Pegs, Secret};
use mastermind_words::say;

use crate::{Error, ErrorCode, Result};

/// Reads the argument `secret`.
pub fn chosen_secret(written: Option<&Pegs>, board: &Board) -> Result<Secret> {
    let refusal = |error| match error {
        CodeError::Empty { pegs } => {
            ErrorCode::MissingSecret.because(say!("request-no-secret", pegs))
        }
        _ => Error::from(error),
    };
    let code = written.map_or_else(|| board.code(&[]), |pegs| pegs.secret(board));
    code.map(Secret::new).map_err(|error| refusal(error).at("secret"))
}
