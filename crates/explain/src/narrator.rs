//! From a proof's moves to its steps: what each says, which earlier steps it needs, and its words.

use mastermind_words::Text;

use crate::budget::Allowance;
use crate::clue::Clue;
use crate::codes;
use crate::explanation::{Fact, KnownGrid, Step, Technique};
use crate::grid::{Cell, Grid, Holes, IdSet, Knowledge, Shape, members, size};
use crate::lesson::Level;
use crate::rules::Rule;
use crate::search::{Goal, Inference};
use crate::words::{Names, Telling, sentences};

/// The work that may go into checking that one step needs each of its rows.
const CITATION_WORK: u64 = 200_000;

/// A whole proof in words.
pub(crate) struct Narration<'a> {
    pub(crate) steps: Vec<Step>,
    /// All their facts.
    pub(crate) stated: Grid,
    /// What is known at the end, unless that is a contradiction.
    pub(crate) end: Option<Knowledge>,
    /// Rules that read a row which their facts did not need. Their steps give no real reason.
    pub(crate) overreaching: Vec<Rule<'a>>,
}

impl Narration<'_> {
    pub(crate) fn level(&self) -> Level {
        self.steps.iter().map(Step::level).max().unwrap_or_default()
    }

    pub(crate) fn reaches(&self, goal: Goal) -> bool {
        self.end.is_none_or(|known| goal.holds(&known))
    }
}

pub(crate) struct Narrator<'a> {
    names: Names<'a>,
    shape: Shape,
    /// The id and the facts of each step that the next may use.
    told: Vec<(usize, Grid)>,
    count: usize,
    overreaching: Vec<Rule<'a>>,
}

/// What a step shows.
#[derive(Clone, Copy)]
struct Shown {
    /// What its rule or its refutation says.
    said: Grid,
    /// The holes that this leaves with one symbol, without saying so.
    settled: Holes,
    /// The symbols that it leaves with no hole, without saying so.
    homeless: IdSet,
    /// All of that together.
    facts: Grid,
    after: Knowledge,
}

impl Shown {
    fn of(known: &Knowledge, proved: Grid) -> Self {
        let after = known.learn(proved);
        let mut said = Grid::ANYTHING;
        for cell in known.shape.cells() {
            let (before, values) = (known.grid.get(cell), proved.get(cell));
            let is_limit = values & 1 == 1 && size(before & values) == 1;
            said = match cell {
                _ if before & !values == 0 => said,
                Cell::Hole(hole) if !proved.names_symbols_of(hole) => {
                    said.with(cell, values | !before)
                }
                // "At most one red" would puzzle a reader who knows of one.
                Cell::Times(_) if is_limit => said.with(cell, before & values),
                _ => said.with(cell, values),
            };
        }
        // "Hole 1 is red" says that there is a red.
        let of_holes =
            Knowledge::new(known.shape).learn(Grid { times: Grid::ANYTHING.times, ..said });
        for symbol in known.ids().filter(|&symbol| of_holes.least(symbol) > 0) {
            if of_holes.grid.times[symbol] & !said.times[symbol] == 0 {
                said.times[symbol] = !0;
            }
        }
        let (mut facts, mut homeless) = (said, 0);
        for symbol in known.ids().filter(|&it| known.most(it) > 0 && after.most(it) == 0) {
            if said.times[symbol] == 1 {
                facts.forbid(known.may(symbol), symbol);
            } else if after.open != 0 {
                homeless |= 1 << symbol;
                facts.at_most(0, symbol);
            }
        }
        let mut settled = 0;
        for hole in members(known.open & !after.open) {
            let cell = Cell::Hole(hole);
            if size(said.get(cell)) > 1 {
                settled |= 1 << hole;
                facts = facts.with(cell, after.grid.get(cell));
            }
        }
        Self { said, settled, homeless, facts, after }
    }
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(names: Names<'a>) -> Self {
        Self {
            names,
            shape: Shape::of(names.0),
            told: Vec::new(),
            count: 0,
            overreaching: Vec::new(),
        }
    }

