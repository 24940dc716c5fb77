//! `mastermind puzzle`

mod path;
mod sitting;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use mastermind_explain::{Lesson, Level};
use mastermind_service::args::{PuzzleChoice, Settings};
use mastermind_service::views::{Puzzle, Sheet};
use mastermind_service::{Named, Series, moment};
use mastermind_words::say;

use crate::board::BoardFlags;
use crate::database::Database;
use crate::failure::{self, reason};
use crate::language::spoken;
use crate::play;
use crate::terminal::note;
use crate::usage::{self, blame_flag, choice};

#[derive(clap::Args)]
#[command(after_help = "At the prompt, type the code, or one of why, answer, help and quit.\n\n\
    Examples:\n  mastermind puzzle --path\n  mastermind puzzle --daily\n  mastermind puzzle --level hard --seed 7\n  \
    mastermind puzzle --lock --level medium\n  \
    mastermind puzzle --count 6 --sheet puzzles.html\n  mastermind puzzle --count 100 --json")]
pub(crate) struct PuzzleCommand {
    /// Go on along the path, from two pegs to long proofs, and keep your stars in the database
    #[arg(long, conflicts_with_all = ["level", "lesson", "seed", "daily", "lock", "count", "json", "sheet"])]
    path: bool,
    /// easy takes one row at a time, medium compares two, and hard supposes [default: easy]
    #[arg(long, value_parser = choice::<Level>(), ignore_case = true)]
    level: Option<Level>,
    /// A puzzle that needs just this way of reasoning, and the earlier ones
    #[arg(long, value_parser = choice::<Lesson>(), ignore_case = true, conflicts_with = "level")]
    lesson: Option<Lesson>,
    /// The same board, level and seed give the same puzzle anywhere
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The puzzle of the day, or of a date as YYYY-MM-DD
    #[arg(long, value_name = "DATE", conflicts_with = "seed")]
    daily: Option<Option<String>>,
    /// A lock of three different digits
    #[arg(long, conflicts_with_all = ["preset", "colors", "palette", "symbols"])]
    lock: bool,
    /// How many different puzzles, up to 10000 [default: 1, or 6 on a sheet]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    /// Print each puzzle on a line, as the API gives it
    #[arg(long)]
    json: bool,
    /// Write the puzzles and an answer page to an HTML file, for printing
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    board: BoardFlags,
}

impl PuzzleCommand {
    pub(crate) fn run(self, database: &Database) -> Result<()> {
        if self.path {
            if self.board.settings() != Settings::default() {
                return Err(usage::wrong(say!("walk-own-boards")));
            }
            return crate::block_on(path::follow(database));
        }
        let today = || play::today().to_string();
        let choice = PuzzleChoice {
            board: if self.lock { lock(self.board.settings()) } else { self.board.settings() },
            level: self.level.map(Named),
            lesson: self.lesson.map(Named),
            seed: self.seed,
            daily: self.daily.map(|date| date.unwrap_or_else(today)),
        };
        let mut series = choice.series(&moment()?).map_err(blame_flag)?;
        match self.sheet {
            Some(path) => write_sheet(&path, series, self.count.unwrap_or(6)),
            None if self.json => (0..self.count.unwrap_or(1)).try_for_each(|_| {
                let puzzle = Puzzle::of(&series.next_different().map_err(blame_flag)?);
                Ok(writeln!(
                    io::stdout(),
                    "{}",
                    spoken().speak(|| serde_json::to_string(&puzzle))?
                )?)
            }),
            None => sitting::hold(series, self.count),
        }
    }
}

fn lock(settings: Settings) -> Settings {
    Settings {
        pegs: settings.pegs.or(Some(3)),
        symbols: Some("0123456789".to_owned()),
        allow_duplicates: Some(false),
        ..settings
    }
}

fn write_sheet(path: &Path, series: Series, count: u16) -> Result<()> {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        return Err(usage::wrong(say!("printing-not-pdf")));
    }
    let html = Sheet::of(series, count.into()).map_err(blame_flag)?.html(spoken());
    if path.as_os_str() == "-" {
        return Ok(io::stdout().write_all(html.as_bytes())?);
    }
    std::fs::write(path, html).map_err(|error| {
        let file = path.display().to_string();
        failure::because(say!("printing-cannot-write", file, reason = reason(error)))
    })?;
    note(say!("printing-wrote", count));
    Ok(())
}
