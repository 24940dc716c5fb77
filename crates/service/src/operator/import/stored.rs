//! Storing an entry that has been admitted, and the count of what went in.

use mastermind_store::{Batch, StoreError};

use super::lines::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: u64,
    pub accounts: u64,
    pub challenges: u64,
    pub rooms: u64,
    /// Lines that the database already had.
    pub skipped: u64,
    /// Games that were left out because their room is here already, and does not have them.
    pub late_games: u64,
    /// Games and challenges whose account is not here, and which became a guest's.
    pub unverified: u64,
    /// The file has another daily key than the one in use here, which was kept.
    pub kept_daily_key: bool,
}

pub(super) fn store_entry(batch: &mut Batch, entry: Entry) -> Result<(), StoreError> {
    match entry {
        Entry::Game(record) => batch.insert_game(&record),
        Entry::Room(room, seats) => {
            batch.insert_room(&room, None)?;
            seats.iter().try_for_each(|seat| batch.save_seat(seat))
        }
        Entry::Challenge(challenge) => batch.insert_challenge(&challenge),
        Entry::Account(account, tokens, solved) => {
            batch.save_account(&account)?;
            if solved != Default::default() {
                batch.save_progress(&account.player, &solved)?;
            }
            tokens.iter().try_for_each(|token| batch.insert_token(&account.player, token))
        }
        Entry::Console(earned) => {
            let merged = batch.console_progress()?.with(earned);
            batch.save_console_progress(&merged)
        }
        Entry::DailyKey(key) => batch.offer_daily_key(&key).map(drop),
    }
}
