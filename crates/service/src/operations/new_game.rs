use mastermind_engine::Start;
use mastermind_rules::Game;
use mastermind_store::{Batch, GameRecord, Lock, Origin, Player};

use super::challenges::find_challenge;
use crate::args::NewGame;
use crate::{Caller, Feature, Result, Service, clock, names, policy, random, views};

/// What is left of a start for its transaction.
type Deal = dyn FnOnce(&mut Batch) -> Result<(Game, Origin)> + Send;

impl Service {
    pub async fn new_game(&self, caller: &Caller, args: NewGame) -> Result<views::Game> {
        let debug = args.debug.unwrap_or(false);
        if debug {
            self.require(Feature::Debug)?;
        }
        let guest = names::guest(args.player.as_deref())?;
        let (start, nonce) = (args.start(&clock::moment()?)?, args.attempt_nonce());
        let mut locks = locks(&start, caller);
        locks.extend(args.attempt_key.iter().map(|key| Lock::named("attempt", key)));
        let deal: Box<Deal> = match start {
            Start::Ready(game, origin) => Box::new(move |_| Ok((game, origin))),
            Start::Maker(code) => {
                let played = self.solver.run(caller, || code.play()).await??;
                Box::new(move |_| Ok(played))
            }
            Start::Daily(code) => Box::new(move |batch| Ok(code.deal(&daily_key(batch)?))),
            Start::Challenge(id) => Box::new(move |batch| {
                Ok(find_challenge(batch, &id).map_err(|error| error.at("challenge"))?.deal())
            }),
        };

        let starter = self.starter(caller);
        let (caller, options) = (caller.clone(), self.options.clone());
        let create = move |batch: &mut Batch| -> Result<GameRecord> {
            let player = caller.owner(batch)?.filter(|_| !args.is_friends()).unwrap_or(guest);
            let (game, origin) = deal(batch)?;
            if let Some(earlier) = earlier_attempt(batch, &caller, &player, &origin, nonce)? {
                return Ok(earlier);
            }
            let now = clock::now();
            let id = batch.new_game_id(now)?;
            let id = args.owner_key.as_deref().map_or(id, |key| id.signed(key));
            let record = GameRecord {
                id: nonce.map_or(id, |nonce| id.with_nonce(nonce)),
                player,
                game,
                unlisted: policy::starts_unlisted(&options, args.unlisted == Some(true), &origin),
                origin,
                debug,
                console: caller.console,
                created_at: now,
                updated_at: now,
            };
            batch.start_game(&record, starter.as_deref())?;
            Ok(record)
        };
        Ok(views::Game::of(&self.store.write(locks, create).await?))
    }
}

/// Those of a contest keep a second attempt from starting beside the first.
fn locks(start: &Start, caller: &Caller) -> Vec<Lock> {
    if matches!(start, Start::Daily(_) | Start::Challenge(_)) {
        let console = caller.console.then(|| Lock::named("console", ""));
        return caller.account_locks().into_iter().chain(console).collect();
    }
    caller.locks()
}

fn daily_key(batch: &mut Batch) -> Result<String> {
    if let Some(key) = batch.daily_key()? {
        return Ok(key);
    }
    Ok(batch.offer_daily_key(&random::key()?)?)
}

/// An account, and the console, get one game per contest. Guests are told apart only by a key
/// of their own.
fn earlier_attempt(
    batch: &mut Batch,
    caller: &Caller,
    player: &Player,
    origin: &Origin,
    nonce: Option<[u8; 16]>,
) -> Result<Option<GameRecord>> {
    Ok(match origin.is_contest() {
        true if player.is_account() => batch.attempt_by(origin, player)?,
        true if caller.console => batch.console_attempt(origin)?,
        true if let Some(nonce) = nonce => {
            batch.attempt_with_nonce(origin, nonce)?.filter(|game| policy::may_open(caller, game))
        }
        _ => None,
    })
}
