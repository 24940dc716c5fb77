//! Rooms, each of which goes in with all its games or not at all.
//!
//! A room's lines lie all over a file, so they are gathered as it is checked, and stored last.

use std::collections::BTreeMap;

use mastermind_store::{Batch, GameRecord, Id, Origin, Room, RoomId, Seat};

use super::lines::{Entry, Piece};
use super::present::Present;
use super::stored::{Imported, store_entry};
use crate::operator::TransferError;

/// How many games and seats one write stores, unless a single room has more.
const PIECE: usize = 1000;

#[derive(Default)]
pub(super) struct Rooms(BTreeMap<RoomId, Gathered>);

/// What a file has of one room, with the numbers of its lines. An export that is not of
/// everything has games without their room.
#[derive(Default)]
pub(super) struct Gathered {
    room: Option<(usize, Room, Vec<Seat>)>,
    games: BTreeMap<Id, (usize, GameRecord)>,
    lines: u64,
}

impl Rooms {
    /// Joined exports may have a room or a game twice, and then the later state counts.
    pub(super) fn gather(&mut self, piece: &Piece) {
        for (line, entry) in piece {
            match entry {
                Entry::Room(room, seats) => {
                    let gathered = self.0.entry(room.id).or_default();
                    gathered.lines += 1;
                    if gathered.room.as_ref().is_none_or(|it| it.1.updated_at < room.updated_at) {
                        gathered.room = Some((*line, Room::clone(room), seats.clone()));
                    }
                }
                Entry::Game(record @ GameRecord { origin: Origin::Room(round), .. }) => {
                    let gathered = self.0.entry(round.room).or_default();
                    gathered.lines += 1;
                    let known = gathered.games.get(&record.id);
                    if known.is_none_or(|(_, known)| known.updated_at <= record.updated_at) {
                        gathered.games.insert(record.id, (*line, record.clone()));
                    }
                }
                _ => {}
            }
        }
    }

    /// The rooms for one write, each as its entries.
    pub(super) fn next_piece(&mut self) -> Option<Vec<Whole>> {
        let (mut rooms, mut size) = (Vec::new(), 0);
        while size < PIECE
            && let Some((id, Gathered { room, games, lines })) = self.0.pop_first()
        {
            // A room takes a lock, which is scarcer than a row.
            size += 4 + games.len() + room.as_ref().map_or(0, |(.., seats)| seats.len());
            let room = room.map(|(line, room, seats)| (line, Entry::Room(Box::new(room), seats)));
            let games = games.into_values().map(|(line, record)| (line, Entry::Game(record)));
            rooms.push(Whole { id, entries: room.into_iter().chain(games).collect(), lines });
        }
        (!rooms.is_empty()).then_some(rooms)
    }
}

/// A room, if the file has it, and then its games.
pub(super) struct Whole {
    id: RoomId,
    pub(super) entries: Piece,
    lines: u64,
}

impl Whole {
    pub(super) fn store(
        self,
        batch: &mut Batch,
        imported: &mut Imported,
    ) -> Result<(), TransferError> {
        let Self { id, entries, lines } = self;
        let game_id = |(_, entry): &(_, Entry)| match entry {
            Entry::Game(record) => Some(record.id),
            _ => None,
        };
        let ids: Vec<_> = entries.iter().filter_map(game_id).collect();
        if batch.room(id.code)?.is_some_and(|here| here.id == id) {
            let unknown = (ids.len() - batch.games_with_keys_of(&ids)?.len()) as u64;
            imported.late_games += unknown;
            imported.skipped += lines - unknown;
            return Ok(());
        }
        imported.skipped += lines - entries.len() as u64;
        if ids.len() < entries.len() {
            // Games that came earlier without their room may have lost their account or their round.
            for earlier in batch.games_in(id)?.iter().filter(|it| ids.binary_search(&it.id).is_ok())
            {
                batch.delete_game(earlier)?;
            }
        }
        let mut admitted = Present::default().admit(batch, entries, imported)?;
        let room = match admitted.first() {
            Some(Entry::Room(room, seats)) => Some((room.clone(), seats.clone())),
            _ => None,
        };
        for entry in &mut admitted {
            if let Entry::Game(record) = entry {
                *record = placed(record, room.as_ref().map(|(room, seats)| (&**room, &seats[..])));
            }
        }
        admitted.into_iter().try_for_each(|entry| store_entry(batch, entry))?;
        Ok(room.map_or(Ok(()), |(room, _)| batch.set_strays_apart(&room))?)
    }
}

/// A game as its room has it. Without a room it can only be over.
fn placed(record: &GameRecord, room: Option<(&Room, &[Seat])>) -> GameRecord {
    let (Some((room, seats)), Origin::Room(round)) = (room, &record.origin) else {
        return record.with_round_under_way(false);
    };
    let mut record = record.with_round_under_way(room.is_playing(*round));
    // Its seat has become a guest's if the account here is younger than the seat.
    if seats.iter().all(|seat| seat.player != record.player)
        && let Some(seat) = seats.iter().find(|seat| seat.player.has_name_of(&record.player))
    {
        record.player = seat.player.clone();
    }
    record
}
