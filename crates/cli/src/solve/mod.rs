//! `mastermind solve`

mod answer;
mod dialogue;
mod listing;
mod worksheet;

use answer::Answer;
use anyhow::{Result, ensure};
use mastermind_solver::Strategy;
use mastermind_words::say;
use worksheet::Worksheet;

use crate::rows::RowFlags;
use crate::terminal::show_json;
use crate::{failure, usage};

#[derive(clap::Args)]
#[command(
    after_help = "With rows, --file, --all or --json it answers once. Otherwise it proposes \
    guesses and asks for their key pegs. Those may be written 1,2 or 1A2B, +--, ●○○, \"1 black 2 white\" \
    and in other ways. The exit status is 1 when no code fits.\n\n\
    Examples:\n  mastermind solve\n  mastermind solve 1122=1,0 1344=0,1\n  \
    mastermind solve \"red red white black=1,1\" --json\n  \
    mastermind solve --preset bulls 0324=1A2B\n  \
    mastermind solve --pegs 3 --symbols 0123456789 --file lock.txt"
)]
pub(crate) struct SolveCommand {
    /// How the solver chooses its guesses [default: those that a review calls best, or knuth
    /// under --json]
    #[arg(long, value_name = "NAME", value_parser = usage::choice::<Strategy>())]
    #[arg(ignore_case = true)]
    strategy: Option<Strategy>,
    /// List every code that fits, one a line, or with --json as "codes"
    #[arg(long)]
    all: bool,
    /// Print the answer as the API does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    given: RowFlags,
}

impl SolveCommand {
    pub(crate) fn run(self) -> Result<()> {
        // A program gets what the API would give it.
        let strategy = self.strategy.or(self.json.then(Strategy::default));
        let solution = if self.given.is_empty() && !self.json && !self.all {
            let settings = self.given.board.settings();
            dialogue::hold(Worksheet { settings, strategy, lines: Vec::new() })?
        } else {
            let answer = Answer::new(self.given.position()?, strategy)?;
            if self.all {
                answer.list(self.json)?;
            } else if self.json {
                show_json(&answer.solution)?;
            } else {
                answer.show_rows(0)?;
                answer.show_advice()?;
            }
            answer.solution
        };
        ensure!(solution.conflict.is_none(), failure::because(say!("assistant-no-code")));
        Ok(())
    }
}
