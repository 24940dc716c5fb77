//! Mastermind's operations, each a typed function from a [`Caller`] and [`args`] to a [`views`]
//! type: an access check, the rules, the store.
//!
//! This crate is internal to the `mastermind` binary and may change in any release.

pub mod args;
mod caller;
mod clock;
mod error;
mod named;
mod names;
mod operations;
pub mod operator;
mod passwords;
mod pool;
mod random;
pub mod views;

use std::time::Instant;

pub use caller::Caller;
pub use error::{Error, ErrorCode};
use mastermind_store::Store;
pub use mastermind_store::{Location, StoreError};
pub use named::{Choice, Named};
use pool::Pool;

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub const NAME: &str = "mastermind";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A kind of help that an operator can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Hint,
    Solve,
    Debug,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub disabled: Vec<Feature>,
    pub no_signup: bool,
}

pub struct Service {
    store: Store,
    solver: Pool,
    hasher: Pool,
    options: Options,
    started: Instant,
}

impl Service {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(location: &Location, options: Options) -> Result<Self, StoreError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            store: Store::open(location).await?,
            // One core is left for the moves, which must not wait behind hints.
            solver: Pool::new("solver", (cores - 1).max(1))?,
            // Each hash takes 19 MB.
            hasher: Pool::new("password hasher", (cores / 2).clamp(1, 4))?,
            options,
            started: Instant::now(),
        })
    }

    pub fn offers(&self, feature: Feature) -> bool {
        !self.options.disabled.contains(&feature)
    }

    /// How many hints, reviews and maker games are being solved or waiting.
    pub fn solver_load(&self) -> usize {
        self.solver.load()
    }

    fn require(&self, feature: Feature) -> Result<()> {
        if self.offers(feature) {
            return Ok(());
        }
        Err(ErrorCode::Forbidden.because(format!("this server has turned off {}", feature.name())))
    }
}
