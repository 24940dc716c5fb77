//! `mastermind explain`

use anyhow::{Result, ensure};
use mastermind_service::views::Explained;
use mastermind_words::say;

use crate::rows::RowFlags;
use crate::terminal::{pieces, reasoning, show, show_json};
use crate::{failure, usage};

#[derive(clap::Args)]
#[command(
    after_help = "Rows are written as for solve. The exit status is 1 when no code fits.\n\n\
    Examples:\n  mastermind explain RROO=1,0 RYGG=0,2\n  \
    mastermind explain --pegs 3 --symbols 0123456789 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1\n  \
    mastermind explain --preset bulls --file rows.txt --json"
)]
pub(crate) struct Explain {
    /// Print the explanation as the API does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    given: RowFlags,
}

impl Explain {
    pub(crate) fn run(self) -> Result<()> {
        if self.given.is_empty() && !self.json {
            return Err(usage::wrong(say!("assistant-no-rows")));
        }
        let position = self.given.position()?;
        let explained = Explained::of(&position);
        if self.json {
            show_json(&explained)?;
        } else {
            pieces::rows(&position).try_for_each(show)?;
            reasoning::explanation((&position.board).into(), &explained.explanation)?;
        }
        ensure!(
            explained.explanation.remaining_codes > 0,
            failure::because(say!("assistant-no-code"))
        );
        Ok(())
    }
}
