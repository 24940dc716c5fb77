//! The rows of a game played elsewhere, as people write them.
//!
//! A misread row gives a wrong answer that looks right. So nothing is guessed at: a sign that is
//! not known is refused by name, and so is text that has two readings.
//!
//! ```
//! let bulls = mastermind_rules::Preset::Bulls.board();
//! let read = mastermind_rows::parse_rows(&bulls, "# Tuesday\n0324: 1A2B\n5678: 1B")?;
//! assert_eq!(bulls.letters(read.rows[1].guess), "5678");
//! assert_eq!(read.rows[1].key_pegs.to_string(), "1 white");
//! # Ok::<(), mastermind_rows::TranscriptError>(())
//! ```
#![warn(missing_docs)]

mod decoration;
mod error;
mod header;
mod keys;
mod line;
mod transcript;
mod words;

pub use error::{KeyPegsError, RowError, TranscriptError};
use keys::Form;
use line::{LineReader, WrittenRow};
use mastermind_rules::{Board, KeyPegs, Row};

/// The rows that some text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The rows, in order.
    pub rows: Vec<Row>,
    /// The lines, from 1, that were passed over as titles or remarks. Blank lines, comments and a
    /// header that was understood are not among them.
    pub skipped: Vec<usize>,
}

/// Reads key pegs: `1,2`, `1 black, 2 white`, `B=1 W=2`, `bww`, `1A2B`, `+--`, `+1 -2`, `●○○`,
/// `✓▼▼✗`, `1 bull 2 cows`, `none`, or `one digit is correct and well placed`.
pub fn parse_key_pegs(board: &Board, text: &str) -> Result<KeyPegs, KeyPegsError> {
    Ok(LineReader::new(board, false).keys.read(&board.plain(text))?.key_pegs)
}

/// The row of a game played elsewhere, if a guess can earn that many key pegs.
pub fn row(board: &Board, ids: &[u8], key_pegs: KeyPegs) -> Result<Row, RowError> {
    let LineReader { board, keys } = LineReader::new(board, false);
    Ok(Row { guess: board.guess(ids)?, key_pegs: keys.within_pegs(key_pegs)? })
}

/// Reads one row: a number if it has one, a guess, and then its
/// [key pegs](parse_key_pegs). The guess may repeat a symbol on any board.
pub fn parse_row(board: &Board, text: &str) -> Result<Row, RowError> {
    Ok(LineReader::new(board, false).read(without_comment(board, &board.plain(text)))?.row())
}

/// Reads a row from each line, as typed, saved by a spreadsheet, or copied from the console.
/// There may be blank lines, `#` comments, a header, and remarks that say nothing of a row.
pub fn parse_rows(board: &Board, text: &str) -> Result<Transcript, TranscriptError> {
    let text = board.plain(text).replace("\r\n", "\n");
    let (mut rows, mut skipped) = LineReader::new(board, false).read_all(&text)?;
    if rows.iter().any(|row| row.keys.form == Form::WithA) {
        (rows, skipped) = LineReader::new(board, true).read_all(&text)?;
    }
    Ok(Transcript { rows: rows.into_iter().map(WrittenRow::row).collect(), skipped })
}

/// The line without its comment, which starts at a `#` that follows a space or nothing. The
/// `#1` that numbers a row is none, nor is a `#` that is one of the board's symbols, nor a
/// spreadsheet's error such as `#N/A`.
pub fn without_comment<'a>(board: &Board, line: &'a str) -> &'a str {
    const ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
    let line = line.trim();
    let starts_comment = |&(at, _): &(usize, &str)| match &line[..at] {
        _ if board.is_own_char('#') => false,
        _ if ERRORS.iter().any(|error| line[at..].starts_with(error)) => false,
        before if line[at + 1..].starts_with(|c: char| c.is_ascii_digit()) => {
            before.trim_end().contains(|c: char| !c.is_alphabetic()) && before.ends_with(' ')
        }
        before => before.is_empty() || before.ends_with(char::is_whitespace),
    };
    line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| line[..at].trim_end())
}
