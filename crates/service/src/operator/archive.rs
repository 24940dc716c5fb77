//! The lines of an export. This is a stored format: what is written here stays readable for good.

use jiff::Timestamp;
use jiff::civil::Date;
use mastermind_rules::{Board, Game, KeyPegs, Move, Preset, Secret, Settings, Status};
use mastermind_solver::Strategy;
use mastermind_store::{Account, Challenge, GameRecord, Id, Origin, Player, Token};
use serde::{Deserialize, Serialize};

use crate::views::Time;
use crate::{Choice, Named, names, passwords};

/// Every line carries it, so that lines can be filtered and files joined.
pub(super) const FORMAT: u64 = 1;

/// What is wrong with a line, in words.
pub(super) type Checked<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Line {
    Game(GameLine),
    Account(AccountLine),
    Challenge(ChallengeLine),
    DailyKey { key: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardLine {
    pegs: u8,
    palette: String,
    max_guesses: Option<u16>,
    penalty_limit: Option<u16>,
    allow_duplicates: bool,
    allow_blanks: bool,
    allow_blank_guesses: bool,
    hard: bool,
}

impl BoardLine {
    fn of(board: &Board) -> Self {
        Self {
            pegs: board.pegs(),
            palette: board.palette().colors().iter().map(|color| color.letter()).collect(),
            max_guesses: board.max_guesses(),
            penalty_limit: board.penalty_limit(),
            allow_duplicates: board.allow_duplicates(),
            allow_blanks: board.allow_blanks(),
            allow_blank_guesses: board.allow_blank_guesses(),
            hard: board.hard(),
        }
    }

    fn check(&self, secret: &str) -> Checked<(Board, Secret)> {
        let settings = Settings {
            pegs: Some(self.pegs),
            palette: Some(self.palette.parse()?),
            max_guesses: self.max_guesses,
            unlimited: Some(self.max_guesses.is_none()),
            penalty_limit: self.penalty_limit,
            allow_duplicates: Some(self.allow_duplicates),
            allow_blanks: Some(self.allow_blanks),
            allow_blank_guesses: Some(self.allow_blank_guesses),
            hard: Some(self.hard),
            ..Settings::default()
        };
        let board = settings.board()?;
        let secret = board.parse_secret(secret).map_err(|error| format!("secret: {error}"))?;
        Ok((board, Secret::new(secret)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameLine {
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
    Seed,
    Daily(Date),
    Challenge(String),
    Maker(String),
}

impl GameLine {
    pub(super) fn of(record: &GameRecord) -> Self {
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
                Origin::Seed => OriginLine::Seed,
                Origin::Daily { date, .. } => OriginLine::Daily(*date),
                Origin::Challenge(id) => OriginLine::Challenge(id.to_string()),
                Origin::Maker { strategy } => OriginLine::Maker(strategy.clone()),
            },
            debug: record.debug,
            unlisted: record.unlisted,
            console: record.console,
            created_at: Time(record.created_at),
            updated_at: Time(record.updated_at),
        }
    }

    /// Replays the game, and believes nothing that the replay does not confirm.
    pub(super) fn check(&self) -> Checked<GameRecord> {
        let (board, secret) = self.board.check(&self.secret)?;
        let origin = self.origin.check(board.preset())?;
        let check = |(line, number): (&MoveLine, usize)| {
            line.check(&board, &secret).map_err(|error| format!("move {number}: {error}"))
        };
        let moves: Vec<Move> = self.moves.iter().zip(1..).map(check).collect::<Result<_, _>>()?;
        let game = Game::replay(board, secret, origin.mode(), moves)?;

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
            Self::Seed => Origin::Seed,
            Self::Daily(date) => Origin::Daily {
                date: *date,
                preset: preset.ok_or("a daily game needs a preset's board")?,
            },
            Self::Challenge(challenge) => Origin::Challenge(id(challenge)?),
            Self::Maker(name) => {
                let strategy =
                    Strategy::named(name).ok_or(format!("{name:?} is not a strategy"))?;
                Origin::Maker { strategy: strategy.name().to_owned() }
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AccountLine {
    name: String,
    password_hash: String,
    created_at: Time,
    tokens: Vec<TokenLine>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TokenLine {
    hash: String,
    name: Option<String>,
    created_at: Time,
}

impl AccountLine {
    pub(super) fn of(account: &Account, tokens: Vec<Token>) -> Self {
        let line = |Token { hash, name, created_at }| TokenLine {
            hash,
            name,
            created_at: Time(created_at),
        };
        Self {
            name: account.player.name().to_owned(),
            password_hash: account.password_hash.clone(),
            created_at: Time(account.created_at),
            tokens: tokens.into_iter().map(line).collect(),
        }
    }

    pub(super) fn check(self) -> Checked<(Account, Vec<Token>)> {
        if !passwords::is_hash(&self.password_hash) {
            return Err("password_hash is not a password hash".into());
        }
        let token = |TokenLine { hash, name, created_at }| -> Checked<Token> {
            if hash.len() != 64 || !hash.bytes().all(|digit| digit.is_ascii_hexdigit()) {
                return Err("a token's hash is not 64 hexadecimal digits".into());
            }
            let name = name.map(|name| names::required("a token's name", &name)).transpose()?;
            Ok(Token { hash, name, created_at: time(created_at)? })
        };
        let account = Account {
            player: player(&self.name, true)?,
            password_hash: self.password_hash,
            created_at: time(self.created_at)?,
        };
        Ok((account, self.tokens.into_iter().map(token).collect::<Checked<_>>()?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChallengeLine {
    challenge_id: String,
    player: String,
    verified: bool,
    board: BoardLine,
    secret: String,
    created_at: Time,
}

impl ChallengeLine {
    pub(super) fn of(challenge: &Challenge) -> Self {
        Self {
            challenge_id: challenge.id.to_string(),
            player: challenge.player.name().to_owned(),
            verified: challenge.player.is_account(),
            board: BoardLine::of(&challenge.board),
            secret: challenge.board.letters(challenge.secret.reveal()),
            created_at: Time(challenge.created_at),
        }
    }

    pub(super) fn check(&self) -> Checked<Challenge> {
        let (board, secret) = self.board.check(&self.secret)?;
        let (id, player) = (id(&self.challenge_id)?, player(&self.player, self.verified)?);
        Ok(Challenge { id, player, board, secret, created_at: time(self.created_at)? })
    }
}

fn id(text: &str) -> Checked<Id> {
    Ok(text.parse().map_err(|()| format!("{text:?} is not an id"))?)
}

fn player(name: &str, verified: bool) -> Checked<Player> {
    let name = names::required("the player's name", name)?;
    Ok(if verified { Player::account(&name) } else { Player::guest(&name) })
}

fn time(Time(time): Time) -> Checked<Timestamp> {
    if time < Timestamp::UNIX_EPOCH {
        return Err(format!("{time} is before 1970").into());
    }
    Ok(Timestamp::from_millisecond(time.as_millisecond())?)
}
