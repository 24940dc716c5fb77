use std::fmt::Display;
use std::io;

use textwrap::core::display_width;

use super::{bold, dim, show};

/// Columns as wide as their widest cell. A heading that starts with `>` aligns its column right.
pub(crate) struct Table<const N: usize> {
    headings: [&'static str; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Table<N> {
    pub(crate) fn new(
        headings: [&'static str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self { headings, rows: rows.into_iter().collect() }
    }

    pub(crate) fn show(&self) -> io::Result<()> {
        let headings = self.headings.map(|heading| dim(heading.trim_start_matches('>')));
        let lines = || std::iter::once(&headings).chain(&self.rows);
        let widths: [usize; N] = std::array::from_fn(|column| {
            lines().map(|cells| display_width(&cells[column])).max().unwrap_or(0)
        });
        lines().try_for_each(|cells| {
            let padded: [String; N] = std::array::from_fn(|column| {
                let cell = &cells[column];
                let gap = " ".repeat(widths[column] - display_width(cell));
                if self.headings[column].starts_with('>') {
                    gap + cell
                } else {
                    cell.clone() + &gap
                }
            });
            show(padded.join("  ").trim_end())
        })
    }

    /// Shows the table under a title, unless it is empty.
    pub(crate) fn show_section(&self, title: impl Display) -> io::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        show(format!("\n{}", bold(title)))?;
        self.show()
    }
}

pub(crate) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}
