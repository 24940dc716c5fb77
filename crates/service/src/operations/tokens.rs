//! Named tokens, with which a program plays as an account.

use mastermind_store::{Batch, Player, Snapshot, Token};
use mastermind_words::say;

use crate::args::{NewToken, Nothing, TokenId};
use crate::caller::hash_token;
use crate::views::{DONE, Done, IssuedToken, TokenList, TokenSummary};
use crate::{Caller, Error, ErrorCode, Result, Service, clock, names, random};

const MAX_TOKENS: usize = 100;

/// Returns the token itself, which is never stored, and what is.
pub(super) fn issue_token(
    batch: &mut Batch,
    player: &Player,
    name: Option<String>,
) -> Result<(String, Token)> {
    // The prefix lets a person or a scanner recognise a leaked token.
    let token = format!("mm_{}", random::key()?);
    let stored = Token { hash: hash_token(&token), name, created_at: clock::now() };
    batch.insert_token(player, &stored)?;
    Ok((token, stored))
}

fn own_tokens(snapshot: &mut Snapshot, caller: &Caller) -> Result<Vec<Token>> {
    let account = caller.account(snapshot)?;
    Ok(snapshot.tokens(&account.player)?)
}

impl Service {
    pub async fn list_tokens(&self, caller: &Caller, _: Nothing) -> Result<TokenList> {
        let asker = caller.clone();
        let tokens = self.read(caller, move |snapshot| own_tokens(snapshot, &asker)).await?;
        Ok(TokenList { tokens: tokens.iter().filter_map(TokenSummary::of).collect() })
    }

    pub async fn new_token(&self, caller: &Caller, args: NewToken) -> Result<IssuedToken> {
        self.confirm_password(caller, &args.current_password).await?;
        let locks = caller.account_locks();
        let (caller, name) = (caller.clone(), names::required("name", &args.name)?);
        let create = move |batch: &mut Batch| {
            let player = caller.account(batch)?.player;
            if batch.tokens(&player)?.iter().filter_map(TokenSummary::of).count() >= MAX_TOKENS {
                let message = say!("account-too-many-tokens", most = MAX_TOKENS);
                return Err(ErrorCode::LimitReached.because(message));
            }
            issue_token(batch, &player, Some(name))
        };
        let (token, stored) = self.store.write(locks, create).await?;
        let summary =
            TokenSummary::of(&stored).ok_or_else(|| Error::internal("a token lost its name"))?;
        Ok(IssuedToken { summary, token })
    }

    pub async fn revoke_token(&self, caller: &Caller, args: TokenId) -> Result<Done> {
        let (caller, locks) = (caller.clone(), caller.account_locks());
        let revoke = move |batch: &mut Batch| {
            let is_meant =
                |token: &Token| TokenSummary::of(token).is_some_and(|it| it.id == args.id);
            match own_tokens(batch, &caller)?.into_iter().find(is_meant) {
                Some(token) => Ok(batch.delete_token(&token.hash).map(|()| DONE)?),
                None => Err(ErrorCode::NotFound.because(say!("account-no-token")).at("id")),
            }
        };
        self.store.write(locks, revoke).await
    }
}
