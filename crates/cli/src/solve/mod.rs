//! `mastermind solve`

mod answer;
mod dialogue;
mod key_pegs;
mod symbols;
mod worksheet;

use anyhow::{Result, ensure};
use mastermind_solver::Strategy;
use symbols::Symbols;
use worksheet::{Entry, Worksheet};

use crate::board::BoardFlags;
use crate::terminal::show_json;
use crate::usage;

#[derive(clap::Args)]
#[command(after_help = "With rows or --json it answers once. Otherwise it proposes guesses and \
    asks for their key pegs. The exit status is 1 when no code fits.\n\n\
    Examples:\n  mastermind solve\n  mastermind solve 1122=1,0 1344=0,1\n  \
    mastermind solve \"red red white black=1,1\" --json\n  \
    mastermind solve --symbols 0123456789 --no-duplicates")]
pub(crate) struct Solve {
    /// The guesses so far, each with the key pegs that it earned
    #[arg(value_name = "GUESS=BLACK,WHITE")]
    rows: Vec<String>,
    /// Write codes with these characters, one for each symbol, in place of colours
    #[arg(long, value_name = "CHARS", conflicts_with_all = ["palette", "blanks", "blank_guesses"])]
    symbols: Option<Symbols>,
    /// How the solver chooses its guesses [default: knuth]
    #[arg(long, value_name = "NAME", value_parser = usage::choice::<Strategy>())]
    #[arg(ignore_case = true)]
    strategy: Option<Strategy>,
    /// Print the answer as the API does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardFlags,
}

impl Solve {
    pub(crate) fn run(self) -> Result<()> {
        let mut sheet = Worksheet::new(self.board.settings(), self.symbols, self.strategy)?;
        let solution = if self.rows.is_empty() && !self.json {
            dialogue::hold(sheet)?
        } else {
            for (text, turn) in rejoined(&self.rows).iter().zip(1..) {
                let entry = Entry::parse(text, sheet.pegs());
                sheet.rows.push(entry.map_err(|why| usage::wrong(format!("row {turn}: {why}")))?);
            }
            let answer = sheet.solve().map_err(usage::wrong)?;
            if self.json {
                show_json(&answer.json()?)?;
            } else {
                answer.show_rows(0)?;
                answer.show_advice()?;
            }
            answer.solution
        };
        ensure!(solution.conflict.is_none(), "no code fits these key pegs");
        Ok(())
    }
}

/// Puts together the rows that a shell cut at their spaces, such as `red red blue blue = 1, 0`.
fn rejoined(args: &[String]) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for arg in args {
        let is_unfinished = |row: &&mut String| {
            !row.contains('=') || row.ends_with('=') || (row.ends_with(',') && !arg.contains('='))
        };
        match rows.last_mut().filter(is_unfinished) {
            Some(row) => *row = format!("{row} {arg}"),
            None => rows.push(arg.clone()),
        }
    }
    rows
}
