//! A text through Fluent. `docs/languages.md` tells translators of the functions here.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentType};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use crate::Text;
use crate::text::Part;

/// The `$form` of a message that nothing has asked to take another.
const PLAIN: &str = "plain";

/// A thread that has remembered this many phrases starts again.
const MOST_REMEMBERED: usize = 2048;

pub(crate) struct Wording {
    bundle: FluentBundle<FluentResource>,
    /// Has the messages that this one lacks.
    fallback: fn() -> &'static Self,
    pub(crate) is_rtl: bool,
    decimal: String,
    thousands: String,
    /// Shorter numbers have no separators.
    grouped_digits: usize,
}

thread_local! {
    /// Fluent passes no context to the functions that it calls.
    static AT_WORK: Cell<Option<&'static Wording>> = const { Cell::new(None) };
    static FAULTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// Replies repeat a few labels and sentences, and Fluent takes far longer than a lookup.
    static REMEMBERED: RefCell<FxHashMap<(*const Wording, Phrase), String>> = RefCell::default();
}

fn at_work() -> &'static Wording {
    AT_WORK.get().expect("only a wording at work words a phrase")
}

impl Wording {
    pub(crate) fn new(tag: &str, source: String, fallback: fn() -> &'static Self) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // A message that cannot be read is missing, and the rest are kept.
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|it| it.0));
        bundle.set_use_isolating(false);
        type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;
        let functions: [(_, Function); 4] =
            [("FORM", form), ("CAPITAL", capital), ("TRAIT", r#trait), ("COUNT", count)];
        for (name, function) in functions {
            bundle.add_function(name, function).ok();
        }
        let setting = |id| {
            let pattern = bundle.get_message(id).and_then(|it| it.value());
            pattern.map(|it| bundle.format_pattern(it, None, &mut Vec::new()).into_owned())
        };
        let settings =
            ["language-direction", "number-decimal", "number-thousands", "number-grouped"];
        let [direction, decimal, thousands, grouped] = settings.map(setting);
        // Not sooner, since it needs those.
        bundle.set_formatter(Some(|value, _| at_work().format(value)));
        Self {
            is_rtl: direction.is_some_and(|it| it == "rtl"),
            decimal: decimal.unwrap_or(".".into()),
            thousands: thousands.unwrap_or_default(),
            grouped_digits: grouped.and_then(|it| it.parse().ok()).unwrap_or(4),
            bundle,
            fallback,
        }
    }

    /// A text's words, and what was missing or wrong in the catalogue.
    pub(crate) fn word(&'static self, text: &Text) -> (String, Vec<String>) {
        (self.working(|| Phrase::of(text, PLAIN).words()), FAULTS.take())
    }

    fn working<T>(&'static self, work: impl FnOnce() -> T) -> T {
        let earlier = AT_WORK.replace(Some(self));
        let done = work();
        AT_WORK.set(earlier);
        done
    }

    fn format(&self, value: &FluentValue) -> Option<String> {
        match value {
            FluentValue::Number(number) => Some(self.number(number)),
            // A name or a code keeps its own direction, and leaves the sentence's alone.
            FluentValue::String(text) if self.is_rtl => Some(format!("\u{2068}{text}\u{2069}")),
            _ => None,
        }
    }

    fn number(&self, number: &FluentNumber) -> String {
        let plain = number.as_string();
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let (mut figures, digits) = (whole.to_owned(), whole.trim_start_matches('-').len());
        if digits >= self.grouped_digits {
            for from_end in (3..digits).step_by(3) {
                figures.insert_str(whole.len() - from_end, &self.thousands);
            }
        }
        if fraction.is_empty() { figures } else { figures + &self.decimal + fraction }
    }

    fn message(&self, id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let (mut words, mut errors) = (String::new(), Vec::new());
        // `format_pattern` would pass the whole result to the formatter, which would isolate it.
        self.bundle.write_pattern(&mut words, pattern, Some(arguments), &mut errors).ok();
        if !errors.is_empty() {
            FAULTS.with_borrow_mut(|faults| faults.push(["faulty ", id].concat()));
        }
        Some(words)
    }
}

/// A text inside a message, which that message may inflect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Phrase {
    text: Text,
    form: Cow<'static, str>,
    is_capital: bool,
}

impl Phrase {
    fn of(text: &Text, form: impl Into<Cow<'static, str>>) -> Self {
        Self { text: text.clone(), form: form.into(), is_capital: false }
    }

