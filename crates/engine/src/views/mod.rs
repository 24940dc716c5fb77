//! What operations return. The comments on fields become the API's documentation.

mod board;
mod challenges;
mod game;
mod lapse;
mod learning;
mod lists;
mod messages;
mod pair;
mod path;
mod played;
mod puzzles;
mod reasoning;
mod refusal;
mod review;
mod rules;
mod sheet;
mod solving;
mod statistics;
mod status;
mod time;
mod verdict;

pub use board::*;
pub use challenges::*;
pub use game::*;
pub use lapse::*;
pub use learning::*;
pub use lists::*;
pub use pair::Pair;
pub use path::*;
pub(crate) use played::Played;
pub use puzzles::*;
pub use reasoning::*;
pub use refusal::ErrorBody;
pub use review::*;
pub use rules::*;
pub use sheet::Sheet;
pub use solving::*;
pub use statistics::*;
pub use status::*;
pub use time::Time;
pub use verdict::*;

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (value * scale).round() / scale
}

/// `sum / count`, or nothing if nothing was counted.
pub fn mean(sum: i64, count: i64, decimals: i32) -> Option<f64> {
    (count > 0).then(|| rounded(sum as f64 / count as f64, decimals))
}
