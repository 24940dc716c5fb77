//! Steps of reasoning, and the grid of what is known.

use std::io;

use mastermind_explain::{Explanation, KnownGrid, Step};
use mastermind_words::say;

use super::pieces::Look;
use super::{BULLET, bold, dim, gap, isolated, joined, show, tell, widest};

/// The steps inside a supposition stand further in.
pub(crate) fn steps<'a>(steps: impl IntoIterator<Item = &'a Step>) -> io::Result<()> {
    let mut reading = steps.into_iter().flat_map(Step::reading);
    reading.try_for_each(|(depth, step)| tell(joined!("  ".repeat(1 + depth), BULLET, step.text)))
}

/// A whole explanation, and what it comes to.
pub(crate) fn explanation(look: Look, explanation: &Explanation) -> io::Result<()> {
    let Explanation { remaining_codes, summary, .. } = explanation;
    if !explanation.steps.is_empty() {
        show("")?;
        steps(&explanation.steps)?;
    }
    show("")?;
    if !explanation.complete {
        tell(say!("assistant-budget"))?;
    }
    tell(bold(summary))?;
    if *remaining_codes > 1 {
        grid(look, &explanation.grid)?;
        tell(say!("assistant-codes-left", count = *remaining_codes))?;
    }
    Ok(())
}

/// What each hole may hold.
pub(crate) fn grid(look: Look, grid: &KnownGrid) -> io::Result<()> {
    let labels: Vec<_> =
        (1..=grid.holes.len()).map(|hole| dim(say!("console-hole", hole))).collect();
    let width = widest(&labels);
    labels.iter().zip(&grid.holes).try_for_each(|(label, letters)| {
        show(joined!("  ", isolated(label), gap(label, width), "  ", look.code(letters)))
    })
}
