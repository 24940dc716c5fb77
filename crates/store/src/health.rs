//! Whether the database takes writes, which only a write can show.

use std::time::Duration;

use data_encoding::HEXLOWER;

use crate::engine::params;
use crate::pulse::Beat;
use crate::{Batch, Result, Store, StoreError, values};

/// How long a stored batch vouches for the database.
const VOUCHES_FOR: Duration = Duration::from_secs(1);
/// A full disk may have room left for one page, but not for a move. So after a failure the probe
/// is larger than a move. It is random, since PostgreSQL would compress anything else.
const BALLAST_BYTES: usize = 64 << 10;

impl Store {
    /// Fails unless a write has just been stored, or one can be now.
    pub async fn probe(&self) -> Result<()> {
        let last = *self.pulse.last();
        let size = match last {
            Some(Beat::Stored(at)) if at.elapsed() < VOUCHES_FOR => return Ok(()),
            Some(Beat::Failed) => BALLAST_BYTES,
            _ => 16,
        };
        let probe = move |batch: &mut Batch| {
            if !batch.chores.contains_key(values::SET_VALUE) {
                let mut bytes = vec![0; size / 2];
                getrandom::fill(&mut bytes).map_err(StoreError::unavailable)?;
                batch.chores.insert(values::SET_VALUE, params!["probe", HEXLOWER.encode(&bytes)]);
            }
            Ok(())
        };
        self.write([], probe).await
    }
}
