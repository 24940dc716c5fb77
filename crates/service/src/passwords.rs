//! Hashing passwords, and checking them no faster than is safe.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use jiff::SignedDuration;
use mastermind_store::{Account, Batch, PasswordAttempts, Player, StoreError, in_time};
use mastermind_words::say;
use unicode_normalization::UnicodeNormalization;

use crate::caller::not_logged_in;
use crate::{Caller, Error, ErrorCode, Result, Service, clock, to_the_end};

const LENGTH: RangeInclusive<usize> = 8..=256;
const WINDOW: SignedDuration = SignedDuration::from_mins(10);

/// What a failed attempt counts against, and how many each may have in the window. The tight
/// limit is on the pair, so that one stranger cannot lock an account's owner out.
fn limits(address: String, player: &Player) -> [(PasswordAttempts, i64); 3] {
    let (player, address) = (Some(player.clone()), Some(address));
    [
        (PasswordAttempts { player: player.clone(), address: address.clone() }, 10),
        (PasswordAttempts { player, address: None }, 100),
        (PasswordAttempts { player: None, address }, 100),
    ]
}

/// Counts an attempt before it is checked, so that parallel ones cannot slip past the limit.
fn admit(batch: &mut Batch, limits: &[(PasswordAttempts, i64)]) -> Result<()> {
    let now = clock::now();
    for (source, limit) in limits {
        if let Some((attempts, until)) = batch.password_attempts(source, now)?
            && attempts >= *limit
        {
            let seconds = until.duration_since(now).as_secs().unsigned_abs() + 1;

            let message = say!("account-too-many-attempts", minutes = seconds.div_ceil(60));
            return Err(ErrorCode::RateLimited.because(message).retry_after(seconds));
        }
    }
    Ok(batch.add_password_attempt(limits.iter().map(|(source, _)| source), now, now + WINDOW)?)
}

/// Keyboards differ in how they compose the same letter.
fn normalized(password: &str) -> String {
    password.nfkc().collect()
}

pub(crate) fn is_hash(text: &str) -> bool {
    PasswordHash::new(text).is_ok()
}

fn matches(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash)
        .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}

impl Service {
    /// Argon2id with the library's defaults: 19 MB, two passes.
    pub(crate) async fn hash_password(&self, caller: &Caller, password: &str) -> Result<String> {
        if !LENGTH.contains(&password.chars().count()) {
            let (min, max) = LENGTH.into_inner();
            return Err(Error::invalid("password", say!("account-password-length", min, max)));
        }
        let password = normalized(password);
        let hash =
            move || Argon2::default().hash_password(password.as_bytes()).map(|h| h.to_string());
        self.hasher.run(caller, hash).await?.map_err(Error::internal)
    }

    /// The account, if it exists and this is its password.
    pub(crate) async fn check_password(
        &self,
        caller: &Caller,
        player: Player,
        password: &str,
    ) -> Result<Option<Account>> {
        // A turn waits for the database, so those behind it would otherwise wait one by one.
        let check =
            async { Ok::<_, StoreError>(self.try_password(caller, player, password).await) };
        let late = say!("account-check-late");
        in_time(check).await.map_err(|_| ErrorCode::Busy.because(late).retry_after(1))?
    }

    async fn try_password(
        &self,
        caller: &Caller,
        player: Player,
        password: &str,
    ) -> Result<Option<Account>> {
        // An attempt is counted only once its turn has come, and from then on it is seen through:
        // one that was cut short would stay counted although the password was right.
        let turn = self.hasher.turn(caller).await?;
        let (store, password) = (self.store.clone(), normalized(password));
        let limits = limits(self.address_digest(caller), &player);
        to_the_end(async move {
            let (counted, locks) = (limits.clone(), limits.each_ref().map(|(it, _)| it.lock()));
            let begin = move |batch: &mut Batch| -> Result<_> {
                admit(batch, &counted)?;
                Ok(batch.account(&player)?)
            };
            let Some(account) = store.write(locks.clone(), begin).await? else { return Ok(None) };

            let hash = account.password_hash.clone();
            let verdict = turn.run(move || matches(&password, &hash)).await;
            if verdict != Ok(false) {
                let withdraw = move |batch: &mut Batch| {
                    limits
                        .iter()
                        .try_for_each(|(source, _)| batch.withdraw_password_attempt(source))
                };
                store.write(locks, withdraw).await?;
            }
            Ok(verdict?.then_some(account))
        })
        .await
    }

    /// Makes a logged-in caller prove that they hold more than a token.
    pub(crate) async fn confirm_password(&self, caller: &Caller, password: &str) -> Result<()> {
        let player = caller.account.clone().ok_or_else(not_logged_in)?;
        let wrong =
            || ErrorCode::Forbidden.because(say!("account-wrong-password")).at("current_password");
        self.check_password(caller, player, password).await?.map(drop).ok_or_else(wrong)
    }
}
