//! Making a guest's games and challenges an account's.

use mastermind_store::{Batch, Challenge, Lock, Player};

use crate::args::GameIds;
use crate::caller::game_lock;
use crate::views::{Brought, LeftBehind, Obstacle};
use crate::{Caller, Error, ErrorCode, Result, Service, policy};

impl Service {
    pub async fn bring_games(&self, caller: &Caller, args: GameIds) -> Result<Brought> {
        for (param, ids) in [("games", &args.games), ("challenges", &args.challenges)] {
            if ids.len() > GameIds::MOST {
                let most = format!("{param} must be at most {} ids", GameIds::MOST);
                return Err(Error::invalid(param, most));
            }
        }
        let mut locks = caller.account_locks();
        locks.extend(args.games.iter().filter_map(|id| game_lock(id)));
        locks.extend(args.owner_key.iter().map(|key| Lock::named("owner", key)));
        let caller = caller.clone();
        let bring_all = move |batch: &mut Batch| {
            let account = caller.account(batch)?.player;
            let (mut outcome, key) = (Brought::default(), args.owner_key.as_deref());
            for game_id in args.games {
                match bring(batch, &caller, &account, &game_id, key)? {
                    None => outcome.brought.push(game_id),
                    Some(reason) => outcome.left.push(LeftBehind { game_id, reason }),
                }
            }
            for id in args.challenges {
                if bring_challenge(batch, &account, &id, key)? {
                    outcome.challenges.push(id);
                }
            }
            Ok(outcome)
        };
        self.store.write(locks, bring_all).await
    }
}

fn bring(
    batch: &mut Batch,
    caller: &Caller,
    account: &Player,
    id: &str,
    owner_key: Option<&str>,
) -> Result<Option<Obstacle>> {
    let before = match caller.game(batch, id) {
        Err(error) if error.code == ErrorCode::NotFound => return Ok(Some(Obstacle::NotFound)),
        found => found?,
    };
    if before.player == *account {
        return Ok(None);
    }
    let Some(after) = policy::brought(&before, account, owner_key) else {
        return Ok(Some(Obstacle::Public));
    };
    if after.origin.is_contest() && batch.attempt_by(&after.origin, account)?.is_some() {
        return Ok(Some(Obstacle::AlreadyPlayed));
    }
    batch.update_game(&before, &after)?;
    Ok(None)
}

/// A challenge's link is public, so only the key shows who set it.
fn bring_challenge(
    batch: &mut Batch,
    account: &Player,
    id: &str,
    owner_key: Option<&str>,
) -> Result<bool> {
    let found = id.parse().map_or(Ok(None), |id| batch.challenge(id))?;
    let Some(Challenge { id, player, .. }) = found else { return Ok(false) };
    if player.is_account() || !owner_key.is_some_and(|key| id.is_signed(key)) {
        return Ok(player == *account);
    }
    batch.give_challenge(id, account)?;
    Ok(true)
}
