//! Writing and reading. Results go to standard output and everything else to standard error.

mod input;
pub(crate) mod pieces;
pub(crate) mod reasoning;
mod table;
mod words;
mod wrapping;

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
pub(crate) use input::Input;
use mastermind_words::{Text, say};
use serde::Serialize;
pub(crate) use table::{Column, Table, or_dash};
use textwrap::core::display_width;
pub(crate) use words::{Words, dotted, isolated, joined, sentence, typed};

use crate::language::spoken;

/// Longer lines of prose are hard to read, however wide the window is.
const PROSE_WIDTH: usize = 100;

/// Starts an item, whose further lines stand under its first word.
const BULLET: &str = "• ";

/// Writes a line of the result. Styles are dropped in a pipe and under `NO_COLOR`.
pub(crate) fn show(line: impl Words) -> io::Result<()> {
    anstream::stdout().write_all(joined!(line, '\n').as_bytes())
}

/// Writes sentences of the result, whose leading spaces indent every line.
pub(crate) fn tell(text: impl Words) -> io::Result<()> {
    show(wrapped(&text.words(), &io::stdout()))
}

/// Writes something that is not a result. The work goes on although nobody reads it.
pub(crate) fn note(text: impl Words) {
    let _ = writeln!(anstream::stderr(), "{}", wrapped(&text.words(), &io::stderr()));
}

pub(crate) fn show_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", spoken().speak(|| serde_json::to_string_pretty(value))?)
}

pub(crate) fn show_title(facts: impl IntoIterator<Item: Words>) -> io::Result<()> {
    tell(joined!(dotted([bold(say!("console-title")), dotted(facts)]), '\n'))
}

fn wrapped(text: &str, stream: &impl IsTerminal) -> String {
    let words = text.trim_start_matches(' ');
    let words = words.strip_prefix(BULLET).unwrap_or(words);
    labelled(&text[..text.len() - words.len()], words, stream)
}

fn labelled(label: &str, text: &str, stream: &impl IsTerminal) -> String {
    match stream.is_terminal() {
        true => wrapping::hanging(label, text, textwrap::termwidth().min(PROSE_WIDTH)),
        false => joined!(label, text),
    }
}

pub(crate) fn styled(style: Style, text: impl Words) -> String {
    format!("{style}{}{style:#}", text.words())
}

pub(crate) fn bold(text: impl Words) -> String {
    styled(Style::new().bold(), text)
}

pub(crate) fn dim(text: impl Words) -> String {
    styled(Style::new().dimmed(), text)
}

/// The spaces that make words so wide on the screen.
pub(crate) fn gap(words: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(display_width(words)))
}

pub(crate) fn widest(all: impl IntoIterator<Item: AsRef<str>>) -> usize {
    all.into_iter().map(|words| display_width(words.as_ref())).max().unwrap_or(0)
}

/// Explains the words that a prompt takes.
pub(crate) fn note_words(words: &[(&str, Text)]) {
    let width = widest(words.iter().map(|(word, _)| word));
    for (word, meaning) in words {
        let label = joined!("  ", bold(word), gap(word, width), "  ");
        let _ =
            writeln!(anstream::stderr(), "{}", labelled(&label, &meaning.words(), &io::stderr()));
    }
}
