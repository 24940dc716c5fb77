//! What operations return: the engine's views, and those of accounts, rooms and the scoreboard.

mod accounts;
mod report;
mod rooms;
mod scores;

pub use accounts::*;
pub use mastermind_engine::views::*;
pub use report::*;
pub use rooms::*;
pub use scores::*;

macro_rules! shown_as_on_the_wire {
    ($($name:ty),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    )*};
}
shown_as_on_the_wire!(RoomStatus, RacerStatus, PuzzleOutcome, Grasp);
