//! How well a game was played, and how kind its answers were.

use std::collections::HashMap;

use mastermind_rules::{Board, Code, KeyPegs, Row};

use crate::adviser::{Adviser, Effort, Suggestion};
use crate::pegs::{Ids, code_of, pegs_of};
use crate::perfect::{Perfect, Yardstick};
use crate::split::{Split, answer};
use crate::strategy::Strategy;

/// The passes that a review may spend on full searches. Later turns get slight ones.
const FULL_SEARCHES: u64 = 50_000_000;

/// The luck of an answer that was neither kind nor unkind.
const EVEN_LUCK: u8 = 50;

/// A verdict on a whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The mean skill of the turns, or `None` without any.
    pub skill: Option<u8>,
    /// The mean luck of the turns whose answer was in doubt (50 if none was), or `None` without
    /// any turns.
    pub luck: Option<u8>,
    /// The number of guesses after which only one code was left, if that ever happened.
    pub known_after: Option<usize>,
    /// One verdict for each row.
    pub turns: Vec<TurnReview>,
}

/// A verdict on one guess. Wherever it speaks of codes left, a win leaves none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnReview {
    /// The codes that fit all earlier rows.
    pub codes_before: u64,
    /// The codes that fit this row too: 1 after a win.
    pub codes_after: u64,
    /// The most codes that the guess could have left.
    pub worst_case: u64,
    /// The codes that it leaves on average.
    pub expected_left: f64,
    /// Only a guess as good as the best gets 100, and one that can tell nothing gets 0. The answer
    /// plays no part. It is `100 × (1 − guesses_lost)` where that is known. Elsewhere it is how far
    /// the guess shrinks the field, `ln((codes_before + 1) / (expected_left + 1))`, as a
    /// percentage of what the best guess does.
    pub skill: u8,
    /// The mean number of guesses that perfect play needs after this guess, less that after the
    /// best guess. A guess that tells nothing loses 1. Perfect play knows no guess limit, and on a
    /// hard board keeps to its rule.
    ///
    /// It is exact, or `None` where perfect play is out of reach. On the boards that
    /// [`Strategy::Optimal`] suits it is in reach from the start, and on boards of up to 50,000
    /// codes usually once 100 or fewer are left. It never is where guesses may have holes that the
    /// secret may not.
    pub guesses_lost: Option<f64>,
    /// The percentage of possible secrets that would have left more codes than the real one did,
    /// with those that would have left as many counting half. On average it is 50 for any guess.
    pub luck: u8,
    /// Whether the guess may have been the secret.
    pub could_win: bool,
    /// Whether `best` is the best of all guesses, and not just the best that was found. Every
    /// other figure is exact either way.
    pub exact: bool,
    /// The guess of perfect play, or without `guesses_lost` the one with the least `expected_left`.
    pub best: BestGuess,
}

/// The guess that a turn is measured against.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestGuess {
    /// The guess. It is the player's own if that is perfect, or beat all that the solver weighed.
    pub guess: Code,
    /// The most codes that it could have left.
    pub worst_case: u64,
    /// The codes that it leaves on average.
    pub expected_left: f64,
}

/// Judges each row of a game beside the guess of [`advise_best`](crate::advise_best). On large
/// boards its searches take about twelve hints' work in all, and each turn beyond that gets a
/// slight one. If the rows contradict each other, it stops after the first row that
/// leaves no code. No turn depends on a later row.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset, Row};
///
/// let board = Preset::Classic.board();
/// let row = Row { guess: board.code(&[1, 1, 1, 1])?, key_pegs: KeyPegs { black: 0, white: 0 } };
/// let turn = mastermind_solver::review(&board, &[row]).turns[0];
/// assert_eq!((turn.codes_after, turn.skill, turn.luck), (625, 47, 24));
/// assert_eq!(turn.best.guess.ids(), [1, 1, 2, 3]);
/// # Ok::<(), mastermind_rules::CodeError>(())
/// ```
pub fn review(board: &Board, rows: &[Row]) -> Review {
    judge_all(Reviewer::new(board, true), rows)
}

/// As [`review`], but always by the codes that a guess leaves and never against perfect play. That
/// is one measure on every board, and on small ones far cheaper.
pub fn one_step_review(board: &Board, rows: &[Row]) -> Review {
    judge_all(Reviewer::new(board, false), rows)
}

/// The [`guesses_lost`](TurnReview::guesses_lost) of each row.
pub fn guesses_lost(board: &Board, rows: &[Row]) -> Vec<Option<f64>> {
    let lost = review(board, rows).turns.into_iter().map(|turn| turn.guesses_lost);
    lost.chain(std::iter::repeat(None)).take(rows.len()).collect()
}

fn judge_all(mut reviewer: Reviewer, rows: &[Row]) -> Review {
    let turns: Vec<_> =
        (0..rows.len()).map_while(|at| reviewer.turn(&rows[..at], &rows[at])).collect();
    let in_doubt = |turn: &&TurnReview| turn.worst_case.max(1) < turn.codes_before;
    let gambles: Vec<_> = turns.iter().filter(in_doubt).map(|turn| turn.luck).collect();
    let skills: Vec<_> = turns.iter().map(|turn| turn.skill).collect();
    Review {
        skill: mean(&skills),
        luck: turns.first().map(|_| mean(&gambles).unwrap_or(EVEN_LUCK)),
        known_after: turns.iter().position(|turn| turn.codes_after == 1).map(|index| index + 1),
        turns,
    }
}

