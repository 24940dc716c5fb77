//! Sentences for the rules that read no row.

use mastermind_words::{Text, say};

use super::names::{self, and, sentences};
use super::{Telling, but, fact, so};
use crate::grid::{Grid, Holes, IdSet, members, size};
use crate::rules::GridRule;
use crate::rules::grid::{confined, spare, unplaced};

impl Telling<'_> {
    pub(super) fn grid_rule(&self, rule: GridRule) -> Text {
        let known = self.known;
        match rule {
            GridRule::AllPlaced => self.all_placed(),
            GridRule::CodeFull => self.code_full(),
            GridRule::LastHoles(symbol) => {
                self.crowded(known.may(symbol) & known.open, 1 << symbol)
            }
            GridRule::FewLeft => self.taken(known.open),
            GridRule::Crowded(holes) => self.crowded(holes & known.open, confined(known, holes)),
            GridRule::Taken(holes) => self.taken(holes & known.open),
        }
    }

    /// "the code has at most one red and hole 2 is red already".
    fn supply(&self, symbols: IdSet) -> Text {
        let (names, known) = (self.names, self.known);
        let mut clauses = match known.shape.repeats {
            true => self.limits_of(symbols),
            false => vec![names.no_repeats()],
        };
        for symbol in members(symbols).filter(|&symbol| known.placed(symbol) != 0) {
            let (holes, size) = (names::holes(known.placed(symbol)), size(known.placed(symbol)));
            let filling = names.fillings(1 << symbol, size);
            clauses.push(say!("proof-is-already", holes, size, filling));
        }
        and(clauses)
    }

    fn all_placed(&self) -> Text {
        let (names, known) = (self.names, self.known);
        if self.shown.is_some() {
            let pegs = and(self.subjects().map(|it| names.counted(known.most(it), it)));
            let holes = self.subjects().fold(0, |holes, symbol| holes | known.placed(symbol));
            return sentences([
                say!("proof-found", pegs, size = size(holes), holes = names::holes(holes)),
                say!("proof-no-other-hole", filling = names.fillings(self.concluded().1, 1)),
            ]);
        }
        if let Some(symbol) = known.ids().find(|&symbol| spare(known, symbol) < 0) {
            let mut placed = Grid::ANYTHING;
            placed.require(known.placed(symbol), 1 << symbol);
            return sentences([fact(names.facts(&placed)), but(and(self.limits_of(1 << symbol)))]);
        }
        let is_stuck =
            |&hole: &usize| members(known.choices(1 << hole)).all(|it| spare(known, it) == 0);
        let hole = members(known.open).find(is_stuck).map_or(known.open, |hole| 1 << hole);
        self.unfillable(hole, say!("proof-nothing-left", holes = names::holes(hole)))
    }

    fn code_full(&self) -> Text {
        let known = self.known;
        let (pegs, count) = (self.pegs(&|symbol| known.least(symbol)), known.shape.pegs);
        match self.conclusion() {
            Some(facts) if known.unknown_pegs() > 0 => sentences([
                say!("proof-little-room", pegs, count = known.unknown_pegs()),
                so(facts),
            ]),
            Some(_) => say!("proof-code-full", pegs, count),
            None => say!("proof-code-overfull", pegs, count),
        }
    }

    fn crowded(&self, holes: Holes, symbols: IdSet) -> Text {
        let (names, known) = (self.names, self.known);
        let wanted = |symbol| if symbols >> symbol & 1 == 1 { unplaced(known, symbol) } else { 0 };
        let (needed, room): (i32, _) = (known.ids().map(wanted).sum(), size(holes));
        let pegs = self.further(&|symbol| size(known.placed(symbol)), &wanted);
        if room == 0 {
            return say!("proof-no-room", pegs, size = needed);
        }
        let left = say!("proof-room", pegs, size = needed, holes = names::holes(holes), room);
        let Some(shown) = self.shown else { return but(left) };
        if needed >= room && self.touched() != 0 {
            let of_holes = Grid { times: Grid::ANYTHING.times, ..shown };
            return sentences([fact(left), so(names.facts(&of_holes))]);
        }
        let rivals = say!("proof-any-further", nouns = names.any_of(self.concluded().1));
        sentences([fact(left), rivals, so(names.facts(&shown))])
    }

    /// The symbols that these holes may hold, less those that the code is known to lack.
    fn present(&self, holes: Holes) -> IdSet {
        let present = members(self.known.choices(holes)).filter(|&it| self.known.most(it) > 0);
        present.map(|symbol| 1 << symbol).sum()
    }

    /// "holes 1 and 2 can only be red or green", and "the code has at most one red".
    fn only_choices(&self, holes: Holes) -> (Text, Text) {
        let (names, known, choices) = (self.names, self.known, self.present(holes));
        let (are_used_up, size) = (self.touched() != 0, size(holes));
        let scarce = members(choices).filter(|&it| are_used_up || spare(known, it) < size);
        let choices = if holes == known.shape.holes {
            say!("proof-each-can-only-be", filling = names.fillings(choices, 1))
        } else {
            let filling = names.fillings(choices, size);
            say!("proof-can-only-be", holes = names::holes(holes), size, filling)
        };
        (choices, self.supply(scarce.map(|symbol| 1 << symbol).sum()))
    }

    /// Why some holes cannot be filled. The verdict follows their choices, if they have any.
    fn unfillable(&self, holes: Holes, verdict: Text) -> Text {
        if self.present(holes) == 0 {
            let (holes, kind) = (names::holes(holes), self.names.kind());
            return say!("proof-all-ruled-out", holes, kind);
        }
        let (choices, supply) = self.only_choices(holes);
        sentences([but(choices), fact(supply), verdict])
    }

    fn taken(&self, holes: Holes) -> Text {
        let size = size(holes);
        let Some(facts) = self.conclusion() else {
            return self.unfillable(holes, say!("proof-not-enough", size));
        };
        let (choices, supply) = self.only_choices(holes);
        let outcome = match self.touched() {
            0 => say!("proof-filled-only-if", size, facts),
            _ => say!("proof-uses-all-up", size, facts),
        };
        sentences([fact(choices), fact(supply), outcome])
    }
}
