//! Reviews of a race's games, made once and kept with them.
//!
//! On a large board a class's match takes the solver a minute, so it starts on each game as that
//! ends, and the host's results find the work done.

use std::collections::HashMap;
use std::sync::Arc;

use mastermind_rules::Game;
use mastermind_solver::review;
use mastermind_store::{Batch, GameRecord, Id, Lock, Origin, Round, Snapshot, Store, StoreError};
use serde::{Deserialize, Serialize};
use tokio::sync::{OnceCell, Semaphore};

use super::Memo;
use crate::pool::Pool;
use crate::views::Oversight;
use crate::{Caller, Result};

/// So many games may wait their turn. Any more are reviewed when they are asked for.
const BACKLOG: usize = 20_000;
/// How many reviews one write keeps.
const PIECE: usize = 32;

/// What the host is told of one game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub(crate) skill: Option<u8>,
    /// Each with its turn, from 1.
    pub(crate) lapses: Vec<(usize, Oversight)>,
}

impl Notes {
    fn of(game: &Game) -> Self {
        let review = review(game.board(), game.rows());
        Self { skill: review.skill, lapses: Oversight::all(game, &review).collect() }
    }
}

pub(crate) struct Reviewer {
    store: Arc<Store>,
    solver: Arc<Pool>,
    /// Whoever asks for a review that is being made waits for that one.
    begun: Memo<Id, Arc<OnceCell<Notes>>>,
    /// What nobody waits for takes one thread at most.
    background: Semaphore,
    backlog: Arc<Semaphore>,
}

fn round_of(record: &GameRecord) -> Option<Round> {
    if let Origin::Room(round) = record.origin { Some(round) } else { None }
}

impl Reviewer {
    pub(crate) fn new(store: Arc<Store>, solver: Arc<Pool>) -> Arc<Self> {
        Arc::new(Self {
            store,
            solver,
            begun: Memo::new(50_000),
            background: Semaphore::new(1),
            backlog: Arc::new(Semaphore::new(BACKLOG)),
        })
    }

    /// Starts on those of these finished games that it has not seen.
    pub(crate) fn prepare(self: &Arc<Self>, mut games: Vec<GameRecord>) {
        games.retain(|record| self.begun.get(&record.id).is_none());
        let places = self.backlog.clone().try_acquire_many_owned(games.len() as u32);
        let Some(places) = places.ok().filter(|_| !games.is_empty()) else { return };
        games.iter().for_each(|record| drop(self.cell(record.id)));
        let reviewer = self.clone();
        tokio::spawn(async move {
            let _held = (places, reviewer.background.acquire().await);
            if let Err(cause) = reviewer.notes(&Caller::default(), &games).await {
                tracing::debug!(%cause, "some games will be reviewed when they are asked for");
            }
        });
    }

    /// The notes on these finished games, by their keys.
    pub(crate) async fn notes(
        &self,
        caller: &Caller,
        games: &[GameRecord],
    ) -> Result<HashMap<i64, Notes>> {
        let mut rounds: Vec<_> = games.iter().filter_map(round_of).collect();
        rounds.dedup();
        let kept = self.store.read(|snapshot: &mut Snapshot| snapshot.reviews_of(rounds)).await?;
        let read = |(key, text): (i64, String)| Some((key, serde_json::from_str(&text).ok()?));
        let mut notes: HashMap<i64, Notes> = kept.into_iter().filter_map(read).collect();
        let missing: Vec<_> = games.iter().filter(|it| !notes.contains_key(&it.id.key)).collect();
        for piece in missing.chunks(PIECE) {
            let (mut made, mut locks) = (Vec::new(), Vec::new());
            for record in piece {
                let (cell, game) = (self.cell(record.id), record.game.clone());
                // A job for each game, so that others' hints get their turns between them.
                let make = || self.solver.run(caller, move || Notes::of(&game));
                let these = cell.get_or_try_init(make).await?.clone();
                made.extend(serde_json::to_string(&these).map(|text| (record.id, text)));
                locks.extend(round_of(record).map(|round| Lock::room(round.room.code)));
                notes.insert(record.id.key, these);
            }
            locks.dedup();
            let keep = move |batch: &mut Batch| -> Result<(), StoreError> {
                made.iter().try_for_each(|(id, text)| batch.keep_review(*id, text))
            };
            self.store.write(locks, keep).await?;
        }
        Ok(notes)
    }

    fn cell(&self, game: Id) -> Arc<OnceCell<Notes>> {
        self.begun.get(&game).unwrap_or_else(|| {
            let cell = Arc::<OnceCell<_>>::default();
            self.begun.put(game, cell.clone());
            cell
        })
    }
}
