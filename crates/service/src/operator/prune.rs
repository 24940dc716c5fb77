//! Deleting by age, which happens only when the operator asks for it.

use std::io;

use jiff::{SignedDuration, Timestamp};
use mastermind_store::{Id, Old, Room, Snapshot, StoreError};

use super::TransferError;
use crate::english::counted;
use crate::views::Time;
use crate::{Service, clock};

/// Something that has not changed for long, as a list shows it.
pub struct Stale {
    /// `game`, `challenge` or `room`.
    pub kind: &'static str,
    /// Its id, or a room's code.
    pub id: String,
    pub changed_at: Time,
    /// Its guest's name, or how many players a room has.
    pub players: String,
}

/// All that was listed.
#[derive(Default)]
pub struct Doomed {
    before: Timestamp,
    games: Vec<Id>,
    challenges: Vec<Id>,
    rooms: Vec<Room>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pruned {
    pub games: u64,
    pub challenges: u64,
    pub rooms: u64,
}

impl Doomed {
    pub fn count(&self) -> Pruned {
        let (games, challenges) = (self.games.len() as u64, self.challenges.len() as u64);
        Pruned { games, challenges, rooms: self.rooms.len() as u64 }
    }

    fn add(&mut self, old: Old) -> Stale {
        let (kind, id, time, players) = match old {
            Old::Game(it) => {
                self.games.push(it.id);
                ("game", it.id.to_string(), it.updated_at, it.player.name().to_owned())
            }
            Old::Challenge(it) => {
                self.challenges.push(it.id);
                ("challenge", it.id.to_string(), it.created_at, it.player.name().to_owned())
            }
            Old::Room(room, seats) => {
                let stale = (
                    "room",
                    room.id.code.to_string(),
                    room.updated_at,
                    counted(seats as u64, "player"),
                );
                self.rooms.push(room);
                stale
            }
        };
        Stale { kind, id, changed_at: Time(time), players }
    }
}

impl Service {
    /// Shows `visit` the guests' games and challenges, and the rooms, that have been idle for so
    /// many days. It deletes nothing.
    pub async fn find_stale(
        &self,
        days: u16,
        mut visit: impl FnMut(Stale) -> io::Result<()> + Send + 'static,
    ) -> Result<Doomed, TransferError> {
        let before = clock::now() - SignedDuration::from_hours(24 * i64::from(days));
        let find = move |snapshot: &mut Snapshot| {
            let mut doomed = Doomed { before, ..Doomed::default() };
            snapshot.each_old(before, |old| Ok::<_, TransferError>(visit(doomed.add(old))?))?;
            Ok(doomed)
        };
        self.store.read_at_length(find).await
    }

    /// Deletes what was listed, except whatever has been played since.
    pub async fn prune(&self, doomed: Doomed) -> Result<Pruned, StoreError> {
        let Doomed { before, games, challenges, rooms } = doomed;
        let mut pruned = Pruned {
            games: self.store.prune_games(&games, before).await?,
            challenges: self.store.prune_challenges(&challenges, before).await?,
            rooms: 0,
        };
        for room in rooms {
            pruned.rooms += u64::from(self.store.prune_room(room).await?);
        }
        Ok(pruned)
    }
}
