//! Key pegs as people type them.

use anyhow::{Context, Result};
use mastermind_rules::KeyPegs;

/// Reads `1,2`, `1 2`, `12`, `1b2w`, `1 black and 2 white`, `bww` or `none`.
pub(super) fn parse(text: &str, pegs: u8) -> Result<KeyPegs> {
    let text = text.to_lowercase();
    let words = words(&text);
    let key_pegs = match words[..] {
        _ if text.starts_with('-') || text.contains('.') => None,
        ["0" | "none" | "nothing"] => Some(KeyPegs::default()),
        // Any other number alone could be of either kind.
        [all] if all.parse() == Ok(pegs) => Some(KeyPegs { black: pegs, white: 0 }),
        [both] if both.len() == 2 && is_number(both) => bare(&both[..1], &both[1..]),
        [black, white] if is_number(black) && is_number(white) => bare(black, white),
        _ => labelled(&words),
    };
    key_pegs.context("give the key pegs as BLACK,WHITE, such as 1,2")
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of digits and the runs of letters.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let word;
            (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word);
        }
    }
    words.retain(|&word| word != "and");
    words
}

fn bare(black: &str, white: &str) -> Option<KeyPegs> {
    Some(KeyPegs { black: black.parse().ok()?, white: white.parse().ok()? })
}

/// Each kind follows its count, or stands once for each key peg.
fn labelled(words: &[&str]) -> Option<KeyPegs> {
    let (mut black, mut white, mut count) = (0, 0, None);
    for &word in words {
        match word {
            "b" | "black" | "blacks" | "bull" | "bulls" => black += count.take().unwrap_or(1),
            "w" | "white" | "whites" | "c" | "cow" | "cows" => white += count.take().unwrap_or(1),
            _ if count.is_some() => return None,
            _ if word.chars().all(|c| c == 'b' || c == 'w') => {
                black += word.matches('b').count();
                white += word.matches('w').count();
            }
            _ => count = Some(word.parse::<u8>().ok()?.into()),
        }
    }
    let key_pegs = KeyPegs { black: black.try_into().ok()?, white: white.try_into().ok()? };
    (count.is_none() && !words.is_empty()).then_some(key_pegs)
}

#[test]
fn key_pegs_are_read_as_people_type_them() {
    let read = |text| parse(text, 4).ok().map(|KeyPegs { black, white }| (black, white));
    for text in ["1,2", "1 2", "1/2", "(1, 2)", "12", "1b2w", "2W 1B", "bww", "1 bull, 2 cows"] {
        assert_eq!(read(text), Some((1, 2)), "{text}");
    }
    assert_eq!(read("1 black and 2 white"), Some((1, 2)));
    assert_eq!([read("none"), read("2w"), read("4")], [Some((0, 0)), Some((0, 2)), Some((4, 0))]);
    for text in ["", "2", "1,2,3", "1122", "-1,2", "1.5", "b1w2", "1 red", "999,0", "é1"] {
        assert_eq!(read(text), None, "{text}");
    }
}
