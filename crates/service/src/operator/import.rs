use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use jiff::Timestamp;
use mastermind_store::{Account, Batch, Challenge, GameRecord, Player, StoreError, Token};
use serde_json::{Map, Value};

use super::TransferError;
use super::archive::{Checked, FORMAT, Line};
use crate::Service;

/// The longest game takes under 100 KB.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: u64,
    pub accounts: u64,
    pub challenges: u64,
    /// Lines that the database already had.
    pub skipped: u64,
    /// Games and challenges whose account is not here, and which became a guest's.
    pub unverified: u64,
    /// The file has another daily key than the one in use here, which was kept.
    pub kept_daily_key: bool,
}

enum Entry {
    Game(GameRecord),
    Account(Account, Vec<Token>),
    Challenge(Challenge),
    DailyKey(String),
}

/// Why a line that is sound in itself cannot be stored here.
enum Obstacle {
    Clash(String),
    Store(StoreError),
}

impl From<StoreError> for Obstacle {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Service {
    /// Reads an export in one transaction: all of it is stored, or none.
    pub async fn import(
        &self,
        file: impl Read + Send + 'static,
    ) -> Result<Imported, TransferError> {
        self.store.write(move |batch| import(batch, file)).await
    }
}

fn import(batch: &mut Batch, file: impl Read) -> Result<Imported, TransferError> {
    // Windows PowerShell saves redirected output as UTF-16.
    let mut file = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file));
    let (mut imported, mut bytes) = (Imported::default(), Vec::new());
    for line in 1.. {
        let at_fault = |problem| TransferError::Line { line, problem };
        bytes.clear();
        match file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 {
            0 => break,
            MAX_LINE_BYTES => return Err(at_fault("it is longer than 1 MiB".to_owned())),
            _ => {}
        }
        let Some(entry) = parse(&bytes).map_err(|error| at_fault(printable(&error.to_string())))?
        else {
            continue;
        };
        imported.store(batch, entry).map_err(|obstacle| match obstacle {
            Obstacle::Clash(problem) => at_fault(problem),
            Obstacle::Store(error) => error.into(),
        })?;
    }
    Ok(imported)
}

/// A parser's message may quote the file, and it is bound for a terminal.
fn printable(message: &str) -> String {
    message.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c }).take(300).collect()
}

fn parse(bytes: &[u8]) -> Checked<Option<Entry>> {
    let text = std::str::from_utf8(bytes).map_err(|_| "it is not UTF-8 text")?;
    // Joined files have a byte-order mark in the middle, and DOS tools end a file with Ctrl-Z.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
    if text.is_empty() {
        return Ok(None);
    }
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(|error| {
        let column = error.column().max(1);
        format!("it is not one whole JSON object, as each line must be (see column {column})")
    })?;
    let format = fields.remove("format");
    let format = format.ok_or("it has no format number, so mastermind export did not write it")?;
    match format.as_u64() {
        Some(FORMAT) => {}
        Some(newer @ 2..) => return Err(format!("format {newer} needs a newer mastermind").into()),
        _ => return Err(format!("format must be written as {FORMAT}, not {format}").into()),
    }
    Ok(Some(match Line::read(fields)? {
        Line::Game(line) => Entry::Game(line.check()?),
        Line::Challenge(line) => Entry::Challenge(line.check()?),
        Line::Account(line) => {
            line.check().map(|(account, tokens)| Entry::Account(account, tokens))?
        }
        Line::DailyKey { key } if key.len() == 64 && key.bytes().all(|c| c.is_ascii_hexdigit()) => {
            Entry::DailyKey(key)
        }
        Line::DailyKey { .. } => return Err("the daily key is not 64 hexadecimal digits".into()),
    }))
}

fn clash(problem: impl Into<String>) -> Result<(), Obstacle> {
    Err(Obstacle::Clash(problem.into()))
}

impl Imported {
    fn store(&mut self, batch: &mut Batch, entry: Entry) -> Result<(), Obstacle> {
        match entry {
            Entry::Game(record) => match batch.game_with_key_of(record.id)? {
                Some(here) if here.id == record.id => self.skipped += 1,
                Some(_) => return clash("another game here has an id that starts the same"),
                None => {
                    let player = self.owner(batch, &record.player, record.created_at)?;
                    if player != record.player && !record.game.status().is_finished() {
                        return clash("this game is in progress, and its account is missing");
                    }
                    batch.insert_game(&GameRecord { player, ..record })?;
                    self.games += 1;
                }
            },
            Entry::Challenge(challenge) => match batch.challenge_with_key_of(challenge.id)? {
                Some(here) if here.id == challenge.id => self.skipped += 1,
                Some(_) => return clash("another challenge here has an id that starts the same"),
                None => {
                    let player = self.owner(batch, &challenge.player, challenge.created_at)?;
                    batch.insert_challenge(&Challenge { player, ..challenge })?;
                    self.challenges += 1;
                }
            },
            Entry::Account(account, tokens) => match batch.account(&account.player)? {
                Some(here) if here.created_at == account.created_at => self.skipped += 1,
                Some(here) => {
                    return clash(format!(
                        "a different account here is named {}",
                        here.player.name()
                    ));
                }
                None => {
                    batch.save_account(&account)?;
                    for token in &tokens {
                        if batch.account_of_token(&token.hash)?.is_some() {
                            return clash("one of its tokens is already in use here");
                        }
                        batch.insert_token(&account.player, token)?;
                    }
                    self.accounts += 1;
                }
            },
            Entry::DailyKey(key) => match batch.daily_key()? {
                Some(here) => self.kept_daily_key |= here != key,
                None => batch.set_daily_key(&key)?,
            },
        }
        Ok(())
    }

    /// Whose it is here. It must not fall to whoever signs up with the name later.
    fn owner(
        &mut self,
        batch: &mut Batch,
        player: &Player,
        made_at: Timestamp,
    ) -> Result<Player, StoreError> {
        // The margin is for servers whose clocks differ.
        let existed = |account: Account| account.created_at.duration_since(made_at).as_mins() < 1;
        if !player.is_account() || batch.account(player)?.is_some_and(existed) {
            return Ok(player.clone());
        }
        self.unverified += 1;
        Ok(Player::guest(player.name()))
    }
}
