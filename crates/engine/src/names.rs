//! Names that people type.

use mastermind_words::say;
use unicode_normalization::char::is_combining_mark;

use crate::record::Player;
use crate::{Error, Result};

pub const MAX_LENGTH: usize = 24;

/// Besides control characters: those that are invisible, or that reorder the text around them.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Up to three accents count with their letter, and Hangul's sounds with their syllable, however
/// the keyboard sent them. The tables for composing them would be a tenth of the page's engine.
fn length(name: &str) -> usize {
    let joins = |c: char| is_combining_mark(c) || matches!(c, '\u{1160}'..='\u{11ff}');
    let chars: Vec<_> = name.chars().collect();
    chars.chunk_by(|_, &next| joins(next)).map(|letter| letter.len().div_ceil(4)).sum()
}

/// The name without hidden characters and extra spaces. It may be empty.
fn clean(param: &str, typed: &str) -> Result<String> {
    let shown: String = typed.chars().filter(|&c| c.is_whitespace() || !is_hidden(c)).collect();
    let name = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    if length(&name) > MAX_LENGTH {
        let message = say!("argument-too-long", param = param.to_owned(), most = MAX_LENGTH);
        return Err(Error::invalid(param, message));
    }
    Ok(name)
}

pub fn required(param: &str, typed: &str) -> Result<String> {
    let name = clean(param, typed)?;
    if Player::guest(&name).is_nameless() {
        Err(Error::invalid(param, say!("argument-empty", param = param.to_owned())))
    } else {
        Ok(name)
    }
}

/// A player's name as the service would keep it.
pub fn shown_name(typed: &str) -> Result<String> {
    required("a name", typed)
}

pub fn guest(typed: Option<&str>) -> Result<Player> {
    let guest = Player::guest(&clean("player", typed.unwrap_or_default())?);
    Ok(if guest.is_nameless() { Player::anonymous() } else { guest })
}

#[test]
fn a_name_is_as_long_in_every_unicode_form() {
    use unicode_normalization::UnicodeNormalization;

    for letter in (' '..='\u{ffff}').map(String::from) {
        let composed: String = letter.nfc().collect();
        assert!(length(&letter.nfd().collect::<String>()) <= composed.chars().count(), "{letter}");
    }
    assert_eq!(length("Zoe\u{308} \u{1112}\u{1161}\u{11ab}"), 5);
    assert!(required("name", &format!("a{}", "\u{308}".repeat(100))).is_err());
}
