//! Sentences for the rules that read one row.

use mastermind_words::{Text, say};

use super::facts::has;
use super::names::Key::{self, Any, Black, White};
use super::names::{self, and, limited, or, sentences};
use super::{Telling, because, fact, so};
use crate::clue::Clue;
use crate::grid::{Grid, size};
use crate::rules::RowRule;
use crate::rules::row::{Whereabouts, standings, surplus, unexplained};

/// From so many holes on, "none of its pegs is in place" reads better than a list.
const TOO_MANY_TO_LIST: i32 = 3;

fn earned(clue: &Clue, keys: Text) -> Text {
    say!("proof-earned", row = clue.number, keys)
}

fn earned_just(clue: &Clue, keys: Text) -> Text {
    say!("proof-earned-just", row = clue.number, keys)
}

impl Telling<'_> {
    pub(super) fn row_rule(&self, rule: RowRule, clue: &Clue) -> Text {
        match rule {
            RowRule::AllMatch => self.all_match(clue),
            RowRule::MatchesSpent => self.matches_spent(clue),
            RowRule::BlacksSpent => self.blacks_spent(clue),
            RowRule::BlacksNeeded => self.blacks_needed(clue),
            RowRule::MatchesNeeded => self.matches_needed(clue),
            RowRule::LoneWhite => self.lone_white(clue),
            RowRule::NotElsewhere => self.not_elsewhere(clue),
            RowRule::BlackNotWhite => self.black_not_white(clue),
            RowRule::WhitesNeeded => self.whites_needed(clue),
            RowRule::MissedSpent => self.missed_spent(clue, &Clue::NONE),
            RowRule::MissedNeeded => self.missed_needed(clue, &Clue::NONE),
            RowRule::BlackAnyway => self.black_anyway(clue),
            RowRule::TooScarce => self.too_scarce(clue),
        }
    }

    /// "But it earned only 1."
    fn but_earned(&self, key: Key, count: i32) -> Text {
        say!("proof-but-earned", count, keys = self.names.keys(key, count))
    }

    /// "But the code has no red, so the row could earn at most 1." With no such facts, the row has
    /// left too many holes empty.
    fn but_could_earn(&self, clue: &Clue, mut facts: Text, key: Key, count: i32) -> Text {
        if facts.is_empty() {
            facts = say!("proof-row-has-only", pegs = self.names.pegs(size(clue.holes())));
        }
        say!("proof-but-could-earn", facts, count, keys = self.names.keys(key, count))
    }

    pub(super) fn one_for_each(&self, clue: &Clue, keys: Text) -> Text {
        say!("proof-one-for-each", row = clue.number, keys, kind = self.names.kind())
    }

    fn all_match(&self, clue: &Clue) -> Text {
        let (keys, pegs) = (self.names.earned_in_all(clue), self.pegs(&|it| clue.copies(it)));
        say!("proof-all-match", row = clue.number, keys, kind = self.names.kind(), pegs)
    }

    fn matches_spent(&self, clue: &Clue) -> Text {
        let (names, row, keys) = (self.names, clue.number, self.names.earned_in_all(clue));
        let sure = |symbol| clue.sure(self.known, symbol);
        let left = unexplained(self.known, clue);
        let explained = clue.matches() - left;
        let Some(facts) = self.conclusion() else {
            let (facts, keys) = (has(self.pegs(&sure)), names.keys(Any, explained));
            let would = say!("proof-would-earn", facts, row, keys);
            return sentences([would, self.but_earned(Any, clue.matches())]);
        };
        let pegs = names.its(clue, &sure);
        match (explained, left) {
            (0, 0) => say!("proof-earned-none-so", row, keys, facts),
            (0, _) => {
                let tried = say!("proof-tried-in-vain", row, pegs = self.tried(clue), keys);
                sentences([tried, so(facts)])
            }
            (size, 0) => {
                let spent = say!("proof-are-for-known", size, keys = &keys, pegs);
                sentences([earned_just(clue, keys), spent, so(facts)])
            }
            (count, _) => sentences([
                say!("proof-tried", row, pegs = self.tried(clue), keys),
                say!("proof-some-are-for-known", count, keys = names.keys(Any, count), pegs),
                say!("proof-leaves-only", count = left, keys = names.keys(Any, left), facts),
            ]),
        }
    }

    /// "two reds and a green": a row's pegs of the symbols of which something is shown.
    fn tried(&self, clue: &Clue) -> Text {
        and(self.subjects().map(|symbol| self.names.some(clue.copies(symbol), symbol)))
    }

    fn matches_needed(&self, clue: &Clue) -> Text {
        let (names, keys) = (self.names, self.names.earned_in_all(clue));
        let limits = and(self.limits(&|symbol| clue.copies(symbol)));
        let wrong = surplus(self.known, clue);
        let most = clue.matches() + wrong;
        let Some(facts) = self.conclusion() else {
            return sentences([earned(clue, keys), self.but_could_earn(clue, limits, Any, most)]);
        };
        let possible = |symbol| clue.possible(self.known, symbol);
        let reason = match self.subject() {
            _ if wrong == 0 && limits.is_empty() => {
                return sentences([self.one_for_each(clue, keys), so(facts)]);
            }
            _ if wrong == 0 => {
                let pegs = names.its(clue, &possible);
                say!("proof-must-be-for", facts = limits, size = most, keys = &keys, pegs)
            }
            Some(symbol) => {
                let (size, count) = (clue.copies(symbol), most - possible(symbol));
                let pegs = names.its(clue, &|it| if it == symbol { size } else { 0 });
                let keys = names.keys(Any, count);
                because(limits, say!("proof-without", pegs, size, count, keys))
            }
            None => {
                let (others, kind, pegs) = (!limits.is_empty(), names.kind(), self.tried(clue));
                because(limits, say!("proof-few-wrong", count = wrong, others, kind, pegs))
            }
        };
        sentences([earned(clue, keys), reason, so(facts)])
    }

    fn blacks_spent(&self, clue: &Clue) -> Text {
        let (names, row, keys) = (self.names, clue.number, self.names.keys(Black, clue.black));
        let in_place = clue.in_place(self.known);
        let pegs = names.pegs_in(clue, in_place);
        let Some(facts) = self.conclusion() else {
            let keys = names.keys(Black, size(in_place));
            let would = say!("proof-would-earn-for", row, keys, pegs);
            return sentences([would, self.but_earned(Black, clue.black)]);
        };
        let (kind, is_long) = (names.kind(), size(self.touched()) >= TOO_MANY_TO_LIST);
        match clue.black {
            0 if is_long => say!("proof-none-in-place", row, keys, kind),
            0 => say!("proof-earned-none-so", row, keys, facts),
            size => sentences([
                earned_just(clue, keys.clone()),
                say!("proof-are-for", size, keys, pegs),
                if is_long { say!("proof-no-other-in-place", kind) } else { so(facts) },
            ]),
        }
    }

    fn blacks_needed(&self, clue: &Clue) -> Text {
        let (names, keys) = (self.names, self.names.keys(Black, clue.black));
        let (holes, size) = (clue.hopeful(self.known), size(clue.hopeful(self.known)));
        let wrong = names.facts(&self.out_of_place(clue, !holes));
        let Some(facts) = self.conclusion() else {
            return sentences([earned(clue, keys), self.but_could_earn(clue, wrong, Black, size)]);
        };
        if wrong.is_empty() {
            return sentences([self.one_for_each(clue, keys), so(facts)]);
        }
        let (blacks, holes) = (names.the_keys(Black, size), names::holes(holes));
        let source = say!("proof-come-from", facts = wrong, keys = blacks, holes, size);
        sentences([earned(clue, keys), source, so(facts)])
    }

    fn lone_white(&self, clue: &Clue) -> Text {
        let (pegs, kind) = (self.names.pegs(clue.black), self.names.kind());
        sentences([earned(clue, self.names.earned(clue)), say!("proof-lone-white", pegs, kind)])
    }

    /// Why some pegs of a row must earn whites, how many, and what they are.
    fn sure_whites(&self, clue: &Clue) -> (Text, i32, Text) {
        let (mut reasons, mut count) = (Vec::new(), 0);
        for (symbol, it) in standings(self.known, clue).filter(|(_, it)| it.least_whites() > 0) {
            let (whites, mut facts) = (it.least_whites(), Grid::ANYTHING);
            let is_found = size(it.is_elsewhere) >= whites;
            if is_found {
                facts.require(it.is_elsewhere, 1 << symbol);
            } else {
                facts.at_least(it.least, symbol);
            }
            let (facts, size) = (self.names.facts(&facts), size(it.misplaced));
            reasons.push(if size < whites {
                fact(and([facts, and(self.limits_of(1 << symbol))]))
            } else if is_found {
                say!("proof-but-holes-not", facts, holes = names::holes(it.misplaced), size)
            } else {
                say!("proof-but-not-in", facts, holes = names::any_hole(it.misplaced))
            });
            count += whites;
        }
        let whites = |symbol| Whereabouts::of(self.known, clue, symbol).least_whites();
        (sentences(reasons), count, self.names.its(clue, &whites))
    }

    /// "Row 1 earned no whites.", or how those that it earned are explained.
    fn whites_spent(&self, clue: &Clue) -> Text {
        let (names, row) = (self.names, clue.number);
        match self.sure_whites(clue) {
            (_, 0, _) => say!("proof-earned-none", row, keys = names.keys(White, 0)),
            (reasons, size, pegs) => {
                let keys = names.the_keys(White, size);
                sentences([reasons, say!("proof-whites-are-for", row, keys, size, pegs)])
            }
        }
    }

    fn not_elsewhere(&self, clue: &Clue) -> Text {
        let names = self.names;
        let Some(facts) = self.conclusion() else {
            let (reasons, count, pegs) = self.sure_whites(clue);
            let keys = names.keys(White, count);
            let would = say!("proof-would-earn-for", row = clue.number, keys, pegs);
            return sentences([reasons, would, self.but_earned(White, clue.white)]);
        };
        let (mut misplaced, mut limited, mut strays) = (0, 0, Vec::new());
        for symbol in self.subjects() {
            let it = Whereabouts::of(self.known, clue, symbol);
            if size(it.misplaced) > it.least_whites() {
                misplaced |= it.misplaced;
            } else if self.known.shape.repeats {
                limited |= 1 << symbol;
            }
            let is_first = it.least_whites() == 0;
            strays.push(if is_first { names.some(1, symbol) } else { names.another(symbol) });
        }
        let mut reasons = self.limits_of(limited);
        if misplaced != 0 {
            let pegs = names.pegs_in(clue, misplaced);
            reasons.insert(0, say!("proof-astray", pegs, size = size(misplaced)));
        }
        let holes = match self.touched() {
            holes if strays.len() == 1 && (1..TOO_MANY_TO_LIST).contains(&size(holes)) => {
                names::any_hole(holes)
            }
            _ => say!("proof-any-other-hole"),
        };
        let stray = say!("proof-stray", pegs = or(strays), holes, keys = self.one_more_white(clue));
        sentences([self.whites_spent(clue), because(and(reasons), stray), so(facts)])
    }

    fn one_more_white(&self, clue: &Clue) -> Text {
        match clue.white {
            0 => self.names.some_keys(White, 1),
            _ => self.names.more_keys(White, 1),
        }
    }

    fn black_not_white(&self, clue: &Clue) -> Text {
        let names = self.names;
        let mut reasons = Grid::ANYTHING;
        for symbol in self.subjects() {
            let it = Whereabouts::of(self.known, clue, symbol);
            if size(it.is_elsewhere) > it.least_whites() {
                reasons.require(it.is_elsewhere, 1 << symbol);
            } else {
                reasons.at_least(it.least.min(it.copies), symbol);
                reasons.forbid(it.misplaced, symbol);
            }
        }
        let (facts, holes) = (names.facts(&reasons), self.touched());
        let (pegs, size) = (names.pegs_in(clue, holes), size(holes));
        let is_whole = self.subjects().all(|symbol| clue.at[symbol] & !holes == 0);
        let reason = if clue.white == 0 && is_whole {
            say!("proof-must-be-black", facts, pegs, size, keys = names.some_keys(Black, size))
        } else {
            say!("proof-if-not-in-place", facts, pegs, size, keys = self.one_more_white(clue))
        };
        sentences([self.whites_spent(clue), reason, so(self.conclusion().unwrap_or_default())])
    }

    fn whites_needed(&self, clue: &Clue) -> Text {
        let names = self.names;
        let (mut limits, mut reasons, mut most) = (Grid::ANYTHING, Vec::new(), 0);
        for (symbol, it) in standings(self.known, clue) {
            let (whites, pegs) = (it.most_whites(), names.some(1, symbol));
            if whites < it.copies && whites == size(it.may_be_elsewhere) && it.most > 0 {
                reasons.push(match whites {
                    _ if clue.at[symbol] == self.known.shape.holes => {
                        say!("proof-row-is-all", pegs)
                    }
                    0 => names.only_holes(it.hopeful, symbol),
                    _ => {
                        let holes = names::any_hole(it.may_be_elsewhere);
                        say!("proof-only-other-place", pegs, holes)
                    }
                });
            } else if whites < it.copies {
                limits.require(it.in_place, 1 << symbol);
                if it.most < it.copies {
                    limits.at_most(it.most, symbol);
                }
                if it.least_blacks() > size(it.in_place) {
                    let holes = names::any_hole(it.hopeful);
                    reasons.push(say!("proof-must-be-in", pegs, holes));
                }
            }
            most += whites;
        }
        let (opening, reasons) =
            (earned(clue, names.keys(White, clue.white)), self.facts_and(&limits, reasons));
        let Some(facts) = self.conclusion() else {
            let is_unexplained = reasons.is_empty() && !self.known.shape.repeats;
            let reasons = if is_unexplained { names.no_repeats() } else { reasons };
            return sentences([opening, self.but_could_earn(clue, reasons, White, most)]);
        };
        let whites = |symbol| Whereabouts::of(self.known, clue, symbol).most_whites();
        let (keys, pegs) = (names.the_keys(White, most), self.pegs(&whites));
        let source = say!("proof-whites-must-be-for", keys, size = most, pegs);
        sentences([opening, because(reasons, source), so(facts)])
    }

    fn black_anyway(&self, clue: &Clue) -> Text {
        let (names, known) = (self.names, self.known);
        let mut told = vec![
            earned_just(clue, names.keys(Black, clue.black)),
            fact(names.facts(&self.in_place(clue, clue.in_place(known)))),
        ];
        let mut blacks = 0;
        for (symbol, it) in standings(known, clue) {
            let (count, room) = (it.least_blacks(), known.may(symbol));
            blacks += count;
            if count > size(it.in_place) {
                let room = (room != known.shape.holes).then(|| names.only_holes(room, symbol));
                let facts = and([has(names.some(it.least, symbol)), room.unwrap_or_default()]);
                told.push(say!("proof-some-in-place", facts, count, noun = names.plural(symbol)));
            }
        }
        told.push(match self.conclusion() {
            Some(facts) => say!("proof-explains", keys = names.the_keys(Black, blacks), facts),
            None => say!("proof-would-make", keys = names.keys(Black, blacks)),
        });
        sentences(told)
    }

    fn too_scarce(&self, clue: &Clue) -> Text {
        let (names, known) = (self.names, self.known);
        let mut told = vec![
            earned(clue, names.keys(Black, clue.black)),
            fact(names.facts(&self.out_of_place(clue, !clue.hopeful(known)))),
        ];
        let mut blacks = 0;
        for (symbol, it) in standings(known, clue) {
            let count = it.most_blacks();
            blacks += count;
            if count < size(it.hopeful) {
                let mut elsewhere = Grid::ANYTHING;
                elsewhere.require(it.is_elsewhere, 1 << symbol);
                let limit = has(limited("at-most", names.counted(it.most, symbol)));
                let (facts, noun) = (and([limit, names.facts(&elsewhere)]), names.plural(symbol));
                told.push(say!(
                    "proof-scarce",
                    facts,
                    noun,
                    count,
                    keys = names.keys(Black, count)
                ));
            }
        }
        let (count, keys) = (blacks, names.keys(Black, blacks));
        told.push(match self.conclusion() {
            Some(facts) => say!("proof-reach-only-if", count, keys, facts),
            None => say!("proof-in-all", count, keys),
        });
        sentences(told)
    }
}
