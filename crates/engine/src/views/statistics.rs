use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Daily, mean};
use crate::calendar::{self, FIRST_DAILY};
use crate::{DailyGame, History, runs_of_days};

/// Of finished games as codebreaker, ranked or not. Debug games do not count.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayStatistics {
    pub played: usize,
    pub won: usize,
    /// In per cent; null without games.
    pub win_rate: Option<f64>,
    /// Wins since the last game that was not won.
    pub streak: usize,
    pub best_streak: usize,
    pub guesses_per_win: Vec<WinsInGuesses>,
    pub daily: DailyStatistics,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct WinsInGuesses {
    pub guesses: u16,
    pub wins: i64,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct DailyStatistics {
    /// The date that was given, or the nearest that has a daily code.
    pub today: Daily,
    /// The date of the first daily code.
    pub first: String,
    /// Days in a row whose code was broken. It lives until a whole day passes without a win.
    pub streak: usize,
    pub best_streak: usize,
    /// Those that were played, the oldest first.
    pub days: Vec<PlayedDay>,
}

/// A day's best game, if it had several on different boards.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayedDay {
    pub date: String,
    /// Null while it is in progress.
    pub won: Option<bool>,
    /// Null for a guest.
    pub game_id: Option<String>,
}

impl PlayStatistics {
    pub fn of(History { games, dailies }: History, today: Date) -> Self {
        let streaks = || games.split(|&guesses| guesses == 0).map(<[u16]>::len);
        let mut wins: Vec<_> = games.iter().copied().filter(|&guesses| guesses > 0).collect();
        wins.sort_by_cached_key(|&guesses| u32::from(guesses));
        let tally = |same: &[u16]| WinsInGuesses { guesses: same[0], wins: same.len() as i64 };
        Self {
            played: games.len(),
            won: wins.len(),
            win_rate: mean(100 * wins.len() as i64, games.len() as i64, 1),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            guesses_per_win: wins.chunk_by(u16::eq).map(tally).collect(),
            daily: DailyStatistics::of(dailies, today),
        }
    }
}

impl DailyStatistics {
    pub fn of(mut dailies: Vec<DailyGame>, today: Date) -> Self {
        let runs = runs_of_days(&dailies);
        let alive = runs.iter().find(|(last, _)| last.tomorrow().is_ok_and(|next| next >= today));
        // Of one day's games a win comes first, and then one that is in progress.
        let rank = |won: Option<bool>| won.map_or(1, |won| if won { 0 } else { 2 });
        dailies.sort_by_cached_key(|it| 3 * calendar::place(it.date) + rank(it.won));
        dailies.dedup_by_key(|it| it.date);
        let day = |DailyGame { date, won, id }| PlayedDay {
            date: date.to_string(),
            won,
            game_id: id.map(|id| id.to_string()),
        };
        Self {
            today: Daily::of(today),
            first: FIRST_DAILY.to_string(),
            streak: alive.map_or(0, |&(_, days)| days),
            best_streak: runs.iter().map(|&(_, days)| days).max().unwrap_or(0),
            days: dailies.into_iter().map(day).collect(),
        }
    }
}
