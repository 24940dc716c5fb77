//! Sentences that belong to no rule: suppositions, endings, the summary and the hint.

use mastermind_words::{Text, say};

use super::names::{self, Names, and, in_order, sentences};
use super::{counting_room, fact};
use crate::grid::{Cell, Grid, Holes, IdSet, Knowledge, members, size};

impl Names<'_> {
    /// For the holes that a step has left with one symbol, and the symbols left with no hole.
    pub(crate) fn aftermath(self, known: &Knowledge, settled: Holes, homeless: IdSet) -> Text {
        let phrase = |(holes, symbol): (Holes, usize)| {
            let filling = self.fillings(1 << symbol, size(holes));
            say!("proof-filling-for", filling, holes = names::holes(holes))
        };
        let (mut told, also) = (Vec::new(), settled != 0);
        if also {
            let left = in_order(&|symbol| known.placed(symbol) & settled);
            told.push(say!("proof-leaves", fillings = and(left.into_iter().map(phrase))));
        }
        if homeless != 0 {
            told.push(say!("proof-leaves-no-hole", also, filling = self.fillings(homeless, 1)));
        }
        sentences(told)
    }

    pub(crate) fn assumption(self, assumed: &Grid) -> Text {
        say!("proof-suppose", facts = self.facts(assumed))
    }

    pub(crate) fn refuted(
        self,
        cell: Cell,
        assumed: &Grid,
        broken: &[usize],
        shown: &Grid,
    ) -> Text {
        match cell {
            Cell::Hole(hole) if assumed.names_symbols_of(hole) => {
                let (holes, filling) =
                    (names::holes(1 << hole), self.fillings(assumed.get(cell), 1));
                let [first, second] = [0, 1].map(|it| broken.get(it).copied().unwrap_or(0));
                say!("proof-cannot-be", holes, filling, size = broken.len(), first, second)
            }
            _ => say!("proof-supposed-wrongly", facts = self.facts(shown)),
        }
    }

    pub(crate) fn no_code_fits(self) -> Text {
        say!("proof-so-no-code")
    }

    /// The last step, which writes down what the others left unsaid.
    pub(crate) fn closing(self, known: &Knowledge, unsaid: &Grid) -> Text {
        self.solved(known).unwrap_or_else(|| counting_room(self.facts(unsaid)))
    }

    pub(crate) fn solved(self, known: &Knowledge) -> Option<Text> {
        self.code(known).map(|code| say!("proof-solved", code))
    }

    /// `red, green, blue, red` or `042`, once every hole is known.
    fn code(self, known: &Knowledge) -> Option<Text> {
        let symbols = members(known.shape.holes).map(|hole| known.choices(1 << hole));
        (known.open == 0).then(|| match self.0.symbols() {
            Some(_) => symbols.map(|symbol| self.letters(symbol)).collect::<String>().into(),
            None => Text::commas(symbols.map(|symbol| self.fillings(symbol, 1))),
        })
    }

    /// The most useful of what is known, or `None` if no code fits.
    pub(crate) fn summary(self, known: Option<&Knowledge>) -> Text {
        let Some(known) = known else { return say!("proof-no-code") };
        if let Some(code) = self.code(known) {
            return say!("proof-code-is", code);
        }
        let (mut of_holes, mut of_counts) = (Grid::ANYTHING, Grid::ANYTHING);
        for symbol in known.ids() {
            if known.most(symbol) == 0 {
                of_counts.at_most(0, symbol);
            } else if known.least(symbol) > size(known.placed(symbol)) {
                of_counts.at_least(known.least(symbol), symbol);
            }
        }
        let present = known.choices(known.shape.holes);
        for hole in members(known.shape.holes) {
            let left = known.choices(1 << hole);
            if size(left) <= 2 && left != present {
                of_holes = of_holes.with(Cell::Hole(hole), left);
            }
        }
        if (of_holes, of_counts) == (Grid::ANYTHING, Grid::ANYTHING) {
            known.ids().for_each(|symbol| of_holes.forbid(!known.may(symbol), symbol));
        }
        let said = sentences([fact(self.facts(&of_counts)), fact(self.facts(&of_holes))]);
        if said.is_empty() { say!("proof-nothing-known", kind = self.kind()) } else { said }
    }

    /// Where the next step is to be found, without giving it away.
    pub(crate) fn pointer(self, rows: &[usize], supposed: Option<Cell>) -> Text {
        match (supposed, rows) {
            (Some(Cell::Hole(hole)), _) => say!("proof-try-hole", holes = names::holes(1 << hole)),
            (Some(Cell::Times(symbol)), _) => say!("proof-try-count", noun = self.plural(symbol)),
            (None, []) => say!("proof-look-at-holes", kind = self.kind()),
            (None, &[row]) => say!("proof-look-at-row", row),
            (None, &[first, second, ..]) => say!("proof-compare-rows", first, second),
        }
    }
}
