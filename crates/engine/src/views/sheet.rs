//! Puzzles on paper: one HTML file that needs no other, and no colour.

use mastermind_explain::Step;
use mastermind_rules::{Board, Choice, KeyPegs};
use mastermind_words::{Language, Text, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Posed, Result, Series};

/// Puzzles of one board, then a page of their answers.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Sheet {
    #[serde(skip)]
    puzzles: Vec<(Posed, Vec<Step>)>,
}

impl Extend<Posed> for Sheet {
    fn extend<T: IntoIterator<Item = Posed>>(&mut self, puzzles: T) {
        for posed in puzzles {
            let steps = posed.puzzle.explanation().steps;
            self.puzzles.push((posed, steps));
        }
    }
}

impl Sheet {
    /// The first so many of a series.
    pub fn of(mut series: Series, count: usize) -> Result<Self> {
        let mut sheet = Self::default();
        sheet.extend((0..count).map(|_| series.next_different()).collect::<Result<Vec<_>>>()?);
        Ok(sheet)
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn html(&self, language: Language) -> String {
        let (print, numbered) = (Print(language), || self.puzzles.iter().zip(1..));
        let title = print.say(say!("sheet-title"));
        String::from(html! {
            (DOCTYPE)
            html lang=(language.tag()) dir=(if language.is_rtl() { "rtl" } else { "ltr" }) {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("sheet.css"))) }
                main {
                    h1 { (title) }
                    @if let [(first, _), ..] = &self.puzzles[..] {
                        (print.instructions(first.puzzle.board()))
                    }
                    .puzzles { @for ((posed, _), number) in numbered() {
                        (print.puzzle(number, posed))
                    } }
                    .answers {
                        h1 { (print.say(say!("sheet-answers"))) }
                        @for ((posed, steps), number) in numbered() {
                            (print.answer(number, posed, steps))
                        }
                    }
                }
            }
        })
    }
}

struct Print(Language);

impl Print {
    fn say(&self, text: Text) -> String {
        self.0.say(&text)
    }

    fn instructions(&self, board: &Board) -> Markup {
        let (style, noun) = (board.key_style().name(), board.noun());
        let repeats = match board.allow_duplicates() {
            true => say!("sheet-repeats", noun),
            false => say!("sheet-no-repeats", noun),
        };
        let task = Text::sentences([say!("sheet-task"), repeats, say!("sheet-use-grid")]);
        let key = |key: Text, meaning: Text| self.say(say!("sheet-key", key, meaning));
        let pegs = Text::commas(board.ids().map(|id| match board.letter(id) {
            symbol if id > 0 && board.symbols().is_some() => symbol.into(),
            letter => say!("sheet-peg", letter, peg = board.label(id)),
        }));
        html! {
            p { (self.say(task)) }
            p {
                "● " (key(say!("sheet-black", style), say!("sheet-in-place", noun)))
                " ○ " (key(say!("sheet-white", style), say!("sheet-out-of-place", noun)))
                " " (self.say(say!("sheet-never-which")))
            }
            p { (self.say(say!("sheet-pegs", noun, pegs))) }
        }
    }

    /// Hole 1 is on the left in every language, as it is in a code's letters.
    fn puzzle(&self, number: usize, Posed { puzzle, seed, .. }: &Posed) -> Markup {
        let (board, holes) = (puzzle.board(), || 1..=puzzle.board().pegs());
        let source = say!("sheet-source", kind = puzzle.difficulty().label(), seed = seed.clone());
        html! { section {
            h2 { (self.say(say!("sheet-puzzle", number))) " " small { (self.say(source)) } }
            div {
                table dir="ltr" {
                    tr { th { (self.say(say!("sheet-holes"))) } @for hole in holes() { th { (hole) } } }
                    @for (played, row) in puzzle.rows().iter().zip(1usize..) { tr {
                        th { (self.say(say!("sheet-row", row))) }
                        @for &id in played.guess.ids() { td { b.peg { (board.letter(id)) } } }
                        td.keys {
                            @for _ in 0..played.key_pegs.black { "●" }
                            @for _ in 0..played.key_pegs.white { "○" }
                            @if played.key_pegs == KeyPegs::default() {
                                i { (self.say(say!("sheet-no-keys"))) }
                            }
                        }
                    } }
                    tfoot { tr {
                        th { (self.say(say!("sheet-code"))) }
                        @for _ in holes() { td { b.peg {} } }
                    } }
                }
                table.grid dir="ltr" { @for hole in holes() { tr {
                    th { (self.say(say!("sheet-hole", hole))) }
                    @for id in board.ids() { td { (board.letter(id)) } }
                } } }
            }
        } }
    }

    fn answer(&self, number: usize, Posed { puzzle, .. }: &Posed, steps: &[Step]) -> Markup {
        let code = puzzle.board().letters(puzzle.answer());
        html! { section {
            h2 { (self.say(say!("sheet-answer", number, code))) }
            ol { (self.steps(steps)) }
        } }
    }

    fn steps(&self, told: &[Step]) -> Markup {
        html! { @for step in told { li {
            @if let [assumption, rest @ ..] = &step.steps[..] {
                (self.0.say(&assumption.text)) ul { (self.steps(rest)) }
            }
            (self.0.say(&step.text))
        } } }
    }
}
