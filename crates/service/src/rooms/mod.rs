//! What the operations on rooms are made of.
//!
//! A room's row says which round is being played, and its games say the rest; in a lesson, its
//! seats do. `rounds` changes those, `race` works out the standings from them, `watcher` tells
//! those who wait, and `door` decides whose requests are a seat's. For the host, `assessment`
//! reads a lesson's attempts and `reviews` a race's games.

pub(crate) mod assessment;
mod assignment;
mod door;
mod memo;
pub(crate) mod nicknames;
mod race;
mod reviews;
pub(crate) mod rounds;
mod stages;
mod totals;
mod watcher;

pub(crate) use door::Door;
pub use door::Pass;
pub(crate) use memo::Memo;
pub(crate) use race::{Race, Role, link, racer};
pub(crate) use reviews::{Notes, Reviewer};
pub(crate) use totals::{Pasts, Totals};
pub(crate) use watcher::Watcher;
