//! How a new game gets its secret.

use jiff::civil::Date;
use mastermind_rules::{Board, Game, KeyPegs, Mode, Move, Secret};
use mastermind_solver::{Strategy, break_code};
use mastermind_words::{Text, say};
use sha2::{Digest, Sha256};

use crate::args::{NewChallenge, NewGame, Settings, chosen_secret};
use crate::hint::check_strategy;
use crate::record::{Challenge, Origin};
use crate::{Choice, Error, ErrorCode, Moment, Result, calendar};

/// A new game, or what it still waits for.
pub enum Start {
    Ready(Game, Origin),
    /// The solver, which takes time.
    Maker(MakerCode),
    /// The key of the place where it is played.
    Daily(DailyCode),
    /// The challenge with this id.
    Challenge(String),
}

pub struct MakerCode {
    board: Board,
    secret: Secret,
    strategy: Strategy,
}

pub struct DailyCode {
    board: Board,
    date: Date,
}

impl NewGame {
    pub fn start(&self, moment: &Moment) -> Result<Start> {
        check_one_source(self)?;
        if self.attempt_key.is_some() && self.challenge.is_none() {
            return Err(Error::invalid("attempt_key", "attempt_key goes only with challenge"));
        }
        check_key("attempt_key", self.attempt_key.as_deref())?;
        check_key("owner_key", self.owner_key.as_deref())?;
        if let Some(id) = &self.challenge {
            if self.board != Settings::default() {
                return Err(conflict("challenge", say!("request-challenge-board")));
            }
            return Ok(Start::Challenge(id.clone()));
        }
        if let Some(date) = &self.daily {
            let board = daily_board(&self.board)?;
            return Ok(Start::Daily(DailyCode {
                board,
                date: calendar::daily_date(date, moment.now)?,
            }));
        }
        let (board, strategy) = (self.board.board()?, self.strategy.unwrap_or_default().0);
        check_strategy(strategy, &board)?;
        if is_maker(self) {
            let secret = chosen_secret(self.secret.as_ref(), &board)?;
            return Ok(Start::Maker(MakerCode { board, secret, strategy }));
        }
        let (secret, origin) = match seed(self) {
            _ if self.is_friends() => (chosen_secret(self.secret.as_ref(), &board)?, Origin::Match),
            Some(seed) => (Secret::from_seed(&board, seed), Origin::Seed),
            None => (Secret::from_entropy(&board, moment.draw("secret")), Origin::Random),
        };
        Ok(Start::Ready(Game::new(board, secret), origin))
    }

    /// What makes the id of a guest's attempt, so that the same request can find it again.
    pub fn attempt_nonce(&self) -> Option<[u8; 16]> {
        self.attempt_key.as_ref().map(|key| Sha256::digest(key).as_chunks().0[0])
    }

    /// Whether it is for somebody else at the caller's device, and so for no account.
    pub fn is_friends(&self) -> bool {
        self.friend == Some(true)
    }
}

impl MakerCode {
    /// The solver's whole attempt.
    pub fn play(self) -> Result<(Game, Origin)> {
        let Self { board, secret, strategy } = self;
        let rows = break_code(&board, strategy, |guess| KeyPegs::of(secret.reveal(), guess));
        let game =
            Game::replay(board, secret, Mode::Maker, rows.iter().map(|it| Move::Guess(it.guess)));
        Ok((game.map_err(Error::internal)?, Origin::Maker { strategy, brought: false }))
    }
}

impl DailyCode {
    pub fn deal(self, key: &str) -> (Game, Origin) {
        let Self { board, date } = self;
        let preset = board.preset().unwrap_or_default();
        let secret = Secret::from_seed(&board, &format!("{key} {date} {}", preset.name()));
        (Game::new(board, secret), Origin::Daily { date, preset })
    }
}

impl NewChallenge {
    pub fn code(&self) -> Result<(Board, Secret)> {
        check_key("owner_key", self.owner_key.as_deref())?;
        let board = self.board.board()?;
        Ok((board, chosen_secret(self.secret.as_ref(), &board)?))
    }
}

impl Challenge {
    pub fn deal(&self) -> (Game, Origin) {
        (Game::new(self.board, self.secret), Origin::Challenge(self.id))
    }
}

/// A form sends its empty fields too, and every such game would have the same secret.
fn seed(args: &NewGame) -> Option<&str> {
    args.seed.as_deref().filter(|seed| !seed.is_empty())
}

/// An id that is made from a key is as hard to guess as the key.
fn check_key(param: &'static str, key: Option<&str>) -> Result<()> {
    if key.is_some_and(|key| key.chars().count() < 16) {
        return Err(Error::invalid(param, format!("{param} must be at least 16 characters")));
    }
    Ok(())
}

fn is_maker(args: &NewGame) -> bool {
    args.mode.unwrap_or_default().0 == Mode::Maker
}

fn conflict(param: &str, message: Text) -> Error {
    ErrorCode::InvalidConfig.because(message).at(param)
}

/// Combining these could show a secret that others are playing for.
fn check_one_source(args: &NewGame) -> Result<()> {
    let seeded = seed(args).is_some();
    let sources = [
        (if seeded { "seed" } else { "debug" }, seeded || args.debug == Some(true)),
        ("daily", args.daily.is_some()),
        ("challenge", args.challenge.is_some()),
        ("friend", args.is_friends() && args.challenge.is_none()),
        ("maker", is_maker(args)),
    ];
    let mut given = sources.into_iter().filter_map(|(name, given)| given.then_some(name));
    match given.next().zip(given.next()) {
        Some((one, other)) => Err(conflict(one, say!("request-not-combined", one, other))),
        None => Ok(()),
    }
}

fn daily_board(settings: &Settings) -> Result<Board> {
    let Settings { preset, palette, symbols, hard, .. } = settings.clone();
    if *settings != (Settings { preset, palette, symbols, hard, ..Settings::default() }) {
        return Err(conflict("daily", say!("request-daily-board")));
    }
    let colors = Some(preset.unwrap_or_default().board().colors());
    Ok(Settings { colors, ..settings.clone() }.board()?)
}
