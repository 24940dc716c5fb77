//! The signs and words that rows are written with.

use std::sync::LazyLock;

use Lexeme::*;
use mastermind_words::{Phrase, Phrases, word_length};

/// What a sign or a word for a key peg stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Black,
    /// Black in most editions, but it is unclear beside a real black.
    Red,
    White,
    /// The A of `1A2B`.
    A,
    /// Black, except in the notation `1A2B`.
    B,
    Plus,
    Minus,
    /// A hole with no key peg in it.
    Hole,
    /// Code Breaker's mark for a peg that matches nothing.
    Cross,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lexeme {
    Count(u8),
    All,
    Word(Kind),
    Drawn(Kind),
    // These only make sense within a phrase.
    Right,
    Wrong,
    Not,
    And,
    Or,
    Place,
    Misplaced,
    Filler,
    /// What a code is made of.
    Noun,
    /// It stands before a guess, a row's number or key pegs.
    Label(Labelled),
    /// It follows the key pegs in the console's last row of an unlimited game.
    Penalty,
    /// The catalogues give it two meanings.
    Unclear,
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Labelled {
    Guess,
    Turn,
    KeyPegs,
    Title,
}

#[rustfmt::skip]
const SIGNS: &[(Lexeme, &str)] = &[
    (Drawn(Kind::Black), "●⚫⬤✓✔"), (Drawn(Kind::Red), "🔴•"), (Drawn(Kind::White), "○⚪◯◦▼"),
    (Drawn(Kind::Hole), "·➖□"), (Drawn(Kind::Cross), "✗✘"),
    (Drawn(Kind::Plus), "+"), (Drawn(Kind::Minus), "-"),
];

/// What the phrases under each id of `pasted.ftl` stand for.
#[rustfmt::skip]
const IDS: &[(&str, &[Lexeme])] = &[
    ("0", &[Count(0)]), ("1", &[Count(1)]), ("2", &[Count(2)]), ("3", &[Count(3)]),
    ("4", &[Count(4)]), ("5", &[Count(5)]), ("6", &[Count(6)]), ("7", &[Count(7)]),
    ("8", &[Count(8)]), ("all", &[All]),
    ("black", &[Word(Kind::Black)]), ("two-black", &[Count(2), Word(Kind::Black)]),
    ("white", &[Word(Kind::White)]), ("two-white", &[Count(2), Word(Kind::White)]),
    ("cross", &[Word(Kind::Cross)]), ("two-cross", &[Count(2), Word(Kind::Cross)]),
    ("hole", &[Word(Kind::Hole)]), ("two-hole", &[Count(2), Word(Kind::Hole)]),
    ("red", &[Word(Kind::Red)]), ("a", &[Word(Kind::A)]), ("b", &[Word(Kind::B)]),
    ("right", &[Right]), ("wrong", &[Wrong]), ("place", &[Place]), ("not", &[Not]),
    ("well-placed", &[Right, Place]), ("misplaced", &[Misplaced]),
    ("and", &[And]), ("or", &[Or]), ("filler", &[Filler]), ("noun", &[Noun]),
    ("guess", &[Label(Labelled::Guess)]), ("turn", &[Label(Labelled::Turn)]),
    ("answer", &[Label(Labelled::KeyPegs)]), ("title", &[Label(Labelled::Title)]),
    ("penalty", &[Penalty]),
];

static PHRASES: LazyLock<Phrases<&[Lexeme]>> = LazyLock::new(|| Phrases::new(listed_under));

fn listed_under(id: &str) -> Option<&'static [Lexeme]> {
    IDS.iter().find(|it| Some(it.0) == id.strip_prefix("pasted-")).map(|it| it.1)
}

fn phrase(piece: &str) -> Option<Phrase<&'static [Lexeme]>> {
    PHRASES.starting(piece).filter(|&(_, length)| length == piece.len()).map(|it| it.0)
}

/// What a piece means: one lexeme, or a few for a phrase.
pub(crate) fn meaning(piece: &str) -> impl Iterator<Item = Lexeme> + use<> {
    let is_sign = |signs: &str| piece.parse().is_ok_and(|sign: char| signs.contains(sign));
    let (lexeme, more) = match piece.starts_with(char::is_alphabetic).then(|| phrase(piece)) {
        Some(Some(Phrase { meaning: Some([first, more @ ..]), .. })) => (*first, more),
        Some(Some(_)) => (Unclear, &[][..]),
        // A number that starts with 0 is a part of a date or a code.
        _ if is_number(piece) && (piece == "0" || !piece.starts_with('0')) => {
            (piece.parse().map_or(Unknown, Count), &[][..])
        }
        _ => (SIGNS.iter().find(|it| is_sign(it.1)).map_or(Unknown, |it| it.0), &[][..]),
    };
    std::iter::once(lexeme).chain(more.iter().copied())
}

