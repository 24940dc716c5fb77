//! A thread that commits writes in groups.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError};

use crate::engine::Connection;
use crate::line::{Link, QUEUE};
use crate::pulse::Pulse;
use crate::standings::Merit;
use crate::{Batch, Lock, Result, StoreError};

/// Bounds how long the first request of a batch waits for the last, and how many locks the batch
/// asks of PostgreSQL, whose room for them is fixed.
const BATCH: usize = 256;
/// How soon an idle writer tries again for locks that were held elsewhere.
const RETRY: Duration = Duration::from_millis(5);
/// The bar for leaders only rises, so an old one merely marks a few players too many.
const BAR_LASTS: Duration = Duration::from_secs(1);

type Work = Box<dyn FnOnce(Result<&mut Batch>) -> Uncommitted + Send>;

pub(crate) struct WriteJob {
    pub(crate) locks: Vec<Lock>,
    pub(crate) latest_start: Instant,
    pub(crate) run: Work,
}

/// A write that has run, and waits to learn whether its batch reached the disk.
pub(crate) struct Uncommitted {
    pub(crate) failed: bool,
    pub(crate) reply: Box<dyn FnOnce(Result<()>)>,
}

impl WriteJob {
    fn refuse(self, fault: StoreError) {
        ((self.run)(Err(fault)).reply)(Ok(()));
    }
}

pub(crate) struct Writer {
    line: Link,
    queue: Receiver<WriteJob>,
    pulse: Arc<Pulse>,
    /// Jobs that have left the queue and not run. Between batches, those whose locks were refused.
    waiting: Vec<WriteJob>,
    bar: Merit,
    bar_read: Option<Instant>,
}

impl Writer {
    pub(crate) fn new(line: Link, queue: Receiver<WriteJob>, pulse: Arc<Pulse>) -> Self {
        Self { line, queue, pulse, waiting: Vec::new(), bar: Merit::default(), bar_read: None }
    }

    pub(crate) fn connect(&mut self) -> Result<()> {
        self.line.connection = Some(self.line.take()?);
        Ok(())
    }

    /// Writes until the store is dropped.
    pub(crate) fn serve(&mut self) {
        loop {
            let next = if self.waiting.is_empty() {
                self.queue.recv().map_err(RecvTimeoutError::from)
            } else {
                self.queue.recv_timeout(RETRY)
            };
            match next {
                Ok(job) => self.waiting.push(job),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.write();
        }
    }

    fn write(&mut self) {
        let mut ran = Vec::new();
        let begun = self.line.begin();
        let is_shut_out = begun.is_err();
        let committed = begun.and_then(|mut connection| {
            let run = AssertUnwindSafe(|| self.run_batch(connection.as_mut(), &mut ran));
            catch_unwind(run).unwrap_or_else(|_| Err(StoreError::abandoned()))?;
            self.line.connection = Some(connection);
            Ok(())
        });
        if let Err(fault) = &committed {
            self.pulse.failed();
            if is_shut_out || *fault == StoreError::Locked {
                // Those behind have waited as long, so they are told at once too. They are taken
                // before anyone is told, or a quick retry would get the old fault untried.
                self.waiting.extend(self.queue.try_iter().take(QUEUE));
            }
            self.waiting.drain(..).for_each(|job| job.refuse(fault.clone()));
        }
        ran.into_iter().for_each(|done| (done.reply)(committed.clone()));
    }

    fn run_batch(
        &mut self,
        connection: &mut dyn Connection,
        ran: &mut Vec<Uncommitted>,
    ) -> Result<()> {
        let mut batch = Batch::new(connection, self.line.policy);
        let mut room = BATCH;
        while room > 0
            && let Ok(job) = self.queue.try_recv()
        {
            room = room.saturating_sub(job.locks.len().max(1));
            self.waiting.push(job);
        }
        let mut locks: Vec<_> = self.waiting.iter_mut().map(|job| &mut job.locks).collect();
        let refused = batch.open(&mut locks)?;

        // A writer that excludes all others can also take in what arrives meanwhile.
        let arrivals = self.queue.try_iter().take(if batch.writer().is_none() { room } else { 0 });
        let mut jobs = std::mem::take(&mut self.waiting).into_iter();
        let run = |job: WriteJob| {
            if Instant::now() >= job.latest_start {
                job.refuse(StoreError::late());
            } else if !refused.any_of(&job.locks) {
                return run_job(&mut batch, job, ran);
            } else if self.waiting.len() < QUEUE {
                self.waiting.push(job);
            } else {
                job.refuse(StoreError::overloaded());
            }
            Ok(())
        };
        let outcome = jobs.by_ref().chain(arrivals).try_for_each(run);
        self.waiting.extend(jobs);
        outcome?;

        let is_stale = self.bar_read.is_none_or(|read| read.elapsed() > BAR_LASTS);
        if is_stale && !batch.ledger.standings.is_empty() {
            (self.bar, self.bar_read) = (batch.bar_to_lead()?, Some(Instant::now()));
        }
        let has_written = batch.writes > 0 || !batch.chores.is_empty();
        batch.commit(self.bar)?;
        if has_written {
            self.pulse.stored();
        }
        Ok(())
    }
}

fn run_job(batch: &mut Batch, job: WriteJob, ran: &mut Vec<Uncommitted>) -> Result<()> {
    let writes_before = batch.writes;
    batch.held = job.locks;
    let done = (job.run)(Ok(batch));
    if done.failed && batch.writes > writes_before {
        // It keeps its own error, which says more than the others get.
        (done.reply)(Ok(()));
        return batch.check().and(Err(StoreError::abandoned()));
    }
    ran.push(done);
    batch.check()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Location;
    use crate::engine::Access;

    fn job(reply: impl FnOnce() + Send + 'static) -> WriteJob {
        let done = || Uncommitted { failed: true, reply: Box::new(|_| reply()) };
        WriteJob { locks: Vec::new(), latest_start: Instant::now(), run: Box::new(|_| done()) }
    }

    #[test]
    fn a_retry_is_not_refused_for_the_fault_that_caused_it() {
        let folder = tempfile::tempdir().unwrap();
        let source = Location::Sqlite(folder.path().join("games.db")).source().unwrap();
        drop(folder);
        let link = Link::new(source.into(), Access::Write, |_| unreachable!());
        let (writes, queue) = crossbeam_channel::unbounded();
        let mut writer = Writer::new(link, queue, Arc::default());

        writer.waiting.push(job(move || writes.send(job(|| ())).unwrap()));
        writer.write();
        assert_eq!(writer.queue.len(), 1);
    }
}
