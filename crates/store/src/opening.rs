//! A batch's first round trip: it checks the format, takes the locks and reads what they guard.
//!
//! A lock is only ever tried, never waited for. So writers cannot deadlock, and a request whose
//! lock is held elsewhere, perhaps by a frozen server, holds up no other in its batch.

use std::collections::BTreeSet;

use jiff::Timestamp;

use crate::accounts::{ACCOUNTS_OF_TOKENS, read_login};
use crate::engine::{Columns, Query, Value, params};
use crate::games::{LAST_GAME_KEY, read_game, select_games};
use crate::lock::LockKind;
use crate::{Batch, Lock, Result, ids, schema, values};

/// These return the keys that are held elsewhere.
const TRY_EXCLUSIVE: &str =
    "SELECT key FROM unnest(?1::bigint[]) AS key WHERE NOT pg_try_advisory_xact_lock(key)";
const TRY_SHARED: &str =
    "SELECT key FROM unnest(?1::bigint[]) AS key WHERE NOT pg_try_advisory_xact_lock_shared(key)";

/// The locks that could not be had, each as its key and whether it was to be shared.
#[derive(Default)]
pub(crate) struct Refused(BTreeSet<(i64, bool)>);

impl Refused {
    pub(crate) fn any_of(&self, locks: &[Lock]) -> bool {
        locks.iter().any(|lock| self.0.contains(&(lock.key, lock.is_shared())))
    }
}

impl Batch<'_> {
    /// Takes what it can of the locks of each request, and adds those that their games bring.
    pub(crate) fn open(&mut self, requests: &mut [&mut Vec<Lock>]) -> Result<Refused> {
        let head = [
            (values::GET_VALUE, params!["format"]),
            (LAST_GAME_KEY, params![ids::horizon(Timestamp::now())]),
        ];
        let mut refused = Refused::default();
        let mut wanted = Vec::new();
        if self.writer().is_some() {
            wanted.extend(requests.iter().flat_map(|locks| locks.iter().cloned()));
        }
        let mut head = self.take(head.into(), &wanted, &mut refused)?.into_iter();
        let mut next = || head.next().and_then(|mut rows| rows.pop());
        schema::check_format(next().and_then(|mut row| row.optional_text()))?;
        self.last_game_key = next().map_or(Ok(0), |mut row| row.int())?;

        // Which lock a game's origin has shows only now. Its holder may have changed the game
        // meanwhile, so the game is read again.
        wanted.clear();
        for locks in requests {
            for lock in locks.clone() {
                let game = self.known.games.get(&lock.key).and_then(Option::as_ref);
                if let Some(wider) = game.and_then(|record| Lock::origin(&record.origin)) {
                    if !locks.contains(&wider) {
                        locks.push(wider.clone());
                    }
                    wanted.extend([lock, wider]);
                }
            }
        }
        if !wanted.is_empty() {
            self.take(Vec::new(), &wanted, &mut refused)?;
        }
        Ok(refused)
    }

    /// Runs `head`, and returns its rows. The same round trip tries the locks, and then reads the
    /// games and accounts that they name, in statements that see what their last holders wrote.
    fn take(
        &mut self,
        head: Vec<Query>,
        locks: &[Lock],
        refused: &mut Refused,
    ) -> Result<Vec<Vec<Columns>>> {
        let keys = |chosen: fn(&Lock) -> bool| -> Vec<i64> {
            let keys = locks.iter().filter(|lock| chosen(lock)).map(|lock| lock.key);
            BTreeSet::from_iter(keys).into_iter().collect()
        };
        let token = |lock: &Lock| match &lock.kind {
            LockKind::Shared { token_hash } => token_hash.clone(),
            _ => None,
        };
        let game_keys = keys(|lock| lock.kind == LockKind::Game);
        let steps = [
            (TRY_EXCLUSIVE, Value::Ints(keys(|lock| !lock.is_shared()))),
            (TRY_SHARED, Value::Ints(keys(Lock::is_shared))),
            (select_games!("WHERE id"), Value::Ints(game_keys.clone())),
            (ACCOUNTS_OF_TOKENS, Value::Texts(locks.iter().filter_map(token).collect())),
        ];
        let is_asked = steps.each_ref().map(|(_, list)| !list.is_empty_list());
        let (head_length, mut queries) = (head.len(), head);
        let asked = steps.into_iter().filter(|(_, list)| !list.is_empty_list());
        queries.extend(asked.map(|(sql, list)| (sql, vec![list])));

        let mut answers = self.run(|connection| connection.queries(&queries))?;
        let mut rest = answers.split_off(head_length).into_iter();
        let [exclusive, shared, games, accounts] =
            is_asked.map(|asked| asked.then(|| rest.next()).flatten().unwrap_or_default());
        for (rows, is_shared) in [(exclusive, false), (shared, true)] {
            for mut row in rows {
                refused.0.insert((row.int()?, is_shared));
            }
        }
        self.known.games.extend(game_keys.into_iter().map(|key| (key, None)));
        for mut row in games {
            let key = row.key()?;
            match read_game(&mut row) {
                Ok(record) => self.known.games.insert(key, Some(record)),
                // Its own request will meet the fault, and no other.
                Err(_) => self.known.games.remove(&key),
            };
        }
        let login = |mut row: Columns| read_login(&mut row).ok();
        self.known.logins.extend(accounts.into_iter().filter_map(login));
        Ok(answers)
    }
}
