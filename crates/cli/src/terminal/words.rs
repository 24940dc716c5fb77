//! From a `Text` to what the terminal shows.

use mastermind_words::{Text, say};

use crate::language::spoken;

/// What can be shown. Nothing here takes a `Display`, which would make a `Text` English.
pub(crate) trait Words {
    fn words(&self) -> String;
}

impl Words for Text {
    fn words(&self) -> String {
        spoken().say(self)
    }
}

impl Words for str {
    fn words(&self) -> String {
        self.to_owned()
    }
}

impl Words for String {
    fn words(&self) -> String {
        self.clone()
    }
}

impl Words for char {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn words(&self) -> String {
        T::words(self)
    }
}

/// Pieces of a line, one after another: what `format!` would be, if it knew the language.
macro_rules! joined {
    ($($piece:expr),+ $(,)?) => { [$($crate::terminal::Words::words(&$piece)),+].concat() };
}
pub(crate) use joined;

/// Short facts, side by side.
pub(crate) fn dotted(facts: impl IntoIterator<Item: Words>) -> String {
    facts.into_iter().map(|fact| fact.words()).collect::<Vec<_>>().join(" · ")
}

/// A command that a prompt takes.
pub(crate) fn typed(word: &'static str) -> Text {
    say!("console-typed", word)
}

/// Makes a sentence of a refusal.
pub(crate) fn sentence(reason: Text) -> Text {
    say!("console-sentence", reason)
}

/// Keeps a line running from left to right, where a terminal would take its direction from its
/// first letter. A row of digits has no other letters than those of its key pegs' words.
pub(crate) fn left_to_right() -> &'static str {
    if spoken().is_rtl() { "\u{200e}" } else { "" }
}

/// Words that keep their place in a row or a table, whichever way they run.
pub(crate) fn isolated(text: impl Words) -> String {
    if spoken().is_rtl() { joined!('\u{2068}', text, "\u{2069}\u{200e}") } else { text.words() }
}
