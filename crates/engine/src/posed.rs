//! Puzzles, from what was asked for to rows.

use std::collections::{BinaryHeap, HashSet};

use data_encoding::{BASE32_DNSSEC, HEXLOWER};
use jiff::civil::Date;
use mastermind_explain::{Difficulty, Lesson, Level, NoSuchPuzzle, Puzzle};
use mastermind_rules::Board;
use mastermind_words::{Say, say};
use sha2::{Digest, Sha256};

use crate::args::{PuzzleChoice, SheetOrder, not_both};
use crate::{Choice, Error, ErrorCode, Moment, Result, calendar};

const LONGEST_SEED: usize = 100;

/// So many repeats in a row show that a small board has run out of puzzles.
const PATIENCE: usize = 100;

/// Enough for twelve hard puzzles on the largest board.
const SHEET_WORK: u64 = 2 * Puzzle::WORK;

/// A puzzle, and how to get it again.
#[derive(Clone, Debug)]
pub struct Posed {
    pub puzzle: Puzzle,
    pub seed: String,
    /// The date whose seed that is.
    pub daily: Option<Date>,
}

/// Different puzzles of one kind. The first is the one that was chosen.
pub struct Series {
    board: Board,
    difficulty: Difficulty,
    seed: String,
    daily: Option<Date>,
    tried: usize,
    repeats: usize,
    ids: HashSet<String>,
    /// What is left for all the rest.
    work: u64,
}

impl PuzzleChoice {
    pub fn series(&self, moment: &Moment) -> Result<Series> {
        let board = self.board.board()?;
        let difficulty = match (self.level, self.lesson) {
            (Some(_), Some(_)) => return Err(not_both("level", "lesson")),
            (_, Some(lesson)) => lesson.0.into(),
            (level, _) => level.unwrap_or_default().0.into(),
        };
        let daily =
            given(&self.daily).map(|it| calendar::daily_date(it, moment.now)).transpose()?;
        let seed = match (given(&self.seed), daily) {
            (Some(_), Some(_)) => return Err(not_both("seed", "daily")),
            (_, Some(date)) => format!("daily-{date}"),
            _ => seed_or_drawn(&self.seed, LONGEST_SEED, moment)?,
        };
        let ids = HashSet::new();
        Ok(Series { board, difficulty, seed, daily, tried: 0, repeats: 0, ids, work: u64::MAX })
    }

    pub fn pose(&self, moment: &Moment) -> Result<Posed> {
        self.series(moment)?.next_different()
    }

    /// The puzzle that an earlier call gave. A drawn seed would make it another.
    pub fn recall(&self, moment: &Moment) -> Result<Posed> {
        if given(&self.seed).or(given(&self.daily)).is_none() {
            let missing = ErrorCode::MissingArgument.because(say!("request-no-seed"));
            return Err(missing.at("seed"));
        }
        self.pose(moment)
    }
}

impl SheetOrder {
    /// Its puzzles, which share one budget.
    pub fn series(&self, moment: &Moment) -> Result<Series> {
        Ok(Series { work: SHEET_WORK, ..self.first.series(moment)? })
    }
}

pub(crate) fn seed_or_drawn(
    seed: &Option<String>,
    longest: usize,
    moment: &Moment,
) -> Result<String> {
    match given(seed) {
        Some(seed) if seed.chars().count() > longest || seed.contains(char::is_control) => {
            Err(Error::invalid("seed", say!("request-seed", param = "seed", most = longest)))
        }
        Some(seed) => Ok(seed.to_owned()),
        None => Ok(BASE32_DNSSEC.encode(&moment.draw::<5>("seed"))),
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Series {
    pub fn next_different(&mut self) -> Result<Posed> {
        loop {
            if let Some(posed) = self.try_next()? {
                return Ok(posed);
            }
        }
    }

    /// Makes one puzzle, and returns it unless it is a repeat.
    pub fn try_next(&mut self) -> Result<Option<Posed>> {
        if self.repeats == PATIENCE || self.work == 0 {
            let kind = self.difficulty.say();
            let (param, count) = ("count", self.ids.len());
            let message = match self.work {
                0 => say!("request-puzzles-slow", param, kind, count),
                _ => say!("request-puzzles-few", param, kind, count),
            };
            return Err(Error::invalid(param, message));
        }
        self.tried += 1;
        let seed = match self.tried {
            1 => self.seed.clone(),
            number => format!("{}-{number}", self.seed),
        };
        let made = match Puzzle::within(&self.board, self.difficulty, &seed, &mut self.work) {
            Ok(puzzle) => Some(Posed { puzzle, seed, daily: self.daily.take() }),
            Err(error) if self.tried == 1 => return Err(self.refusal(&error)),
            Err(_) => None,
        };
        let new = made.filter(|posed| self.ids.insert(posed.id()));
        self.repeats = if new.is_some() { 0 } else { self.repeats + 1 };
        Ok(new)
    }

    fn refusal(&self, error: &NoSuchPuzzle) -> Error {
        let param = match (error, self.difficulty) {
            (NoSuchPuzzle::ForThisSeed { .. }, _) => "seed",
            (_, Difficulty::Lesson(_)) => "lesson",
            _ => "level",
        };
        ErrorCode::InvalidArgument.because(error.say()).at(param)
    }
}

impl Posed {
    /// Its level or lesson, and a digest of its rows in any order.
    pub(crate) fn id(&self) -> String {
        let rows = self.puzzle.rows().iter();
        let rows: BinaryHeap<_> = rows
            .map(|row| [row.guess.ids(), &[row.key_pegs.black, row.key_pegs.white]].concat())
            .collect();
        let digest = Sha256::digest(rows.into_sorted_vec().concat());
        format!("{}-{}", self.puzzle.difficulty().name(), HEXLOWER.encode(&digest[..5]))
    }
}

/// The level or lesson of the puzzle with this id, if it is one.
pub fn difficulty_of(id: &str) -> Option<Difficulty> {
    let (name, digest) = id.rsplit_once('-')?;
    HEXLOWER.decode(digest.as_bytes()).ok().filter(|bytes| bytes.len() == 5)?;
    Level::named(name).map(Into::into).or(Lesson::named(name).map(Into::into))
}
