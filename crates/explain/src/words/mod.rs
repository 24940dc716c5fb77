//! Which sentences a step says: what a row earned, then what was known, then what follows. Their
//! words are in the catalogues' `engine/proof-*.ftl`.
//!
//! A rule is worded from the least that it needs to know, so a sentence names no reason that it
//! could do without, and every reason that it names is in a step that it cites.

mod facts;
mod frame;
mod grid;
mod names;
mod pair;
mod row;

use mastermind_words::{Text, say};
use names::and;
pub(crate) use names::{Names, sentences};

use crate::clue::Clue;
use crate::grid::{Grid, Holes, IdSet, Knowledge, members, size};
use crate::rules::pair::differing;
use crate::rules::{GridRule, PairRule, RowRule, Rule};

/// One use of a rule, to be put into words.
pub(crate) struct Telling<'a> {
    pub(crate) names: Names<'a>,
    /// The least that it needs to know.
    pub(crate) known: &'a Knowledge,
    /// What it shows, or `None` for a contradiction.
    pub(crate) shown: Option<Grid>,
}

impl Telling<'_> {
    pub(crate) fn rule(&self, rule: Rule) -> Text {
        match rule {
            Rule::Grid(rule) => self.grid_rule(rule),
            Rule::Row(rule, clue) => self.row_rule(rule, clue),
            Rule::Pair(rule, first, second) => self.pair_rule(rule, first, second),
        }
    }

    /// For facts that follow from fewer rows than the rule read, for a reason that no rule has.
    pub(crate) fn by_fitting(&self, clue: Option<&Clue>) -> Text {
        let (case, facts) = match (clue, self.conclusion()) {
            (None, Some(facts)) => return counting_room(facts),
            (Some(_), Some(facts)) => ("facts", facts),
            (Some(_), None) => ("row-fails", Text::default()),
            (None, None) => ("holes-fail", Text::default()),
        };
        say!("proof-only-fit", case, row = clue.map_or(0, |clue| clue.number), facts)
    }

    /// What it shows, as clauses.
    fn conclusion(&self) -> Option<Text> {
        self.shown.map(|shown| self.names.facts(&shown))
    }

    /// The holes and the symbols of which it shows something.
    pub(crate) fn concluded(&self) -> (Holes, IdSet) {
        (self.touched(), self.subjects().map(|symbol| 1 << symbol).sum())
    }

    /// The holes and the symbols that a rule's sentence speaks of.
    pub(crate) fn focus(&self, rule: Rule) -> (Holes, IdSet) {
        let (known, (holes, symbols)) = (self.known, self.concluded());
        let counted = |clue: &Clue, is_named: &dyn Fn(usize) -> bool| {
            clue.ids().filter(|&symbol| is_named(symbol)).map(|symbol| 1 << symbol).sum()
        };
        let reasons = match rule {
            Rule::Grid(GridRule::Crowded(group) | GridRule::Taken(group)) => {
                (group & known.open, 0)
            }
            Rule::Grid(GridRule::LastHoles(symbol)) => (known.may(symbol), 1 << symbol),
            Rule::Grid(_) => (known.shape.holes & !known.open, 0),
            Rule::Row(RowRule::BlacksSpent | RowRule::BlackAnyway, clue) => {
                (clue.in_place(known), 0)
            }
            Rule::Row(RowRule::BlacksNeeded | RowRule::TooScarce, clue) => (clue.hopeful(known), 0),
            Rule::Row(_, clue) => {
                let is_named = |it| known.least(it) > 0 || known.most(it) < clue.copies(it);
                (0, counted(clue, &is_named))
            }
            Rule::Pair(PairRule::SameBlacks | PairRule::CompareBlacks, first, second) => {
                (differing(first, second), 0)
            }
            Rule::Pair(PairRule::AddBlacks, ..) => (known.shape.holes, 0),
            Rule::Pair(_, first, second) => {
                let differs = |symbol| first.copies(symbol) != second.copies(symbol);
                (0, counted(first, &differs) | counted(second, &differs))
            }
        };
        (holes | reasons.0, symbols | reasons.1)
    }

    /// The symbols of which it shows something.
    fn subjects(&self) -> impl Iterator<Item = usize> + Clone {
        let (shown, shape) = (self.shown.unwrap_or(Grid::ANYTHING), self.known.shape);
        members(shape.symbols).filter(move |&symbol| {
            let is_meant =
                |hole| shown.names_symbols_of(hole) == (shown.may[symbol] >> hole & 1 == 1);
            shown.times[symbol] != !0 || members(shape.holes).any(is_meant)
        })
    }

    /// That symbol, if there is just one.
    fn subject(&self) -> Option<usize> {
        let mut subjects = self.subjects();
        subjects.next().filter(|_| subjects.next().is_none())
    }

    /// The holes of which it shows something.
    fn touched(&self) -> Holes {
        self.shown.map_or(0, |shown| !shown.may.iter().fold(!0, |all, may| all & may))
    }

    /// "hole 1 is red and hole 3 is green", of a row's pegs in these holes.
    fn in_place(&self, clue: &Clue, holes: Holes) -> Grid {
        let mut facts = Grid::ANYTHING;
        clue.ids().for_each(|symbol| facts.require(clue.at[symbol] & holes, 1 << symbol));
        facts
    }

    /// Why a row's pegs in these holes are not in place.
    fn out_of_place(&self, clue: &Clue, holes: Holes) -> Grid {
        let mut facts = Grid::ANYTHING;
        for symbol in clue.ids().filter(|&symbol| clue.at[symbol] & holes != 0) {
            if self.known.most(symbol) == 0 {
                facts.at_most(0, symbol);
                continue;
            }
            facts.forbid(clue.at[symbol] & holes, symbol);
        }
        facts
    }

    /// The upper limits that are known of those symbols that have fewer than `wanted`.
    fn limits(&self, wanted: &dyn Fn(usize) -> i32) -> Vec<Text> {
        let (names, known) = (self.names, self.known);
        let (mut facts, mut others) = (Grid::ANYTHING, Vec::new());
        for symbol in known.ids().filter(|&it| known.most(it) < wanted(it)) {
            let (most, holes) = (known.most(symbol), known.may(symbol));
            if most > 0 && !known.shape.repeats {
                others.push(say!("proof-cannot-have", pegs = names.counted(2, symbol)));
            } else if most > 0 && most == size(holes) && holes != known.shape.holes {
                others.push(names.only_holes(holes, symbol));
            } else {
                facts.at_most(most, symbol);
            }
        }
        [names.clauses(&facts), others].concat()
    }

    /// The upper limits that are known of these symbols.
    fn limits_of(&self, symbols: IdSet) -> Vec<Text> {
        self.limits(&|symbol| if symbols >> symbol & 1 == 1 { i32::MAX } else { 0 })
    }

    /// Some facts and then other clauses, in one list.
    fn facts_and(&self, facts: &Grid, others: Vec<Text>) -> Text {
        and([self.names.clauses(facts), others].concat())
    }

    /// "two reds and a green", for so many of each symbol.
    fn pegs(&self, count: &dyn Fn(usize) -> i32) -> Text {
        self.further(&|_| 0, count)
    }

    /// "a second red and a green", for so many of each symbol after those that are skipped.
    fn further(&self, skipped: &dyn Fn(usize) -> i32, count: &dyn Fn(usize) -> i32) -> Text {
        let present = self.known.ids().filter(|&symbol| count(symbol) > 0);
        and(present.map(|symbol| self.names.further(skipped(symbol), count(symbol), symbol)))
    }
}

/// Clauses as a sentence, if there are any.
fn fact(facts: Text) -> Text {
    if facts.is_empty() { facts } else { say!("proof-fact", facts) }
}

fn so(facts: Text) -> Text {
    say!("proof-so", facts)
}

fn but(facts: Text) -> Text {
    say!("proof-but", facts)
}

fn counting_room(facts: Text) -> Text {
    say!("proof-counting-room", facts)
}

/// A result, after its reasons if it needs any.
fn because(facts: Text, result: Text) -> Text {
    if facts.is_empty() { fact(result) } else { say!("proof-because", facts, result) }
}
