//! A text as it is displayed and serialized.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use crate::text::Part;
use crate::{Language, Text};

/// A thread that has remembered this many starts again.
const MOST_REMEMBERED: usize = 2048;

thread_local! {
    /// Replies repeat a few labels and messages, and Fluent takes far longer than a lookup.
    static WORDED: RefCell<HashMap<(&'static str, Text), Rc<str>>> = RefCell::default();
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::english().say(self))
    }
}

impl serde::Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let language = Language::spoken();
        // The page's engine is kept small instead.
        if cfg!(target_family = "wasm") || !is_stock(self) {
            return serializer.serialize_str(&language.say(self));
        }
        serializer.serialize_str(&remembered(self, language))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Text {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        String::json_schema(generator)
    }
}

/// Whether it is made of messages and numbers alone, with no player's name or code in it.
fn is_stock(text: &Text) -> bool {
    match &text.0 {
        Part::Message(_, arguments) => arguments.iter().all(|(_, it)| is_stock(it)),
        Part::List(_, items) => items.iter().all(is_stock),
        Part::Number(..) => true,
        Part::Verbatim(text) => matches!(text, Cow::Borrowed(_)),
    }
}

fn remembered(text: &Text, language: Language) -> Rc<str> {
    WORDED.with_borrow_mut(|worded| {
        if worded.len() == MOST_REMEMBERED {
            worded.clear();
        }
        let words = worded.entry((language.tag(), text.clone()));
        words.or_insert_with(|| language.say(text).into()).clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say;

    #[test]
    fn each_language_has_its_own_words_and_few_are_kept() {
        let numbered = (0..MOST_REMEMBERED).map(|number| Text::or([number, 1]));
        for text in
            ["red", "blue", "red"].map(|color| say!("color", color)).into_iter().chain(numbered)
        {
            for language in Language::all() {
                assert_eq!(*remembered(&text, language), language.say(&text));
            }
        }
        assert!(WORDED.with_borrow(HashMap::len) <= MOST_REMEMBERED);
    }

    #[test]
    fn a_players_text_is_never_kept() {
        let among_colors =
            |color: Text| Text::or([say!("color", color = "blue"), say!("color", color)]);
        assert!(is_stock(&among_colors("red".into())));
        assert!(!is_stock(&among_colors("red".to_owned().into())));
    }
}
