//! What has been proved about sets of codes, shared by all threads.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fingerprint::Fingerprint;
use super::known::Bound;

const SHARDS: usize = 64;

/// A hash table's capacity just before it would double. All shards together then take 420 MB.
const SHARD_CAPACITY: usize = (1 << 18) / 8 * 7;

impl Hash for Fingerprint {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0);
    }
}

/// A fingerprint is its own hash.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Shard = HashMap<Fingerprint, Bound, BuildHasherDefault<Unchanged>>;

pub(super) struct Memo([Mutex<Shard>; SHARDS]);

impl Memo {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }

    pub(super) fn get(&self, set: Fingerprint) -> Option<Bound> {
        self.shard(set).get(&set).copied()
    }

    pub(super) fn put(&self, set: Fingerprint, bound: Bound) {
        let mut shard = self.shard(set);
        if shard.len() == SHARD_CAPACITY {
            forget_cheap(&mut shard);
        }
        shard.insert(set, bound);
    }

    fn shard(&self, set: Fingerprint) -> MutexGuard<'_, Shard> {
        self.0[set.1 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keeps the quarter with the highest totals: large sets took the longest to prove.
fn forget_cheap(shard: &mut Shard) {
    let mut entries: Vec<_> = shard.drain().collect();
    let cheap = entries.len() / 4 * 3;
    entries.select_nth_unstable_by_key(cheap, |(_, bound)| bound.total);
    shard.extend(&mut entries.drain(cheap..));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::scramble;

    #[test]
    fn a_full_shard_forgets_the_lowest_totals() {
        let memo = Memo::new();
        let set = |total: u32| Fingerprint(scramble(total.into()), 0);
        for total in 0..=SHARD_CAPACITY as u32 {
            memo.put(set(total), Bound { total, exact: true, parts: 1 });
        }
        assert_eq!(memo.shard(set(0)).len(), SHARD_CAPACITY / 4 + 1);
        assert_eq!(memo.shard(set(0)).capacity(), SHARD_CAPACITY);
        assert!(memo.get(set(1000)).is_none());
        assert_eq!(memo.get(set(200_000)).map(|bound| bound.total), Some(200_000));
    }
}
