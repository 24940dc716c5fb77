use std::io::{self, BufWriter, Write};

use mastermind_store::{Account, Challenge, GameRecord, Player, Snapshot};
use serde::Serialize;

use super::archive::{AccountLine, ChallengeLine, FORMAT, GameLine, Line};
use super::{TransferError, each};
use crate::{Service, names};

/// What to export.
#[derive(Clone, Debug, Default)]
pub struct Export {
    /// Only what belongs to this player; an account is preferred to a guest of the same name.
    pub player: Option<String>,
    /// Besides finished games: those in progress, accounts, challenges and the daily key.
    pub all: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Exported {
    pub games: u64,
    pub accounts: u64,
    pub challenges: u64,
}

impl Service {
    /// Writes JSON Lines from one consistent moment, holding only a page in memory.
    pub async fn export(
        &self,
        what: Export,
        out: impl Write + Send + 'static,
    ) -> Result<Exported, TransferError> {
        self.store.read(move |snapshot| export(snapshot, &what, BufWriter::new(out))).await
    }
}

fn write_line(out: &mut impl Write, line: Line) -> io::Result<()> {
    #[derive(Serialize)]
    struct Stamped {
        format: u64,
        #[serde(flatten)]
        line: Line,
    }
    serde_json::to_writer(&mut *out, &Stamped { format: FORMAT, line })?;
    out.write_all(b"\n")
}

fn export(
    snapshot: &mut Snapshot,
    what: &Export,
    mut out: impl Write,
) -> Result<Exported, TransferError> {
    let only = names::find(snapshot, what.player.as_deref(), None)?;
    let is_wanted = |player: &Player| only.as_ref().is_none_or(|only| only == player);
    let mut exported = Exported::default();

    // Accounts come first, so that an import knows them before it meets their games.
    if what.all {
        if let Some(key) = snapshot.daily_key()?.filter(|_| only.is_none()) {
            write_line(&mut out, Line::DailyKey { key })?;
        }
        let accounts = |snapshot: &mut Snapshot, last: Option<&Account>, size| {
            snapshot.accounts_after(last.map(|account| &account.player), size)
        };
        each(snapshot, accounts, |snapshot, account| {
            if is_wanted(&account.player) {
                let tokens = snapshot.tokens(&account.player)?;
                write_line(&mut out, Line::Account(AccountLine::of(account, tokens)))?;
                exported.accounts += 1;
            }
            Ok(())
        })?;
        let challenges = |snapshot: &mut Snapshot, last: Option<&Challenge>, size| {
            snapshot.challenges_after(last.map(|challenge| challenge.id), size)
        };
        each(snapshot, challenges, |_, challenge| {
            if is_wanted(&challenge.player) {
                write_line(&mut out, Line::Challenge(ChallengeLine::of(challenge)))?;
                exported.challenges += 1;
            }
            Ok(())
        })?;
    }
    let games = |snapshot: &mut Snapshot, last: Option<&GameRecord>, size| {
        snapshot.games_after(last.map(|record| record.id), size)
    };
    each(snapshot, games, |_, record| {
        if is_wanted(&record.player) && (what.all || record.game.status().is_finished()) {
            write_line(&mut out, Line::Game(GameLine::of(record)))?;
            exported.games += 1;
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(exported)
}