    pub(crate) fn tell(mut self, moves: &[Inference<'a>]) -> Narration<'a> {
        let (mut steps, end) = self.steps(Knowledge::new(self.shape), moves);
        let end = end.map(|known| known.summed_up());
        let closing = end.filter(|_| !steps.is_empty()).and_then(|known| self.closing(&known));
        let last_word = match end {
            Some(known) => self.names.solved(&known).filter(|_| closing.is_none()),
            None => Some(self.names.no_code_fits()),
        };
        if let Some((last, word)) = steps.last_mut().zip(last_word) {
            last.text = sentences([last.text.clone(), word]);
        }
        steps.extend(closing);
        Narration { steps, stated: self.stated(), end, overreaching: self.overreaching }
    }

    /// All the facts of the steps so far.
    fn stated(&self) -> Grid {
        self.told.iter().fold(self.shape.full(), |all, &(_, facts)| all & facts)
    }

    fn steps(
        &mut self,
        mut known: Knowledge,
        moves: &[Inference<'a>],
    ) -> (Vec<Step>, Option<Knowledge>) {
        let mut steps = Vec::new();
        for next in moves {
            let proved = next.play(&known, &Allowance::new(0)).ok();
            if proved.is_some_and(|proved| known.grid.implies(&proved)) {
                continue;
            }
            let shown = proved.map(|proved| Shown::of(&known, proved));
            steps.push(match (next, shown) {
                (&Inference::Apply { rule, .. }, _) => self.deduction(&known, rule, shown),
                (&Inference::Suppose { cell, values, ref refutation }, Some(shown)) => {
                    self.supposition(&known, (cell, values), refutation, shown)
                }
                (Inference::Suppose { .. }, None) => {
                    unreachable!("a supposition only narrows a cell")
                }
            });
            let Some(shown) = shown else { return (steps, None) };
            known = shown.after;
        }
        (steps, Some(known))
    }

    fn deduction(&mut self, known: &Knowledge, rule: Rule<'a>, shown: Option<Shown>) -> Step {
        let gives = |known: &Knowledge, wanted: Option<Grid>| match (rule.apply(known), wanted) {
            (Ok(proved), Some(wanted)) => known.learn(proved).grid.implies(&wanted),
            (finding, wanted) => finding.is_err() && wanted.is_none(),
        };
        let facts = shown.map(|shown| shown.facts);
        let (uses, premises) = self.needed(|known| gives(known, facts));

        let said = shown.map(|shown| shown.said);
        // The rule itself must say it, not the bookkeeping that follows, or the words would miss
        // a reason.
        let direct = rule.apply(&premises).map(|proved| proved | said.unwrap_or(Grid::ANYTHING));
        let says = |known: &Knowledge| match (rule.apply(known), direct) {
            (Ok(proved), Ok(direct)) => {
                (known.grid & proved).implies(&direct) && proved.implies(&direct)
            }
            (finding, direct) => finding.is_err() && direct.is_err(),
        };
        let used = self.told.iter().filter(|(id, _)| uses.contains(id));
        let stated = used.fold(self.shape.full(), |all, &(_, facts)| all & facts);
        let least = least_needed(self.shape, stated, says).unwrap_or(premises);
        // A grid that contradicts itself can do so in another way once some facts are forgotten.
        let least = if rule.apply(&least).is_err() == shown.is_none() { least } else { *known };
        let telling = Telling { names: self.names, known: &least, shown: said };
        let clues = self.cited(rule.clues().collect(), &premises, facts);
        let (name, text) = if clues.len() == rule.clues().count() {
            (rule.name(), telling.rule(rule))
        } else {
            self.overreaching.push(rule);
            ("only-fit", telling.by_fitting(clues.first().copied()))
        };

        let technique = [Technique::Grid, Technique::OneRow, Technique::TwoRows][clues.len()];
        let mut rows: Vec<_> = clues.iter().map(|clue| clue.number).collect();
        rows.sort_by_cached_key(|&row| row as u32);
        let step = self.step(technique, name, text, shown.ok_or(known));
        let (holes, symbols) = telling.focus(rule);
        Step { rows, uses, holes: from_one(holes), symbols: self.names.letters(symbols), ..step }
    }

    /// The rows that facts, or a contradiction, cannot do without.
    fn cited<'c>(
        &self,
        mut clues: Vec<&'c Clue>,
        premises: &Knowledge,
        facts: Option<Grid>,
    ) -> Vec<&'c Clue> {
        for index in (0..clues.len()).rev() {
            let mut others = clues.clone();
            others.remove(index);
            let budget = Allowance::new(CITATION_WORK);
            let exception = match facts {
                Some(facts) => {
                    codes::counterexample(self.shape, &others, (premises.grid, facts), &budget)
                }
                None => codes::example(self.shape, &others, premises.grid, &budget),
            };
            if matches!(exception, Ok(None)) {
                clues = others;
            }
        }
        clues
    }

    fn supposition(
        &mut self,
        known: &Knowledge,
        (cell, values): (Cell, u16),
        refutation: &[Inference<'a>],
        shown: Shown,
    ) -> Step {
        let outside = self.told.len();
        let assumed = Shown::of(known, Grid::fact(cell, values));
        let text = self.names.assumption(&assumed.said);
        // An assumption is one fact, although its text also says what that leaves.
        let assumed = Shown { facts: assumed.said, ..assumed };
        let mut steps = vec![self.step(Technique::Assume, "assume", text, Ok(assumed))];
        steps.extend(self.steps(assumed.after, refutation).0);
        self.told.truncate(outside);

        let denial = Grid::fact(cell, !assumed.said.get(cell));
        let (uses, _) = self.needed(|known| known.learn(denial).grid.implies(&shown.facts));
        let broken = steps.last().map_or(&[][..], |last| &last.rows);
        let text = self.names.refuted(cell, &assumed.said, broken, &shown.said);
        Step { uses, steps, ..self.step(Technique::Suppose, "suppose", text, Ok(shown)) }
    }

    /// A last step for the bookkeeping that no step has stated, if there is any.
    fn closing(&mut self, known: &Knowledge) -> Option<Step> {
        let stated = self.stated();
        let behind = self.shape.cells().filter(|&cell| stated.get(cell) != known.grid.get(cell));
        let (mut facts, mut said) = (Grid::ANYTHING, Grid::ANYTHING);
        for cell in behind {
            let (left, values) = (stated.get(cell), known.grid.get(cell));
            let news = match cell {
                Cell::Hole(_) => values | !left,
                Cell::Times(_) => values,
            };
            (facts, said) = (facts.with(cell, values), said.with(cell, news));
        }
        if facts == Grid::ANYTHING {
            return None;
        }
        let (uses, _) = self.needed(|known| known.summed_up().grid.implies(&facts));
        let shown = Shown { said, settled: 0, homeless: 0, facts, after: *known };
        let step =
            self.step(Technique::Grid, "sum-up", self.names.closing(known, &said), Ok(shown));
        Some(match known.open {
            0 => Step { uses, holes: from_one(self.shape.holes), symbols: String::new(), ..step },
            _ => Step { uses, ..step },
        })
    }

    /// The next step, which shows something or finds that a grid is impossible.
    fn step(
        &mut self,
        technique: Technique,
        rule: &'static str,
        mut text: Text,
        outcome: Result<Shown, &Knowledge>,
    ) -> Step {
        self.count += 1;
        let known = outcome.map_or_else(|known| *known, |shown| shown.after);
        let telling =
            Telling { names: self.names, known: &known, shown: outcome.ok().map(|it| it.said) };
        let (holes, symbols) = telling.concluded();
        if let Ok(shown) = outcome {
            self.told.push((self.count, shown.facts));
            text = sentences([text, self.names.aftermath(&known, shown.settled, shown.homeless)]);
        }
        Step {
            id: self.count,
            technique,
            rule,
            rows: Vec::new(),
            uses: Vec::new(),
            facts: outcome.map_or(Vec::new(), |shown| Fact::all(self.names, &shown.facts)),
            text,
            contradiction: outcome.is_err(),
            steps: Vec::new(),
            holes: from_one(holes),
            symbols: self.names.letters(symbols),
            grid: KnownGrid::of(self.names, &known.grid),
        }
    }

    /// Steps whose facts are enough for something, none of which it can do without, and what they
    /// show together.
    fn needed(&self, is_enough: impl Fn(&Knowledge) -> bool) -> (Vec<usize>, Knowledge) {
        let learn = |known: Knowledge, &(_, facts): &(usize, Grid)| known.learn(facts);
        let mut before = vec![Knowledge::new(self.shape)];
        self.told.iter().for_each(|told| before.push(learn(before[before.len() - 1], told)));
        let mut kept = std::collections::VecDeque::new();
        for (told, &known) in self.told.iter().zip(&before).rev() {
            if !is_enough(&kept.iter().fold(known, learn)) {
                kept.push_front(*told);
            }
        }
        (kept.iter().map(|&(id, _)| id).collect(), kept.iter().fold(before[0], learn))
    }
}

/// Forgets each fact that something can do without: holes first, because "there is no red" is a
/// plainer reason than "hole 1 is not red".
fn least_needed(
    shape: Shape,
    mut grid: Grid,
    is_enough: impl Fn(&Knowledge) -> bool,
) -> Option<Knowledge> {
    let (blank, full) = (Knowledge::new(shape), shape.full());
    let mut least = Some(blank.learn(grid)).filter(&is_enough)?;
    for cell in shape.cells() {
        let ruled_out = full.get(cell) & !grid.get(cell);
        // "At most two" would puzzle a reader who has just been told "at most one".
        let limit = match cell {
            Cell::Hole(_) => 0,
            Cell::Times(_) => ruled_out & !(u16::MAX >> grid.get(cell).leading_zeros().min(15)),
        };
        let singly = members(ruled_out & !limit).map(|value| 1 << value);
        for values in [ruled_out, limit].into_iter().chain(singly) {
            let wider = grid.with(cell, grid.get(cell) | values);
            if wider != grid && is_enough(&blank.learn(wider)) {
                (grid, least) = (wider, blank.learn(wider));
            }
        }
    }
    Some(least)
}

fn from_one(holes: Holes) -> Vec<usize> {
    members(holes).map(|hole| hole + 1).collect()
}
