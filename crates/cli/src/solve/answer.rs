//! The solver's answer to a position.

use std::io;

use anyhow::Result;
use mastermind_rules::{KeyPegs, Row};
use mastermind_service::Position;
use mastermind_service::views::{Conflict, Solution};
use mastermind_solver::Strategy;
use mastermind_words::{Text, say};

use crate::terminal::pieces::{self, Look};
use crate::terminal::{bold, joined, show, tell};

const FIXES_SHOWN: usize = 5;

pub(super) struct Answer {
    pub(super) position: Position,
    pub(super) solution: Solution,
}

impl Answer {
    pub(super) fn new(position: Position, strategy: Option<Strategy>) -> Result<Self> {
        Ok(Self { solution: position.solve(strategy)?, position })
    }

    pub(super) fn is_won(&self) -> bool {
        self.solution.conflict.is_none() && self.position.rows.iter().any(Row::wins)
    }

    pub(super) fn suggestion(&self) -> Option<&str> {
        self.solution.suggestion.as_ref().map(|code| &*code.letters)
    }

    pub(super) fn show_rows(&self, skipped: usize) -> io::Result<()> {
        pieces::rows(&self.position).skip(skipped).try_for_each(show)
    }

    pub(super) fn show_advice(&self) -> io::Result<()> {
        let Solution { remaining_codes, sample, conflict, message, .. } = &self.solution;
        let Position { board, rows, .. } = &self.position;
        if self.is_won() {
            return tell(joined!('\n', bold(say!("assistant-solved", count = rows.len()))));
        }
        tell(joined!('\n', message))?;
        if *remaining_codes > 1 && !rows.is_empty() {
            let codes = Text::commas(sample.iter().map(|code| code.letters.clone()));
            tell(match *remaining_codes > sample.len() as u64 {
                true => say!("assistant-some-codes", codes),
                false => say!("assistant-all-codes", codes),
            })?;
        }
        if let Some(letters) = self.suggestion() {
            show(joined!("     ", Look::from(board).code(letters)))?;
        }
        conflict.as_ref().map_or(Ok(()), |conflict| self.show_fixes(conflict))
    }

    fn show_fixes(&self, conflict: &Conflict) -> io::Result<()> {
        let style = self.position.board.key_style();
        conflict.fixes.iter().take(FIXES_SHOWN).try_for_each(|fix| {
            let earned = style.earned(KeyPegs { black: fix.black, white: fix.white });
            tell(joined!(
                "  ",
                say!("assistant-fix", row = fix.turn, earned, count = fix.remaining_codes)
            ))
        })
    }
}
