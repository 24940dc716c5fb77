//! What players may type in any language, from each one's `pasted.ftl`.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Message, PatternElement};
use fluent_syntax::parser::parse_runtime;

use crate::Language;

/// The phrases of every language at once. Letter case and accents make no difference.
pub struct Phrases<T>(HashMap<String, Option<Phrase<T>>>);

/// What a phrase means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase<T> {
    /// None if it has several meanings. Another language cannot give an English one a second.
    pub meaning: Option<T>,
    /// Whether English has it.
    pub is_english: bool,
}

impl Language {
    /// Each id of its `pasted.ftl`, with each of the phrases that it lists.
    pub fn pasted(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files("pasted.ftl").flat_map(|(_, source)| listed(source))
    }
}

fn listed(source: &str) -> Vec<(&str, &str)> {
    let mut phrases = Vec::new();
    // A message that cannot be read is missing, and the rest are kept.
    for entry in parse_runtime(source).unwrap_or_else(|it| it.0).body {
        let Entry::Message(Message { id, value: Some(list), .. }) = entry else { continue };
        for line in list.elements {
            let PatternElement::TextElement { value } = line else { continue };
            let each = value.split(',').map(str::trim).filter(|it| !it.is_empty());
            phrases.extend(each.map(|phrase| (id.name, phrase)));
        }
    }
    phrases
}

impl<T: Copy + PartialEq> Phrases<T> {
    /// Those under each id to which `meaning` gives one.
    pub fn new(meaning: impl Fn(&str) -> Option<T>) -> Self {
        let mut phrases = Self(HashMap::new());
        for language in Language::all() {
            for (id, phrase) in language.pasted() {
                let is_english = language == Language::english();
                meaning(id).inspect(|&it| phrases.add(phrase, it, is_english));
            }
        }
        phrases
    }

    fn add(&mut self, phrase: &str, meaning: T, is_english: bool) {
        let mut key = String::new();
        for letter in phrase.chars() {
            // With every beginning at hand, a search knows when to stop.
            self.0.entry(key.clone()).or_default();
            extend(&mut key, letter);
        }
        let new = Phrase { meaning: Some(meaning), is_english };
        let known = self.0.entry(key).or_default().get_or_insert(new);
        if known.meaning != new.meaning && known.is_english == is_english {
            known.meaning = None;
        }
    }

    /// The longest phrase that starts the text, and its length in bytes.
    pub fn starting(&self, text: &str) -> Option<(Phrase<T>, usize)> {
        let (mut key, mut longest) = (String::new(), None);
        for (at, letter) in text.char_indices() {
            extend(&mut key, letter);
            let end = at + letter.len_utf8();
            let is_word = word_length(&text[at..]) <= letter.len_utf8();
            if !is_word && (letter.is_lowercase() || letter.is_uppercase()) {
                continue;
            }
            let Some(&entry) = self.0.get(&key) else { break };
            // Arabic joins "and" and "the" to the next word.
            let is_prefix = || self.starts_whole(&text[end..]);
            if let Some(phrase) = entry.filter(|_| is_word || is_prefix()) {
                longest = Some((phrase, end));
            }
        }
        longest
    }

    fn starts_whole(&self, text: &str) -> bool {
        let mut key = String::new();
        text[..word_length(text)].chars().for_each(|letter| extend(&mut key, letter));
        self.0.get(&key).is_some_and(Option::is_some)
    }
}

/// In bytes, the run of letters that starts the text. Where a script has no spaces, it is one.
pub fn word_length(text: &str) -> usize {
    let stands_alone = |c: char| matches!(c, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{9fff}');
    match text.chars().next() {
        Some(first) if stands_alone(first) => first.len_utf8(),
        _ => text
            .find(|c: char| stands_alone(c) || !(c.is_alphabetic() || is_accent(c)))
            .unwrap_or(text.len()),
    }
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Adds a character to a phrase in the form in which it is looked up.
fn extend(key: &mut String, letter: char) {
    static PLAIN: LazyLock<HashMap<char, &str>> = LazyLock::new(|| {
        let lists = Language::all().flat_map(Language::pasted);
        let pairs = lists.filter(|(id, _)| *id == "pasted-letters").map(|(_, pair)| pair.chars());
        pairs.filter_map(|mut pair| Some((pair.next()?, pair.as_str().trim()))).collect()
    });
    match letter {
        ' ' | '\u{a0}' | '-' | '\'' | '’' => key.extend((!key.ends_with(' ')).then_some(' ')),
        _ if letter.is_ascii() => key.push(letter.to_ascii_lowercase()),
        _ if is_accent(letter) => {}
        _ => letter.to_lowercase().for_each(|it| match PLAIN.get(&it) {
            Some(plain) => key.push_str(plain),
            None => key.push(it),
        }),
    }
}

#[test]
fn a_phrase_with_two_meanings_has_none_unless_one_is_english() {
    let mut phrases = Phrases(HashMap::new());
    let lists = [("no", 0, true), ("no", 1, false), ("mal", 2, false), ("mal", 3, false)];
    for (phrase, meaning, is_english) in lists.into_iter().chain([("mal mis", 4, false); 2]) {
        phrases.add(phrase, meaning, is_english);
    }
    let read = |text| phrases.starting(text).map(|(phrase, length)| (phrase.meaning, length));
    assert_eq!(
        ["No 1", "mal mise", "Mal-mis, 2", "malt"].map(read),
        [Some((Some(0), 2)), Some((None, 3)), Some((Some(4), 7)), None]
    );
}

#[test]
fn lists_are_read_however_fluent_lets_them_be_spaced() {
    let source = "# a, b\nzero=no,none\r\none   =\n  one,\n\n  the other\ntwo = { \"\" }\n";
    let phrases = [("zero", "no"), ("zero", "none"), ("one", "one"), ("one", "the other")];
    assert_eq!(listed(source), phrases);
}
