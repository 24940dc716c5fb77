//! `mastermind export`, `import` and `backup`

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use mastermind_service::english::counted;
use mastermind_service::operator::{self, Exported, Imported, TransferError};
use mastermind_service::{Location, Options};

use crate::database::Database;
use crate::terminal::{note, tell};
use crate::usage;

#[derive(clap::Args)]
#[command(after_help = "Daily and challenge games hold secrets that others can still play for. \
    They are left out unless you give --player or --all; mind who gets such a file.\n\n\
    Examples:\n  mastermind export --player Ada > ada.jsonl\n  \
    mastermind export --all | mastermind import - --database postgres://localhost/mastermind")]
pub(crate) struct ExportCommand {
    /// Export only what belongs to this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Add games in progress, accounts, challenges, rooms and the daily key. Keep such a file private
    #[arg(long)]
    all: bool,
}

impl ExportCommand {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let what = operator::Export { player: self.player, all: self.all };
        let exported = database.open_to_read().await?.export(what, io::stdout()).await;
        let Exported { games, accounts, challenges, rooms, withheld, unreadable } = exported
            .map_err(|error| match error {
                TransferError::Io(error) => {
                    anyhow::Error::from(error).context("the export is cut short")
                }
                TransferError::Refused(error) => usage::blame_flag(error),
                error => error.into(),
            })?;
        note(format!("Exported {}.", inventory(games, accounts, challenges, rooms)));
        if withheld > 0 {
            note(format!(
                "Left out {} whose daily code or challenge can still be played. \
                 Give --player or --all to include such games.",
                counted(withheld, "game")
            ));
        }
        unreadable.iter().for_each(|row| note(format!("Left out {row}.")));
        let left_out = counted(unreadable.len() as u64, "row");
        ensure!(unreadable.is_empty(), "the export lacks {left_out} that cannot be read");
        Ok(())
    }
}

fn inventory(games: u64, accounts: u64, challenges: u64, rooms: u64) -> String {
    let (games, others) = (counted(games, "game"), accounts + challenges);
    let (accounts, challenges) = (counted(accounts, "account"), counted(challenges, "challenge"));
    match (others, rooms) {
        (0, 0) => games,
        (_, 0) => format!("{games}, {accounts} and {challenges}"),
        _ => format!("{games}, {accounts}, {challenges} and {}", counted(rooms, "room")),
    }
}

#[derive(clap::Args)]
#[command(after_help = "Every game is checked by replaying it. If one line is at fault, nothing \
    is imported. What the database already has is skipped. Servers can run meanwhile.\n\n\
    Examples:\n  mastermind import ada.jsonl\n  gunzip -c games.jsonl.gz | mastermind import -")]
pub(crate) struct Import {
    /// A file that mastermind export wrote, or - for standard input
    file: PathBuf,
}

impl Import {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let (name, file): (_, Box<dyn Read>) = if self.file.as_os_str() == "-" {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let name = self.file.display().to_string();
            let file = File::open(&self.file).with_context(|| format!("cannot read {name}"))?;
            (name, Box::new(file))
        };
        let imported = database.open(Options::default()).await?.import(file).await;
        let imported = imported.map_err(|error| {
            let outcome = match error {
                TransferError::CutShort { stored_lines, .. } => format!(
                    "the import of {name} stopped after {}; run it again to add the rest",
                    counted(stored_lines as u64, "line")
                ),
                _ => format!("nothing was imported from {name}"),
            };
            anyhow::Error::from(error).context(outcome)
        })?;
        if imported == Imported::default() {
            note(format!("There are no games in {name}."));
        }
        let Imported { games, accounts, challenges, rooms, skipped, late_games, .. } = imported;
        let Imported { unverified, kept_daily_key, .. } = imported;
        let skipped = match skipped {
            0 => String::new(),
            _ => format!(" Skipped {} that the database already had.", counted(skipped, "line")),
        };
        tell(format!("Imported {}.{skipped}", inventory(games, accounts, challenges, rooms)))?;
        if late_games > 0 {
            note(format!(
                "Left out {} of rooms that are here already. To take a room as the file has it, \
                 delete it here and import again.",
                counted(late_games, "game")
            ));
        }
        if unverified > 0 {
            note(format!(
                "Games and challenges that are now a guest's, as their account is not here: \
                 {unverified}. Accounts move with export --all."
            ));
        }
        if kept_daily_key {
            note("This database keeps its own daily key, so its daily codes stay as they were.");
        }
        Ok(())
    }
}

#[derive(clap::Args)]
#[command(after_help = "The copy is a database: give it to --database, or put it in the place of \
    the old one while nothing has that open.\n\nExample:\n  mastermind backup before-upgrade.db")]
pub(crate) struct Backup {
    /// The copy, which must not exist yet
    file: PathBuf,
}

impl Backup {
    pub(crate) fn run(self, database: &Database) -> Result<()> {
        let Location::Sqlite(source) = database.location()? else {
            bail!("backup copies a SQLite file; for PostgreSQL use pg_dump, or export --all");
        };
        let (from, to) = (source.display(), self.file.display());
        if self.file.as_os_str() == "-" {
            return Err(usage::wrong("a backup is a file; export --all writes to standard output"));
        }
        ensure!(source.exists(), "there is no database at {from}");
        ensure!(!self.file.exists(), "{to} already exists, and a backup replaces nothing");
        operator::backup(&source, &self.file).with_context(|| format!("cannot back up {from}"))?;
        Ok(tell(format!("Copied {from} to {to}."))?)
    }
}
