//! What a wasteful guess overlooked, which is all that the coach tells.

use mastermind_explain::{Known, KnownGrid, known_before_each};
use mastermind_rules::{Choice, Contradiction, Game, KeyPegs, Row};
use mastermind_solver::{Review, Strategy, TurnReview, advise};
use mastermind_words::{Say, Text, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::played::{GOOD, Played, WEAK, has_gaps, is_foregone};

/// What the coach makes of one guess.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Coaching {
    pub game_id: String,
    /// The row that was judged, from 1; 0 before the first guess.
    pub turn: usize,
    /// Null unless the guess overlooked something, and was weak or ignored a hint.
    pub lapse: Option<Lapse>,
}

/// What to notice after a wasteful guess. It never counts the codes left or names a better guess.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Lapse {
    /// The earlier row, from 1, that had shown it. Null if the message names none.
    pub turn: Option<usize>,
    pub message: Text,
}

/// A lapse without its words, as a room keeps it. Rows and holes count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Oversight {
    Repeats(usize),
    /// This row alone rules out some of its pegs at a glance.
    RuledOutBy(usize),
    Absent {
        id: u8,
    },
    Hole {
        hole: usize,
        id: u8,
    },
    NotHole {
        hole: usize,
        id: u8,
    },
    /// It does not fit some row.
    Slip,
    Foregone,
}

impl Oversight {
    /// Each of a game that has been reviewed, with its turn from 1.
    pub fn all(game: &Game, review: &Review) -> impl Iterator<Item = (usize, Self)> {
        // Only a guess that could not win can have one, and deducing is slow.
        let last = review.turns.iter().rposition(|turn| !turn.could_win);
        let known = last.map(|last| known_before_each(game.board(), &game.rows()[..=last]));
        let turns = Played::all(game).zip(&review.turns).zip(known.unwrap_or_default());
        turns.filter_map(|((played, figures), known)| {
            Some((played.earlier.len() + 1, played.oversight(figures, known.as_ref())?))
        })
    }

    /// Its words, given the game and the turn that it was found in.
    pub fn lapse(self, game: &Game, turn: usize) -> Option<Lapse> {
        Played::at(game, turn)?.worded(self)
    }
}

