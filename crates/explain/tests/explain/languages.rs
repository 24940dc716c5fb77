//! Proofs say the same in every language.
//!
//! A test cannot read a translation, whose words inflect and whose numbers may be spelled out. So
//! it changes one fact of a text at a time, and sees that the translation changes where English does.

use std::collections::{BTreeSet, HashSet};

use mastermind_explain::{Lesson, Level, Puzzle, explain};
use mastermind_words::{Language, Say, Text};

use crate::positions::{Positions, board};
use crate::wording::{boards, recorded};

/// The arguments that are rows and holes, or a symbol: every language writes them as they are.
const COPIED: [&str; 6] = ["row", "first", "second", "other", "numbers", "symbol"];

/// Those that are likely to pick a variant.
const PICKING: [&str; 7] = ["count", "size", "color", "key", "style", "limit", "kind"];

/// Steps, hints and summaries of 2,000 proofs and of the recorded ones, and refusals of puzzles.
fn corpus() -> Vec<Text> {
    let seeded = boards().into_iter().flat_map(|(_, board)| {
        let mut positions = Positions(7);
        (0..200).map(move |_| (board, positions.any(&board)))
    });
    let fixed = recorded().map(|(board, rows, ..)| (board, rows));
    let mut texts = Vec::new();
    for (board, rows) in fixed.chain([(boards()[0].1, Vec::new())]).chain(seeded) {
        let explanation = explain(&board, &rows);
        for (_, step) in explanation.reading() {
            texts.extend([step.text.clone(), step.pointer(&board)]);
        }
        texts.push(explanation.summary);
    }
    texts.push(Puzzle::new(&board(2, 2, |_| {}), Level::Hard, "1").unwrap_err().say());
    texts.push(Puzzle::within(&boards()[0].1, Lesson::Blacks, "1", &mut 0).unwrap_err().say());
    texts
}

/// Another value for an argument that states a fact.
fn other_than(name: &str, value: &Text) -> Option<Text> {
    let either = |one: Text, other: Text| Some(if *value == one { other } else { one });
    match name {
        "symbol" => Some("§".into()),
        // A catalogue that lacks a colour gives its default for it, which is likely red.
        "color" => either("red".into(), "green".into()),
        "key" => either("black".into(), "white".into()),
        "limit" => either("at-most".into(), "at-least".into()),
        "count" => either(7.into(), 8.into()),
        _ => COPIED.contains(&name).then(|| 99.into()),
    }
}

/// A text with one argument of its message at `place` changed, also where that message's own
/// arguments repeat it, as a noun repeats its count.
fn changed(text: &Text, place: usize, name: &str, (from, to): (&Text, &Text)) -> Text {
    let mut change = |_, arguments: &mut [(&str, Text)]| {
        let same = arguments.iter_mut().filter(|(own, value)| *own == name && value == from);
        same.for_each(|(_, value)| *value = to.clone());
    };
    let mut places = 0..;
    text.edited(&mut |id, arguments| {
        if places.next() == Some(place) {
            change(id, arguments);
            for (_, value) in
                arguments.iter_mut().filter(|it| ["noun", "nouns", "keys"].contains(&it.0))
            {
                *value = value.edited(&mut change);
            }
        }
    })
}

fn figures(words: &str) -> BTreeSet<&str> {
    words.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect()
}

fn said(language: Language, text: &Text) -> String {
    language.try_say(text).unwrap_or_else(|faults| panic!("{language:?}: {faults:?} in \"{text}\""))
}

/// The languages in which two texts read the same, although the second has another fact.
fn deaf_to(text: &Text, other: &Text, name: &str, value: &Text) -> Vec<Language> {
    let (before, after, value) = (text.to_string(), other.to_string(), value.to_string());
    let is_news = |words: &str| after.matches(words).count() > before.matches(words).count();
    let is_fact = match name {
        // Elsewhere a count only makes a plural.
        "count" => [&*value, "seven", "eight"].into_iter().any(is_news),
        _ => before != after,
    };
    let is_deaf = |&language: &Language| match COPIED.contains(&name) {
        true => said(language, other).matches(&value).count() == 0,
        false => said(language, other) == said(language, text),
    };
    Language::all().filter(|_| is_fact).filter(is_deaf).collect()
}

#[test]
fn every_language_has_every_message_and_every_fact() {
    let (mut seen, mut tried) = (HashSet::new(), HashSet::new());
    let (mut reached, mut faults) = (BTreeSet::new(), Vec::new());
    for text in corpus() {
        let english = text.to_string();
        if !seen.insert(english.clone()) {
            continue;
        }
        let mut messages = Vec::new();
        text.edited(&mut |id, arguments| messages.push((id, arguments.to_vec())));
        reached.extend(messages.iter().map(|&(id, _)| id));

        let arguments = messages.iter().flat_map(|(_, arguments)| arguments);
        let copied = arguments.filter(|(name, _)| COPIED.contains(name));
        let copied: Vec<_> = copied.map(|(_, value)| value.to_string()).collect();
        let copied = copied.join(" ");
        let wanted = &figures(&copied) & &figures(&english);
        for language in Language::all() {
            let words = said(language, &text);
            if !figures(&words).is_superset(&wanted) {
                faults.push(format!("{language:?} lacks one of {wanted:?}: {words}"));
            }
        }

        for (place, (id, arguments)) in messages.iter().enumerate() {
            // Once for each variant, and for the messages that follow, which may inflect it.
            let next = messages[place + 1..].iter().map(|&(id, _)| id).take(2).collect::<Vec<_>>();
            let keys = arguments.iter().filter(|it| PICKING.contains(&it.0)).collect::<Vec<_>>();
            if !tried.insert(format!("{id} {keys:?} {next:?}")) {
                continue;
            }
            for (name, from) in arguments {
                // A filling has the colour too, and need not take it from its noun.
                if (*name, next.first()) == ("color", Some(&"proof-filling")) && *id == "proof-peg"
                {
                    continue;
                }
                let Some(to) = other_than(name, from) else { continue };
                let other = changed(&text, place, name, (from, &to));
                for language in deaf_to(&text, &other, name, &to) {
                    let words = said(language, &text);
                    faults.push(format!("{language:?} drops ${name} of {id} ({from}): {words}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{} faults: {:#?}", faults.len(), &faults[..faults.len().min(30)]);

    let source: String = Language::english().files("engine/proof-").map(|it| it.1).collect();
    let ids = source.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let is_shared = |id: &str| source.contains(&format!("{{ {id} }}"));
    let own: Vec<_> = ids.filter(|id| id.starts_with("proof-") && !is_shared(id)).collect();
    let unreached: Vec<_> = own.iter().filter(|&id| !reached.contains(id)).collect();
    assert!(own.len() > 100 && unreached.is_empty(), "add to sentences.txt: {unreached:#?}");
}
