//! The line that names a table's columns. It may put white before black, or add other columns.

use mastermind_rules::KeyPegs;

use crate::RowError;
use crate::keys::{Form, KeyReader, Keys};
use crate::line::{LineReader, WrittenRow};
use crate::words::Lexeme::{Count, Filler, Label, Noun, Place};
use crate::words::{Labelled, is_foreign, is_number, lexemes, pieces};

const DELIMITERS: [&str; 6] = ["\t", ";", "|", ",", "  ", " "];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Turn,
    Guess,
    Black,
    White,
    Other,
}

pub(crate) struct Header<'a> {
    text: &'a str,
    delimiter: &'static str,
    columns: Vec<Column>,
}

impl<'a> Header<'a> {
    /// The header that this line would be.
    pub(crate) fn new(text: &'a str) -> Self {
        let splits = |it: &&str| text.contains(it) && (*it != "  " || cells(text, it).len() > 2);
        let delimiter = DELIMITERS.into_iter().find(splits).unwrap_or(" ");
        let names = cells(&text.to_lowercase().replace('=', delimiter), delimiter);
        let keys = KeyReader { pegs: 1, uses_a: names.iter().any(|name| name == "a") };
        let mut columns = Vec::new();
        for name in names {
            // A heading that spans a cell for each peg leaves the others empty.
            let spans = name.is_empty() && columns.last() == Some(&Column::Guess);
            columns.push(if spans { Column::Guess } else { column(&name, keys) });
        }
        Self { text, delimiter, columns }
    }

    /// It names both kinds of key peg, and is no sentence or row that happens to.
    pub(crate) fn is_known(&self) -> bool {
        let count = |column| self.columns.iter().filter(|&&it| it == column).count();
        let mut named = self.columns.iter().rev().skip_while(|&&it| it == Column::Other);
        (count(Column::Black), count(Column::White)) == (1, 1)
            && count(Column::Guess) + count(Column::Turn) > 0
            && (self.delimiter != " " || named.all(|&it| it != Column::Other))
    }

    /// Whether these may be the headings, in words that are not known, of a row's two counts.
    pub(crate) fn may_head(&self, row: &str) -> bool {
        let words = lexemes(self.text);
        let is_foreign = pieces(self.text).into_iter().filter(|it| is_foreign(it)).count() > 1;
        let is_labelled = matches!(words[..], [Label(Labelled::Guess | Labelled::Turn), ..]);
        // Between spaces, a heading may have several words, or a column none.
        let fits = |delimiter| {
            let cells = cells(row, delimiter);
            matches!(&cells[..], [_, .., a, b] if is_number(a) && is_number(b))
                && (cells.len() == self.columns.len() || (is_foreign && delimiter == " "))
        };
        let names_keys = self.columns.iter().any(|it| matches!(it, Column::Black | Column::White));
        (names_keys || (is_labelled && is_foreign) || fits(self.delimiter) || fits("\t"))
            && !self.text.ends_with(['.', '?', '!'])
            && !self.text.contains(char::is_numeric)
    }

    pub(crate) fn read(&self, reader: &LineReader, text: &str) -> Result<WrittenRow, RowError> {
        let cells = cells(text, self.delimiter);
        let under = |column| {
            let both = self.columns.iter().zip(&cells).filter(|(it, _)| **it == column);
            both.map(|(_, cell)| &**cell).collect::<Vec<_>>().join(" ")
        };
        let [guess, black, white] = [Column::Guess, Column::Black, Column::White].map(under);
        let lines_up = cells.len() == self.columns.len()
            || (cells.len() < self.columns.len() && !self.delimiter.starts_with(' '));
        if lines_up && !guess.is_empty() && is_number(&black) && is_number(&white) {
            let (guess, keys) =
                (reader.code(&guess)?, reader.keys.read(&[black, white].join(","))?);
            return Ok(WrittenRow { turn: None, guess, keys, is_printed: false });
        }
        let mut row = reader.read(text)?;
        let KeyPegs { black, white } = &mut row.keys.key_pegs;
        match self.columns[..] {
            _ if row.keys.form != Form::Pair => {}
            [.., Column::Black, Column::White] => {}
            [.., Column::White, Column::Black] => std::mem::swap(black, white),
            _ => return Err(RowError::Cells),
        }
        Ok(row)
    }
}

fn column(name: &str, keys: KeyReader) -> Column {
    let words: Vec<_> = lexemes(name).into_iter().filter(|&word| word != Filler).collect();
    match (keys.read(&format!("1 {name}")), &words[..]) {
        (Ok(Keys { form: Form::Labelled | Form::WithA, key_pegs }), _) => {
            [Column::Other, Column::White, Column::Black]
                [usize::from(2 * key_pegs.black + key_pegs.white)]
        }
        (_, [Label(Labelled::Turn), ..] | [Label(Labelled::Guess), Noun | Count(0)]) => {
            Column::Turn
        }
        _ if name.ends_with('#') || matches!(name, "n" | "no" | "no.") => Column::Turn,
        (_, [.., Count(_), Noun, Noun | Label(Labelled::Guess)] | [Place, Count(_)]) => {
            Column::Guess
        }
        (_, [Noun | Label(Labelled::Guess)] | [Noun | Label(Labelled::Guess), Count(_)]) => {
            Column::Guess
        }
        _ if name.strip_prefix('p').is_some_and(is_number) => Column::Guess,
        _ => Column::Other,
    }
}

/// The cells without their quotes. Empty ones at the end are dropped, as are a frame's.
fn cells(text: &str, delimiter: &str) -> Vec<String> {
    let quoted = text.split('"').enumerate();
    let text: String = quoted.map(|(at, it)| it.replace(delimiter, ["\n", " "][at % 2])).collect();
    let is_spaced = delimiter.starts_with([' ', '|']);
    let cells = text.split('\n').map(str::trim).filter(|cell| !is_spaced || !cell.is_empty());
    let mut cells: Vec<_> = cells.map(str::to_owned).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
