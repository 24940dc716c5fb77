//! The rows of a game played elsewhere, as they were typed.

use anyhow::{Context, Result};
use mastermind_rules::{Board, CodeError, KeyPegs, Row};
use mastermind_service::Named;
use mastermind_service::args::{self, BoardSettings, Pegs, SolveRow};
use mastermind_solver::Strategy;

use super::answer::Answer;
use super::key_pegs;
use super::symbols::Symbols;
use crate::{board, usage};

/// The guess stays text, because a later row may change which palette it is read in.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) guess: String,
    pub(super) key_pegs: KeyPegs,
}

impl Entry {
    pub(super) fn parse(text: &str, pegs: u8) -> Result<Self> {
        let (guess, earned) =
            text.split_once('=').context("write a row as GUESS=BLACK,WHITE, such as 1122=1,0")?;
        Ok(Self { guess: guess.to_owned(), key_pegs: key_pegs::parse(earned, pegs)? })
    }
}

#[derive(Clone)]
pub(super) struct Worksheet {
    settings: BoardSettings,
    board: Board,
    symbols: Option<Symbols>,
    strategy: Option<Strategy>,
    pub(super) rows: Vec<Entry>,
}

impl Worksheet {
    pub(super) fn new(
        mut settings: BoardSettings,
        symbols: Option<Symbols>,
        strategy: Option<Strategy>,
    ) -> Result<Self> {
        if let Some(count) = symbols.as_ref().map(Symbols::count) {
            if *settings.colors.get_or_insert(count) != count {
                return Err(usage::wrong(format!("--colors disagrees with the {count} --symbols")));
            }
            settings.allow_blank_guesses = Some(false);
        }
        let board = board::checked(&settings)?;
        if symbols.is_some() && board.allow_blanks() {
            return Err(usage::wrong("--symbols has no blank; give it one more character instead"));
        }
        Ok(Self { settings, board, symbols, strategy, rows: Vec::new() })
    }

    pub(super) fn pegs(&self) -> u8 {
        self.board.pegs()
    }

    pub(super) fn solve(&self) -> Result<Answer> {
        let settings = self.settings_for_rows()?;
        let board = settings.board()?;
        let read = |(entry, turn): (&Entry, usize)| {
            let guess = match &self.symbols {
                Some(symbols) => symbols.read(&board, &entry.guess),
                None => board.parse_guess(&entry.guess).map_err(Into::into),
            };
            let guess = guess.map_err(|why| anyhow::anyhow!("row {turn}: {why}"))?;
            Ok(Row { guess, key_pegs: entry.key_pegs })
        };
        let rows = self.rows.iter().zip(1..).map(read).collect::<Result<Vec<_>>>()?;
        let request = |&Row { guess, key_pegs: KeyPegs { black, white } }: &Row| SolveRow {
            guess: Pegs::Text(board.letters(guess)),
            black,
            white,
        };
        let history = rows.iter().map(request).collect();
        let request = args::Solve { board: settings, history, strategy: self.strategy.map(Named) };
        Ok(Answer { solution: request.answer()?, board, rows, symbols: self.symbols.clone() })
    }

    /// On six colours, a row that names white or black is from the boxed game.
    fn settings_for_rows(&self) -> Result<BoardSettings> {
        let classic = board::with_classic_colors(self.settings.clone())?;
        let boxed = classic.board()?;
        let knows = |board: &Board, entry: &Entry| {
            !matches!(board.parse_guess(&entry.guess), Err(CodeError::UnknownColor { .. }))
        };
        let is_boxed = |entry| knows(&boxed, entry) && !knows(&self.board, entry);
        let follow = self.symbols.is_none() && self.rows.iter().any(is_boxed);
        Ok(if follow { classic } else { self.settings.clone() })
    }
}
