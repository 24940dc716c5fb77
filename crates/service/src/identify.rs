//! Knowing a caller again: by their token, or else by their address.

use std::time::Instant;

use crate::caller::wrong_token;
use crate::{Caller, Result, Service};

impl Service {
    /// What is stored in place of the caller's address.
    pub(crate) fn address_digest(&self, caller: &Caller) -> String {
        self.address_key.digest(caller.address)
    }

    /// The same for finding a guest's games again, unless that would show them to strangers.
    pub(crate) fn starter(&self, caller: &Caller) -> Option<String> {
        (!caller.behind_proxy).then(|| self.address_digest(caller))
    }

    /// Checks the token that the caller presents, if any. A wrong one never becomes a guest.
    pub async fn authenticate(&self, caller: Caller) -> Result<Caller> {
        let Some(hash) = &caller.token_hash else { return Ok(caller) };
        let started = Instant::now();
        // It needs no turn in the queue: all that are waiting are looked up in one read.
        let account = self.store.account_of_token(hash).await?.ok_or_else(wrong_token)?;
        Ok(caller.logged_in(account.player, started.elapsed()))
    }
}
