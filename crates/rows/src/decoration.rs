//! Decoration is whatever has no guess, no count and no word for key pegs. Nothing else is ever
//! passed over, be it a whole line, the start of one or an aside.

use mastermind_rules::Color;

use crate::keys::KeyReader;
use crate::line::{LineReader, is_drawn};
use crate::words::Lexeme::{Count, Drawn, Label, Misplaced, Noun, Place, Right, Word, Wrong};
use crate::words::{
    Kind, Labelled, Lexeme, is_foreign, is_number, is_translated, lexeme, meaning, pieces,
};

impl KeyReader {
    /// Whether the text has a count or a word for key pegs.
    pub(crate) fn is_mentioned(self, text: &str) -> bool {
        // One word of another language is more likely a name, or English: Mr Schwarz, film noir.
        let pieces = pieces(text);
        let is_english = pieces.iter().filter(|it| is_translated(it)).count() < 2;
        let read = |piece| meaning(if is_english && is_translated(piece) { "" } else { piece });
        let lexemes: Vec<_> = pieces.into_iter().flat_map(read).collect();
        let tells = |(at, lexeme): (usize, &Lexeme)| match (&lexemes[..at], &lexemes[at..]) {
            // "Puzzle 2", "the 3 digit code" and "the right code" tell of no row.
            ([.., Label(Labelled::Title)], [Count(_), ..]) => false,
            (_, [Count(count), Noun, Noun | Label(_), ..]) if *count == self.pegs => false,
            (_, [Right, Noun | Label(_) | Count(_), ..]) => false,
            ([.., Label(_)], [Count(_), ..]) => true,
            (_, [Count(count), ..]) => *count <= self.pegs,
            (_, [Word(Kind::A) | Drawn(Kind::Plus | Kind::Minus | Kind::Hole), ..]) => false,
            _ => matches!(
                lexeme,
                Word(_) | Drawn(_) | Right | Wrong | Place | Misplaced | Lexeme::Unclear
            ),
        };
        lexemes.iter().enumerate().any(tells)
    }
}

impl LineReader {
    /// Whether a whole line is decoration.
    pub(crate) fn is_decoration(&self, line: &str) -> bool {
        let text = line.trim_start_matches(|c| self.is_ornament(c));
        // Later in a line, a word or a date is too often like a guess.
        let is_slip = |(index, item): (usize, &str)| {
            (index == 0 || !(item.contains(char::is_lowercase) || is_number(item)))
                && self.is_nearly_code(item, false)
        };
        let last = line.rsplit(|c: char| c.is_whitespace() || ",;|:=".contains(c)).next();
        let last = last.filter(|&last| {
            last == text || !is_translated(last.trim_matches(|c: char| !c.is_alphanumeric()))
        });
        !(self.keys.is_mentioned(text)
            || last.is_some_and(|last| last.len() > 1 && self.keys.read(last).is_ok())
            || self.items(text).map(|item| &text[item]).enumerate().any(is_slip)
            || self.any_code(line).is_some())
    }

    /// The text from where its number or its guess may start: without bullets and labels.
    pub(crate) fn undecorated<'a>(&self, mut text: &'a str) -> &'a str {
        while let Some(first) = text.chars().next().filter(|_| !is_drawn(text)) {
            let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            text = match &text[word.len()..] {
                _ if self.is_ornament(first) => &text[first.len_utf8()..],
                rest if !word.is_empty() && self.is_idle(word, text) => rest,
                _ => break,
            };
        }
        text
    }

    fn is_idle(&self, word: &str, text: &str) -> bool {
        let next = text[word.len()..].chars().next().unwrap_or(' ');
        match lexeme(word) {
            Label(_) if is_capitalised(word) => true,
            _ if self.first_code(text).is_ok() || self.is_peg(word) => false,
            Label(_) | Noun | Lexeme::Filler => true,
            other
                if other == Lexeme::And
                    || (is_foreign(word) && (is_capitalised(word) || !is_translated(word))) =>
            {
                !self.keys.is_mentioned(word)
                    && (self.is_gap(next) || ".!?".contains(next))
                    && next != '='
                    && !self.is_nearly_code(word, true)
            }
            _ => false,
        }
    }

    fn is_ornament(&self, c: char) -> bool {
        // A model's marks open with these, and a terminal's colours.
        !(c.is_alphanumeric()
            || "<\\\u{1b}".contains(c)
            || self.is_hole(c)
            || self.is_peg(&c.to_string()))
    }

    /// Whether it names a peg of this board, or a colour that the board lacks.
    pub(crate) fn is_peg(&self, item: &str) -> bool {
        match self.board.symbols() {
            Some(_) => self.board.parse_peg(item).is_ok_and(|id| id > 0),
            None if Color::from_name(item).is_some() => true,
            // "Rose" may be a player.
            None => {
                !is_capitalised(item)
                    && Color::from_label(item).is_some_and(|it| {
                        self.board.palette().is_some_and(|own| own.id(it).is_some())
                    })
            }
        }
    }

    /// Whether an item is a guess but for a slip: on this board, or `on_any`.
    pub(crate) fn is_nearly_code(&self, item: &str, on_any: bool) -> bool {
        let (length, pegs) = (item.chars().count(), usize::from(self.board.pegs()));
        let is_stray = |&c: &char| {
            let is_elsewhere = on_any && (c.is_ascii_digit() || self.is_peg(&c.to_string()));
            !is_elsewhere
                && !self.is_hole(c)
                && self.board.parse_peg(&c.to_string()).unwrap_or(0) == 0
        };
        if is_capitalised(item) || length + 1 < pegs {
            return false;
        }
        let strays = item.chars().filter(is_stray).count();
        (strays <= usize::from(length >= pegs) && length - strays > 1)
            || (on_any && length == pegs && item.chars().all(char::is_uppercase))
    }
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase)
}
