use mastermind_rules::{Board, Game, KeyPegs, Move, Preset, Secret, Status};
use mastermind_solver::Strategy;
use serde::{Deserialize, Serialize};

use super::board::BoardLine;
use super::round::RoundLine;
use super::{Checked, id, player, time};
use crate::Named;
use crate::calendar::read_date;
use crate::record::{GameRecord, Origin};
use crate::views::Time;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameLine {
    game_id: String,
    player: String,
    verified: bool,
    status: Named<Status>,
    score: Option<u32>,
    board: BoardLine,
    secret: String,
    moves: Vec<MoveLine>,
    origin: OriginLine,
    debug: bool,
    unlisted: bool,
    console: bool,
    created_at: Time,
    updated_at: Time,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum MoveLine {
    Hint,
    Resign,
    #[serde(untagged)]
    Guess {
        guess: String,
        black: u8,
        white: u8,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OriginLine {
    Random,
    Brought,
    Seed,
    Daily(String),
    Challenge(String),
    Room(RoundLine),
    Match,
    Maker(Named<Strategy>),
    BroughtMaker(Named<Strategy>),
}

impl GameLine {
    pub fn of(record: &GameRecord) -> Self {
        let (game, board) = (&record.game, record.game.board());
        let secret = game.secret().reveal();
        let line = |played: &Move| match *played {
            Move::Hint => MoveLine::Hint,
            Move::Resign => MoveLine::Resign,
            Move::Guess(guess) => {
                let KeyPegs { black, white } = KeyPegs::of(secret, guess);
                MoveLine::Guess { guess: board.letters(guess), black, white }
            }
        };
        Self {
            game_id: record.id.to_string(),
            player: record.player.name().to_owned(),
            verified: record.player.is_account(),
            status: Named(game.status()),
            score: game.score(),
            board: BoardLine::of(board),
            secret: board.letters(secret),
            moves: game.moves().iter().map(line).collect(),
            origin: match &record.origin {
                Origin::Random => OriginLine::Random,
                Origin::Brought => OriginLine::Brought,
                Origin::Seed => OriginLine::Seed,
                Origin::Daily { date, .. } => OriginLine::Daily(date.to_string()),
                Origin::Challenge(id) => OriginLine::Challenge(id.to_string()),
                Origin::Room(round) => OriginLine::Room(RoundLine::of(round)),
                Origin::Match => OriginLine::Match,
                Origin::Maker { strategy, brought: false } => OriginLine::Maker(Named(*strategy)),
                Origin::Maker { strategy, .. } => OriginLine::BroughtMaker(Named(*strategy)),
            },
            debug: record.debug,
            unlisted: record.unlisted,
            console: record.console,
            created_at: Time(record.created_at),
            updated_at: Time(record.updated_at),
        }
    }

    /// Replays the game, and believes nothing that the replay does not confirm.
    pub fn check(&self) -> Checked<GameRecord> {
        let (board, secret) = self.board.check(&self.secret)?;
        let origin = self.origin.check(board.preset())?;
        let check = |(line, number): (&MoveLine, usize)| {
            line.check(&board, &secret).map_err(|error| format!("move {number}: {error}"))
        };
        let moves: Vec<Move> = self.moves.iter().zip(1..).map(check).collect::<Result<_, _>>()?;
        let game = origin.conclude(Game::replay(board, secret, origin.mode(), moves)?);

        let (status, score) = (Named(game.status()), game.score());
        if (status, score) != (self.status, self.score) {
            let score = score.map_or("no score".to_owned(), |score| format!("a score of {score}"));
            return Err(format!("the moves lead to the status {status} and {score}").into());
        }
        if matches!(origin, Origin::Maker { .. }) && !game.status().is_finished() {
            return Err("the solver's guesses stop before the game ends".into());
        }
        if self.debug && !matches!(origin, Origin::Random | Origin::Seed) {
            return Err("only a random or a seeded game can be a debug game".into());
        }
        let (created_at, updated_at) = (time(self.created_at)?, time(self.updated_at)?);
        if updated_at < created_at {
            return Err("updated_at is before created_at".into());
        }
        let (id, player) = (id(&self.game_id)?, player(&self.player, self.verified)?);
        let Self { debug, unlisted, console, .. } = *self;
        Ok(GameRecord {
            id,
            player,
            game,
            origin,
            debug,
            unlisted,
            console,
            created_at,
            updated_at,
        })
    }
}

impl MoveLine {
    fn check(&self, board: &Board, secret: &Secret) -> Checked<Move> {
        let (text, claimed) = match self {
            Self::Hint => return Ok(Move::Hint),
            Self::Resign => return Ok(Move::Resign),
            Self::Guess { guess, black, white } => {
                (guess, KeyPegs { black: *black, white: *white })
            }
        };
        let guess = board.parse_guess(text)?;
        match KeyPegs::of(secret.reveal(), guess) {
            earned if earned == claimed => Ok(Move::Guess(guess)),
            earned => Err(format!("{} earns {earned}, not {claimed}", board.letters(guess)).into()),
        }
    }
}

impl OriginLine {
    fn check(&self, preset: Option<Preset>) -> Checked<Origin> {
        Ok(match self {
            Self::Random => Origin::Random,
            Self::Brought => Origin::Brought,
            Self::Seed => Origin::Seed,
            Self::Daily(date) => Origin::Daily {
                date: read_date(date).ok_or_else(|| format!("{date:?} is not a date"))?,
                preset: preset.ok_or("a daily game needs a preset's board")?,
            },
            Self::Challenge(challenge) => Origin::Challenge(id(challenge)?),
            Self::Room(round) => Origin::Room(round.check()?),
            Self::Match => Origin::Match,
            Self::Maker(name) => Origin::Maker { strategy: name.0, brought: false },
            Self::BroughtMaker(name) => Origin::Maker { strategy: name.0, brought: true },
        })
    }
}
