//! What a room's host does.

use std::sync::Arc;

use mastermind_rules::{Board, Secret};
use mastermind_store::{Batch, Lock, Player, Room, RoomId, Seat};
use mastermind_words::say;

use super::rooms::{current, name_taken, nobody_named, not_the_host};
use crate::args::{
    AsHost, LockRoom, NewRoom, Pegs, Rematch, RenameInRoom, RoundOfRoom, chosen_secret,
};
use crate::caller::hash_token;
use crate::rooms::{Race, Role, rounds};
use crate::views::{self, DONE, Done};
use crate::{Caller, Error, ErrorCode, Feature, Result, Service, clock, names, random, to_the_end};

/// In [`rounds::COUNTED_FOR`]. A school whose pupils pair up shares one address.
const ROOMS_FOR_AN_ADDRESS: i64 = 200;

fn secrets(board: &Board, rounds: u8, own: Option<&[Pegs]>) -> Result<Vec<Secret>> {
    let Some(own) = own else {
        return (0..rounds).map(|_| Ok(Secret::from_entropy(board, random::bytes()?))).collect();
    };
    if own.len() != usize::from(rounds) {
        return Err(Error::invalid(
            "secrets",
            say!("room-secrets-count", rounds, given = own.len()),
        ));
    }
    let read = |(written, round): (&Pegs, u8)| {
        chosen_secret(Some(written), board).map_err(|error| Error {
            message: say!("room-secret-refused", round, cause = &error.message),
            ..error.at("secrets")
        })
    };
    own.iter().zip(1..).map(read).collect()
}

/// Stores the room, unless its code is taken.
fn open(batch: &mut Batch, room: &Room, address: &str) -> Result<bool> {
    let since = room.created_at - rounds::COUNTED_FOR;
    if batch.rooms_opened_by(address, since)? >= ROOMS_FOR_AN_ADDRESS {
        return Err(ErrorCode::LimitReached
            .because(say!("room-too-many-rooms", most = ROOMS_FOR_AN_ADDRESS)));
    }
    let is_free = batch.room(room.id.code)?.is_none();
    if is_free {
        batch.insert_room(room, Some(address))?;
    }
    Ok(is_free)
}

fn other_round(room: &Room, meant: u8) -> Error {
    let message = say!("room-other-round", meant, round = room.round);
    ErrorCode::StaleTurn.because(message).at("round")
}

fn start(batch: &mut Batch, room: &mut Room, meant: Option<u8>) -> Result<()> {
    // Homework is set before anybody has joined, and may be opened again.
    if room.lesson.is_some() {
        return if room.under_way { Ok(()) } else { rounds::begin(batch, room, &[]) };
    }
    match meant {
        Some(meant) if meant == room.round => return Ok(()),
        Some(meant) if meant != room.round + 1 => return Err(other_round(room, meant)),
        _ if room.under_way => {
            let message = say!("room-round-under-way", round = room.round);
            return Err(ErrorCode::GameInProgress.because(message));
        }
        _ if rounds::is_finished(room) => {
            return Err(ErrorCode::GameOver.because(say!("room-match-over")));
        }
        _ => {}
    }
    let seats = batch.seats(&[room.id])?;
    if seats.is_empty() {
        return Err(ErrorCode::RoomEmpty.because(say!("room-empty")));
    }
    rounds::begin(batch, room, &seats)
}

fn stop(batch: &mut Batch, room: &mut Room, meant: Option<u8>) -> Result<()> {
    match meant {
        Some(meant) if meant > room.round => Err(other_round(room, meant)),
        Some(meant) if meant < room.round || !room.under_way => Ok(()),
        _ if room.under_way => rounds::end(batch, room),
        _ => Err(ErrorCode::GameOver.because(say!("room-no-round"))),
    }
}

fn rename(batch: &mut Batch, room: &Room, old: &Player, new: Player) -> Result<()> {
    let seats = batch.all_seats(&[room.id])?;
    let seat = seats.iter().find(|it| it.is_taken() && it.goes_by(old)).ok_or_else(nobody_named)?;
    // A removed player's name is still in the results of earlier matches.
    if seats.iter().any(|other| other != seat && other.goes_by(&new)) {
        return Err(name_taken("name"));
    }
    let renamed = match seat.player.is_account() {
        true => Seat { alias: Some(new.name().to_owned()), ..seat.clone() },
        false => Seat { player: new, alias: None, ..seat.clone() },
    };
    Ok(batch.reseat(seat, &renamed)?)
}

