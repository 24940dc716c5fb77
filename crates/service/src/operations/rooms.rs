//! Looking at a room, waiting on it, joining it and leaving it.

use std::sync::Arc;

use mastermind_store::{Batch, Lock, Player, Room, RoomCode, Seat, Snapshot};
use mastermind_words::{Language, say};

use crate::args::{GetRoom, JoinRoom, RemoveFromRoom};
use crate::caller::hash_token;
use crate::rooms::{Pass, Race, Role, link, nicknames, rounds};
use crate::{Caller, Error, ErrorCode, Result, Service, clock, names, random, views};

const SEATS: usize = 250;
/// One more ends the oldest.
const DEVICES: usize = 10;

fn no_room() -> Error {
    ErrorCode::NotFound.because(say!("room-unknown")).at("code")
}

pub(super) fn wrong_key() -> Error {
    let message = say!("room-wrong-key");
    ErrorCode::Forbidden.because(message).at("key")
}

pub(super) fn nobody_named() -> Error {
    ErrorCode::NotFound.because(say!("room-nobody-named")).at("player")
}

pub(super) fn name_taken(param: &str) -> Error {
    ErrorCode::NameTaken.because(say!("room-name-taken")).at(param)
}

pub(super) fn not_the_host() -> Error {
    ErrorCode::Forbidden.because(say!("room-not-the-host")).at("key")
}

/// The room of a race, as it is in this transaction.
pub(super) fn current(snapshot: &mut Snapshot, seen: &Room) -> Result<Room> {
    rounds::find(snapshot, seen.id.code)?.filter(|room| room.id == seen.id).ok_or_else(no_room)
}

impl Service {
    pub async fn get_room(&self, caller: &Caller, args: GetRoom) -> Result<views::Room> {
        let key = args.key.as_deref();
        // One who waits can do with the watcher's last look, and so costs the database nothing.
        let watched =
            args.after.and(key).and_then(|_| self.watcher.latest(args.code.parse().ok()?));
        let mut race = match watched.filter(|race| race.role(key).is_some()) {
            Some(race) => race,
            None => self.enter(caller, &args.code, key).await?,
        };
        if let Some(after) = args.after {
            race = self.watcher.wait(race, after.into()).await.ok_or_else(no_room)?;
        }
        self.show(caller, &race, key, args.limit)
    }

    pub async fn join_room(&self, caller: &Caller, args: JoinRoom) -> Result<views::Room> {
        let key = match args.seat_key.as_deref().map(str::trim) {
            Some(own) if own.chars().count() < JoinRoom::SHORTEST_KEY => {
                let problem =
                    format!("seat_key must be at least {} characters", JoinRoom::SHORTEST_KEY);
                return Err(Error::invalid("seat_key", problem));
            }
            Some(own) => own.to_owned(),
            None => random::key()?,
        };
        let seen = self.enter(caller, &args.code, None).await?.room.clone();
        let (code, joiner, key_hash) = (seen.id.code, caller.clone(), hash_token(&key));
        let join = move |batch: &mut Batch| {
            let (account, room) = (joiner.owner(batch)?, current(batch, &seen)?);
            seat(batch, room, (account, args.player), key_hash, joiner.language())
        };
        self.store.write(caller.locks().into_iter().chain([Lock::room(code)]), join).await?;
        let room = self.show_afresh(caller, code, &key).await?;
        Ok(views::Room { seat_key: Some(key), ..room })
    }

    pub async fn remove_from_room(
        &self,
        caller: &Caller,
        args: RemoveFromRoom,
    ) -> Result<views::Room> {
        let race = self.enter(caller, &args.code, Some(&args.key)).await?;
        let named = Player::guest(&names::required("player", &args.player)?);
        let is_leaving = match race.role(Some(&args.key)) {
            Some(Role::Host) => false,
            Some(Role::Player(own)) if own.seat.goes_by(&named) => true,
            _ => return Err(not_the_host()),
        };
        let (code, seen) = (race.room.id.code, race.room.clone());
        let remove = move |batch: &mut Batch| {
            let mut room = current(batch, &seen)?;
            // Or one could try some guesses, leave, and come back to win in one.
            if is_leaving && rounds::has_begun(&room) {
                return Err(ErrorCode::Forbidden.because(say!("room-play-begun")));
            }
            let seat = batch.seats(&[room.id])?.into_iter().find(|seat| seat.goes_by(&named));
            batch.unseat(&room, &seat.ok_or_else(nobody_named)?)?;
            rounds::settle(batch, &mut room)
        };
        self.store.write([Lock::room(code)], remove).await?;
        let race = self.race(caller, code).await?.ok_or_else(no_room)?;
        self.show(caller, &race, Some(&*args.key).filter(|_| !is_leaving), None)
    }

    /// The link into a room. It does not look whether the room exists, so it is no way to try codes.
    pub fn room_link(&self, caller: &Caller, code: &str) -> Result<String> {
        if caller.is_local_only() {
            let message = say!("room-not-shared");
            return Err(ErrorCode::Forbidden.because(message));
        }
        Ok(link(caller, code.parse().map_err(|()| no_room())?))
    }

    /// A number for a pass that is known to be a seat's or a host's, by which to limit its rate.
    pub fn recognise(&self, pass: Pass) -> Option<u64> {
        self.door.recognise(pass)
    }

