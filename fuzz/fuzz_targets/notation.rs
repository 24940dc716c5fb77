//! Any text is a code that reads back the same, or an error that is safe to print.
#![no_main]

use libfuzzer_sys::fuzz_target;
use mastermind_rules::{Palette, Settings};

fuzz_target!(|input: ([u8; 3], &str)| {
    let ([pegs, colors, flags], text) = input;
    if let Err(error) = text.parse::<Palette>() {
        assert!(!error.to_string().contains(char::is_control));
    }
    let settings = Settings {
        pegs: Some(2 + pegs % 7),
        colors: Some(2 + colors % 9),
        allow_duplicates: Some(flags & 1 == 0),
        allow_blanks: Some(flags & 2 != 0),
        allow_blank_guesses: Some(flags & 4 != 0),
        ..Settings::default()
    };
    let Ok(board) = settings.board() else { return };
    match board.parse_guess(text) {
        Ok(code) => assert_eq!(board.parse_guess(&board.letters(code)), Ok(code)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
