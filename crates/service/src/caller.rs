//! Who is asking.

use std::net::IpAddr;
use std::time::Duration;

use data_encoding::HEXLOWER;
use mastermind_store::{Account, Lock, Player, Snapshot, as_one_request};
use mastermind_words::{Language, say};
use sha2::{Digest, Sha256};

use crate::{Error, ErrorCode, Result};

/// The default is a guest of whom nothing is known.
#[derive(Clone, Default)]
pub struct Caller {
    /// Set only by [`crate::Service::authenticate`].
    pub(crate) account: Option<Player>,
    pub(crate) token_hash: Option<String>,
    pub(crate) console: bool,
    pub(crate) address: Option<IpAddr>,
    /// The address is a proxy's, which all its clients share.
    pub(crate) behind_proxy: bool,
    site: String,
    /// Where other devices reach the server, if `site` works only on its own machine.
    elsewhere: Option<Elsewhere>,
    /// How long the check of their token took.
    waited: Duration,
    language: Language,
}

#[derive(Clone)]
enum Elsewhere {
    Nowhere,
    At(String),
}

/// A token has 256 random bits, so a fast hash is enough.
pub(crate) fn hash_token(token: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(token))
}

impl Caller {
    /// The person at this machine's terminal.
    pub fn console() -> Self {
        Self { console: true, ..Self::default() }
    }

    /// A guest at `address`, who reaches the server at the URL `site`.
    pub fn remote(address: IpAddr, site: String) -> Self {
        Self { address: Some(address), site, ..Self::default() }
    }

    /// The same caller, whose own address a proxy has hidden.
    pub fn behind_proxy(self) -> Self {
        Self { behind_proxy: true, ..self }
    }

    /// The same caller on the server's own machine. Other devices reach it at `shared`, if at all.
    pub fn on_loopback(self, shared: Option<String>) -> Self {
        Self { elsewhere: Some(shared.map_or(Elsewhere::Nowhere, Elsewhere::At)), ..self }
    }

    /// The same caller with a token that has not been checked yet.
    pub fn presenting(self, token: &str) -> Self {
        Self { token_hash: Some(hash_token(token)), ..self }
    }

    /// The same caller, whose token has been found to be this account's.
    pub(crate) fn logged_in(self, account: Player, waited: Duration) -> Self {
        Self { account: Some(account), waited, ..self }
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The one that they asked for. Views are in none until they are serialized.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The name of the caller's account, once the token has been checked.
    pub fn account_name(&self) -> Option<&str> {
        self.account.as_ref().map(Player::name)
    }

    /// The server's URL as this caller reaches it, without a trailing slash.
    pub fn site(&self) -> &str {
        &self.site
    }

    /// The same for a link that is to be sent to another device.
    pub(crate) fn site_for_others(&self) -> &str {
        if let Some(Elsewhere::At(shared)) = &self.elsewhere { shared } else { &self.site }
    }

    /// Whether no other device can follow such a link.
    pub(crate) fn is_local_only(&self) -> bool {
        matches!(self.elsewhere, Some(Elsewhere::Nowhere))
    }

    /// Runs an operation, whose waits for the database share one deadline with the token's check.
    pub fn request<F: Future>(&self, operation: F) -> impl Future<Output = F::Output> + use<F> {
        as_one_request(self.waited, operation)
    }

    /// The caller's account as it is in this transaction: the token may have been revoked, or
    /// the account deleted, since it was first checked.
    pub(crate) fn account(&self, snapshot: &mut Snapshot) -> Result<Account> {
        let Some(hash) = &self.token_hash else { return Err(not_logged_in()) };
        snapshot.account_of_token(hash)?.ok_or_else(wrong_token)
    }

    /// The account that owns what the caller makes, unless they are a guest.
    pub(crate) fn owner(&self, snapshot: &mut Snapshot) -> Result<Option<Player>> {
        self.account.is_some().then(|| Ok(self.account(snapshot)?.player)).transpose()
    }

    /// For a write that makes something in the caller's name, if they have an account.
    pub(crate) fn locks(&self) -> Vec<Lock> {
        let lock = |account| Lock::acting_as(account, self.token_hash.clone());
        self.account.iter().map(lock).collect()
    }

    /// For a write that changes the caller's account, or makes what it may have only one of.
    pub(crate) fn account_locks(&self) -> Vec<Lock> {
        self.account.iter().map(Lock::player).chain(self.locks()).collect()
    }
}

/// For a write that changes the game with this id. Text that is no id needs no lock.
pub(crate) fn game_lock(id: &str) -> Option<Lock> {
    id.parse().ok().map(Lock::game)
}

pub(crate) fn wrong_token() -> Error {
    ErrorCode::Unauthorized.because(say!("account-wrong-token"))
}

pub(crate) fn not_logged_in() -> Error {
    ErrorCode::Unauthorized.because(say!("account-log-in"))
}
