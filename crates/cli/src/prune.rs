//! `mastermind prune`

use anyhow::{Context, Result};
use mastermind_service::english::counted;
use mastermind_service::operator::{Pruned, Stale, TransferError};

use crate::database::Database;
use crate::games::local_time;
use crate::terminal::{note, show, tell};

#[derive(clap::Args)]
#[command(
    after_help = "A room goes with all its games and results, and a guest's game leaves the \
    scoreboard. Whatever else an account has stays. Servers can run meanwhile.\n\n\
    Examples:\n  mastermind prune --days 365\n  mastermind prune --days 365 --yes"
)]
pub(crate) struct Prune {
    /// What has not changed for this many days is old
    #[arg(long, value_name = "N")]
    days: u16,
    /// Delete it for good. Without this it is only listed
    #[arg(long)]
    yes: bool,
}

impl Prune {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let service = database.open_to_read().await?;
        let list = |Stale { kind, id, changed_at, players }| {
            show(format!("{}  {kind:9}  {id}  {players}", local_time(changed_at)))
        };
        let doomed = service.find_stale(self.days, list).await.map_err(|error| match error {
            // A closed pipe must not pass for a deletion.
            TransferError::Io(error) if !self.yes => anyhow::Error::from(error),
            error => anyhow::Error::from(error).context("nothing was deleted"),
        })?;
        if doomed.count() == Pruned::default() {
            note("Nothing is that old.");
        } else if self.yes {
            let pruned =
                service.prune(doomed).await.context("the deletion stopped; run it again")?;
            tell(format!("Deleted {}.", inventory(pruned)))?;
        } else {
            note(format!("Add --yes to delete {}.", inventory(doomed.count())));
        }
        Ok(())
    }
}

fn inventory(Pruned { games, challenges, rooms }: Pruned) -> String {
    let (games, challenges) = (counted(games, "game"), counted(challenges, "challenge"));
    format!("{games}, {challenges} and {}", counted(rooms, "room"))
}
