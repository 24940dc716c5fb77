//! Signing up, logging in and out, and changing or deleting an account.

use mastermind_store::{Account, Batch, Lock, Player};
use mastermind_words::say;

use super::tokens::issue_token;
use crate::args::{Confirmation, Credentials, NewPassword, Nothing};
use crate::views::{DONE, Done, Login};
use crate::{Caller, Error, ErrorCode, Result, Service, clock, names, to_the_end};

/// One more login ends the oldest.
const MAX_LOGINS: usize = 100;

fn log_in(batch: &mut Batch, player: &Player) -> Result<Login> {
    let logins = batch.tokens(player)?.into_iter().filter(|token| token.name.is_none());
    for old in logins.skip(MAX_LOGINS - 1) {
        batch.delete_token(&old.hash)?;
    }
    Ok(Login { name: player.name().to_owned(), token: issue_token(batch, player, None)?.0 })
}

pub(crate) fn create_account(
    batch: &mut Batch,
    player: &Player,
    password_hash: String,
) -> Result<()> {
    let is_reserved = Player::guest(player.name()) == Player::anonymous();
    if is_reserved || batch.account(player)?.is_some() || batch.is_being_removed(player)? {
        return Err(ErrorCode::NameTaken.because(say!("account-name-taken")).at("name"));
    }
    let account = Account { player: player.clone(), password_hash, created_at: clock::now() };
    Ok(batch.save_account(&account)?)
}

fn wrong_login() -> Error {
    ErrorCode::Unauthorized.because(say!("account-wrong-login"))
}

impl Service {
    pub async fn sign_up(&self, caller: &Caller, args: Credentials) -> Result<Login> {
        if !self.takes_sign_ups() {
            return Err(ErrorCode::Forbidden.because(say!("account-no-signup")));
        }
        let player = Player::account(&names::required("name", &args.name)?);
        let password_hash = self.hash_password(caller, &args.password).await?;
        let locks = [Lock::player(&player)];
        let create = move |batch: &mut Batch| {
            create_account(batch, &player, password_hash)?;
            log_in(batch, &player)
        };
        self.store.write(locks, create).await
    }

    pub async fn login(&self, caller: &Caller, args: Credentials) -> Result<Login> {
        let player = Player::account(&names::required("name", &args.name)?);
        let checked = self.check_password(caller, player, &args.password).await?;
        let checked = checked.ok_or_else(wrong_login)?;
        let locks = [Lock::player(&checked.player)];
        let login = move |batch: &mut Batch| {
            // The password may have been changed while it was being checked.
            match batch.account(&checked.player)? {
                Some(now) if now.password_hash == checked.password_hash => {
                    log_in(batch, &now.player)
                }
                _ => Err(wrong_login()),
            }
        };
        self.store.write(locks, login).await
    }

    pub async fn logout(&self, caller: &Caller, _: Nothing) -> Result<Done> {
        if let Some(hash) = caller.token_hash.clone() {
            self.store
                .write(caller.account_locks(), move |batch| batch.delete_token(&hash))
                .await?;
        }
        Ok(DONE)
    }

    pub async fn change_password(&self, caller: &Caller, args: NewPassword) -> Result<Done> {
        self.confirm_password(caller, &args.current_password).await?;
        let password_hash = self.hash_password(caller, &args.password).await?;
        let (caller, locks) = (caller.clone(), caller.account_locks());
        let change = move |batch: &mut Batch| {
            let account = Account { password_hash, ..caller.account(batch)? };
            batch.save_account(&account)?;
            for token in batch.tokens(&account.player)? {
                if token.name.is_none() && Some(&token.hash) != caller.token_hash.as_ref() {
                    batch.delete_token(&token.hash)?;
                }
            }
            Ok(DONE)
        };
        self.store.write(locks, change).await
    }

    pub async fn delete_account(&self, caller: &Caller, args: Confirmation) -> Result<Done> {
        self.confirm_password(caller, &args.current_password).await?;
        let locks: Vec<_> = caller.account.iter().flat_map(Lock::to_remove).collect();
        let (caller, store) = (caller.clone(), self.store.clone());
        let delete = move |batch: &mut Batch| -> Result<Player> {
            let player = caller.account(batch)?.player;
            batch.begin_removal(&player)?;
            Ok(player)
        };
        to_the_end(async move {
            let player = store.write(locks, delete).await?;
            // The account is gone whatever happens now, and the upkeep finishes what this cannot.
            if let Err(cause) = store.finish_removal(&player).await {
                tracing::warn!(%cause, "a deleted account's games keep its name for now");
            }
            Ok(DONE)
        })
        .await
    }
}