impl Service {
    pub async fn new_room(&self, caller: &Caller, args: NewRoom) -> Result<views::Room> {
        let (board, own, hints) =
            (args.board.board()?, args.secrets.as_deref(), args.hints == Some(true));
        if hints {
            self.require(Feature::Hint)?;
        }
        let given = own.map_or(1, <[Pegs]>::len);
        let given = u8::try_from(given).ok().filter(|given| NewRoom::ROUNDS.contains(given));
        let rounds = args.rounds.or(given).ok_or_else(|| {
            Error::invalid("secrets", say!("room-too-many-secrets", most = *NewRoom::ROUNDS.end()))
        })?;
        let lesson = self.assignment(caller, &args).await?;
        let (key, now) = (random::key()?, clock::now());
        let mut room = Room {
            id: RoomId::from_entropy(random::bytes()?),
            host_key_hash: hash_token(&key),
            board: lesson.as_ref().map_or(board, |lesson| lesson.tasks[0].board),
            secrets: if lesson.is_some() { Vec::new() } else { secrets(&board, rounds, own)? },
            own_secrets: own.is_some(),
            seconds: args.seconds,
            hints,
            coach: args.coach.unwrap_or(hints),
            for_class: args.class.unwrap_or(lesson.is_some()),
            nicknames: args.nicknames == Some(true),
            lesson,
            locked: false,
            match_number: 1,
            round: 0,
            under_way: false,
            ends_at: None,
            version: 1,
            revision: 0,
            created_at: now,
            updated_at: now,
            expires_at: None,
        };
        room.expires_at = rounds::expiry(&room);
        let address = self.address_digest(caller);
        loop {
            let locks = [Lock::room(room.id.code), Lock::named("rooms of", &address)];
            let (offered, address) = (room.clone(), address.clone());
            if self.store.write(locks, move |batch| open(batch, &offered, &address)).await? {
                let room = self.show_afresh(caller, room.id.code, &key).await?;
                return Ok(views::Room { host_key: Some(key), ..room });
            }
            room.id = RoomId::from_entropy(random::bytes()?);
        }
    }

    pub async fn start_round(&self, caller: &Caller, args: RoundOfRoom) -> Result<views::Room> {
        let race = self.hosted(caller, &args.host).await?;
        self.door.deal(caller, if race.room.under_way { 0 } else { race.entrants.len() })?;
        self.change_room(caller, &args.host, move |batch, room| start(batch, room, args.round))
            .await
    }

    pub async fn stop_round(&self, caller: &Caller, args: RoundOfRoom) -> Result<views::Room> {
        self.change_room(caller, &args.host, move |batch, room| stop(batch, room, args.round)).await
    }

    pub async fn lock_room(&self, caller: &Caller, args: LockRoom) -> Result<views::Room> {
        let lock = move |batch: &mut Batch, room: &mut Room| {
            room.locked = args.locked.unwrap_or(true);
            rounds::save(batch, room)
        };
        self.change_room(caller, &args.host, lock).await
    }

    pub async fn rename_in_room(&self, caller: &Caller, args: RenameInRoom) -> Result<views::Room> {
        let old = Player::guest(&names::required("player", &args.player)?);
        let new = Player::guest(&names::required("name", &args.name)?);
        self.change_room(caller, &args.host, move |batch, room| rename(batch, room, &old, new))
            .await
    }

    pub async fn rematch(&self, caller: &Caller, args: Rematch) -> Result<views::Room> {
        let Rematch { host, secrets: own } = args;
        let again = move |batch: &mut Batch, room: &mut Room| {
            if room.lesson.is_some() {
                let message = "a lesson has no rematch; start opens it again";
                return Err(ErrorCode::WrongMode.because(message));
            }
            if !rounds::is_finished(room) {
                return Err(ErrorCode::GameInProgress.because(say!("room-match-not-over")));
            }
            room.secrets = secrets(&room.board, room.rounds(), own.as_deref())?;
            (room.match_number, room.round) = (room.match_number + 1, 0);
            room.own_secrets = own.is_some();
            rounds::save(batch, room)
        };
        self.change_room(caller, &host, again).await
    }

    pub async fn delete_room(&self, caller: &Caller, args: AsHost) -> Result<Done> {
        let (seen, store) = (self.hosted(caller, &args).await?.room.clone(), self.store.clone());
        let id = seen.id;
        let expire = move |batch: &mut Batch| -> Result<()> {
            current(batch, &seen)?;
            Ok(batch.expire_room(id)?)
        };
        to_the_end(async move {
            store.write([Lock::room(id.code)], expire).await?;
            // The room is gone whatever happens now, and the upkeep finishes what this cannot.
            if let Err(cause) = store.sweep_room(id).await {
                tracing::warn!(%cause, "a deleted room's games stay for now");
            }
            Ok(DONE)
        })
        .await
    }

    pub(super) async fn hosted(&self, caller: &Caller, args: &AsHost) -> Result<Arc<Race>> {
        let race = self.enter(caller, &args.code, Some(&args.key)).await?;
        let is_host = matches!(race.role(Some(&args.key)), Some(Role::Host));
        is_host.then_some(race).ok_or_else(not_the_host)
    }

    async fn change_room(
        &self,
        caller: &Caller,
        host: &AsHost,
        change: impl FnOnce(&mut Batch, &mut Room) -> Result<()> + Send + 'static,
    ) -> Result<views::Room> {
        let seen = self.hosted(caller, host).await?.room.clone();
        let code = seen.id.code;
        let write = move |batch: &mut Batch| {
            let mut room = current(batch, &seen)?;
            change(batch, &mut room)
        };
        self.store.write([Lock::room(code)], write).await?;
        self.show_afresh(caller, code, &host.key).await
    }
}
