//! What tree to build, and what can go wrong.

use std::fmt;
use std::num::{NonZeroU8, NonZeroUsize};

use mastermind_rules::{Board, Choice, Code};

use crate::progress::Progress;
use crate::strategy::Strategy;
use mastermind_kernel::Kernel;

/// How a tree's guesses are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The same guesses as hints give, but always exact. [`Strategy::Optimal`] has the least total
    /// there is, proved by exhaustive search.
    Strategy(Strategy),
    /// Plays out the few most promising guesses at each position, and all guesses once few codes
    /// are left. Its total is close to the least.
    Lookahead,
}

impl Method {
    /// Every method, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        Strategy::ALL.iter().copied().map(Self::Strategy).chain([Self::Lookahead])
    }

    /// The name in commands, such as `knuth` or `optimal`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Lookahead => "lookahead",
        }
    }

    /// The method with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|method| method.name() == name)
    }

    /// The most codes of a board that the method takes on, which keeps it within about 1 GB.
    pub fn max_codes(self) -> u64 {
        match self {
            Self::Lookahead | Self::Strategy(Strategy::Optimal) => 1_000_000,
            Self::Strategy(_) => 10_000_000,
        }
    }
}

impl From<Strategy> for Method {
    fn from(strategy: Strategy) -> Self {
        Self::Strategy(strategy)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why there is no tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The tree would not fit in memory.
    #[error("this board has {codes} codes, and the limit for `{method}` is {}", .method.max_codes())]
    TooLarge {
        /// The board's codes.
        codes: u64,
        /// The method whose limit they pass.
        method: Method,
    },
    /// The first guess is not a full code of the board.
    #[error("the first guess must be a code that could be the secret: {0}")]
    FirstGuess(#[from] mastermind_rules::CodeError),
    /// Some secret needs more guesses than allowed.
    #[error("`{method}` cannot find every secret within a depth of {max_depth}")]
    TooDeep {
        /// The guesses allowed.
        max_depth: u8,
        /// The method that failed. If it is [`Strategy::Optimal`], no strategy can do it.
        method: Method,
    },
    /// The system refused to start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

/// Builds the [`Tree`](super::Tree) of a strategy, on all cores.
///
/// The tree does not depend on the kernel or the number of threads. It ignores the board's guess
/// limit, and on a hard board it holds only guesses that fit all earlier key pegs.
///
/// ```
/// use mastermind_rules::Preset;
/// use mastermind_solver::{Strategy, TreeBuilder};
///
/// let tree = TreeBuilder::new(&Preset::Classic.board(), Strategy::Knuth).build()?;
/// assert_eq!(tree.guess().ids(), [1, 1, 2, 2]);
/// assert_eq!(tree.distribution(), [1, 6, 62, 533, 694]);
/// # Ok::<(), mastermind_solver::TreeError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct TreeBuilder<'a> {
    pub(super) board: Board,
    pub(super) method: Method,
    pub(super) first_guess: Option<Code>,
    pub(super) effort: NonZeroU8,
    pub(super) max_depth: Option<u8>,
    pub(super) threads: Option<NonZeroUsize>,
    pub(super) kernel: Kernel,
    pub(super) progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> TreeBuilder<'a> {
    /// Starts from a board and a [`Method`] or [`Strategy`].
    pub fn new(board: &Board, method: impl Into<Method>) -> Self {
        Self {
            board: *board,
            method: method.into(),
            effort: NonZeroU8::MIN,
            first_guess: None,
            max_depth: None,
            threads: None,
            kernel: Kernel::default(),
            progress: &|_| (),
        }
    }

    /// Opens with this guess, not with the method's own.
    pub fn first_guess(self, guess: Code) -> Self {
        Self { first_guess: Some(guess), ..self }
    }

    /// Allows no secret more guesses than this. The searching methods plan for it; a one-step
    /// strategy either meets it or fails.
    pub fn max_depth(self, guesses: u8) -> Self {
        Self { max_depth: Some(guesses), ..self }
    }

    /// Has [`Method::Lookahead`] play out `8 × effort` guesses at each position. The default is 1,
    /// and more never gives a higher total. Other methods ignore it.
    pub fn effort(self, effort: NonZeroU8) -> Self {
        Self { effort, ..self }
    }

    /// Runs on this many new threads, not on the current rayon pool.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Scores with this kernel.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Calls `report` now and then, from any thread.
    pub fn on_progress(self, report: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: report, ..self }
    }
}