    fn within<'a>(value: Option<&'a FluentValue>) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value? else { return None };
        (**custom).as_any().downcast_ref()
    }

    fn value(self) -> FluentValue<'static> {
        match self.text.0 {
            Part::Verbatim(text) => FluentValue::String(text),
            Part::Number(units, places) => {
                let minimum_fraction_digits = (places > 0).then_some(places.into());
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                FluentNumber::new(units as f64 / 10f64.powi(places.into()), options).into()
            }
            _ => FluentValue::Custom(Box::new(self)),
        }
    }

    fn arguments(&self, given: &[(&'static str, Text)]) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::with_capacity(given.len() + 1);
        arguments.set("form", FluentValue::String(self.form.clone()));
        for (name, text) in given {
            arguments.set(*name, Self::of(text, PLAIN).value());
        }
        arguments
    }

    fn message(&self, id: &str, given: &[(&'static str, Text)]) -> String {
        let arguments = self.arguments(given);
        let words = || at_work().message(id, None, &arguments);
        words().unwrap_or_else(|| {
            FAULTS.with_borrow_mut(|faults| faults.push(["missing ", id].concat()));
            (at_work().fallback)().working(words).unwrap_or(id.to_owned())
        })
    }

    fn list(&self, link: &'static str, items: &[Text]) -> String {
        let (is_nested, mut words) = (items.iter().any(Text::has_link), String::new());
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                let place = if index + 1 == items.len() { "last" } else { "earlier" };
                let given =
                    [("place", place.into()), ("nested", is_nested.into()), ("next", item.clone())];
                words += &Self::of(&Text::message(link, &given), self.form.clone()).words();
            }
            let item = Self::of(item, self.form.clone());
            let formatted = at_work().format(&item.clone().value());
            words += &formatted.unwrap_or_else(|| item.words());
        }
        words
    }

    fn words(&self) -> String {
        // The page's engine is kept small instead.
        if cfg!(target_family = "wasm") || !self.text.is_stock() {
            return self.fresh_words();
        }
        let key = (std::ptr::from_ref(at_work()), self.clone());
        REMEMBERED.with_borrow(|known| known.get(&key).cloned()).unwrap_or_else(|| {
            let words = self.fresh_words();
            // A fault must be found each time.
            if FAULTS.with_borrow(Vec::is_empty) {
                REMEMBERED.with_borrow_mut(|known| {
                    if known.len() == MOST_REMEMBERED {
                        known.clear();
                    }
                    known.insert(key, words.clone());
                });
            }
            words
        })
    }

    fn fresh_words(&self) -> String {
        let words = match &self.text.0 {
            Part::Message(id, given) => self.message(id, given),
            Part::List(link, items) => self.list(link, items),
            Part::Verbatim(text) => text.to_string(),
            Part::Number(..) => at_work().format(&self.clone().value()).unwrap_or_default(),
        };
        let mut letters = words.chars();
        match letters.next().filter(|_| self.is_capital) {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => words,
        }
    }

    /// An attribute of its message, or the one that all its items share.
    fn attribute(&self, name: &str) -> Option<String> {
        match &self.text.0 {
            Part::Message(id, given) => at_work().message(id, Some(name), &self.arguments(given)),
            Part::List(_, items) => {
                let mut each = items.iter().map(|it| Self::of(it, PLAIN).attribute(name));
                each.next()?.filter(|first| each.all(|it| it.as_ref() == Some(first)))
            }
            _ => None,
        }
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.words().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.words().into()
    }
}

/// The first argument with a change, if it is a phrase. Names and numbers stay as they are.
fn changed<'a>(
    given: &[FluentValue<'a>],
    change: impl FnOnce(Phrase) -> Phrase,
) -> FluentValue<'a> {
    match Phrase::within(given.first()) {
        Some(phrase) => change(phrase.clone()).value(),
        None => given.first().cloned().unwrap_or(FluentValue::Error),
    }
}

/// `FORM($pegs, "dative")` words a phrase, or each item of a list, with that `$form`.
fn form<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(form)) = given.get(1) else { return FluentValue::Error };
    changed(given, |phrase| Phrase { form: form.to_string().into(), ..phrase })
}

/// `CAPITAL($clause)` starts a sentence with a phrase.
fn capital<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    changed(given, |phrase| Phrase { is_capital: true, ..phrase })
}

/// `TRAIT($peg, "gender")` is the `.gender` of a phrase's message, or else `other`.
fn r#trait<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(name)) = given.get(1) else { return FluentValue::Error };
    let found = Phrase::within(given.first()).and_then(|phrase| phrase.attribute(name));
    found.unwrap_or("other".to_owned()).into()
}

/// `COUNT($holes)` is how many items a list has. Anything else is one.
fn count<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match Phrase::within(given.first()).map(|phrase| &phrase.text.0) {
        Some(Part::List(_, items)) => items.len().into(),
        _ => 1.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = r#"
peg = { $form ->
   *[plain] red { $name }
    [dative] reds { $name }
}
both = { CAPITAL($peg) }, { $peg }, { FORM($peg, "dative") }
torn = { $nothing }
"#;

    fn wording(source: &str) -> &'static Wording {
        Box::leak(Box::new(Wording::new("en", source.to_owned(), || unreachable!())))
    }

    fn peg(name: impl Into<Text>) -> Text {
        Text::message("peg", &[("name", name.into())])
    }

    #[test]
    fn remembered_words_keep_their_language_their_form_and_their_faults() {
        let (red, blue) = (wording(SOURCE), wording(&SOURCE.replace("red", "blue")));
        let both = Text::message("both", &[("peg", peg(1))]);
        for _ in 0..2 {
            assert_eq!(red.word(&both).0, "Red 1, red 1, reds 1");
            assert_eq!(blue.word(&both).0, "Blue 1, blue 1, blues 1");
            assert_eq!(red.word(&Text::message("torn", &[])).1, ["faulty torn"]);
        }
    }

    #[test]
    fn few_phrases_are_remembered_and_none_with_a_players_text() {
        let (wording, remembered) = (wording(SOURCE), || REMEMBERED.with_borrow(FxHashMap::len));
        wording.word(&peg("Ada".to_owned()));
        assert_eq!(remembered(), 0);
        for number in 0..MOST_REMEMBERED + 2 {
            wording.word(&peg(number));
        }
        assert_eq!(remembered(), 2);
    }
}
