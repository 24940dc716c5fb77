//! The one verdict on a guess. The review gives all of it, and the coach its lapse.

use mastermind_explain::Known;
use mastermind_rules::Board;
use mastermind_solver::TurnReview;
use mastermind_words::{Text, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::played::{GOOD, Played, WEAK, is_foregone};
use super::{Lapse, rounded};

/// The luck from which an answer is called lucky.
const LUCKY: u8 = 75;

/// won: it was the code. best: no guess is known to be better. The others go by its skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Won,
    Best,
    Strong,
    Fair,
    Weak,
}

pub(super) struct Verdict {
    pub(super) grade: Grade,
    pub(super) headline: Text,
    pub(super) lapse: Option<Lapse>,
    pub(super) comment: Text,
}

impl Played<'_> {
    /// The comment starts with the [`lapse`](Self::lapse), if there is one.
    pub(super) fn verdict(&self, figures: &TurnReview, known: Option<&Known>) -> Verdict {
        let grade = match figures.skill {
            _ if self.row.wins() => Grade::Won,
            100 => Grade::Best,
            GOOD.. => Grade::Strong,
            WEAK.. => Grade::Fair,
            _ => Grade::Weak,
        };
        let lapse = self.lapse(figures, known);
        let noticed = lapse.as_ref().map(|lapse| lapse.message.clone());
        let mut comment = Vec::from_iter(noticed.clone());
        comment.push(self.judgement(grade, figures));
        if matches!(grade, Grade::Fair | Grade::Weak) {
            // The lapse may have said that it told nothing.
            let is_said = figures.codes_before > 1
                && is_foregone(figures)
                && lapse.as_ref().is_some_and(|it| it.turn.is_none());
            comment.extend((!is_said).then(|| self.shortfall(figures)));
            // A grade judges the guess before its answer, so an answer that belies it is explained.
            if figures.luck >= LUCKY && (figures.codes_after as f64) < figures.expected_left {
                comment.push(say!("verdict-lucky", count = figures.codes_after));
            }
        }
        if let Some(penalty @ 1..) = self.penalty {
            comment.push(say!("verdict-penalty", penalty));
        }
        let headline = noticed.unwrap_or_else(|| headline(self.board, grade, figures));
        Verdict { grade, headline, lapse, comment: Text::sentences(comment) }
    }

    fn judgement(&self, grade: Grade, figures: &TurnReview) -> Text {
        let TurnReview { codes_before, could_win, exact, guesses_lost, .. } = *figures;
        match grade {
            Grade::Won if codes_before == 1 => say!("verdict-last-code"),
            Grade::Won => say!("verdict-win", count = codes_before),
            Grade::Best if guesses_lost.is_some() && could_win => say!("verdict-perfect-guess"),
            Grade::Best if guesses_lost.is_some() => say!("verdict-perfect-probe"),
            Grade::Best | Grade::Strong if !could_win => say!("verdict-good-probe"),
            // The solver weighs no guess with gaps, and one of those may be better still.
            Grade::Best if exact && self.board.allow_blank_guesses() => {
                say!("verdict-best-full-row")
            }
            Grade::Best if exact => say!("verdict-best"),
            Grade::Best | Grade::Strong => say!("verdict-strong"),
            Grade::Fair if !could_win => say!("verdict-fair-probe"),
            Grade::Fair => say!("verdict-fair"),
            Grade::Weak => say!("verdict-weak"),
        }
    }

    /// How it compares with the best guess, by the measure that its skill has.
    fn shortfall(&self, figures: &TurnReview) -> Text {
        let TurnReview { codes_before, worst_case, expected_left, guesses_lost, best, .. } =
            *figures;
        let (own, least) = (average(expected_left), average(best.expected_left));
        let better = self.board.letters(best.guess);
        match (codes_before, worst_case, best.worst_case, guesses_lost) {
            (1, ..) => say!("verdict-only-possible", better),
            _ if is_foregone(figures) => say!("lapse-foregone"),
            (_, 1, ..) => say!("verdict-could-have-won", better),
            (_, _, 1, _) => say!("verdict-better-was-sure", own, better),
            (.., Some(lost)) => {
                say!("verdict-better-is-sooner", better, count = Text::decimal(lost, 2))
            }
            _ => say!("verdict-better-leaves", own, better, least),
        }
    }
}

/// The verdict with no figure and no term of art.
fn headline(board: &Board, grade: Grade, figures: &TurnReview) -> Text {
    match grade {
        Grade::Won if figures.codes_before == 1 => say!("headline-last-code"),
        Grade::Won => say!("headline-won"),
        Grade::Best if figures.exact && !board.allow_blank_guesses() => say!("headline-best"),
        Grade::Best | Grade::Strong => say!("verdict-strong"),
        _ if figures.codes_before == 1 => say!("headline-already-shown"),
        _ if is_foregone(figures) => say!("headline-foregone"),
        Grade::Fair => say!("headline-fair"),
        Grade::Weak => say!("headline-weak"),
    }
}

/// A mean number of codes, with a decimal only where it matters.
fn average(codes: f64) -> Text {
    let few = rounded(codes, 1);
    let has_decimal = few < 100.0 && few.fract() != 0.0;
    say!("verdict-codes", count = Text::decimal(codes, has_decimal.into()))
}

#[cfg(test)]
mod tests;
