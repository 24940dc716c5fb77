//! Perfect play as a yardstick: its guess, and what another guess loses against it.
//!
//! Each position gets a search of its own. So whether it is in reach depends on the position
//! alone, and a hint and a review never disagree on that.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use mastermind_kernel::{Kernel, Planes};
use mastermind_rules::{Board, Code};

use crate::adviser::Adviser;
use crate::choice::Situation;
use crate::pegs::{Ids, pegs_of};
use crate::reach::{self, WORK};
use crate::search::Search;

/// On a larger board of up to this many codes, the end of a game can still be solved.
const MEDIUM: u64 = 50_000;

/// The most codes of such an ending.
const ENDING: u64 = 100;

#[derive(Clone, Copy)]
pub(crate) struct Perfect {
    pub(crate) guess: Ids,
    /// The mean number of guesses that perfect play needs after the guess that was played, less
    /// that after its own.
    pub(crate) lost: f64,
}

/// What tells openings apart: the pegs, colours, repeats, blanks and hard mode of the board, and
/// how often the guess has each of its symbols.
type Opening = (u8, u8, [bool; 3], Vec<usize>);

/// An opening is most of the work of a review, and there are only a few of them.
static OPENINGS: Mutex<BTreeMap<Opening, Option<Perfect>>> = Mutex::new(BTreeMap::new());

pub(crate) struct Yardstick {
    board: Board,
    /// For its lists of guesses, which serve every position.
    last: Option<Search>,
}

impl Yardstick {
    pub(crate) fn new(board: &Board) -> Self {
        Self { board: *board, last: None }
    }

    /// Perfect play in the adviser's position, beside a guess if one was `played`. `None` where it
    /// is out of reach.
    pub(crate) fn measure(&mut self, adviser: &Adviser, played: Option<Code>) -> Option<Perfect> {
        let board = &self.board;
        let most = if reach::covers(board) { board.code_space() } else { ENDING };
        // The search weighs only full rows, and one with gaps might be better.
        let has_gaps = board.allow_blank_guesses() && !board.allow_blanks();
        if has_gaps || board.code_space() > MEDIUM || !(1..=most).contains(&adviser.remaining()) {
            return None;
        }
        if adviser.remaining() < board.code_space() {
            return self.search(adviser, played);
        }
        let (openings, opening) =
            (|| OPENINGS.lock().unwrap_or_else(PoisonError::into_inner), opening(board, played));
        let known = openings().get(&opening).copied();
        known.unwrap_or_else(|| {
            let found = self.search(adviser, played);
            openings().insert(opening, found);
            found
        })
    }

    fn search(&mut self, adviser: &Adviser, played: Option<Code>) -> Option<Perfect> {
        let codes = adviser.codes();
        let search = Search::within(&self.board, codes.len(), WORK).with_lists_of(self.last.take());
        let search = self.last.insert(search);
        let planes = &Planes::new(Kernel::default(), self.board.pegs().into(), &codes);
        let position = Situation { codes: &codes, planes, symmetry: adviser.symmetry() };
        let guess = if codes.len() <= 2 { codes[0] } else { search.best_guess(&position).ok()? };
        let loss = match played.map(pegs_of) {
            Some(played) if played != guess => search.loss(&position, played).ok()?,
            _ => 0,
        };
        Some(Perfect { guess, lost: f64::from(loss) / codes.len() as f64 })
    }
}

fn opening(board: &Board, played: Option<Code>) -> Opening {
    let mut ids = played.map_or(Vec::new(), |guess| guess.ids().to_vec());
    ids.sort_by_cached_key(|&id| u64::from(id));
    let mut shape: Vec<_> = ids.chunk_by(u8::eq).map(<[u8]>::len).collect();
    shape.sort_by_cached_key(|&times| times as u64);
    let twists = [board.allow_duplicates(), board.allow_blanks(), board.hard()];
    (board.pegs(), board.colors(), twists, shape)
}
