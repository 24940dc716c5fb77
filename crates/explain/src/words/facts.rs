//! Facts as clauses: "hole 1 is red", "the code has a green and no blue".

use mastermind_words::{Text, say};

use super::names::{self, Names, and, limited, or};
use crate::grid::{Cell, Grid, Holes, IdSet, Shape, members, size, up_to};

/// Gathers the items that have the same key, in the order in which the keys first appear.
fn grouped<K: PartialEq>(items: impl Iterator<Item = (K, usize)>) -> Vec<(K, u16)> {
    let mut groups: Vec<(K, u16)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => *group |= 1 << item,
            None => groups.push((key, 1 << item)),
        }
    }
    groups
}

pub(super) fn has(pegs: Text) -> Text {
    say!("proof-has", pegs)
}

impl Names<'_> {
    fn shape(self) -> Shape {
        Shape::of(self.0)
    }

    pub(super) fn lacks(self, symbols: IdSet) -> Text {
        say!("proof-lacks", nouns = self.any_of(symbols))
    }

    pub(super) fn no_repeats(self) -> Text {
        say!("proof-no-repeats", kind = self.kind())
    }

    /// "only holes 1 and 2 can be red".
    pub(super) fn only_holes(self, holes: Holes, symbol: usize) -> Text {
        let (holes, size) = (names::holes(holes), size(holes));
        say!("proof-only-holes", holes, size, filling = self.fillings(1 << symbol, size))
    }

    /// What some facts say of holes, one clause for all the holes of which they say the same.
    fn hole_clauses(self, facts: &Grid) -> impl Iterator<Item = Text> {
        let shape = self.shape();
        let said = members(shape.holes).filter_map(|hole| {
            let (values, is_named) = (facts.get(Cell::Hole(hole)), facts.names_symbols_of(hole));
            let symbols = shape.symbols & if is_named { values } else { !values };
            (values & shape.symbols != shape.symbols).then_some(((is_named, symbols), hole))
        });
        let mut groups = grouped(said);
        groups.sort_by_cached_key(|&((is_named, _), _)| u32::from(!is_named));
        groups.into_iter().map(move |((is_named, symbols), holes)| {
            let (holes, size) = (names::holes(holes as Holes), size(holes));
            let filling = self.fillings(symbols, size);
            match is_named {
                true => say!("proof-is", holes, size, filling),
                false => say!("proof-is-not", holes, size, filling),
            }
        })
    }

    /// What some facts say of counts, if anything.
    fn count_clause(self, facts: &Grid) -> Option<Text> {
        let (shape, full) = (self.shape(), self.shape().full());
        let said = members(shape.symbols).filter_map(|symbol| {
            let counts = facts.times[symbol] & full.times[symbol];
            (counts != full.times[symbol]).then_some((counts, symbol))
        });
        let mut groups = grouped(said);
        let absent = groups.iter().position(|it| it.0 == 1).map(|index| groups.remove(index).1);
        if groups.is_empty() {
            return absent.map(|symbols| self.lacks(symbols));
        }
        // What is there comes before the limits.
        groups.sort_by_cached_key(|&(counts, _)| u32::from(counts & 1));
        let amounts = groups.into_iter().flat_map(|(counts, symbols)| self.amount(counts, symbols));
        let absent = absent.map(|it| say!("proof-also-lacks", nouns = self.any_of(it)));
        Some(and([has(and(amounts)), absent.unwrap_or_default()]))
    }

    fn amount(self, counts: u16, symbols: IdSet) -> Vec<Text> {
        let ceiling = if self.shape().repeats { self.shape().pegs } else { 1 };
        let (least, most) = (counts.trailing_zeros() as i32, 15 - counts.leading_zeros() as i32);
        let each = |phrase: &dyn Fn(usize) -> Text| members(symbols).map(phrase).collect();
        let all = |limit, count: i32| match size(symbols) {
            ..=2 => each(&|symbol| limited(limit, self.counted(count, symbol))),
            _ => {
                let nouns = and(members(symbols).map(|symbol| self.noun(count, symbol)));
                vec![limited(limit, say!("proof-each", count, nouns))]
            }
        };
        let choice = |symbol| {
            let counts = or(members(counts).map(|count| say!("proof-number", count)));
            say!("proof-choice", counts, size = most, noun = self.noun(most, symbol))
        };
        let (missing, has_gap) = (up_to(ceiling) & !counts, size(counts) <= most - least);
        match least {
            _ if has_gap && size(missing) == 1 => all("not", missing.trailing_zeros() as i32),
            _ if has_gap => each(&choice),
            _ if most == ceiling && (least == 1 || least == ceiling) => {
                each(&|symbol| self.some(least, symbol))
            }
            _ if least == most => all("exactly", least),
            0 => all("at-most", most),
            _ if most == ceiling => all("at-least", least),
            _ if most == least + 1 => each(&choice),
            _ => each(&|symbol| {
                let least = say!("proof-number", count = least);
                say!("proof-range", least, count = most, noun = self.noun(most, symbol))
            }),
        }
    }

    /// All that some facts say, as clauses.
    pub(super) fn clauses(self, facts: &Grid) -> Vec<Text> {
        // That the code has no red says all there is to say of red.
        let mut of_holes = *facts;
        for symbol in members(self.shape().symbols).filter(|&symbol| facts.times[symbol] == 1) {
            let denied = members(self.shape().holes).filter(|&hole| !facts.names_symbols_of(hole));
            of_holes.may[symbol] |= denied.map(|hole| 1 << hole).sum::<Holes>();
        }
        self.count_clause(facts).into_iter().chain(self.hole_clauses(&of_holes)).collect()
    }

    pub(super) fn facts(self, facts: &Grid) -> Text {
        and(self.clauses(facts))
    }
}
