//! Grows a tree from the root, a position at a time.

use std::sync::atomic::{AtomicU64, Ordering};

use mastermind_rules::KeyPegs;
use rayon::prelude::*;

use super::{Method, Progress, Tree, TreeBuilder};
use crate::budget::Budget;
use crate::choice::Position;
use crate::guesses::Guesses;
use crate::kernel::Planes;
use crate::measure::Measure;
use crate::pegs::{Pegs, all_codes};
use crate::split::answers;
use crate::symmetry::Symmetry;

/// Positions with more codes than this share their branches among threads.
const SHARED: usize = 48;

pub(super) struct Grower<'a> {
    plan: &'a TreeBuilder<'a>,
    guesses: Option<Guesses>,
    measure: Option<Measure>,
    done: AtomicU64,
}

impl<'a> Grower<'a> {
    pub(super) fn grow(plan: &'a TreeBuilder<'a>, depth: u8) -> Option<Tree> {
        let codes = all_codes(&plan.board);
        let Method::OneStep(strategy) = plan.method else { return None };
        let grower = Self {
            plan,
            guesses: (!plan.board.hard()).then(|| Guesses::new(&plan.board)),
            measure: strategy.measure(codes.len()),
            done: AtomicU64::new(0),
        };
        grower.node(&codes, &Symmetry::new(&plan.board), depth, plan.first_guess.map(Pegs::from))
    }

    fn node(
        &self,
        codes: &[Pegs],
        symmetry: &Symmetry,
        depth: u8,
        given: Option<Pegs>,
    ) -> Option<Tree> {
        let board = &self.plan.board;
        let depth = depth.checked_sub(1)?;
        if let [code] = codes {
            return Some(Tree { guess: code.code(board), could_win: true, branches: Box::new([]) });
        }
        let planes = Planes::new(self.plan.kernel, board.pegs().into(), codes);
        let position = Position { codes, planes: &planes, symmetry };
        let guess = given.or_else(|| {
            let Some(measure) = &self.measure else { return Some(codes[0]) };
            position
                .choose(|| self.guesses.as_ref(), measure, &mut { Budget::UNLIMITED })
                .ok()
                .map(|c| c.guess)
        })?;
        let split = planes.split(guess);
        let sorted = planes.sort(codes, guess, &split);
        drop(planes);
        let mut rest = &sorted[..];
        let parts: Vec<(KeyPegs, &[Pegs])> = answers(board.pegs().into())
            .zip(split.misses())
            .filter(|&(_, &size)| size > 0)
            .filter_map(|(key_pegs, &size)| Some((key_pegs, rest.split_off(..size as usize)?)))
            .collect();
        let symmetry = symmetry.after(guess);
        let branch = |&(key_pegs, part): &(KeyPegs, &[Pegs])| {
            Some((key_pegs, self.node(part, &symmetry, depth, None)?))
        };
        let branches: Option<Vec<_>> = if codes.len() > SHARED {
            parts.par_iter().with_max_len(1).map(branch).collect()
        } else {
            parts.iter().map(branch).collect()
        };
        let done = self.done.fetch_add(0, Ordering::Relaxed);
        (self.plan.progress)(Progress { done, total: board.code_space() });
        Some(Tree {
            guess: guess.code(board),
            could_win: split.could_win(),
            branches: branches?.into(),
        })
    }
}
