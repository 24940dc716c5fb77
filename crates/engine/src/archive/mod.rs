//! Games and challenges as the lines of an export. This is a stored format: what is written here
//! stays readable for good.

mod board;
mod challenge;
mod game;
mod packed;
mod round;

pub use board::{BoardLine, secret};
pub use challenge::ChallengeLine;
pub use game::GameLine;
use jiff::Timestamp;
use mastermind_words::{Text, say};
pub use packed::{pack_board, unpack_board};
pub use round::room_id;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::record::{Id, Player};
use crate::views::Time;
use crate::{Error, ErrorCode, names};

/// Every line carries it, so that lines can be filtered and files joined.
const FORMAT: u64 = 3;

/// What is wrong with a line, in words.
pub type Checked<T> = Result<T, Box<dyn std::error::Error>>;

/// What is wrong with a line, for a player. Only an edit by hand leads to most faults.
pub fn fault(cause: Box<dyn std::error::Error>) -> Text {
    match cause.downcast::<Error>() {
        Ok(error) => error.message,
        Err(cause) => say!("file-damaged", detail = cause.to_string()),
    }
}

/// A line with the format's number.
pub fn stamped(line: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Stamped<L> {
        format: u64,
        #[serde(flatten)]
        line: L,
    }
    Stamped { format: FORMAT, line }
}

/// The other fields of a line in a format that this release reads.
pub fn unstamped(text: &str) -> Checked<Map<String, Value>> {
    let refusal = |message: Text| ErrorCode::InvalidArgument.because(message);
    let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(|error| {
        refusal(say!("file-not-json", column = error.column().max(1).to_string()))
    })?;
    let format = fields.remove("format");
    let format = format.ok_or_else(|| refusal(say!("file-no-format")))?;
    match format.as_u64() {
        Some(1..=FORMAT) => {}
        Some(newer @ 1..) => {
            return Err(refusal(say!("file-newer", format = newer.to_string())).into());
        }
        _ => return Err(format!("format must be a number from 1 to {FORMAT}, not {format}").into()),
    }
    Ok(fields)
}

fn id(text: &str) -> Checked<Id> {
    Ok(text.parse().map_err(|()| format!("{text:?} is not an id"))?)
}

pub fn player(name: &str, verified: bool) -> Checked<Player> {
    let name = names::required("the player's name", name)?;
    Ok(if verified { Player::account(&name) } else { Player::guest(&name) })
}

pub fn time(Time(time): Time) -> Checked<Timestamp> {
    if time < Timestamp::UNIX_EPOCH {
        return Err(format!("{time} is before 1970").into());
    }
    Ok(Timestamp::from_millisecond(time.as_millisecond()).map_err(|_| "a time is out of range")?)
}
