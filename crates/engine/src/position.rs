//! A game played elsewhere, from what was typed to a board and its rows.

use mastermind_rows::{RowError, Transcript, TranscriptError, parse_rows};
use mastermind_rules::{Board, CodeError, KeyPegs, Row};
use mastermind_words::{Say, Text, say};

use crate::args::{Solve, SolveRow};
use crate::remedy::Remedies;
use crate::{Error, ErrorCode, Result};

/// Finding a remedy reads the text a dozen times, so a longer one gets none.
const REMEDIED_BYTES: usize = 16 << 10;

#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    /// A guess may repeat a symbol although the secret may not.
    pub rows: Vec<Row>,
    /// The lines of the text, from 1, that were passed over as no rows.
    pub skipped_lines: Vec<usize>,
}

/// Why the arguments are no position, and the settings that would make them one.
#[derive(Debug)]
pub struct Unread {
    pub error: Box<Error>,
    pub remedies: Remedies,
}

impl From<Error> for Unread {
    fn from(error: Error) -> Self {
        Self { error: error.into(), remedies: Remedies::default() }
    }
}

impl From<Unread> for Error {
    fn from(Unread { error, remedies }: Unread) -> Self {
        match remedies.spelled(|name, value| format!("{name}={value}")) {
            Some(ways) => {
                let message = say!("request-other-board", cause = error.message.clone(), ways);
                Self { message, offers: remedies.offers().into(), ..*error }
            }
            None => *error,
        }
    }
}

impl Solve {
    pub fn position(&self) -> Result<Position, Unread> {
        let text = self.rows.as_deref().unwrap_or_default();
        let (board, written) = self.read_text(self.board.board().map_err(Error::from)?, text)?;
        if self.history.len() + written.rows.len() > Board::GUESS_CEILING.into() {
            let (param, most) = ("history", Board::GUESS_CEILING.to_string());
            return Err(Error::invalid(param, say!("request-too-many-rows", param, most)).into());
        }
        let mut rows = self.read_history(&board).map_err(|(turn, cause)| Unread {
            error: refusal(
                &cause,
                say!("rows-at-row", number = turn, cause = cause.say()),
                "history",
            )
            .into(),
            remedies: Remedies::find(board, |board| self.read_history(board).err().map(|it| it.1)),
        })?;
        rows.extend(written.rows);
        Ok(Position { board, rows, skipped_lines: written.skipped })
    }

    fn read_history(&self, board: &Board) -> Result<Vec<Row>, (usize, RowError)> {
        let read = |&SolveRow { ref guess, black, white }: &SolveRow| {
            let guess = guess.guess(&board.with_repeats())?;
            mastermind_rows::row(board, guess.ids(), KeyPegs { black, white })
        };
        let rows = self.history.iter().zip(1..);
        rows.map(|(row, turn)| read(row).map_err(|cause| (turn, cause))).collect()
    }

    /// On six colours, text that names white or black is from the boxed game.
    fn read_text(&self, board: Board, text: &str) -> Result<(Board, Transcript), Unread> {
        let read = |board: Board| parse_rows(&board, text).map(|written| (board, written));
        // A board copied from the console may have those two colours in its legend alone.
        let has_legend = text.contains("[W]");
        let read = match (read(board), self.boxed()) {
            (Ok(usual), Some(boxed)) if has_legend => read(boxed).or(Ok(usual)),
            (Err(usual), Some(boxed)) => read(boxed)
                .map_err(|boxed| if gets_further(&boxed, &usual) { boxed } else { usual }),
            (usual, _) => usual,
        };
        read.map_err(|error| Unread {
            error: refusal(&error.cause, explained(&board, &error), "rows").into(),
            remedies: Remedies::find(board, |tried| match text.len() > REMEDIED_BYTES {
                true => Some(RowError::TooLong),
                false => parse_rows(tried, text).err().map(|it| it.cause),
            }),
        })
    }

    fn boxed(&self) -> Option<Board> {
        self.board.boxed().filter(|_| self.history.is_empty())?.board().ok()
    }
}

fn gets_further(one: &TranscriptError, other: &TranscriptError) -> bool {
    let progress = |error: &TranscriptError| {
        (
            error.line,
            !matches!(error.cause, RowError::NoGuess | RowError::Guess(CodeError::Unknown { .. })),
        )
    };
    progress(one) > progress(other)
}

/// A spreadsheet saves `0123` as `123`.
fn explained(board: &Board, error: &TranscriptError) -> Text {
    let has_zero = board.symbols().is_some_and(|symbols| symbols.chars().contains(&'0'));
    match error.cause {
        RowError::Guess(CodeError::Length { pegs, given }) if has_zero && given < pegs.into() => {
            say!("request-lost-zero", cause = error.say())
        }
        _ => error.say(),
    }
}

fn refusal(cause: &RowError, message: Text, param: &str) -> Error {
    let code = match cause {
        RowError::Guess(error) => Error::from(error.clone()).code,
        _ => ErrorCode::InvalidArgument,
    };
    code.because(message).at(param)
}