struct Reviewer {
    board: Board,
    adviser: Adviser,
    yardstick: Option<Yardstick>,
    work: u64,
    /// These three stay true for as long as the rows tell nothing new.
    perfect_guess: Option<Option<Ids>>,
    suggestion: Option<Suggestion>,
    splits: HashMap<Code, Split>,
}

impl Reviewer {
    fn new(board: &Board, seeks_perfect: bool) -> Self {
        Self {
            board: *board,
            adviser: Adviser::new(board, &[]),
            yardstick: seeks_perfect.then(|| Yardstick::new(board)),
            work: 0,
            perfect_guess: None,
            suggestion: None,
            splits: HashMap::new(),
        }
    }

    fn perfect(&mut self, earlier: &[Row], row: &Row, is_foregone: bool) -> Option<Perfect> {
        let (board, adviser) = (&self.board, &self.adviser);
        let fits = || earlier.iter().all(|it| it.fits(row.guess));
        let is_allowed = board.code(row.guess.ids()).is_ok() && (!board.hard() || fits());
        let yardstick = self.yardstick.as_mut().filter(|_| is_allowed)?;
        if !is_foregone {
            return yardstick.measure(adviser, Some(row.guess));
        }
        let find = || yardstick.measure(adviser, None).map(|perfect| perfect.guess);
        let guess = (*self.perfect_guess.get_or_insert_with(find))?;
        Some(Perfect { guess, lost: if row.wins() { 0.0 } else { 1.0 } })
    }

    fn one_step(&mut self) -> Option<Suggestion> {
        let Self { adviser, work, suggestion, .. } = self;
        *suggestion = suggestion.or_else(|| {
            let effort = if *work < FULL_SEARCHES { Effort::FULL } else { Effort::SLIGHT };
            adviser.suggest(Strategy::ExpectedSize, effort).inspect(|found| *work += found.work)
        });
        *suggestion
    }

    fn turn(&mut self, earlier: &[Row], row: &Row) -> Option<TurnReview> {
        let codes = Some(self.adviser.remaining()).filter(|&codes| codes > 0)?;
        let is_foregone = self.adviser.field().implies(row);
        let (guess, exact, lost) = match self.perfect(earlier, row, is_foregone) {
            Some(Perfect { guess, lost }) => (guess, true, Some(lost)),
            None => self.one_step().map(|found| (found.guess, found.exact, None))?,
        };
        let Self { board, adviser, perfect_guess, suggestion, splits, .. } = self;
        if is_foregone {
            // Splitting millions of codes for each of a thousand such rows would take seconds.
            let (KeyPegs { black, white }, mut split) =
                (row.key_pegs, Split::new(board.pegs().into()));
            split.sizes[answer((black + white).into(), black.into())] = codes as u32;
            splits.insert(row.guess, split);
        }
        let mut outlook = |guess: Code| {
            let split =
                splits.entry(guess).or_insert_with(|| adviser.field().split(pegs_of(guess)));
            Outlook { guess, split: *split, codes }
        };
        let turn = judge(row, &outlook(row.guess), &outlook(code_of(board, guess)), exact, lost);
        if !is_foregone {
            adviser.learn(&[*row]);
        }
        if turn.codes_after < codes {
            (*perfect_guess, *suggestion) = (None, None);
            splits.clear();
        }
        Some(turn)
    }
}

fn judge(
    row: &Row,
    played: &Outlook,
    best: &Outlook,
    exact: bool,
    lost: Option<f64>,
) -> TurnReview {
    let is_best = lost.map_or(played.squares() <= best.squares(), |lost| lost == 0.0);
    let share = lost.map_or(played.shrinking() / best.shrinking(), |lost| 1.0 - lost);
    let outdoes = lost.map_or(played.squares() < best.squares(), |_| is_best);
    let best = if outdoes { played } else { best };
    let codes_after = played.split.size(row.key_pegs.black, row.key_pegs.white);
    TurnReview {
        codes_before: played.codes,
        codes_after: codes_after.into(),
        worst_case: played.worst_case(),
        expected_left: played.expected_left(),
        skill: if is_best { 100 } else { ((100.0 * share).round() as u8).min(99) },
        guesses_lost: lost,
        luck: played.luck(if row.wins() { 0 } else { codes_after }),
        could_win: played.split.could_win(),
        exact,
        best: BestGuess {
            guess: best.guess,
            worst_case: best.worst_case(),
            expected_left: best.expected_left(),
        },
    }
}

/// What a guess may lead to.
struct Outlook {
    guess: Code,
    split: Split,
    codes: u64,
}

impl Outlook {
    fn worst_case(&self) -> u64 {
        self.split.misses().iter().max().map_or(0, |&size| size.into())
    }

    /// The codes left, summed over every secret.
    fn squares(&self) -> u64 {
        self.split.misses().iter().map(|&size| u64::from(size).pow(2)).sum()
    }

    fn expected_left(&self) -> f64 {
        self.squares() as f64 / self.codes as f64
    }

    fn shrinking(&self) -> f64 {
        ((self.codes as f64 + 1.0) / (self.expected_left() + 1.0)).ln()
    }

    fn luck(&self, left: u32) -> u8 {
        let halves = |leaves: u32| u64::from(leaves > left) + u64::from(leaves >= left);
        let misses: u64 =
            self.split.misses().iter().map(|&size| u64::from(size) * halves(size)).sum();
        let win = u64::from(self.split.could_win()) * halves(0);
        ((100 * (misses + win) + self.codes) / (2 * self.codes)) as u8
    }
}

fn mean(scores: &[u8]) -> Option<u8> {
    let sum: usize = scores.iter().copied().map(usize::from).sum();
    (sum + scores.len() / 2).checked_div(scores.len()).map(|mean| mean as u8)
}
