//! Grows a tree from the root, a position at a time.

use mastermind_rules::KeyPegs;
use rayon::prelude::*;

use super::{Method, Tree, TreeBuilder, TreeError};
use crate::budget::Budget;
use crate::choice::Situation;
use crate::guesses::Guesses;
use crate::pegs::{Ids, all_codes, code_of, pegs_of};
use crate::progress::{Meter, Share};
use crate::search::{ANY_DEPTH, Search, Width};
use crate::strategy::Strategy;
use crate::symmetry::Symmetry;
use mastermind_kernel::Planes;
use mastermind_kernel::measure::Measure;

/// Positions with more codes than this share their branches among threads.
const SHARED: usize = 48;

impl TreeBuilder<'_> {
    /// Plays every secret.
    pub fn build(self) -> Result<Tree, TreeError> {
        let Self { board, method, .. } = self;
        let codes = board.code_space();
        if codes > method.max_codes() {
            return Err(TreeError::TooLarge { codes, method });
        }
        if let Some(guess) = self.first_guess {
            board.code(guess.ids())?;
        }
        let max_depth = self.max_depth.unwrap_or(ANY_DEPTH);
        let grow = || grow(&self, max_depth).ok_or(TreeError::TooDeep { max_depth, method });
        let Some(threads) = self.threads else { return grow() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build();
        pool.map_err(|error| TreeError::Threads(error.to_string()))?.install(grow)
    }
}

/// The tree of a plan, or `None` if it needs more than `depth` guesses.
fn grow(plan: &TreeBuilder, depth: u8) -> Option<Tree> {
    let board = &plan.board;
    let codes = all_codes(board);
    let search =
        |width| Chooser::Search(Box::new(Search::new(board, plan.kernel, width, codes.len())));
    let chooser = match plan.method {
        Method::Strategy(Strategy::Optimal) => search(Width::OPTIMAL),
        Method::Strategy(strategy) => {
            strategy.measure(codes.len()).map_or(Chooser::Lowest, |measure| {
                Chooser::Weigh(measure, (!board.hard()).then(|| Guesses::new(board)))
            })
        }
        Method::Lookahead => search(Width::lookahead(plan.effort.get())),
    };
    let (meter, first_guess) = (Meter::new(plan.progress), plan.first_guess.map(pegs_of));
    Grower { plan, chooser }.node(&codes, &Symmetry::new(board), first_guess, depth, meter.whole())
}

enum Chooser {
    Lowest,
    Weigh(Measure, Option<Guesses>),
    Search(Box<Search>),
}

impl Chooser {
    fn choose(&self, position: &Situation, depth: u8, share: &mut Share) -> Option<Ids> {
        match self {
            Self::Lowest => position.codes.first().copied(),
            Self::Weigh(measure, probes) => {
                let mut budget = Budget::UNLIMITED;
                let (Ok(best) | Err(best)) =
                    position.choose(|| probes.as_ref(), measure, &mut budget);
                Some(best.guess)
            }
            // Solving a position solves its branches too, which leaves them little to do.
            Self::Search(search) => search.choose(position, depth, share.take(49, 50)),
        }
    }
}

struct Grower<'a> {
    plan: &'a TreeBuilder<'a>,
    chooser: Chooser,
}

impl Grower<'_> {
    fn node(
        &self,
        codes: &[Ids],
        symmetry: &Symmetry,
        given: Option<Ids>,
        depth: u8,
        mut share: Share,
    ) -> Option<Tree> {
        let board = &self.plan.board;
        let depth_below = if depth == ANY_DEPTH { depth } else { depth.checked_sub(1)? };
        match (codes, given) {
            (&[code], None) => return Some(Tree::winning(code_of(board, code), [])),
            // Half of all positions are pairs, and either code tells them apart.
            (&[first, second], None) => {
                let last = self.node(&[second], symmetry, None, depth_below, share)?;
                let guess = code_of(board, first);
                return Some(Tree::winning(guess, [(KeyPegs::of(last.guess, guess), last)]));
            }
            _ => {}
        }
        let (guess, parts) = {
            let planes = &Planes::new(self.plan.kernel, board.pegs().into(), codes);
            let position = Situation { codes, planes, symmetry };
            let guess = given.or_else(|| self.chooser.choose(&position, depth, &mut share))?;
            (guess, position.divide(guess))
        };

        let after =
            parts.split.misses().iter().any(|&size| size > 2).then(|| symmetry.after(guess));
        let symmetry = after.as_ref().unwrap_or(symmetry);
        let mut left = codes.len();
        let shared = parts.misses().map(|(key_pegs, part)| {
            let share = share.take(part.len(), left);
            left -= part.len();
            (key_pegs, part, share)
        });
        let branch = |(key_pegs, part, share): (KeyPegs, &[Ids], Share)| {
            Some((key_pegs, self.node(part, symmetry, None, depth_below, share)?))
        };
        let branches: Vec<_> = if codes.len() > SHARED {
            shared
                .collect::<Vec<_>>()
                .into_par_iter()
                .with_max_len(1)
                .map(branch)
                .collect::<Option<_>>()?
        } else {
            shared.map(branch).collect::<Option<_>>()?
        };
        Some(Tree {
            guess: code_of(board, guess),
            could_win: parts.split.could_win(),
            branches: branches.into(),
        })
    }
}