    /// Answers all who wait on rooms, so that a server can stop.
    pub fn release_waiters(&self) {
        self.watcher.release();
    }

    /// The only way in which an operation gets a room by its code. A key must be one of its own.
    pub(super) async fn enter(
        &self,
        caller: &Caller,
        code: &str,
        key: Option<&str>,
    ) -> Result<Arc<Race>> {
        let race = match code.parse() {
            Ok(code) => self.race(caller, code).await?,
            Err(()) => None,
        };
        // A class whose room has been deleted is not trying codes.
        let has_been_in = key.is_some_and(|key| {
            race.as_ref().is_some_and(|race| race.role(Some(key)).is_some())
                || self.door.recognise(Pass::Key { code, key }).is_some()
        });
        if !has_been_in {
            self.door.try_code(caller, race.is_some())?;
        }
        let race = race.ok_or_else(no_room)?;
        race.role(key).ok_or_else(wrong_key)?;
        Ok(race)
    }

    /// The room as it is now, with its round ended if that was due.
    async fn race(&self, caller: &Caller, code: RoomCode) -> Result<Option<Arc<Race>>> {
        let read = async || {
            let (watched, pasts) = (self.watcher.latest(code), self.pasts.clone());
            let read = move |snapshot: &mut Snapshot| -> Result<_> {
                let Some(room) = rounds::find(snapshot, code)? else {
                    return Ok((None, Vec::new()));
                };
                if let Some(unchanged) = watched.filter(|race| race.room == room) {
                    return Ok((Some(unchanged), Vec::new()));
                }
                let (mut races, finished) = Race::load(snapshot, vec![room], &pasts)?;
                Ok((races.pop().map(Arc::new), finished))
            };
            let (race, finished) = self.read(caller, read).await?;
            self.reviewer.prepare(finished);
            Result::<_>::Ok(race)
        };
        let race = read().await?;
        if race.as_ref().is_some_and(|race| race.is_due()) {
            rounds::settle_now(&self.store, code).await?;
            return read().await;
        }
        Ok(race)
    }

    /// The reply to a change, which must show that change.
    pub(super) async fn show_afresh(
        &self,
        caller: &Caller,
        code: RoomCode,
        key: &str,
    ) -> Result<views::Room> {
        let race = self.race(caller, code).await?.ok_or_else(no_room)?;
        self.show(caller, &race, Some(key), None)
    }

    fn show(
        &self,
        caller: &Caller,
        race: &Race,
        key: Option<&str>,
        limit: Option<u16>,
    ) -> Result<views::Room> {
        let role = race.role(key).ok_or_else(wrong_key)?;
        key.inspect(|key| self.door.remember_key(race.room.id.code, key));
        if let Role::Player(own) = role {
            own.game.inspect(|&id| self.door.remember_game(id));
        }
        Ok(race.view(caller, role, limit))
    }
}

/// Seats an account, or else a guest under the name that they typed.
fn seat(
    batch: &mut Batch,
    mut room: Room,
    (account, typed): (Option<Player>, Option<String>),
    key_hash: String,
    language: Language,
) -> Result<()> {
    let all = batch.all_seats(&[room.id])?;
    let taken = || all.iter().filter(|seat| seat.is_taken());
    if taken().any(|seat| seat.key_hashes.contains(&key_hash)) {
        return Ok(());
    }
    if key_hash == room.host_key_hash {
        return Err(Error::invalid("seat_key", "seat_key must not be the host_key"));
    }
    if let Some(mut own) = taken().find(|seat| Some(&seat.player) == account.as_ref()).cloned() {
        own.key_hashes.push(key_hash);
        own.key_hashes.drain(..own.key_hashes.len().saturating_sub(DEVICES));
        batch.save_seat(&own)?;
        return rounds::save(batch, &mut room);
    }

    let full = || ErrorCode::LimitReached.because(say!("room-full", most = SEATS));
    let nickname =
        room.nicknames.then(|| nicknames::draw(&all, language)?.ok_or_else(full)).transpose()?;
    let (player, alias) = match (account, nickname, typed) {
        (Some(account), alias, _) => (account, alias),
        (None, Some(nickname), _) => (Player::guest(&nickname), None),
        (None, None, Some(name)) => (Player::guest(&names::required("player", &name)?), None),
        (None, None, None) => return Err(Error::missing("player")),
    };
    let new = Seat { alias, ..Seat::new(room.id, player, key_hash, clock::now()) };
    let name = Player::guest(new.name());
    let refusal = if room.locked {
        ErrorCode::Forbidden.because(say!("room-locked"))
    } else if taken().any(|seat| seat.goes_by(&name)) {
        name_taken("player")
    } else if rounds::is_finished(&room) {
        ErrorCode::GameOver.because(match room.lesson {
            Some(_) => say!("room-join-lesson-over"),
            None => say!("room-join-match-over"),
        })
    } else if taken().count() >= SEATS {
        full()
    } else {
        if room.under_way && room.lesson.is_none() && !rounds::is_overdue(&room) {
            rounds::deal(batch, &room, &new.player, new.joined_at)?;
        }
        batch.save_seat(&new)?;
        return rounds::save(batch, &mut room);
    };
    Err(refusal)
}
