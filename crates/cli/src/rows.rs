//! The arguments that give a game played elsewhere.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mastermind_service::args::{Settings, Solve};
use mastermind_service::{Position, Unread};
use mastermind_text::decoded;
use mastermind_words::{Say, Text, say};

use crate::board::{self, BoardFlags};
use crate::failure::{because, reason};
use crate::terminal::note;
use crate::usage;

/// A thousand rows with long comments take a tenth of this.
const MAX_FILE_BYTES: u64 = 1 << 20;

const LINES_NAMED: usize = 20;

#[derive(clap::Args)]
pub(crate) struct RowFlags {
    /// The guesses so far, each with the key pegs that it earned
    #[arg(value_name = "GUESS=BLACK,WHITE", allow_negative_numbers = true)]
    rows: Vec<String>,
    /// Read the first rows from this file, one a line, or from standard input if it is -
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) board: BoardFlags,
}

impl RowFlags {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.file.is_none()
    }

    /// Reads the rows, and says which lines were none.
    pub(crate) fn position(&self) -> Result<Position> {
        let settings = self.board.settings();
        let mut lines = Vec::from_iter(self.file.as_deref().map(read_file).transpose()?);
        lines.extend(rejoined(&self.rows, |row| is_row(&settings, row)));
        let position = position(&settings, lines.join("\n"))?;
        let skipped = &position.skipped_lines;
        if !skipped.is_empty() {
            let lines = Text::commas(skipped.iter().take(LINES_NAMED).map(usize::to_string));
            note(say!("assistant-skipped", lines, more = skipped.len() > LINES_NAMED));
        }
        Ok(position)
    }
}

/// Rows that cannot be read are wrong usage.
pub(crate) fn position(settings: &Settings, text: String) -> Result<Position> {
    board::checked(settings)?;
    let request = Solve { board: settings.clone(), rows: Some(text), ..Solve::default() };
    request.position().map_err(|Unread { error, remedies }| match remedies.spelled(usage::flag) {
        Some(flags) => usage::wrong(say!("assistant-other-board", reason = error.say(), flags)),
        None => usage::wrong(error.say()),
    })
}

pub(crate) fn is_row(settings: &Settings, text: &str) -> bool {
    position(settings, text.to_owned()).is_ok_and(|read| read.rows.len() == 1)
}

fn read_file(path: &Path) -> Result<String> {
    let is_stdin = path.as_os_str() == "-";
    let read = || {
        let file: Box<dyn Read> =
            if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        decoded(file).take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, because(say!("assistant-file-too-long")));
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        text.ok_or_else(|| because(say!("assistant-file-not-text")))
    };
    read().map_err(|error| {
        let (file, reason) = (path.display().to_string(), reason(error));
        because(match is_stdin {
            true => say!("assistant-cannot-read-input", reason),
            false => say!("assistant-cannot-read", file, reason),
        })
    })
}

/// Puts together the rows that a shell cut at their spaces, such as `red red blue blue = 1, 0`.
fn rejoined(args: &[String], is_row: impl Fn(&str) -> bool) -> Vec<String> {
    /// Eight pegs and a lock puzzle's phrase have fewer words.
    const MOST_WORDS: usize = 32;
    let mut rows: Vec<String> = Vec::new();
    for arg in args {
        let is_unfinished = |row: &&mut String| match row.contains('=') {
            true => row.ends_with('=') || (row.ends_with(',') && !arg.contains('=')),
            false if row.split(' ').nth(MOST_WORDS).is_some() => false,
            // After `1122 0` the whites may still come.
            false => arg.len() == 1 || arg.starts_with('=') || !is_row(row),
        };
        match rows.last_mut().filter(is_unfinished) {
            Some(row) => *row = format!("{row} {arg}"),
            None => rows.push(arg.clone()),
        }
    }
    rows
}
