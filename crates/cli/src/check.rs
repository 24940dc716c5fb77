//! `mastermind check`

use anyhow::{Context, Result, ensure};
use mastermind_service::english::counted;
use mastermind_service::operator::Findings;
use mastermind_service::{Location, Options};

use crate::database::Database;
use crate::terminal::{show, tell};

#[derive(clap::Args)]
#[command(after_help = "Every game is replayed, and the totals are counted afresh. Servers can \
    run meanwhile. The exit code is 1 if anything is wrong at the end.\n\n\
    Examples:\n  mastermind check\n  mastermind check --repair")]
pub(crate) struct Check {
    /// Mend what differs
    #[arg(long)]
    repair: bool,
}

impl Check {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        if let Location::Sqlite(path) = database.location()? {
            ensure!(path.exists(), "there is no database at {}", path.display());
        }
        let service = database.open(Options::default()).await?;
        let mut findings = service.check().await.context("the check failed")?;
        list_differences(&findings)?;
        let repairs = self.repair && findings.differences > 0;
        if repairs {
            let found = counted(findings.differences, "difference");
            service.repair(findings).await.context("the repair stopped; run it again")?;
            findings = service.check().await.context("the check after the repair failed")?;
            tell(format!("Repaired {found}, and checked again."))?;
            list_differences(&findings)?;
        }
        findings.unreadable.iter().try_for_each(show)?;

        let (games, differences) = (counted(findings.games, "game"), findings.differences);
        let advice =
            if repairs { "run the repair again" } else { "check --repair mends what differs" };
        ensure!(
            differences == 0,
            "found {} in {games}; {advice}",
            counted(differences, "difference")
        );
        ensure!(
            findings.unreadable.is_empty(),
            "{} cannot be read; mend or delete each by hand, then run check --repair",
            counted(findings.unreadable.len() as u64, "row")
        );
        Ok(tell(format!("Checked {games}, and found no difference."))?)
    }
}

fn list_differences(findings: &Findings) -> Result<()> {
    findings.described.iter().try_for_each(show)?;
    match findings.differences - findings.described.len() as u64 {
        0 => Ok(()),
        more => Ok(show(format!("and {more} more"))?),
    }
}
