//! The rows of a game played elsewhere, as they were typed.

use anyhow::{Result, ensure};
use mastermind_rows::{RowError, parse_key_pegs, parse_row};
use mastermind_rules::Board;
use mastermind_service::args::Settings;
use mastermind_solver::Strategy;
use mastermind_words::{Say, say};

use super::answer::Answer;
use crate::failure::because;
use crate::rows;
use crate::terminal::typed;

#[derive(Clone)]
pub(super) struct Worksheet {
    pub(super) settings: Settings,
    pub(super) strategy: Option<Strategy>,
    /// They stay text, because a later row may change the palette, or what a lone B means.
    pub(super) lines: Vec<String>,
}

impl Worksheet {
    pub(super) fn solve(&self) -> Result<Answer> {
        let position = rows::position(&self.settings, self.lines.join("\n"))?;
        ensure!(position.rows.len() == self.lines.len(), because(say!("assistant-no-new-row")));
        Answer::new(position, self.strategy)
    }

    pub(super) fn extended(&self, text: &str, answer: &Answer) -> Result<Self> {
        let mut sheet = self.clone();
        sheet.lines.push(line(&self.settings, &answer.position.board, text, answer.suggestion())?);
        Ok(sheet)
    }

    pub(super) fn edited(&self, text: &str, answer: &Answer) -> Result<Self> {
        let form = || because(say!("assistant-edit-form"));
        let (turn, text) = text.trim().split_once(char::is_whitespace).ok_or_else(form)?;
        let turn = turn.parse::<usize>().ok().ok_or_else(form)?;
        let index = turn.checked_sub(1).filter(|&index| index < self.lines.len());
        let index = index.ok_or_else(|| because(say!("assistant-no-row", row = turn)))?;
        let (board, mut sheet) = (&answer.position.board, self.clone());
        let guess = board.letters(answer.position.rows[index].guess);
        sheet.lines[index] = line(&self.settings, board, text, Some(&guess))?;
        Ok(sheet)
    }
}

/// A whole row, or key pegs alone for the guess that is understood.
fn line(
    settings: &Settings,
    board: &Board,
    text: &str,
    understood: Option<&str>,
) -> Result<String> {
    let row = parse_row(board, text);
    // Red key pegs, as in rrww, could be a guess that still lacks its own.
    let lacks_key_pegs = text.contains(['r', 'R']) && rows::is_row(settings, &format!("{text}=0"));
    match (parse_key_pegs(board, text), row) {
        (_, Ok(_)) if text.contains('=') => Ok(text.to_owned()),
        (Ok(_), _) if !lacks_key_pegs => {
            let stuck = || say!("assistant-mend-first", undo = typed("undo"), edit = typed("edit"));
            Ok(format!("{}={text}", understood.ok_or_else(|| because(stuck()))?))
        }
        (Err(why), Err(RowError::Guess(_) | RowError::NoGuess))
            if !text.contains('=') && !rows::is_row(settings, text) =>
        {
            Err(because(say!("assistant-or-row", reason = why.say())))
        }
        _ => Ok(text.to_owned()),
    }
}
