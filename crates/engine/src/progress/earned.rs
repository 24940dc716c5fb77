//! Stars, boards won, days and the best run. Merging takes the union or the most, so nothing is
//! lost between devices.

use std::collections::BinaryHeap;

use super::stray_in;
use crate::args::{Earned, MOST_STARS, PuzzleStars};
use crate::path::{self, PARTS, Stage};
use crate::{Result, calendar};

/// Ten years of daily puzzles.
const DAYS_KEPT: usize = 3653;

impl Earned {
    pub fn checked(mut self) -> Result<Self> {
        let is_on_the_path = |PuzzleStars { stage, puzzle, stars }: &PuzzleStars| {
            let has_it = |it: &Stage| (1..=it.puzzles.len()).contains(&usize::from(*puzzle));
            (1..=MOST_STARS).contains(stars)
                && path::stages().any(|it| it.id == stage && has_it(it))
        };
        if let Some(PuzzleStars { stage, puzzle, .. }) =
            self.stars.iter().find(|it| !is_on_the_path(it))
        {
            return Err(stray_in("stars", &format!("{stage} {puzzle}"), "no puzzle of the path"));
        }
        if let Some(stray) = self.boards_won.iter().find(|id| PARTS.iter().all(|it| it.id != *id)) {
            return Err(stray_in("boards_won", stray, "no part of the path"));
        }
        for day in &mut self.daily_puzzles {
            *day = calendar::any_daily_date("daily_puzzles", day)?.to_string();
        }
        Ok(Self::default().with(self))
    }

    pub fn with(mut self, other: Self) -> Self {
        self.stars.extend(other.stars);
        self.stars.sort_by_cached_key(|it| {
            let stage = path::stages().position(|stage| stage.id == it.stage);
            u32::from_be_bytes([0, stage.map_or(0, |at| at as u8 + 1), it.puzzle, !it.stars])
        });
        self.stars.dedup_by(|one, other| (&one.stage, one.puzzle) == (&other.stage, other.puzzle));
        let mut days = union(self.daily_puzzles, other.daily_puzzles);
        Self {
            stars: self.stars,
            boards_won: union(self.boards_won, other.boards_won),
            daily_puzzles: days.split_off(days.len().saturating_sub(DAYS_KEPT)),
            best_run: self.best_run.max(other.best_run),
        }
    }

    /// Those of each of a stage's puzzles, with 0 for the unsolved.
    pub(crate) fn stars_of(&self, stage: &Stage) -> Vec<u8> {
        let of = |puzzle| self.stars.iter().find(|it| it.stage == stage.id && it.puzzle == puzzle);
        (1..=stage.puzzles.len() as u8).map(|puzzle| of(puzzle).map_or(0, |it| it.stars)).collect()
    }

    /// By solving all its puzzles, or by testing out: every star on the last and hardest.
    pub(crate) fn has_cleared(&self, stage: &Stage) -> bool {
        let stars = self.stars_of(stage);
        !stars.contains(&0) || stars.last() == Some(&MOST_STARS)
    }

    /// As a database keeps it.
    pub fn packed(&self) -> String {
        serde_json::to_string(self).expect("it has only text and numbers")
    }

    pub fn unpacked(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

fn union(one: Vec<String>, other: Vec<String>) -> Vec<String> {
    let mut all = BinaryHeap::from_iter(one.into_iter().chain(other)).into_sorted_vec();
    all.dedup();
    all
}
