//! A room's life: rounds that begin and end, and the day when an unplayed one is swept away.
//!
//! No timer ends a round. A move after the deadline is refused, and whoever next looks at a round
//! that is due ends it, so the clock holds across restarts and servers.

use jiff::{SignedDuration, Timestamp};
use mastermind_rules::Game;
use mastermind_store::{
    Batch, GameRecord, Lock, Origin, Player, Room, RoomCode, Seat, Snapshot, Store, StoreError,
};
use mastermind_words::say;

use crate::{ErrorCode, Result, clock};

/// How long a room lasts without a change before its first round. After that it stays.
const IDLE_LOBBY: SignedDuration = SignedDuration::from_hours(24);
/// A teacher prepares a class's room well ahead.
const IDLE_CLASS_LOBBY: SignedDuration = SignedDuration::from_hours(30 * 24);
/// How long a room counts against the address that opened it.
pub(crate) const COUNTED_FOR: SignedDuration = SignedDuration::from_hours(24);

pub(crate) fn has_begun(room: &Room) -> bool {
    (room.match_number, room.round) != (1, 0)
}

pub(crate) fn is_finished(room: &Room) -> bool {
    !room.under_way && room.round == room.rounds()
}

pub(crate) fn is_overdue(room: &Room) -> bool {
    room.ends_at.is_some_and(|deadline| deadline <= clock::now())
}

pub(crate) fn is_kept(room: &Room) -> bool {
    !room.has_expired(clock::now())
}

pub(crate) fn expiry(room: &Room) -> Option<Timestamp> {
    let idle = if room.for_class { IDLE_CLASS_LOBBY } else { IDLE_LOBBY };
    (!has_begun(room)).then(|| room.updated_at + idle)
}

pub(crate) fn find(snapshot: &mut Snapshot, code: RoomCode) -> Result<Option<Room>> {
    Ok(snapshot.room(code)?.filter(is_kept))
}

/// Stores a change, which those who wait will see.
pub(crate) fn save(batch: &mut Batch, room: &mut Room) -> Result<()> {
    room.updated_at = clock::now();
    room.expires_at = expiry(room);
    Ok(batch.update_room(room)?)
}

pub(crate) fn begin(batch: &mut Batch, room: &mut Room, seats: &[Seat]) -> Result<()> {
    let now = clock::now();
    // A lesson that was ended can be opened again.
    room.round = room.rounds().min(room.round + 1);
    room.under_way = true;
    room.ends_at = room.seconds.map(|seconds| now + SignedDuration::from_secs(seconds.into()));
    match room.lesson {
        Some(_) => batch.wake_seats(room.id, now)?,
        None => seats.iter().try_for_each(|seat| deal(batch, room, &seat.player, now))?,
    }
    save(batch, room)
}

/// Gives a player their game in the round that is under way.
pub(crate) fn deal(batch: &mut Batch, room: &Room, player: &Player, now: Timestamp) -> Result<()> {
    let record = GameRecord {
        id: batch.new_game_id(now)?,
        player: player.clone(),
        game: Game::new(room.board, room.secrets[usize::from(room.round) - 1]),
        origin: Origin::Room(room.current_round()),
        debug: false,
        unlisted: true,
        console: false,
        created_at: now,
        updated_at: now,
    };
    Ok(batch.insert_game(&record)?)
}

pub(crate) fn end(batch: &mut Batch, room: &mut Room) -> Result<()> {
    let ended_at = room.ends_at.take().unwrap_or(Timestamp::MAX).min(clock::now());
    for before in batch.games_of([room.current_round()])? {
        let mut after = before.with_round_under_way(false);
        if !before.game.status().is_finished() {
            after.updated_at = ended_at.max(before.updated_at);
        }
        batch.update_game(&before, &after)?;
    }
    room.under_way = false;
    save(batch, room)
}

/// Ends the round if its time is up or every seat's game has ended, and says whether it did. A
/// lesson waits for those who have yet to join.
pub(crate) fn settle(batch: &mut Batch, room: &mut Room) -> Result<bool> {
    let mut all_are_done = || -> Result<bool> {
        let games = batch.games_of([room.current_round()])?;
        Ok(games.iter().all(|record| record.game.status().is_finished()))
    };
    let is_due = room.under_way && (is_overdue(room) || (room.lesson.is_none() && all_are_done()?));
    if is_due {
        end(batch, room)?;
    }
    Ok(is_due)
}

/// The same in a write of its own.
pub(crate) async fn settle_now(store: &Store, code: RoomCode) -> Result<bool> {
    let write = move |batch: &mut Batch| match find(batch, code)? {
        Some(mut room) => settle(batch, &mut room),
        None => Ok(false),
    };
    store.write([Lock::room(code)], write).await
}

/// The room of a game whose round is under way, even if its time is up.
pub(crate) fn room_of(snapshot: &mut Snapshot, record: &GameRecord) -> Result<Option<Room>> {
    let Some(round) = record.origin.round_under_way() else { return Ok(None) };
    let gone = || ErrorCode::NotFound.because(say!("room-gone")).at("game_id");
    snapshot.room_playing(round)?.filter(is_kept).ok_or_else(gone).map(Some)
}

/// Stores a move in a room's game, and ends the round if it was the last.
pub(crate) fn store_move(
    batch: &mut Batch,
    mut room: Room,
    before: &GameRecord,
    after: GameRecord,
) -> Result<GameRecord> {
    if is_overdue(&room) {
        return Err(ErrorCode::GameOver.because(say!("room-time-up")));
    }
    batch.update_game(before, &after)?;
    if after.game.status().is_finished() && settle(batch, &mut room)? {
        return Ok(after.with_round_under_way(false));
    }
    save(batch, &mut room).map(|()| after)
}

/// Ends the rounds that nobody has looked at since their time ran out, and sweeps.
pub(crate) async fn upkeep(store: &Store) -> Result<()> {
    let overdue = |snapshot: &mut Snapshot| snapshot.overdue_rooms(clock::now());
    store.sweep_rooms(clock::now() - COUNTED_FOR).await?;
    for code in store.read::<_, StoreError>(overdue).await? {
        settle_now(store, code).await?;
    }
    Ok(())
}
