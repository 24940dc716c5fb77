use std::io;

use mastermind_words::Text;

use super::{Words, bold, dim, gap, isolated, joined, show, widest};

/// A heading, and the side on which its cells line up.
pub(crate) enum Column {
    Left(Text),
    Right(Text),
}

/// Columns as wide as their widest cell.
pub(crate) struct Table<const N: usize> {
    columns: [Column; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Table<N> {
    pub(crate) fn new(columns: [Column; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        Self { columns, rows: rows.into_iter().collect() }
    }

    pub(crate) fn show(&self) -> io::Result<()> {
        let headings =
            self.columns.each_ref().map(|(Column::Left(it) | Column::Right(it))| dim(it));
        let lines = || std::iter::once(&headings).chain(&self.rows);
        let widths: [usize; N] = std::array::from_fn(|at| widest(lines().map(|cells| &cells[at])));
        lines().try_for_each(|cells| {
            let padded: [String; N] = std::array::from_fn(|at| {
                let (cell, gap) = (isolated(&cells[at]), gap(&cells[at], widths[at]));
                match self.columns[at] {
                    Column::Left(_) => cell + &gap,
                    Column::Right(_) => gap + &cell,
                }
            });
            show(padded.join("  ").trim_end())
        })
    }

    /// Shows the table under a title, unless it is empty.
    pub(crate) fn show_section(&self, title: impl Words) -> io::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        show(joined!('\n', bold(title)))?;
        self.show()
    }
}

pub(crate) fn or_dash(value: Option<impl Words>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.words())
}
