//! `mastermind player`

use std::io;
use std::sync::mpsc;

use anyhow::Result;
use mastermind_service::Service;
use mastermind_service::operator::{Removed, Whom};

use crate::database::Database;
use crate::scores::totals_table;
use crate::terminal::{note, show, tell};

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:\n  mastermind player list\n  mastermind player add Ada\n  \
    mastermind player reset-password Ada\n  mastermind player remove \"Rude Name\"")]
pub(crate) enum PlayerCommand {
    /// List every account (marked ✓), then every guest on the scoreboard
    List,
    /// Make an account, even where sign-ups are closed, and print its password
    Add {
        /// The account's name
        name: String,
    },
    /// Print a new password for an account, and revoke its logins and tokens
    ResetPassword {
        /// The account's name
        name: String,
    },
    /// Delete an account, or take away a guest's name. Their games become Anonymous's
    Remove {
        /// An account's or a guest's name
        name: String,
        /// Mean the guest, where an account has the name too
        #[arg(long, group = "whom")]
        guest: bool,
        /// Mean the account, where a guest has the name too
        #[arg(long, group = "whom")]
        account: bool,
        /// Take the name off its seat in this room, and change nothing else
        #[arg(long, value_name = "CODE", conflicts_with = "account")]
        room: Option<String>,
    },
}

impl PlayerCommand {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let service = database.open_to_read().await?;
        match self {
            Self::List => list(&service).await?,
            Self::Add { name } => {
                let password = service.add_player(&name).await?;
                note("The account is made. Its owner can change this password after logging in:");
                show(password)?;
            }
            Self::ResetPassword { name } => {
                let password = service.reset_password(&name).await?;
                note("The account's logins and tokens are revoked. Its new password is:");
                show(password)?;
            }
            Self::Remove { name, room: Some(code), .. } => {
                service.remove_name_in_room(&name, &code).await?;
                tell("The seat has lost the name, and keeps its games and points.")?;
            }
            Self::Remove { name, guest, account, room: None } => {
                let whom = guest.then_some(Whom::Guest).or(account.then_some(Whom::Account));
                let Removed { account, entries, rooms } =
                    service.remove_player(&name, whom).await?;
                let deleted = if account { "The account is deleted. " } else { "" };
                tell(format!(
                    "{deleted}Games, challenges and seats that lost the name: {entries}."
                ))?;
                if !rooms.is_empty() {
                    note(format!(
                        "A guest in a room may be somebody else, so the name stays in these until \
                         you give --room: {}.",
                        rooms.join(", ")
                    ));
                }
            }
        }
        Ok(())
    }
}

async fn list(service: &Service) -> Result<()> {
    let (sender, players) = mpsc::channel();
    service.each_player(move |totals| sender.send(totals).map_err(io::Error::other)).await?;
    let players: Vec<_> = players.try_iter().collect();
    if players.is_empty() {
        note("There are no players yet.");
        return Ok(());
    }
    Ok(totals_table(&players).show()?)
}
