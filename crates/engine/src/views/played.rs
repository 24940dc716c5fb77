//! A guess in its game, for the coach and the review to judge.

use mastermind_rules::{Board, Code, Game, Move, Row};
use mastermind_solver::TurnReview;

/// The skill from which a guess is called good, and below which it is called weak.
pub(super) const GOOD: u8 = 85;
pub(super) const WEAK: u8 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Played<'a> {
    pub(super) board: &'a Board,
    pub(super) earlier: &'a [Row],
    pub(super) row: &'a Row,
    /// What it added to the penalty, in a game that has one.
    pub(super) penalty: Option<u32>,
    pub(super) follows_hint: bool,
}

/// Whether a guess leaves holes empty although the secret has none.
pub(super) fn has_gaps(board: &Board, guess: Code) -> bool {
    !board.allow_blanks() && guess.ids().contains(&0)
}

impl<'a> Played<'a> {
    pub(super) fn all(game: &'a Game) -> impl Iterator<Item = Self> {
        let turns = game.moves().split_inclusive(|it| matches!(it, Move::Guess(_)));
        game.rows().iter().zip(turns).enumerate().map(|(index, (row, moves))| Self {
            board: game.board(),
            earlier: &game.rows()[..index],
            row,
            penalty: game.penalty().map(|_| game.board().penalty(row)),
            follows_hint: moves.contains(&Move::Hint),
        })
    }

    /// The guess of a turn, from 1.
    pub(crate) fn at(game: &'a Game, turn: usize) -> Option<Self> {
        Self::all(game).nth(turn.checked_sub(1)?)
    }

    /// Whether it may have been the secret, which spares it the coach without any solving.
    pub(crate) fn could_win(&self) -> bool {
        let guess = self.row.guess;
        !has_gaps(self.board, guess) && self.earlier.iter().all(|row| row.fits(guess))
    }
}

/// Whether its answer was certain beforehand.
pub(super) fn is_foregone(figures: &TurnReview) -> bool {
    figures.worst_case == figures.codes_before
}
