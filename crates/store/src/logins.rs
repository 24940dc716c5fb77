//! Whose tokens these are. Every logged-in request asks first, so those that ask at the same time
//! share one read.

use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::oneshot;

use crate::{Account, Result, Snapshot, StoreError};

type Question = (String, oneshot::Sender<Result<Option<Account>>>);

/// The questions that the next such read will answer.
#[derive(Clone, Default)]
pub(crate) struct Questions(Arc<Mutex<Vec<Question>>>);

impl Questions {
    /// Whether it is the first.
    pub(crate) fn add(&self, question: Question) -> bool {
        let mut questions = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        questions.push(question);
        questions.len() == 1
    }

    /// They are taken before anything is read, so no answer is older than its question.
    pub(crate) fn answer(&self, snapshot: Result<&mut Snapshot>) {
        let asked = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let hashes = asked.iter().map(|(hash, _)| hash.clone()).collect();
        let found = snapshot.and_then(|snapshot| snapshot.accounts_of_tokens(hashes));
        for (hash, reply) in asked {
            let account = found.as_ref().map(|accounts| accounts.get(&hash).cloned());
            let _ = reply.send(account.map_err(StoreError::clone));
        }
    }
}
