//! What a server remembers of those who knock: whose requests are a seat's, and who overdoes it.
//!
//! It serves only rate limits, which each server keeps for itself, and gives no access.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use mastermind_store::{Id, RoomCode};
use mastermind_words::say;

use crate::{Caller, ErrorCode, Result};

/// So much in so long.
type Limit = (usize, Duration);

/// Enough for the slips of a large class. At this rate, finding one of a thousand rooms among the
/// 64 million codes takes a day.
const WRONG_CODES: Limit = (40, Duration::from_mins(1));
/// One request starts a game for every seat. This holds that to the public rate of requests.
const GAMES_DEALT: Limit = (30_000, Duration::from_mins(10));
/// Between this many passes and twice as many are remembered.
const PASSES: usize = 50_000;

/// What a request shows in order to count as a seat's, or a host's.
#[derive(Clone, Copy)]
pub enum Pass<'a> {
    Game(&'a str),
    Key { code: &'a str, key: &'a str },
}

#[derive(Default)]
pub(crate) struct Door {
    digests: RandomState,
    /// Digests of the passes that have worked: the recent ones, and those before them.
    passes: Mutex<[HashSet<u64>; 2]>,
    misses: Mutex<Ration>,
    dealt: Mutex<Ration>,
}

/// How much of something each address has used in the current stretch of time.
#[derive(Default)]
struct Ration {
    since: Option<Instant>,
    used: HashMap<Option<IpAddr>, usize>,
}

impl Ration {
    /// Once the limit has been reached, it gives the seconds until the next stretch instead.
    fn spend(&mut self, caller: &Caller, amount: usize, limit: Limit) -> Result<(), u64> {
        let (most, stretch) = limit;
        if self.since.is_none_or(|since| since.elapsed() >= stretch) {
            *self = Self::default();
        }
        if let Some(since) = self.since
            && self.used.get(&caller.address).is_some_and(|&used| used >= most)
        {
            return Err(stretch.saturating_sub(since.elapsed()).as_secs() + 1);
        }
        if amount > 0 {
            self.since.get_or_insert_with(Instant::now);
            *self.used.entry(caller.address).or_default() += amount;
        }
        Ok(())
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Door {
    pub(crate) fn remember_game(&self, id: Id) {
        self.remember(self.digests.hash_one(id));
    }

    pub(crate) fn remember_key(&self, code: RoomCode, key: &str) {
        self.remember(self.digests.hash_one((code, key.trim())));
    }

    fn remember(&self, digest: u64) {
        let mut passes = lock(&self.passes);
        if passes[0].len() == PASSES {
            passes[1] = std::mem::take(&mut passes[0]);
        }
        passes[0].insert(digest);
    }

    /// A number for the pass, if it has worked here before.
    pub(crate) fn recognise(&self, pass: Pass) -> Option<u64> {
        let digest = match pass {
            Pass::Game(id) => self.digests.hash_one(id.parse::<Id>().ok()?),
            Pass::Key { code, key } => {
                self.digests.hash_one((code.parse::<RoomCode>().ok()?, key.trim()))
            }
        };
        lock(&self.passes).iter().any(|passes| passes.contains(&digest)).then_some(digest)
    }

    /// Counts a wrong code. Past the limit it refuses a right one too, or the answer would still
    /// tell them apart.
    pub(crate) fn try_code(&self, caller: &Caller, is_right: bool) -> Result<()> {
        lock(&self.misses).spend(caller, usize::from(!is_right), WRONG_CODES).map_err(|wait| {
            let refusal = say!("room-too-many-codes");
            ErrorCode::RateLimited.because(refusal).at("code").retry_after(wait)
        })
    }

    /// Counts the games of a round that is about to start.
    pub(crate) fn deal(&self, caller: &Caller, games: usize) -> Result<()> {
        lock(&self.dealt).spend(caller, games, GAMES_DEALT).map_err(|wait| {
            let refusal = say!("room-too-many-rounds");
            ErrorCode::RateLimited.because(refusal).at("key").retry_after(wait)
        })
    }
}

#[test]
fn an_allowance_is_one_addresss_and_comes_back() {
    let (mut allowance, limit) = (Ration::default(), (10, Duration::from_mins(1)));
    let (class, other) = (Caller::remote([192, 0, 2, 1].into(), String::new()), Caller::default());
    assert!([9, 0, 9].into_iter().all(|amount| allowance.spend(&class, amount, limit).is_ok()));
    assert!(allowance.spend(&class, 0, limit).is_err_and(|wait| wait <= 61));
    assert_eq!(allowance.spend(&other, 1, limit), Ok(()));
    assert_eq!(allowance.spend(&class, 1, (10, Duration::ZERO)), Ok(()));
}