impl Played<'_> {
    pub(crate) fn lapse(&self, figures: &TurnReview, known: Option<&Known>) -> Option<Lapse> {
        self.worded(self.oversight(figures, known)?)
    }

    /// A guess that cannot win is a probe, and a fault only if it is a weak one.
    ///
    /// Without what was `known`, it reads only the row that the game's history names anyway.
    fn oversight(&self, figures: &TurnReview, known: Option<&Known>) -> Option<Oversight> {
        if figures.could_win || !self.falls_short(figures) {
            return None;
        }
        let Self { board, earlier, row, .. } = *self;
        let (named, sees_all) = (Contradiction::find(board, earlier, row.guess), known.is_some());
        let is_seen = |turn| sees_all || named.is_some_and(|it| it.turn == turn);
        let rules_out = |&turn: &usize| is_seen(turn) && self.ruled_out_by(turn).is_some();
        let repeated = earlier.iter().position(|it| it.guess == row.guess);
        repeated
            .map(|index| Oversight::Repeats(index + 1))
            .or_else(|| (1..=earlier.len()).find(rules_out).map(Oversight::RuledOutBy))
            .or_else(|| self.ruled_out_by_all(&known?.grid))
            .or_else(|| self.slip().map(|_| Oversight::Slip))
            .or_else(|| (sees_all && is_foregone(figures)).then_some(Oversight::Foregone))
    }

    fn worded(&self, oversight: Oversight) -> Option<Lapse> {
        let peg = |id| self.board.label(id);
        let (turn, message) = match oversight {
            Oversight::Repeats(row) => {
                let why = self.slip().map(|slip| slip.say()).unwrap_or_default();
                (Some(row), Text::sentences([say!("lapse-repeats", row), why]))
            }
            Oversight::RuledOutBy(row) => (Some(row), self.ruled_out_by(row)?),
            Oversight::Absent { id } => (None, say!("lapse-known-absent", absent = self.no(id))),
            Oversight::Hole { hole, id } => {
                (None, say!("lapse-known-hole", hole, peg = peg(id), kind = self.kind(id)))
            }
            Oversight::NotHole { hole, id } => {
                (None, say!("lapse-known-not-hole", hole, peg = peg(id), kind = self.kind(id)))
            }
            Oversight::Slip => self.slip().map(|slip| (Some(slip.turn), slip.say()))?,
            Oversight::Foregone => (None, say!("lapse-foregone")),
        };
        Some(Lapse { turn, message })
    }

    /// The row that the guess does not fit, if it has the form of a code.
    fn slip(&self) -> Option<Contradiction> {
        let Self { board, earlier, row, .. } = *self;
        Contradiction::find(board, earlier, row.guess).filter(|_| !has_gaps(board, row.guess))
    }

    /// More is asked of whoever has just seen a hint. A game does not record what that suggested,
    /// so any strategy's guess passes; on large boards, where asking is slow, the default's.
    fn falls_short(&self, figures: &TurnReview) -> bool {
        let suggests = |&strategy: &Strategy| {
            advise(self.board, self.earlier, strategy)
                .is_some_and(|it| it.suggestion == self.row.guess)
        };
        let (bar, excused) = match (self.follows_hint, figures.guesses_lost) {
            _ if is_foregone(figures) => return true,
            (true, Some(_)) => (100, Strategy::ALL),
            (false, Some(_)) => (WEAK, Strategy::ALL),
            (true, None) => (GOOD, &[Strategy::Knuth][..]),
            (false, None) => (WEAK, &[][..]),
        };
        // A guess that falls short is not that of perfect play.
        figures.skill < bar && !excused.iter().filter(|&&it| it != Strategy::Optimal).any(suggests)
    }

    /// The pegs of the guess that one earlier row rules out at a glance.
    fn ruled_out_by(&self, row: usize) -> Option<Text> {
        let (board, style) = (self.board, self.board.key_style());
        let Row { guess, key_pegs } = *self.earlier.get(row.checked_sub(1)?)?;
        let (then, now) = (guess.ids(), self.row.guess.ids());
        let absent = |was_played: bool| {
            let ids = board.ids().filter(|id| now.contains(id) && then.contains(id) == was_played);
            Some(Text::and(ids.map(|id| self.no(id)))).filter(|it| !it.is_empty())
        };
        if key_pegs == KeyPegs::default() {
            let (earned, absent) = (style.earned(key_pegs), absent(true)?);
            return Some(say!("lapse-earned-nothing", row, earned, absent));
        }
        if let Some(absent) = absent(false)
            && key_pegs.black + key_pegs.white == board.pegs()
        {
            return Some(say!("lapse-had-all", row, absent));
        }
        let again = |(then, now): (&u8, &u8)| then == now && board.ids().contains(now);
        let at = then.iter().zip(now).position(again).filter(|_| key_pegs.black == 0)?;
        let (peg, kind) = (board.label(now[at]), self.kind(now[at]));
        Some(say!("lapse-no-blacks", row, style = style.name(), hole = at + 1, peg, kind))
    }

    /// A peg of the guess that the earlier rows rule out together.
    fn ruled_out_by_all(&self, grid: &KnownGrid) -> Option<Oversight> {
        let board = self.board;
        let pegs = (1..).zip(self.row.guess.ids().iter().copied()).zip(&grid.holes);
        let wasted = pegs.filter(|((_, id), possible)| {
            board.ids().contains(id) && !possible.contains(board.letter(*id))
        });
        // The fact that says the most comes first.
        let facts = wasted.map(|((hole, id), possible): ((usize, u8), &String)| {
            let settled = board.ids().find(|&only| possible.chars().eq([board.letter(only)]));
            match settled {
                _ if grid.times[&board.letter(id)] == [0] => (0, Oversight::Absent { id }),
                Some(id) => (1, Oversight::Hole { hole, id }),
                None => (2, Oversight::NotHole { hole, id }),
            }
        });
        Some(facts.min_by_key(|&(rank, _)| rank)?.1)
    }

    fn kind(&self, id: u8) -> &'static str {
        if id == 0 { "empty" } else { self.board.noun() }
    }

    fn no(&self, id: u8) -> Text {
        say!("lapse-no-peg", peg = self.board.label(id), kind = self.kind(id))
    }
}
