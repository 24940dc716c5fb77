//! Mastermind's operations, each a typed function from a [`Caller`] and [`args`] to a [`views`]
//! type: an access check, the engine, the store.
//!
//! This crate is internal to the `mastermind` binary and may change in any release.

pub mod args;
mod caller;
mod clock;
pub mod english;
mod identify;
mod names;
mod operations;
pub mod operator;
mod options;
mod passwords;
mod policy;
mod pool;
mod queue;
mod random;
mod rooms;
mod upkeep;
pub mod views;

use std::sync::Arc;
use std::time::Instant;

pub use caller::Caller;
pub use clock::moment;
pub use mastermind_engine::names::shown_name;
pub use mastermind_engine::record::Player;
pub use mastermind_engine::{
    Error, ErrorCode, Feature, NAME, Posed, Position, Remedies, Result, Series, Unread, VERSION,
};
pub use mastermind_rules::{Choice, Named};
use mastermind_store::{AddressKey, RoomId, Snapshot, Store, in_time};
pub use mastermind_store::{Location, StoreError};
use mastermind_words::say;
pub use options::Options;
use pool::Pool;
use queue::{Queue, Size};
pub use rooms::Pass;
pub use rooms::assessment::technique_label;
use rooms::{Door, Memo, Pasts, Reviewer, Watcher};

pub struct Service {
    store: Arc<Store>,
    address_key: AddressKey,
    reads: Queue,
    solver: Arc<Pool>,
    hasher: Pool,
    door: Door,
    watcher: Watcher,
    pasts: Arc<Pasts>,
    reviewer: Arc<Reviewer>,
    /// A room's puzzles, by their places in it.
    set_puzzles: Memo<(RoomId, usize), Arc<Posed>>,
    options: Options,
    started: Instant,
}

impl Service {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(location: &Location, options: Options) -> Result<Self, StoreError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let store = Store::open(location, policy::filing).await?;
        // One reader is kept from any one client, so that another's read need not wait at all.
        let places = store.readers();
        let reads = Size { places, places_each: (places - 1).max(1), room: 4096 };
        let store = Arc::new(store);
        // One core is left for the moves, which must not wait behind hints.
        let solver = Arc::new(Pool::new("solver", (cores - 1).max(1))?);
        let (pasts, reviewer) =
            (Arc::<Pasts>::default(), Reviewer::new(store.clone(), solver.clone()));
        Ok(Self {
            address_key: store.read(|snapshot| snapshot.address_key()).await?,
            door: Door::default(),
            watcher: Watcher::new(store.clone(), pasts.clone(), reviewer.clone()),
            pasts,
            reviewer,
            set_puzzles: Memo::new(5000),
            store,
            reads: Queue::new("database", reads),
            solver,
            // Each hash takes 19 MB.
            hasher: Pool::new("hasher", (cores / 2).clamp(1, 4))?,
            options,
            started: Instant::now(),
        })
    }

    pub fn offers(&self, feature: Feature) -> bool {
        !self.options.disabled.contains(&feature)
    }

    /// How many hints, reviews and maker games are being solved or waiting.
    pub fn solver_load(&self) -> usize {
        self.solver.load()
    }

    /// Refuses a guest where the operator requires a login.
    pub fn admit(&self, caller: &Caller) -> Result<()> {
        let closed = || ErrorCode::Unauthorized.because(say!("account-members-only"));
        policy::admits(&self.options, caller).then_some(()).ok_or_else(closed)
    }

    fn takes_sign_ups(&self) -> bool {
        !self.options.no_signup && !self.options.require_login
    }

    /// Reads for a caller, in their turn.
    async fn read<T, E>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&mut Snapshot) -> Result<T, E> + Send + 'static,
    ) -> Result<T>
    where
        T: Send + 'static,
        Error: From<E>,
    {
        in_time(async {
            let place = self.reads.place(caller).await?;
            let read = move |snapshot: &mut Snapshot| {
                let _held = place;
                Ok::<_, Error>(work(snapshot)?)
            };
            self.store.read::<T, Error>(read).await
        })
        .await
    }

    fn require(&self, feature: Feature) -> Result<()> {
        feature.require(&self.options.disabled)
    }
}

/// Runs steps that must not stop halfway. A request is dropped when its client hangs up.
async fn to_the_end<T: Send + 'static>(
    steps: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(steps).await.map_err(Error::internal)?
}

#[cfg(test)]
#[tokio::test]
async fn one_clients_reads_hold_up_nobody_and_do_not_run_once_abandoned() {
    use std::sync::RwLock;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::task::{Context, Waker};

    let service = Service::open(&Location::Memory, Options::default()).await.unwrap();
    let (greedy, other) = (Caller::remote([192, 0, 2, 1].into(), String::new()), Caller::default());
    static GATE: RwLock<()> = RwLock::new(());
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let slow = |_: &mut Snapshot| {
        drop(GATE.read());
        Ok::<_, Error>(RUNS.fetch_add(1, Ordering::Relaxed))
    };
    let mut context = Context::from_waker(Waker::noop());
    let mut waiting: Vec<_> = (0..200).map(|_| Box::pin(service.read(&greedy, slow))).collect();
    {
        let _shut = GATE.write();
        assert!(waiting.iter_mut().all(|read| read.as_mut().poll(&mut context).is_pending()));
        let mut quick = std::pin::pin!(service.read(&other, |_| Ok::<_, Error>(())));
        let is_done = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            quick.as_mut().poll(&mut context) == std::task::Poll::Ready(Ok(()))
        };
        assert!((0..6000).any(is_done));
        drop(waiting);
    }
    assert!(service.read(&greedy, slow).await.unwrap() < service.store.readers());
}
