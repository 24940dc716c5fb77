use mastermind_explain::explain;
use mastermind_rows::parse_rows;
use mastermind_rules::{Board, Palette, Preset};

use crate::positions::{Positions, board, lock};

fn texts(board: &Board, rows: &str) -> Vec<String> {
    let explanation = explain(board, &parse_rows(board, rows).unwrap().rows);
    explanation.reading().into_iter().map(|(_, step)| step.text.to_string()).collect()
}

#[test]
fn every_text_is_made_of_whole_sentences_and_names_its_rows() {
    let boxed = board(4, 6, |it| it.palette = Some(Palette::BOXED.into()));
    let holes = board(4, 4, |it| it.allow_blank_guesses = Some(true));
    for board in [boxed, holes, lock(), Preset::Unique.board(), Preset::Blanks.board()] {
        let mut positions = Positions(5);
        for explanation in (0..200).map(|_| explain(&board, &positions.any(&board))) {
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

#[test]
fn sentences_use_the_words_of_their_board() {
    assert_eq!(
        texts(&Preset::Classic.board(), "RROO=0,0"),
        ["Row 1 earned no key pegs, so the code has no red or orange."]
    );
    assert_eq!(
        texts(&Preset::Bulls.board(), "0123=0,0"),
        ["Row 1 earned no bulls or cows, so the code has no 0, 1, 2 or 3."]
    );
}
