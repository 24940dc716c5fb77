use std::collections::BTreeSet;

use mastermind_explain::explain;
use mastermind_rows::parse_rows;
use mastermind_rules::{Board, Palette, Preset, Row, Settings};

use crate::positions::{Positions, board};

/// A board for each way of naming pegs and key pegs.
pub(crate) fn boards() -> [(&'static str, Board); 10] {
    let of_symbols = |symbols: &str| {
        Settings { symbols: Some(symbols.into()), ..Settings::default() }.board().unwrap()
    };
    [
        ("classic", Preset::Classic.board()),
        ("boxed", board(4, 6, |it| it.palette = Some(Palette::BOXED.into()))),
        ("bulls", Preset::Bulls.board()),
        ("digits", of_symbols("012348")),
        ("marks", board(4, 4, |it| it.allow_blank_guesses = Some(true))),
        ("letters", of_symbols("ABEFS")),
        ("blanks", Preset::Blanks.board()),
        ("unique", Preset::Unique.board()),
        ("narrow", board(6, 3, |_| {})),
        ("five", board(5, 4, |_| {})),
    ]
}

/// Of `sentences.txt`, each position, and the rule and the words of one of its steps.
pub(crate) fn recorded() -> impl Iterator<Item = (Board, Vec<Row>, &'static str, &'static str)> {
    let mut lines = include_str!("sentences.txt").lines().filter(|it| !it.is_empty());
    std::iter::from_fn(move || {
        let [rule, name, rows] = lines.next()?.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("a case starts with its rule, its board and its rows")
        };
        let (_, board) = boards().into_iter().find(|it| it.0 == name).unwrap();
        let rows = parse_rows(&board, &rows.replace(' ', "\n")).unwrap().rows;
        Some((board, rows, rule, lines.next().unwrap()))
    })
}

#[test]
fn every_rule_has_its_recorded_sentences() {
    let mut rules = BTreeSet::new();
    for (board, rows, rule, words) in recorded() {
        let explanation = explain(&board, &rows);
        let steps = explanation.reading().into_iter().filter(|(_, step)| step.rule == rule);
        let said: Vec<_> = steps.map(|(_, step)| step.text.to_string()).collect();
        assert!(said.iter().any(|it| it == words), "{rule} says {said:#?}, not {words:?}");
        rules.insert(rule);
    }
    assert_eq!(rules.len(), 25 + ["assume", "suppose", "sum-up", "only-fit"].len());
}

#[test]
fn every_text_is_made_of_whole_sentences_and_names_its_rows() {
    for (_, board) in boards() {
        let mut positions = Positions(5);
        for explanation in (0..40).map(|_| explain(&board, &positions.any(&board))) {
            for (_, step) in explanation.reading() {
                let text = step.text.to_string();
                let gaps = ["  ", " .", " ,", "..", ":.", "So.", "so.", "no and", "at most no "];
                assert!(text.ends_with('.') && !gaps.iter().any(|it| text.contains(it)), "{text}");
                assert!(text.split(". ").all(|it| it.starts_with(char::is_uppercase)), "{text}");
                assert!(step.rows.iter().all(|row| text.contains(&row.to_string())), "{text}");
            }
        }
    }
}
