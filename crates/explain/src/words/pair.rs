//! Sentences for the rules that read two rows.

use mastermind_words::{Text, say};

use super::facts::has;
use super::names::Key::{self, Any, Black};
use super::names::{self, and, limited, sentences};
use super::{Telling, because, but, fact, so};
use crate::clue::Clue;
use crate::grid::{Grid, size};
use crate::rules::PairRule;
use crate::rules::pair::{
    covered, differing, least_missed, most_missed, shared, spare_blacks, unearned_blacks,
};

/// Their numbers, the lower first.
fn numbers(one: &Clue, other: &Clue) -> (usize, usize) {
    (one.number.min(other.number), one.number.max(other.number))
}

impl Telling<'_> {
    pub(super) fn pair_rule(&self, rule: PairRule, first: &Clue, second: &Clue) -> Text {
        match rule {
            PairRule::SameBlacks => sentences([
                self.blacks_compared(first, second),
                say!("proof-neither", facts = self.conclusion().unwrap_or_default()),
            ]),
            PairRule::CompareBlacks => self.compare_blacks(first, second),
            PairRule::CompareMatches => self.compare_matches(first, second),
            PairRule::MissedSpent => self.missed_spent(first, second),
            PairRule::MissedNeeded => self.missed_needed(first, second),
            PairRule::AddBlacks => self.add_blacks(first, second),
        }
    }

    /// "row 3 earned 1 more black", where the argument wants the first row ahead.
    fn lead(&self, first: &Clue, second: &Clue, key: Key, earned: fn(&Clue) -> i32) -> Text {
        let lead = earned(first) - earned(second);
        let keys = self.names.more_keys(key, lead.abs());
        match lead {
            0 => say!("proof-level", keys = self.names.keys(key, earned(first))),
            1.. => say!("proof-ahead", row = first.number, keys),
            _ => say!("proof-just-ahead", row = second.number, keys),
        }
    }

    fn blacks_compared(&self, one: &Clue, other: &Clue) -> Text {
        let (first, second) = numbers(one, other);
        let lead = self.lead(one, other, Black, |it| it.black);
        match differing(one, other) {
            0 => say!("proof-same-guess", first, second, lead),
            holes => say!("proof-differ", first, second, holes = names::holes(holes), lead),
        }
    }

    fn compare_blacks(&self, first: &Clue, second: &Clue) -> Text {
        let (names, known, differing) = (self.names, self.known, differing(first, second));
        let (row, other) = (first.number, second.number);
        let hopeful = first.hopeful(known) & differing;
        let against = second.in_place(known) & differing;
        let lost = differing & first.holes() & !hopeful & !against;
        let mut told = vec![self.blacks_compared(first, second)];
        if against != 0 {
            let facts = names.facts(&self.in_place(second, against));
            let keys = names.keys(Black, size(against));
            told.push(say!("proof-gives", facts, keys, row = other));
        }
        if lost != 0 {
            let (facts, holes) =
                (names.facts(&self.out_of_place(first, lost)), names::any_hole(lost));
            told.push(say!("proof-gets-none", facts, row, keys = names.keys(Black, 0), holes));
        }
        let holes = names::holes(hopeful);
        told.push(match self.conclusion() {
            None if differing == 0 => Text::default(),
            None if hopeful == 0 => say!("proof-no-hole-to-make-up", row),
            None => say!("proof-cannot-make-up", holes, size = size(hopeful)),
            Some(facts) if spare_blacks(known, first, second) > 0 => {
                let (holes, keys) = (names::any_hole(self.touched()), names.some_keys(Black, 1));
                sentences([say!("proof-fall-short", holes, row, other, keys), so(facts)])
            }
            Some(facts) if against | lost == 0 => so(facts),
            Some(facts) if hopeful == 0 => {
                let keys = names.keys(Black, 0);
                say!("proof-no-more", row = other, more = against != 0, keys, facts)
            }
            Some(facts) if self.touched() & !hopeful == 0 => {
                say!("proof-make-up", row, holes, facts)
            }
            Some(facts) => say!("proof-make-up-alone", row, holes, other, facts),
        });
        sentences(told)
    }

    fn compare_matches(&self, ahead: &Clue, behind: &Clue) -> Text {
        let (names, known, (first, second)) = (self.names, self.known, numbers(ahead, behind));
        let lead = self.lead(ahead, behind, Any, Clue::matches);
        let common = |symbol| shared(ahead, behind, symbol);
        let mut told = vec![say!("proof-share", first, second, pegs = self.pegs(&common))];
        for clue in if ahead.number == first { [ahead, behind] } else { [behind, ahead] } {
            let pegs = self.further(&common, &|symbol| clue.copies(symbol) - common(symbol));
            if !pegs.is_empty() {
                told.push(say!("proof-also-has", row = clue.number, pegs));
            }
        }
        if told.len() == 1 {
            return say!("proof-same-pegs", first, second, kind = names.kind(), lead);
        }

        // What the pegs that they do not share can have earned: the most for the row ahead, and
        // the least for the other.
        let gain = |symbol| (ahead.possible(known, symbol) - common(symbol)).max(0);
        let loss = |symbol| (behind.sure(known, symbol) - common(symbol)).max(0);
        let (most, least): (i32, i32) = (ahead.ids().map(gain).sum(), behind.ids().map(loss).sum());
        let bound = |clue: &Clue, is_upper, count: i32| {
            let size = size(clue.holes()) - clue.ids().map(common).sum::<i32>();
            let pegs = say!("proof-extra", row = clue.number, size, kind = names.kind());
            let keys = names.keys(Any, count);
            match is_upper {
                true => say!("proof-earned-at-most", pegs, size, count, keys),
                false => say!("proof-earned-at-least", pegs, size, count, keys),
            }
        };
        let mut reasons = Vec::new();
        let limits =
            self.limits(&|it| if ahead.copies(it) > common(it) { ahead.copies(it) } else { 0 });
        if !limits.is_empty() {
            reasons.push(because(and(limits), bound(ahead, true, most)));
        }
        if least > 0 {
            let mut facts = Grid::ANYTHING;
            for symbol in behind.ids().filter(|&symbol| loss(symbol) > 0) {
                facts.at_least(behind.sure(known, symbol), symbol);
            }
            reasons.push(because(names.facts(&facts), bound(behind, false, least)));
        }
        let (reasons, margin) = (sentences(reasons), ahead.matches() - behind.matches());
        told.push(match self.conclusion() {
            None => sentences([fact(lead), reasons, say!("proof-does-not-add-up")]),
            Some(facts) if reasons.is_empty() => because(lead, facts),
            Some(facts) => {
                let concerns = |clue: &Clue| self.subjects().any(|it| clue.copies(it) > common(it));
                let needs = concerns(ahead).then(|| bound(ahead, false, least + margin));
                let caps = concerns(behind).then(|| bound(behind, true, most - margin));
                let bounds = and([needs.unwrap_or_default(), caps.unwrap_or_default()]);
                sentences([
                    fact(lead),
                    reasons,
                    say!("proof-that-means", facts = bounds),
                    so(facts),
                ])
            }
        });
        sentences(told)
    }

    fn between_them(&self, one: &Clue, other: &Clue, key: Key, total: i32) -> Text {
        let (first, second) = numbers(one, other);
        say!("proof-between-them", first, second, keys = self.names.keys(key, total))
    }

    /// What two rows earned in all, and the most or the fewest pegs that count in both.
    fn added(&self, first: &Clue, second: &Clue, is_most: bool) -> Text {
        let (names, known, common) = (self.names, self.known, first.symbols & second.symbols);
        let twice = |it| {
            shared(first, second, it).min(if is_most { known.most(it) } else { known.least(it) })
        };
        let pegs = self.pegs(&twice);
        let overlap = match (known.ids().map(twice).sum::<i32>(), is_most) {
            _ if common == 0 => say!("proof-nothing-in-common", kind = names.kind()),
            (0, true) => say!("proof-nothing-counts-twice", facts = names.lacks(common)),
            (0, false) => Text::default(),
            (size, true) => say!("proof-can-count-twice", pegs, size),
            (size, false) => say!("proof-must-count-twice", pegs, size),
        };
        let total = first.matches() + second.matches();
        sentences([self.between_them(first, second, Any, total), overlap])
    }

    /// "Row 1 earned 2 key pegs, so the code has two pegs that the row lacks."
    fn missed(&self, clue: &Clue, pegs: Text, size: i32) -> Text {
        let keys = self.names.earned_in_all(clue);
        match size {
            0 => self.one_for_each(clue, keys),
            _ => say!("proof-missed", row = clue.number, keys, pegs, size),
        }
    }

    pub(super) fn missed_spent(&self, first: &Clue, second: &Clue) -> Text {
        let (names, known) = (self.names, self.known);
        let (missed, length) = (most_missed(known, first, second), known.shape.pegs);
        let matched = names.pegs(length - missed);
        let opening = if second.symbols == 0 {
            self.missed(first, limited("only", names.pegs(missed)), missed)
        } else {
            let reach = match missed {
                ..0 => say!("proof-too-many-pegs", pegs = matched, count = length),
                0 => say!("proof-account-for-all"),
                count => say!("proof-account-for", pegs = limited("at-least", matched), count),
            };
            sentences([self.added(first, second, true), reach])
        };
        let covered = |symbol| covered(first, second, symbol);
        let beyond = |symbol| (known.least(symbol) - covered(symbol)).max(0);
        let (pegs, count) = (self.further(&covered, &beyond), known.ids().map(beyond).sum::<i32>());
        let outcome = match self.conclusion() {
            None if missed < 0 => Text::default(),
            None if missed == 0 => but(has(pegs)),
            None => say!("proof-know-too-many", count, pegs),
            Some(facts) if count == 0 => say!("proof-that-means", facts),
            Some(facts) if count == missed => {
                sentences([say!("proof-know-which", pegs, size = count), so(facts)])
            }
            Some(facts) => sentences([say!("proof-know-some", count, pegs), so(facts)]),
        };
        sentences([opening, outcome])
    }

    pub(super) fn missed_needed(&self, first: &Clue, second: &Clue) -> Text {
        let (names, known) = (self.names, self.known);
        let size = least_missed(known, first, second);
        let opening = if second.symbols == 0 {
            self.missed(first, names.pegs(size), size)
        } else {
            let pegs = limited("at-least", names.pegs(size));
            sentences([self.added(first, second, false), say!("proof-both-missed", pegs, size)])
        };
        let (subject, covered) = (self.subject(), |symbol| covered(first, second, symbol));
        let beyond = |it| if Some(it) == subject { 0 } else { known.most(it) - covered(it) };
        let pegs = self.further(&covered, &beyond);
        let left = say!("proof-left-for", size, pegs = &pegs);
        let Some(facts) = self.conclusion() else {
            let nothing = say!("proof-nothing-left-to-be", size);
            return sentences([opening, if pegs.is_empty() { nothing } else { but(left) }]);
        };
        let choice = match subject {
            Some(symbol) if pegs.is_empty() => {
                say!("proof-missed-can-only-be", size, filling = names.fillings(1 << symbol, size))
            }
            Some(symbol) => say!("proof-left-apart-from", noun = names.plural(symbol), size, pegs),
            None => fact(left),
        };
        sentences([opening, choice, so(facts)])
    }

    fn add_blacks(&self, first: &Clue, second: &Clue) -> Text {
        let (names, known) = (self.names, self.known);
        let hopeful = first.hopeful(known) | second.hopeful(known);
        let (double, dead) = (hopeful & first.agrees(second), known.shape.holes & !hopeful);
        let (total, others) = (first.black + second.black, dead != 0);
        let mut told = vec![self.between_them(first, second, Black, total)];
        if others {
            told.push(say!("proof-neither-right", holes = names::any_hole(dead)));
        }
        told.push(match double {
            0 => say!("proof-differ-everywhere", others, keys = names.keys(Black, 1)),
            holes => say!("proof-both-right", holes = names::any_hole(holes)),
        });
        let spare = unearned_blacks(known, first, second);
        let count = total + spare.min(0);
        let keys = names.keys(Black, count);
        told.push(match self.conclusion() {
            Some(facts) if spare == 0 => say!("proof-every-hole-gives", count, keys, others, facts),
            Some(facts) => sentences([say!("proof-both-needed", count, keys), so(facts)]),
            None => say!("proof-could-earn-between-them", count, keys),
        });
        sentences(told)
    }
}
