use std::borrow::Cow;

use mastermind_rules::{self as rules, Board, KeyStyle, Mode, Reward, Row, Status};
use mastermind_words::{Say, Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::board::names;
use super::played::has_gaps;
use super::{Code, Config, Pair, Symbol, Time, messages};
use crate::record::{GameRecord, Origin, Round};
use crate::{Choice, Named, calendar};

/// A game as its player may see it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Game {
    /// What the other calls take. Whoever has the id of a guest's game can play it.
    pub game_id: String,
    pub player: String,
    /// The player is an account, not a guest who typed the name.
    pub verified: bool,
    pub mode: Named<Mode>,
    /// A maker game is solved or unsolved. Any other is playing, won, lost or resigned.
    pub status: Named<Status>,
    pub finished: bool,
    /// It counts for the scoreboard.
    pub ranked: bool,
    /// It is in no public list while in progress.
    pub unlisted: bool,
    /// The secret has been shown from the start.
    pub debug: bool,
    #[serde(flatten)]
    pub contest: Contest,
    pub config: Config,
    /// The symbols that the secret may hold.
    pub palette: Vec<Symbol>,
    pub guesses_used: u16,
    /// Null in an unlimited game.
    pub guesses_left: Option<u16>,
    pub hints_used: u16,
    /// A hint has been taken for the next guess, so asking again with its turn is free.
    pub hint_paid: bool,
    /// The running penalty of an unlimited game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty: Option<u32>,
    /// What winning an unlimited game earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reward: Option<Named<Reward>>,
    pub history: Vec<HistoryRow>,
    /// Only once the game is over, and in a room its round too; or in a debug game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Code>,
    /// Once the game is over and its secret shows: for each row, which pegs earned its key pegs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<Vec<Vec<Pair>>>,
    /// Only once the game is over. In maker mode it is the codemaker's points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// Once a game on a challenge or in a match is over: what the boxed game gives whoever set the code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maker_points: Option<u32>,
    /// How the solver did, in maker mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solver: Option<SolverResult>,
    pub created_at: Time,
    pub updated_at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_at: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration_ms: Option<i64>,
    /// What happened and what to do next.
    pub message: Text,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Contest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomRound>,
    /// True if one of two people at a device set its code for the other.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub in_match: Option<bool>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RoomRound {
    pub code: String,
    pub round: u8,
    /// Until it is, the game shows no secret and has no review.
    pub over: bool,
    /// What the game has earned in the room, where its score does not count.
    pub points: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Daily {
    pub date: String,
    /// 2026-01-01 is number 1.
    pub number: i32,
}

impl Daily {
    pub(super) fn of(date: jiff::civil::Date) -> Self {
        Self { date: date.to_string(), number: calendar::daily_number(date) }
    }
}

impl Contest {
    pub(super) fn of(record: &GameRecord) -> Self {
        match record.origin {
            Origin::Daily { date, .. } => Self { daily: Some(Daily::of(date)), ..Self::default() },
            Origin::Challenge(id) => Self { challenge_id: Some(id.to_string()), ..Self::default() },
            Origin::Room(Round { room, number, under_way, .. }) => {
                let room = RoomRound {
                    code: room.code.to_string(),
                    round: number,
                    over: !under_way,
                    points: record.game.race_points(),
                };
                Self { room: Some(room), ..Self::default() }
            }
            Origin::Match => Self { in_match: Some(true), ..Self::default() },
            _ => Self::default(),
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SolverResult {
    pub strategy: &'static str,
    pub solved: bool,
    pub guesses: u16,
    /// The codemaker's points.
    pub points: u32,
}

impl Game {
    pub fn of(record: &GameRecord) -> Self {
        let (game, board) = (&record.game, record.game.board());
        let finished = game.status().is_finished();
        let solver = match &record.origin {
            Origin::Maker { strategy, .. } => Some(SolverResult {
                strategy: strategy.name(),
                solved: game.status() == Status::Solved,
                guesses: game.guesses_used(),
                points: game.score().unwrap_or(0),
            }),
            _ => None,
        };
        Self {
            game_id: record.id.to_string(),
            player: record.player.name().to_owned(),
            verified: record.player.is_account(),
            mode: Named(game.mode()),
            status: Named(game.status()),
            finished,
            ranked: record.is_ranked(),
            unlisted: record.unlisted,
            debug: record.debug,
            contest: Contest::of(record),
            config: Config::of(board),
            palette: Symbol::all(board),
            guesses_used: game.guesses_used(),
            guesses_left: game.guesses_left(),
            hints_used: game.hints_used(),
            hint_paid: !finished && record.has_paid_hint(),
            penalty: game.penalty(),
            reward: game.reward().map(Named),
            history: HistoryRow::all(board, game.rows()),
            secret: record.shown_secret().map(|secret| Code::of(board, secret)),
            pairs: record
                .shown_secret()
                .filter(|_| finished)
                .map(|secret| game.rows().iter().map(|row| Pair::all(secret, row.guess)).collect()),
            score: game.score(),
            maker_points: game
                .maker_points()
                .filter(|_| matches!(record.origin, Origin::Challenge(_) | Origin::Match)),
            solver,
            created_at: Time(record.created_at),
            updated_at: Time(record.updated_at),
            finished_at: finished.then_some(Time(record.updated_at)),
            duration_ms: finished.then(|| record.duration_ms()),
            message: messages::game(record),
        }
    }
}

/// A game, and the answer to the guess that was sent.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Guessed {
    #[serde(flatten)]
    pub game: Game,
    pub feedback: Feedback,
    /// The guess was the secret.
    pub correct: bool,
}

impl Guessed {
    pub fn of(record: &GameRecord, row: &Row) -> Self {
        let feedback = Feedback::of(record.game.board(), row);
        Self { game: Game::of(record), feedback, correct: row.wins() }
    }
}

/// What a guess earned.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Feedback {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of a right colour in a wrong place.
    pub white: u8,
    /// Holes left empty. Only where guesses may have them, or in an unlimited game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub empty: Option<u8>,
    /// Pegs that matched nothing. Present whenever empty is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong: Option<u8>,
}

impl Feedback {
    pub(super) fn of(board: &Board, row: &Row) -> Self {
        let marks = (board.key_style() == KeyStyle::Marks).then(|| row.marks(board));
        Self {
            black: row.key_pegs.black,
            white: row.key_pegs.white,
            empty: marks.map(|marks| marks.empty),
            wrong: marks.map(|marks| marks.wrong),
        }
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HistoryRow {
    /// From 1.
    pub turn: usize,
    /// The names of its colours.
    pub guess: Vec<Cow<'static, str>>,
    pub letters: String,
    #[serde(flatten)]
    pub feedback: Feedback,
    /// Present if the earlier rows had already ruled this guess out as the secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradicts: Option<Contradiction>,
}

impl HistoryRow {
    pub fn all(board: &Board, rows: &[Row]) -> Vec<Self> {
        let view = |(index, row): (usize, &Row)| Self {
            turn: index + 1,
            guess: names(board, row.guess),
            letters: board.letters(row.guess),
            feedback: Feedback::of(board, row),
            contradicts: Contradiction::find(board, &rows[..index], row.guess),
        };
        rows.iter().enumerate().map(view).collect()
    }

    /// Rows that nobody played, so that none is a slip.
    pub(super) fn unjudged(board: &Board, rows: &[Row]) -> Vec<Self> {
        Self::all(board, rows).into_iter().map(|row| Self { contradicts: None, ..row }).collect()
    }
}

/// The first earlier row that a guess does not fit, and what that row would have earned.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Contradiction {
    pub turn: usize,
    pub black: u8,
    pub white: u8,
    /// The same in plain words.
    pub message: Text,
}

impl Contradiction {
    pub(super) fn find(board: &Board, earlier: &[Row], guess: rules::Code) -> Option<Self> {
        rules::Contradiction::find(board, earlier, guess).map(|found| Self {
            turn: found.turn,
            black: found.would_earn.black,
            white: found.would_earn.white,
            message: match has_gaps(board, guess) {
                true => say!("game-gaps-misfit", row = found.turn),
                false => found.say(),
            },
        })
    }
}
