use std::sync::Arc;

use mastermind_store::StoreError;
use tokio::sync::{Semaphore, oneshot};

use crate::{Error, ErrorCode, Result};

/// Jobs that may be running or waiting. The next is refused at once.
const QUEUE: usize = 128;

/// Threads for slow work, which must stay off the async threads.
pub(crate) struct Pool {
    name: &'static str,
    threads: rayon::ThreadPool,
    places: Arc<Semaphore>,
}

impl Pool {
    pub(crate) fn new(name: &'static str, threads: usize) -> Result<Self, StoreError> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(move |_| name.to_owned())
            // The job's caller gets an error; without a handler the process would abort.
            .panic_handler(drop)
            .build()
            .map_err(|error| StoreError::Unavailable(error.to_string()))?;
        Ok(Self { name, threads, places: Arc::new(Semaphore::new(QUEUE)) })
    }

    pub(crate) fn load(&self) -> usize {
        QUEUE - self.places.available_permits()
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            ErrorCode::Busy
                .because(format!("the {} is busy; try again shortly", self.name))
                .retry_after(1)
        })?;
        let (reply, outcome) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            // Nobody is left to read it if the client has hung up meanwhile.
            if !reply.is_closed() {
                let result = job();
                drop(place);
                let _ = reply.send(result);
            }
        });
        outcome.await.map_err(|_| Error::internal(format!("the {} panicked", self.name)))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::task::{Context, Waker};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_recovers() {
        let pool = Pool::new("solver", 1).unwrap();
        let (release, held) = mpsc::channel();
        let mut context = Context::from_waker(Waker::noop());
        let mut first = Box::pin(pool.run(move || held.recv().unwrap()));
        assert!(first.as_mut().poll(&mut context).is_pending());
        let mut waiting: Vec<_> = (1..QUEUE).map(|n| Box::pin(pool.run(move || n))).collect();
        assert!(waiting.iter_mut().all(|job| job.as_mut().poll(&mut context).is_pending()));

        let refusal = pool.run(|| ()).await.unwrap_err();
        assert_eq!((refusal.code, refusal.retry_after_s), (ErrorCode::Busy, Some(1)));

        release.send(()).unwrap();
        assert_eq!(waiting.pop().unwrap().await, Ok(QUEUE - 1));
        assert_eq!(pool.load(), 0);
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let pool = Pool::new("solver", 1).unwrap();
        assert_eq!(pool.run(|| panic!("a bug")).await.unwrap_err().code, ErrorCode::Internal);
        assert_eq!(pool.run(|| 7).await, Ok(7));
    }
}
