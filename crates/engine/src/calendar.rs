//! The days that have a daily code and a daily puzzle.

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::offset;
use mastermind_words::say;

use crate::{Error, Offer, Result};

/// The date of daily code number 1.
pub(crate) const FIRST_DAILY: Date = date(2026, 1, 1);

pub(crate) fn daily_number(date: Date) -> i32 {
    (date.duration_since(FIRST_DAILY).as_hours() / 24) as i32 + 1
}

/// A number that sorts as the date does.
pub(crate) fn place(date: Date) -> u64 {
    date.duration_since(Date::MIN).as_hours() as u64
}

/// The latest date that it is anywhere, and so the last that has a daily code.
pub(crate) fn last_daily(now: Timestamp) -> Date {
    offset(14).to_datetime(now).date()
}

/// `strptime` would do, but its parser for every format adds to the page's download.
pub(crate) fn read_date(text: &str) -> Option<Date> {
    let (year, rest) = text.trim().split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}

/// Reads the argument `daily`. A device whose date is ahead is offered the last day.
pub(crate) fn daily_date(text: &str, now: Timestamp) -> Result<Date> {
    let (first, last, date) = (FIRST_DAILY, last_daily(now), read_date(text));
    date.filter(|date| (first..=last).contains(date)).ok_or_else(|| {
        let is_ahead = date.is_some_and(|date| date > last);
        let (first, last) = (first.to_string(), last.to_string());
        let latest = is_ahead.then(|| {
            let label = say!("request-play-day", date = last.clone());
            Offer::new(label, &[("daily", Some(last.clone()))])
        });
        let message = say!("request-date", param = "daily", first, last);
        Error { offers: Box::from_iter(latest), ..Error::invalid("daily", message) }
    })
}

/// Reads a day that was played. The clock may have been put back since, so none is too late.
pub(crate) fn any_daily_date(param: &str, text: &str) -> Result<Date> {
    read_date(text).filter(|&date| date >= FIRST_DAILY).ok_or_else(|| {
        Error::invalid(
            param,
            format!("{param} must have dates from {FIRST_DAILY} on, as YYYY-MM-DD"),
        )
    })
}
