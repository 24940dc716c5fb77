//! Labels, such as the colours in every reply about a game, are worded once for each thread.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::text::Part;
use crate::{Language, Text};

thread_local! {
    /// By language, message and argument. These are all constants, so there are few.
    static KNOWN: RefCell<HashMap<[&'static str; 3], Rc<str>>> = RefCell::default();
}

/// The words of a message whose only argument is a constant. The page's engine is kept small instead.
pub(crate) fn known(text: &Text, language: Language) -> Option<Rc<str>> {
    if cfg!(target_family = "wasm") {
        return None;
    }
    let Part::Message(id, given) = &text.0 else { return None };
    let [(_, Text(Part::Verbatim(Cow::Borrowed(argument))))] = **given else { return None };
    KNOWN.with_borrow_mut(|known| {
        let words = known.entry([language.tag(), id, argument]);
        Some(words.or_insert_with(|| language.say(text).into()).clone())
    })
}

#[test]
fn a_label_is_known_in_each_language_and_a_players_text_is_never_kept() {
    for language in Language::all().chain(Language::all()) {
        for color in ["red", "blue"] {
            let label = crate::say!("color", color);
            assert_eq!(known(&label, language).as_deref(), Some(&*language.say(&label)));
        }
        assert_eq!(known(&crate::say!("color", color = "red".to_owned()), language), None);
    }
}
