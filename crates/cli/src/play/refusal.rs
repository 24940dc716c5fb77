//! What to tell a player whose line was no guess.

use mastermind_rules::{Board, CodeError, Color};
use mastermind_service::{Error, ErrorCode, Remedies};
use mastermind_words::{Text, say};

use crate::failure::reason;
use crate::terminal::{sentence, typed};
use crate::usage;

/// The refusal, with the flags that would have taken the line, or else a pointer to the commands.
pub(super) fn explain(error: Error, board: &Board, line: &str) -> Text {
    let is_color = Color::from_name(line).is_some();
    let fault = |board: &Board| match board.parse_guess(line) {
        Err(CodeError::Length { .. }) if is_color => None,
        other => other.err().map(Into::into),
    };
    let is_word = line.chars().all(char::is_alphabetic) && !is_color;
    // One wrong letter in a run of the right length is a slip of the finger.
    let strays = line.matches(|c: char| board.parse_peg(&c.to_string()).is_err()).count();
    let is_slip = strays == 1 && line.chars().count() == usize::from(board.pegs());
    let (is_unknown, refusal) = (error.code == ErrorCode::InvalidColour, sentence(reason(error)));
    match Remedies::find(*board, fault).spelled(usage::flag) {
        _ if !is_unknown => refusal,
        _ if is_word && !is_slip => {
            say!("play-no-command", line = format!("{line:.24}"), help = typed("help"))
        }
        Some(flags) => Text::sentences([refusal, say!("play-other-board", flags)]),
        None => refusal,
    }
}
