//! Counts, hints and the solver's own games.

use mastermind_rules::{Board, Code, KeyPegs, Row};

use crate::adviser::{Adviser, Effort, Suggestion};
use crate::field::Field;
use crate::pegs::code_of;
use crate::perfect::Yardstick;
use crate::strategy::Strategy;

const SAMPLE: usize = 5;

/// What the rows so far leave, and what to play next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// How many codes fit every row. This is always exact.
    pub remaining: u64,
    /// Up to five of them, drawn fairly, in ascending order.
    pub sample: Vec<Code>,
    /// The next guess.
    pub suggestion: Code,
    /// Whether the suggestion may be the secret. If not, it is a probe.
    pub could_win: bool,
    /// Whether the suggestion is the strategy's own choice among all guesses. If not, it is the
    /// best that was found within the work budget.
    pub exact: bool,
}

/// How many codes fit every row.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset, Row};
///
/// let board = Preset::Classic.board();
/// let row = Row { guess: board.code(&[1, 1, 2, 2])?, key_pegs: KeyPegs { black: 1, white: 0 } };
/// assert_eq!(mastermind_solver::count(&board, &[row]), 256);
/// # Ok::<(), mastermind_rules::CodeError>(())
/// ```
pub fn count(board: &Board, rows: &[Row]) -> u64 {
    Field::new(board).after(rows).count()
}

/// A hint after these rows, or `None` when no code fits them all; [`conflict`](crate::conflict())
/// then says why.
///
/// On a hard board the suggestion fits every row. It never leaves a hole empty.
pub fn advise(board: &Board, rows: &[Row], strategy: Strategy) -> Option<Advice> {
    let adviser = Adviser::new(board, rows);
    Some(advice(board, rows, &adviser, adviser.suggest(strategy, Effort::FULL)?))
}

/// As [`advise`], with the guess that a [`review`](crate::review()) calls best: that of perfect
/// play where it is in reach, and elsewhere the one that leaves the fewest codes on average.
pub fn advise_best(board: &Board, rows: &[Row]) -> Option<Advice> {
    let adviser = Adviser::new(board, rows);
    let chosen = match Yardstick::new(board).measure(&adviser, None) {
        Some(perfect) => Suggestion { guess: perfect.guess, exact: true, work: 0 },
        None => adviser.suggest(Strategy::ExpectedSize, Effort::FULL)?,
    };
    Some(advice(board, rows, &adviser, chosen))
}

fn advice(board: &Board, rows: &[Row], adviser: &Adviser, chosen: Suggestion) -> Advice {
    let suggestion = code_of(board, chosen.guess);
    let sample = adviser.field().sample(adviser.remaining(), SAMPLE);
    Advice {
        remaining: adviser.remaining(),
        sample: sample.into_iter().map(|code| code_of(board, code)).collect(),
        suggestion,
        could_win: rows.iter().all(|row| row.fits(suggestion)),
        exact: chosen.exact,
    }
}

/// Plays the suggestions of [`advise`] against a codemaker, who gives the key pegs for each.
///
/// The game ends with a win, at the board's guess limit, or when the answers contradict each other.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset};
/// use mastermind_solver::{Strategy, break_code};
///
/// let board = Preset::Classic.board();
/// let secret = board.code(&[3, 6, 3, 2])?;
/// let rows = break_code(&board, Strategy::Knuth, |guess| KeyPegs::of(secret, guess));
/// assert_eq!((rows.len(), rows[4].guess), (5, secret));
/// # Ok::<(), mastermind_rules::CodeError>(())
/// ```
pub fn break_code(
    board: &Board,
    strategy: Strategy,
    mut answer: impl FnMut(Code) -> KeyPegs,
) -> Vec<Row> {
    let limit = usize::from(board.max_guesses().unwrap_or(Board::GUESS_CEILING));
    let mut adviser = Adviser::new(board, &[]);
    let mut rows = Vec::new();
    while let Some(chosen) = adviser.suggest(strategy, Effort::FULL) {
        let guess = code_of(board, chosen.guess);
        let row = Row { guess, key_pegs: answer(guess) };
        rows.push(row);
        if row.wins() || rows.len() == limit {
            break;
        }
        adviser.learn(&[row]);
    }
    rows
}
