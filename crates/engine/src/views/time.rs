use std::borrow::Cow;
use std::fmt;

use jiff::Timestamp;
use jiff::civil::date;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::calendar::read_date;

/// A time written as RFC 3339 in UTC, always with milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time(pub Timestamp);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.0)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads `2026-01-31T09:30:00.000Z`.
fn as_written(text: &str) -> Option<Timestamp> {
    let (day, clock) = text.strip_suffix('Z')?.split_once('T')?;
    let mut parts = clock.split([':', '.']);
    let mut milliseconds = read_date(day)?.duration_since(date(1970, 1, 1)).as_hours() / 24;
    for (digits, units) in [(2, 24), (2, 60), (2, 60), (3, 1000)] {
        let part: u16 = parts.next().filter(|it| it.len() == digits)?.parse().ok()?;
        milliseconds = milliseconds * units + Some(i64::from(part)).filter(|&it| it < units)?;
    }
    Timestamp::from_millisecond(milliseconds).ok().filter(|_| parts.next().is_none())
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        // A device reads only what devices wrote. jiff's parser would be a twentieth of its engine.
        let time = if cfg!(target_family = "wasm") { as_written(&text) } else { text.parse().ok() };
        time.map(Self)
            .ok_or_else(|| D::Error::custom("it is no time such as 2026-01-31T09:30:00.000Z"))
    }
}

impl JsonSchema for Time {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "date-time" })
    }
}

#[test]
fn every_time_that_is_written_is_read_back() {
    for milliseconds in (0..4_000_000_000_000).step_by(1_999_999_937) {
        let time = Timestamp::from_millisecond(milliseconds).unwrap();
        assert_eq!(as_written(&Time(time).to_string()), Some(time));
    }
    for clock in ["24:00:00.000Z", "09:30:00.5Z", "09:30:00.000", "09:30:00.000.000Z"] {
        assert_eq!(as_written(&format!("2026-01-31T{clock}")), None);
    }
}
