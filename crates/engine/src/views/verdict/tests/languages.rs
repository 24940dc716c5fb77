//! Words all that seeded games say in every language, and holds its facts against the English.

use std::collections::HashMap;

use jiff::Timestamp;
use mastermind_words::Language;

use super::*;
use crate::Position;
use crate::args::TakeHint;
use crate::record::{GameRecord, Id, Origin, Player};
use crate::views::{self, Oversight};

fn record(game: Game) -> GameRecord {
    let now = Timestamp::UNIX_EPOCH;
    GameRecord {
        id: Id::new(now, [1; 24]),
        player: Player::anonymous(),
        game,
        origin: Origin::Seed,
        debug: false,
        unlisted: false,
        console: false,
        created_at: now,
        updated_at: now,
    }
}

/// The messages, hints and review of a game, and the solver's word on its rows with one mistaken.
fn all_said(dice: &mut Draws, whole: &Game) -> Vec<Text> {
    let (board, mut said) = (whole.board(), Vec::new());
    let mut record = record(Game::new(*board, *whole.secret()));
    for &next in whole.moves() {
        said.push(views::Game::of(&record).message);
        if dice.below(4) == 0 {
            let strategy = Some(crate::Named(dice.one_of(&Strategy::ALL[..5])));
            let asked = TakeHint { strategy, stages: Some(true), ..TakeHint::default() };
            let hint = asked.advise(&record).unwrap().shown(&record);
            said.extend([hint.note, hint.stages.unwrap().look]);
        }
        record.game.play(next).unwrap();
    }
    if !record.game.status().is_finished() {
        record.game.play(Move::Resign).unwrap();
    }
    said.push(views::Game::of(&record).message);

    let reviewed = views::Review::of(&record).unwrap();
    let kept: Vec<_> = Oversight::all(whole, &review(board, whole.rows())).collect();
    let kept: Vec<(usize, Oversight)> = serde_json::from_value(serde_json::json!(kept)).unwrap();
    let lapses = reviewed.turns.iter().filter_map(|it| it.lapse.clone());
    assert!(lapses.eq(kept.iter().map(|&(turn, it)| it.lapse(whole, turn).unwrap())));
    said.push(reviewed.summary);
    for turn in reviewed.turns {
        said.extend([turn.headline, turn.comment]);
        said.extend(turn.contradicts.map(|it| it.message));
    }

    let mut rows = whole.rows().to_vec();
    rows[0].key_pegs = KeyPegs::default();
    let position = Position { board: *board, rows, skipped_lines: Vec::new() };
    said.push(position.solve(Some(Strategy::Knuth)).unwrap().message);
    said
}

/// Runs of capitals.
fn codes_in(words: &str) -> BTreeSet<&str> {
    words.split(|c: char| !c.is_ascii_uppercase()).filter(|it| it.len() > 1).collect()
}

/// The digits of each number, without its separators.
fn numbers_in(words: &str) -> BTreeSet<String> {
    let is_part = |c: char| c.is_ascii_digit() || ".,'\u{a0}\u{202f}\u{66b}\u{66c}".contains(c);
    let digits = |number: &str| number.matches(|c: char| c.is_ascii_digit()).collect::<String>();
    words.split(|c| !is_part(c)).map(digits).filter(|it| !it.is_empty()).collect()
}

/// A translation may have a word or an ending for a count up to two, and figures where English
/// spells a small one.
fn has_same_facts(english: &str, words: &str) -> bool {
    let (ours, theirs) = (numbers_in(english), numbers_in(words));
    codes_in(english) == codes_in(words)
        && ours.difference(&theirs).all(|it| ["0", "1", "2"].contains(&&**it))
        && theirs.difference(&ours).all(|it| it.len() == 1)
}

#[test]
fn a_changed_fact_is_noticed() {
    let english = "1,296 codes are left in row 3. Try RROO, 0.25 sooner than 1 other.";
    let french = "Rangée 3\u{a0}: 1\u{202f}296 codes. RROO, 0,25 plus tôt qu’un autre.";
    assert!(has_same_facts(english, french));
    for (right, wrong) in [("296", "269"), ("e 3", "e 4"), ("RROO", "RRO"), ("0,25", "0,3")] {
        assert!(!has_same_facts(english, &french.replace(right, wrong)), "{wrong}");
    }
}

#[test]
fn thousands_of_verdicts_hints_and_messages_have_the_same_facts_in_every_language() {
    let sized =
        |pegs, colors| Settings { pegs: Some(pegs), colors: Some(colors), ..Default::default() };
    let marks = Settings { unlimited: Some(true), allow_blank_guesses: Some(true), ..sized(4, 4) };
    let boards = [
        (Settings { max_guesses: Some(4), ..sized(3, 6) }, 150),
        (sized(4, 7), 4),
        (Settings { penalty_limit: Some(30), ..marks.clone() }, 40),
        (marks, 40),
        (Settings { allow_blanks: Some(true), ..sized(3, 3) }, 60),
        (
            Settings {
                symbols: Some("13579".into()),
                allow_duplicates: Some(false),
                ..sized(3, 5)
            },
            60,
        ),
        (Settings { symbols: Some("♠♥♦♣".into()), ..sized(3, 4) }, 60),
    ];
    let (mut dice, mut texts) = (Draws(30), HashMap::new());
    for (settings, games) in boards {
        let board = settings.board().unwrap();
        let all: Vec<_> = board.codes().collect();
        for _ in 0..games {
            let game = random_game(&mut dice, &board, &all);
            texts.extend(all_said(&mut dice, &game).into_iter().map(|it| (it.to_string(), it)));
        }
    }
    assert!(texts.len() > 2000, "{}", texts.len());
    for language in Language::all() {
        for (english, text) in &texts {
            let words = language.try_say(text);
            let is_right = words.as_ref().is_ok_and(|words| has_same_facts(english, words));
            assert!(is_right, "{language:?} has {words:?} for {english:?}");
        }
    }
}
