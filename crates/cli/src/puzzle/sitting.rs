//! Solving puzzles at the prompt.

use anyhow::Result;
use mastermind_explain::Difficulty;
use mastermind_rows::without_comment;
use mastermind_rules::Choice;
use mastermind_service::args::Pegs;
use mastermind_service::views::{AnswerCheck, Config, Puzzle};
use mastermind_service::{Posed, Series};
use mastermind_words::{Text, say};

use crate::failure::reason;
use crate::terminal::pieces::{self, Look};
use crate::terminal::{
    Input, Words, bold, dim, dotted, joined, note, note_words, reasoning, sentence, show,
    show_title, tell, typed,
};
use crate::usage::blame_flag;

/// How a puzzle ended.
pub(super) enum Outcome {
    Solved {
        stars: u8,
    },
    /// The answer was asked for.
    Shown,
    /// There was one mistake too many.
    Failed,
    Skipped,
    Left,
}

/// One puzzle at the prompt.
pub(super) struct Sitting<'a> {
    posed: &'a Posed,
    title: String,
    /// It takes the word `skip`.
    pub(super) may_skip: bool,
    /// In a run, which has no help: the mistakes that end it.
    pub(super) mistakes_left: Option<u8>,
    pub(super) mistakes: u16,
}

/// Poses so many puzzles, or else as many as a person wants.
pub(super) fn hold(mut series: Series, count: Option<u16>) -> Result<()> {
    let mut input = Input::new();
    for number in 1.. {
        let posed = series.next_different().map_err(blame_flag)?;
        let source = match Puzzle::of(&posed).daily {
            Some(daily) => pieces::daily(&daily),
            None => say!("sitting-title-seed", seed = posed.seed.clone()),
        };
        let kind = match posed.puzzle.difficulty() {
            Difficulty::Level(level) => say!("sitting-title-level", level = level.name()),
            lesson => lesson.label(),
        };
        let outcome = Sitting::new(&posed, dotted([kind, source])).solve(&mut input)?;
        let goes_on = !matches!(outcome, Outcome::Left)
            && match count {
                Some(count) => number < count,
                None => input.agrees(say!("sitting-ask-another"))?,
            };
        if !goes_on {
            break;
        }
        show("")?;
    }
    Ok(())
}

impl<'a> Sitting<'a> {
    pub(super) fn new(posed: &'a Posed, title: impl Words) -> Self {
        Self { posed, title: title.words(), may_skip: false, mistakes_left: None, mistakes: 0 }
    }

    pub(super) fn solve(&mut self, input: &mut Input) -> Result<Outcome> {
        self.draw()?;
        let (board, explanation) = (self.posed.puzzle.board(), self.posed.puzzle.explanation());
        let mut told = 0;
        while let Some(line) = input.ask_until_quit(say!("sitting-prompt"))? {
            let line = without_comment(board, &line);
            match line.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => self.help(),
                "board" => self.draw()?,
                "skip" if self.may_skip => return Ok(Outcome::Skipped),
                "why" | "hint" | "grid" if self.mistakes_left.is_some() => {
                    note(say!("sitting-no-help"))
                }
                "why" | "hint" | "grid" => {
                    input.erase()?;
                    match explanation.steps.get(told) {
                        Some(step) => {
                            reasoning::steps([step])?;
                            reasoning::grid(board.into(), &step.grid)?;
                            told += 1;
                        }
                        None => tell(&explanation.summary)?,
                    }
                    if input.is_person() {
                        self.rows()?;
                    }
                }
                "answer" | "resign" => {
                    input.erase()?;
                    reasoning::steps(&explanation.steps[told..])?;
                    return Ok(Outcome::Shown);
                }
                _ => {
                    if let Some(outcome) = self.judge(line, told > 0)? {
                        return Ok(outcome);
                    }
                }
            }
        }
        Ok(Outcome::Left)
    }

    fn judge(&mut self, answer: &str, helped: bool) -> Result<Option<Outcome>> {
        let check = match AnswerCheck::of(self.posed, &Pegs::Text(answer.to_owned())) {
            Ok(check) => check.after(self.mistakes, helped),
            Err(error) => {
                let advice = say!("sitting-type-or-help", help = typed("help"));
                note(Text::sentences([sentence(reason(error)), advice]));
                return Ok(None);
            }
        };
        if let Some(stars) = check.stars {
            tell(bold(check.message))?;
            return Ok(Some(Outcome::Solved { stars }));
        }
        tell(joined!("  ", check.message))?;
        self.mistakes = self.mistakes.saturating_add(1);
        Ok((self.mistakes_left.map(u16::from) == Some(self.mistakes)).then_some(Outcome::Failed))
    }

    fn draw(&self) -> Result<()> {
        let board = self.posed.puzzle.board();
        show_title([&self.title])?;
        show(pieces::colors(board))?;
        tell(joined!('\n', Text::sentences([say!("sitting-one-fits"), pieces::shape(board)])))?;
        pieces::meanings(&Config::of(board)).iter().try_for_each(tell)?;
        let why = typed("why");
        note(dim(match self.mistakes_left {
            Some(_) => say!("sitting-type"),
            None if self.may_skip => say!("sitting-type-or-skip", why, skip = typed("skip")),
            None => say!("sitting-type-or-why", why),
        }));
        self.rows()
    }

    fn rows(&self) -> Result<()> {
        let look = Look::from(self.posed.puzzle.board());
        show("")?;
        Ok(Puzzle::of(self.posed).history.iter().try_for_each(|row| show(look.row(row)))?)
    }

    fn help(&self) {
        let mut words = Vec::new();
        words.extend(self.mistakes_left.is_none().then_some(("why", say!("sitting-does-why"))));
        words.extend(self.may_skip.then_some(("skip", say!("sitting-does-skip"))));
        words.extend([
            ("answer", say!("sitting-does-answer")),
            ("board", say!("console-does-board")),
            ("quit", say!("console-does-quit")),
        ]);
        note_words(&words);
    }
}
