//! Whether a line that is sound in itself is new, known already, or clashes with what is here.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use mastermind_store::{Id, Origin, Player, RoomCode, RoomId, Snapshot, StoreError};

use super::lines::{Entry, Piece};
use super::stored::Imported;
use crate::operator::TransferError;

/// What the database holds of the things that lines have named, and what earlier lines would add.
#[derive(Default)]
pub(super) struct Present {
    games: Digests,
    challenges: Digests,
    rooms: HashMap<RoomCode, RoomId>,
    /// Each account's name and when it was made, by its key.
    accounts: HashMap<String, (String, Timestamp)>,
    removals: Vec<Player>,
    token_hashes: HashSet<String>,
    daily_key: Option<String>,
}

/// A digest of each id by its key, since there may be millions.
#[derive(Default)]
struct Digests(BTreeMap<i64, u64>);

impl Digests {
    /// Whether it is new, or nothing if another id has its key.
    fn add(&mut self, id: Id) -> Option<bool> {
        let mut digest = DefaultHasher::new();
        id.hash(&mut digest);
        let before = self.0.insert(id.key, digest.finish());
        before.is_none_or(|before| before == digest.finish()).then_some(before.is_none())
    }

    fn extend(&mut self, ids: Vec<Id>) {
        for id in ids {
            self.add(id);
        }
    }
}

impl Present {
    /// The entries of `piece` that are new, as they should be stored.
    pub(super) fn admit(
        &mut self,
        snapshot: &mut Snapshot,
        piece: Piece,
        imported: &mut Imported,
    ) -> Result<Vec<Entry>, TransferError> {
        self.look_up(snapshot, &piece)?;
        let mut new = Vec::new();
        for (line, mut entry) in piece {
            let is_new = self.add(&mut entry, imported);
            if is_new.map_err(|problem| TransferError::Line { line, problem })? {
                new.push(entry);
            } else if !matches!(entry, Entry::DailyKey(_)) {
                imported.skipped += 1;
            }
        }
        Ok(new)
    }

    fn look_up(&mut self, snapshot: &mut Snapshot, piece: &Piece) -> Result<(), StoreError> {
        let (mut games, mut challenges, mut hashes) = (Vec::new(), Vec::new(), Vec::new());
        let mut codes = Vec::new();
        for (_, entry) in piece {
            match entry {
                Entry::Room(room, _) => codes.push(room.id.code),
                Entry::Game(record) => games.push(record.id),
                Entry::Challenge(challenge) => challenges.push(challenge.id),
                Entry::Account(_, tokens, _) => {
                    hashes.extend(tokens.iter().map(|it| it.hash.clone()))
                }
                Entry::Console(_) => {}
                Entry::DailyKey(_) if self.daily_key.is_some() => {}
                Entry::DailyKey(_) => self.daily_key = snapshot.daily_key()?,
            }
        }
        self.games.extend(snapshot.games_with_keys_of(&games)?);
        self.challenges.extend(snapshot.challenges_with_keys_of(&challenges)?);
        self.rooms.extend(snapshot.rooms(&codes)?.iter().map(|room| (room.id.code, room.id)));
        self.token_hashes.extend(snapshot.tokens_among(hashes)?);
        self.removals = snapshot.removals()?;

        let named = piece.iter().flat_map(|(_, entry)| entry.accounts());
        let unknown = named.filter(|player| !self.accounts.contains_key(player.key()));
        for account in snapshot.accounts_of(&unknown.cloned().collect::<Vec<_>>())? {
            self.note_account(&account.player, account.created_at);
        }
        Ok(())
    }

    fn note_account(&mut self, player: &Player, created_at: Timestamp) {
        self.accounts.insert(player.key().to_owned(), (player.name().to_owned(), created_at));
    }

    /// Whether the entry is new, or else in words what it clashes with.
    fn add(&mut self, entry: &mut Entry, imported: &mut Imported) -> Result<bool, String> {
        let clash = |kind| format!("another {kind} here has an id that starts the same");
        match entry {
            Entry::Game(record) => {
                if !self.games.add(record.id).ok_or_else(|| clash("game"))? {
                    return Ok(false);
                }
                let is_disowned = self.disown(&mut record.player, record.created_at);
                // A room's game is still reached by its seat's key.
                let is_seated = matches!(record.origin, Origin::Room(_));
                if is_disowned && !is_seated && !record.game.status().is_finished() {
                    return Err("this game is in progress, and its account is missing".into());
                }
                imported.unverified += u64::from(is_disowned);
                imported.games += 1;
            }
            Entry::Challenge(challenge) => {
                if !self.challenges.add(challenge.id).ok_or_else(|| clash("challenge"))? {
                    return Ok(false);
                }
                let is_disowned = self.disown(&mut challenge.player, challenge.created_at);
                imported.unverified += u64::from(is_disowned);
                imported.challenges += 1;
            }
            Entry::Room(room, seats) => {
                match self.rooms.insert(room.id.code, room.id) {
                    Some(id) if id == room.id => return Ok(false),
                    Some(id) => {
                        return Err(format!("a different room here has the code {}", id.code));
                    }
                    None => imported.rooms += 1,
                }
                for seat in seats {
                    self.disown(&mut seat.player, seat.joined_at);
                }
            }
            Entry::Account(account, tokens, _) => {
                match self.accounts.get(account.player.key()) {
                    Some((_, created_at)) if *created_at == account.created_at => return Ok(false),
                    Some((name, _)) => {
                        return Err(format!("a different account here is named {name}"));
                    }
                    None if self.removals.contains(&account.player) => {
                        return Err("an account of this name is still being removed here".into());
                    }
                    None => self.note_account(&account.player, account.created_at),
                }
                if !tokens.iter().all(|token| self.token_hashes.insert(token.hash.clone())) {
                    return Err("one of its tokens is already in use here".into());
                }
                imported.accounts += 1;
            }
            Entry::Console(_) => {}
            Entry::DailyKey(key) => {
                let is_new = self.daily_key.is_none();
                imported.kept_daily_key |= self.daily_key.get_or_insert_with(|| key.clone()) != key;
                return Ok(is_new);
            }
        }
        Ok(true)
    }

    /// Makes a guest of an account that is not here, and says so. What it made must not fall to
    /// whoever signs up with the name later.
    fn disown(&self, player: &mut Player, made_at: Timestamp) -> bool {
        // The margin is for servers whose clocks differ.
        let existed = |(_, since): &(_, Timestamp)| since.duration_since(made_at).as_mins() < 1;
        let is_missing =
            player.is_account() && !self.accounts.get(player.key()).is_some_and(existed);
        if is_missing {
            *player = Player::guest(player.name());
        }
        is_missing
    }
}
