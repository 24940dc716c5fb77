//! Games, accounts and running totals in SQLite or PostgreSQL.
//!
//! This crate is internal to the `mastermind` binary and may change in any release.
//!
//! A [`Store`] runs closures on its own threads: reads against a [`Snapshot`], and writes in a
//! [`Batch`] that commits many of them with one flush to disk. Each write names the [`Lock`]s that
//! it needs.

mod accounts;
mod addresses;
mod batch;
mod bulls;
mod challenges;
mod check;
mod engine;
mod error;
mod games;
mod health;
mod history;
mod ids;
mod ledger;
mod line;
mod lists;
mod location;
mod lock;
mod logins;
mod opening;
mod packing;
mod password_attempts;
mod patience;
mod progress;
mod pruning;
mod pulse;
mod rankings;
mod removal;
mod rooms;
mod schema;
mod shelf;
mod snapshot;
mod standings;
mod store;
mod tallies;
mod values;
mod writer;

pub use accounts::{Account, Token};
pub use addresses::AddressKey;
pub use batch::Batch;
pub use check::Findings;
pub use error::StoreError;
pub use lists::Selection;
pub use location::Location;
pub use lock::Lock;
pub use mastermind_engine::record::*;
pub use mastermind_engine::{Progress, SolvedPuzzle};
pub use password_attempts::PasswordAttempts;
pub use patience::{as_one_request, in_time};
pub use pruning::Old;
pub use rankings::Ranking;
pub use rooms::{Assignment, Attempt, Room, Seat, Task};
pub use shelf::{Audience, Filing, Policy};
pub use snapshot::Snapshot;
pub use standings::{BreakerTotals, MakerTotals, Standing};
pub use store::Store;
pub use tallies::Tallies;

type Result<T, E = StoreError> = std::result::Result<T, E>;
