//! What a player's games add up to, ranked or not.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::args::PlayedGames;
use crate::record::Id;
use crate::{Error, Result, calendar};

/// All that statistics need of one player's games.
#[derive(Default)]
pub struct History {
    /// Of each finished game as codebreaker, the oldest first: the guesses of a win, or 0.
    pub games: Vec<u16>,
    pub dailies: Vec<DailyGame>,
}

pub struct DailyGame {
    pub date: Date,
    /// `None` while it is in progress.
    pub won: Option<bool>,
    pub id: Option<Id>,
}

impl PlayedGames {
    /// A device whose date is off gets the nearest day that has a daily code.
    pub fn today(&self, now: Timestamp) -> Result<Date> {
        let date = match &self.today {
            Some(text) => calendar::read_date(text)
                .ok_or_else(|| Error::invalid("today", "today must be a date, as YYYY-MM-DD"))?,
            None => Offset::UTC.to_datetime(now).date(),
        };
        Ok(date.min(calendar::last_daily(now)).max(calendar::FIRST_DAILY))
    }

    /// A guest's, by their own word.
    pub fn history(self) -> Result<History> {
        let mut dailies = Vec::new();
        for (param, dates, won) in
            [("daily_won", self.daily_won, true), ("daily_lost", self.daily_lost, false)]
        {
            for text in dates {
                let date = calendar::any_daily_date(param, &text)?;
                dailies.push(DailyGame { date, won: Some(won), id: None });
            }
        }
        Ok(History { games: self.games, dailies })
    }
}

/// The last day and the length of each run of days whose code was broken, the oldest first.
pub fn runs_of_days(dailies: &[DailyGame]) -> Vec<(Date, usize)> {
    let mut won: Vec<_> =
        dailies.iter().filter(|it| it.won == Some(true)).map(|it| it.date).collect();
    won.sort_by_cached_key(|&date| calendar::place(date));
    won.dedup();
    let runs = won.chunk_by(|earlier, later| earlier.tomorrow().ok() == Some(*later));
    runs.map(|run| (run[run.len() - 1], run.len())).collect()
}
