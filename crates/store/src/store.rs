//! An open database: the queues in front of the threads that own its connections.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossbeam_channel::{Sender, bounded};
use tokio::sync::oneshot;

use crate::engine::{Access, sqlite};
use crate::line::{Link, QUEUE, ReadJob};
use crate::logins::Questions;
use crate::patience::{self, in_time};
use crate::pulse::Pulse;
use crate::writer::{Uncommitted, WriteJob, Writer};
use crate::{Account, Batch, Location, Lock, Policy, Result, Snapshot, StoreError, schema};

const READERS: usize = 4;
/// A write does not start this close to its deadline, so that one whose request has given up is
/// seldom stored after all.
const TIME_TO_COMMIT: Duration = Duration::from_secs(1);

/// An open database. Dropping it finishes the work under way and closes it.
pub struct Store {
    reads: Sender<ReadJob>,
    writes: Sender<WriteJob>,
    pub(crate) pulse: Arc<Pulse>,
    questions: Questions,
    uses: AtomicU64,
    // Fields drop in order: the queues must close before their threads can end.
    _writer: Joined,
}

/// A thread that is waited for when this is dropped.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(join);
    }
}

impl Store {
    /// Opens a database, creating or migrating it as needed.
    pub async fn open(location: &Location, policy: Policy) -> Result<Self> {
        let (reads, read_queue) = bounded(QUEUE);
        let (writes, write_queue) = bounded(QUEUE);
        let (opened, ready) = oneshot::channel();

        let (source, pulse) = (Arc::new(location.source()?), Arc::<Pulse>::default());
        let line = |access| Link::new(source.clone(), access, policy);
        let writer = || Writer::new(line(Access::Write), write_queue.clone(), pulse.clone());
        let mut others = Vec::new();
        for _ in 0..READERS {
            let (mut line, queue) = (line(Access::Read), read_queue.clone());
            others.push(spawn("reader", move || queue.iter().for_each(|job| line.read(job)))?);
        }
        for _ in 1..source.writers() {
            let mut writer = writer();
            others.push(spawn("writer", move || writer.serve())?);
        }
        let mut first = writer();
        let first = spawn("writer", move || {
            let _ = opened.send(schema::migrate(&source, policy).and_then(|()| first.connect()));
            first.serve();
            // The last connection to close folds SQLite's log into the file, but of two that
            // close at once neither may.
            others.into_iter().for_each(join);
        })?;
        let (questions, uses) = Default::default();
        let store = Self { reads, writes, pulse, questions, uses, _writer: Joined(Some(first)) };
        ready.await.map_err(|_| StoreError::abandoned())?.map(|()| store)
    }

    /// How many reads run at once.
    pub fn readers(&self) -> usize {
        READERS
    }

    /// How many reads and writes have been asked for.
    pub fn uses(&self) -> u64 {
        self.uses.load(Ordering::Relaxed)
    }

    /// Copies a SQLite database that may be in use to a new file.
    pub fn backup(database: &Path, copy: &Path) -> Result<()> {
        sqlite::backup(database, copy, schema::format_of)
    }

    pub async fn read<T, E>(
        &self,
        work: impl FnOnce(&mut Snapshot) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        in_time(self.read_at_length(work)).await
    }

    /// A read without a deadline, for an operator who asks for a whole table.
    pub async fn read_at_length<T, E>(
        &self,
        work: impl FnOnce(&mut Snapshot) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (reply, outcome) = oneshot::channel();
        let job: ReadJob = Box::new(|snapshot| {
            let _ = reply.send(snapshot.map_err(E::from).and_then(work));
        });
        self.uses.fetch_add(1, Ordering::Relaxed);
        self.reads.try_send(job).map_err(|_| StoreError::overloaded())?;
        outcome.await.map_err(|_| StoreError::abandoned())?
    }

    pub async fn account_of_token(&self, hash: &str) -> Result<Option<Account>> {
        let (reply, outcome) = oneshot::channel();
        if self.questions.add((hash.to_owned(), reply)) {
            let questions = self.questions.clone();
            if self.reads.try_send(Box::new(move |snapshot| questions.answer(snapshot))).is_err() {
                self.questions.answer(Err(StoreError::overloaded()));
            }
        }
        in_time(async { outcome.await.map_err(|_| StoreError::abandoned())? }).await
    }

    /// Runs `work` in the next batch that can take all of `locks`, and returns once that batch is
    /// on disk.
    ///
    /// `work` should refuse before it writes. If it fails after writing, the whole batch is
    /// rolled back, and the other requests in it fail too.
    pub async fn write<T, E>(
        &self,
        locks: impl IntoIterator<Item = Lock>,
        work: impl FnOnce(&mut Batch) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (reply, outcome) = oneshot::channel();
        let job = WriteJob {
            locks: locks.into_iter().collect(),
            latest_start: Instant::now() + patience::left().saturating_sub(TIME_TO_COMMIT),
            run: Box::new(|batch| {
                let result = batch.map_err(E::from).and_then(work);
                Uncommitted {
                    failed: result.is_err(),
                    reply: Box::new(|committed| {
                        let _ = reply.send(committed.map_err(E::from).and(result));
                    }),
                }
            }),
        };
        self.uses.fetch_add(1, Ordering::Relaxed);
        self.writes.try_send(job).map_err(|_| StoreError::overloaded())?;
        in_time(async { outcome.await.map_err(|_| StoreError::abandoned())? }).await
    }

    /// A pause between the pieces of a long job, in which another process can get SQLite's lock.
    pub async fn give_way(&self) {
        tokio::time::sleep(3 * sqlite::LOCK_POLL).await;
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    thread::Builder::new().name(name.to_owned()).spawn(work).map_err(StoreError::unavailable)
}

fn join(thread: JoinHandle<()>) {
    // A panic there has been printed already.
    let _ = thread.join();
}