/// The first of those.
pub(crate) fn lexeme(piece: &str) -> Lexeme {
    meaning(piece).next().unwrap_or(Unknown)
}

/// Whether it is a phrase of another language.
pub(crate) fn is_translated(piece: &str) -> bool {
    phrase(piece).is_some_and(|it| !it.is_english)
}

/// The same, or of none.
pub(crate) fn is_foreign(piece: &str) -> bool {
    matches!(lexeme(piece), Unknown | Penalty) || is_translated(piece)
}

/// What each piece of some text means.
pub(crate) fn lexemes(text: &str) -> Vec<Lexeme> {
    pieces(text).into_iter().flat_map(meaning).collect()
}

/// The runs of digits, the phrases, the other words and the signs, without what only parts them.
pub(crate) fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::<&str>::new(), text);
    while let Some(first) = rest.chars().next() {
        let phrase =
            Some(rest).filter(|_| first.is_alphabetic()).and_then(|it| PHRASES.starting(it));
        let end = match (first, phrase) {
            ('0'..='9', _) => rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()),
            (_, Some((_, length))) => length,
            _ if first.is_alphabetic() => word_length(rest),
            _ => first.len_utf8(),
        };
        let follows_word = text[..text.len() - rest.len()].ends_with(char::is_alphanumeric);
        let piece;
        (piece, rest) = rest.split_at(end);
        // The Spanish "y" is also a peg, as in a guess that is one too long.
        let may_be_peg = |piece: &str| piece.len() == 1 && !is_number(piece);
        let joins = phrase.is_some_and(|it| it.0.meaning == Some(&[And]))
            && !(may_be_peg(piece)
                && (rest.is_empty() || pieces.last().is_none_or(|it| may_be_peg(it))));
        match first {
            '.' if rest.starts_with(|c: char| c.is_ascii_digit()) => pieces.push(piece),
            '-' if follows_word && rest.starts_with(char::is_alphabetic) => {}
            _ if joins || first.is_whitespace() || ",;:|/=&._()[]{}\"'`“”‘’".contains(first) =>
                {}
            _ => pieces.push(piece),
        }
    }
    pieces
}

pub(crate) fn is_number(piece: &str) -> bool {
    !piece.is_empty() && piece.bytes().all(|byte| byte.is_ascii_digit())
}

/// The lexemes with each phrase, such as "correct but wrongly placed", as one word. "Correct"
/// alone says nothing of the place, so it stays unless words about the place follow.
pub(crate) fn folded(lexemes: &[Lexeme]) -> Vec<Lexeme> {
    let mut tokens = Vec::new();
    for &lexeme in lexemes.iter().filter(|it| !matches!(it, Filler | Noun)) {
        tokens.push(lexeme);
        let (length, kind) = match tokens[..] {
            [.., Not, Right, Place] => (3, Kind::White),
            [.., Not | Wrong, Place] => (2, Kind::White),
            [.., Right, Place] => (2, Kind::Black),
            [.., Place] => (1, Kind::Black),
            [.., Misplaced] => (1, Kind::White),
            _ => continue,
        };
        tokens.truncate(tokens.len() - length);
        tokens.pop_if(|token| *token == Right);
        tokens.push(Word(kind));
    }
    tokens
}

#[test]
fn no_language_gives_a_phrase_a_second_meaning() {
    use mastermind_words::Language;

    let mut wrong = Vec::new();
    for (id, text) in Language::all().flat_map(Language::pasted) {
        let Some(meant) = listed_under(id) else { continue };
        let Phrase { meaning: read, is_english } = phrase(text).expect(text);
        // English words in a row are read one by one, and a letter alone may be a peg.
        let words = || text.split(' ');
        let is_taken = !is_english
            && ((!words().any(is_foreign) && !words().flat_map(meaning).eq(meant.iter().copied()))
                || (text.len() == 1 && meant != [And])
                || text.chars().all(|c| "bwr".contains(c)));
        if read != Some(meant) || is_taken {
            wrong.push((id, text));
        }
    }
    assert_eq!(wrong, []);
}
