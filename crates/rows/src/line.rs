//! Cuts one line into its number, its guess and its key pegs.

use std::ops::Range;

use mastermind_rules::text::separates;
use mastermind_rules::{Board, Code, CodeError};
use mastermind_words::word_length;

use crate::error::LINE_BYTES;
use crate::keys::{Form, KeyReader, Keys, unclear};
use crate::words::{Labelled, Lexeme, is_number, lexeme, lexemes};
use crate::{KeyPegsError, RowError};

#[derive(Clone, Copy)]
pub(crate) struct WrittenRow {
    /// Its number, if that is marked as one: `3.`, `3)`, `3:`, or a 3 before drawn pegs.
    pub(crate) turn: Option<u16>,
    pub(crate) guess: Code,
    pub(crate) keys: Keys,
    /// It is laid out as the console or a tool's reply has it.
    pub(crate) is_printed: bool,
}

/// Reads text that is [`plain`](Board::plain) and trimmed.
#[derive(Clone, Copy)]
pub(crate) struct LineReader {
    /// It allows repeats.
    pub(crate) board: Board,
    pub(crate) keys: KeyReader,
}

impl LineReader {
    pub(crate) fn new(board: &Board, uses_a: bool) -> Self {
        Self { board: board.with_repeats(), keys: KeyReader { pegs: board.pegs(), uses_a } }
    }

    pub(crate) fn read(&self, line: &str) -> Result<WrittenRow, RowError> {
        if line.len() > LINE_BYTES {
            return Err(RowError::TooLong);
        }
        let text = self.undecorated(line);
        let label = line[..line.len() - text.len()].trim_end();
        let whole = self.unnumbered(text).and_then(|row| {
            // "They are RRBB, BBWW" lists codes.
            let next = self
                .first_code(text)
                .ok()
                .and_then(|it| self.items(it.1).next().map(|at| &it.1[at]));
            let is_list = next.is_some_and(|next| {
                next.len() == row.guess.ids().len()
                    && next.chars().all(|c| self.is_peg(&c.to_string()))
            });
            if is_list && label.contains(char::is_alphabetic) {
                Err(RowError::Ambiguous)
            } else {
                Ok(row)
            }
        });
        let Some((turn, is_marked, rest)) = self.numbered(text) else { return whole };
        if is_marked {
            // In `682: …` the number is the guess.
            let is_guess = matches!(whole, Ok(_) | Err(RowError::KeyPegs(_))) && !is_drawn(rest);
            let keys = rest.split_once("  ").map_or(Vec::new(), |(_, keys)| lexemes(keys));
            let is_printed = is_drawn(rest) || matches!(keys[..], [Lexeme::Word(_), _, _, _]);
            return match self.unnumbered(rest) {
                Ok(row) => Ok(WrittenRow { turn: Some(turn), is_printed, ..row }),
                Err(_) if is_guess || text.starts_with('0') || turn >= 100 => whole,
                Err(RowError::NoGuess) if label.is_empty() && turn > 9 => whole,
                Err(error) => Err(error),
            };
        }
        // A bare number could also be a peg too many, unless a word or a bracket sets it apart.
        let is_code =
            |text: &str| self.items(text).next().is_some_and(|it| self.code(&text[it]).is_ok());
        let is_named = label.ends_with(|c: char| c.is_alphabetic() || c == '#') && !is_code(text);
        let is_of_guess = lexemes(label).last() == Some(&Lexeme::Label(Labelled::Guess));
        let is_apart = text[..text.len() - rest.len()].contains(['[', '(', '{']) && !is_code(text);
        if is_apart || (is_named && !(is_of_guess && text.contains([':', '=']))) {
            return self.unnumbered(rest);
        }
        if !is_named
            && (rest.contains('=') || (!is_code(rest) && rest.starts_with(char::is_numeric)))
        {
            return whole;
        }
        match (whole, self.unnumbered(rest)) {
            (Ok(_), Ok(_)) => Err(RowError::Ambiguous),
            (Ok(row), _) | (_, Ok(row)) => Ok(row),
            (Err(_), Err(error @ RowError::KeyPegs(_))) | (Err(error), _) => Err(error),
        }
    }

    fn unnumbered(&self, text: &str) -> Result<WrittenRow, RowError> {
        let row = |guess, keys| WrittenRow { turn: None, guess, keys, is_printed: false };
        if let Some((head, tail)) = text.split_once('=') {
            // In `RGBY B=1 W=2` the first = belongs to the key pegs.
            let guess = self.code(head);
            if guess.is_ok() || !(tail.contains('=') || is_drawn(text)) {
                return Ok(row(guess?, self.keys.read(tail.strip_prefix('>').unwrap_or(tail))?));
            }
        }
        if let Some((letters, tail)) = drawn(text) {
            let guess = self.code(&letters)?;
            // The console spells a secret beside its pegs, and "red red white white" is no answer.
            if self.code(tail) == Ok(guess) {
                return Err(KeyPegsError::Missing.into());
            }
            return Ok(row(guess, self.keys.read(tail)?));
        }
        let (guess, tail) = self.first_code(text).map_err(|error| self.blame(text, error))?;
        Ok(row(guess, self.keys_after_gap(text, text.len() - tail.len())?))
    }

    /// Text that was never meant as a guess has no wrong peg.
    fn blame(&self, text: &str, error: CodeError) -> RowError {
        let items = || self.items(text).take(self.board.pegs().into()).map(|item| &text[item]);
        let pegs = items().filter(|it| self.is_peg(it) || self.board.read_text(it).is_ok()).count();
        let is_meant = pegs * 2 > items().count().max(2)
            || items().next().is_some_and(|first| self.is_nearly_code(first, true));
        // "0 bulls" and "1 2" start with pegs too.
        let is_keys = text.starts_with(char::is_numeric)
            && self.keys.read(text).is_ok_and(|keys| keys.form != Form::Lone);
        if is_meant && !is_keys { error.into() } else { RowError::NoGuess }
    }

    pub(crate) fn code(&self, text: &str) -> Result<Code, CodeError> {
        self.board.parse_guess(text)
    }

    /// The first guess anywhere in the text, and what follows.
    pub(crate) fn any_code<'a>(&self, text: &'a str) -> Option<(Code, &'a str)> {
        self.items(text).find_map(|item| self.first_code(&text[item.start..]).ok())
    }

    /// The guess that starts the text, and what follows.
    pub(crate) fn first_code<'a>(&self, text: &'a str) -> Result<(Code, &'a str), CodeError> {
        let (pegs, mut ids) = (usize::from(self.board.pegs()), Vec::new());
        for (Range { start, end }, before) in self.items(text).zip(0..pegs) {
            let is_count = matches!(lexeme(&text[start..end]), Lexeme::Count(_) | Lexeme::All);
            // Every item must hold as many pegs as the first. Otherwise `324,1,0`, whose leading
            // zero a spreadsheet dropped, would be read as 3241 and 0.
            let each = ids.len().checked_div(before);
            match self.board.read_text(&text[..end]) {
                Ok(longer) if each.is_none_or(|each| longer.len() == ids.len() + each) => {
                    ids = longer
                }
                Err(_) if text[..start].contains(':') => break,
                Err(_) if is_count && !is_number(&text[start..end]) => break,
                Err(error) if each.is_none_or(|each| each == 1) => return Err(error),
                _ => break,
            }
            if ids.len() >= pegs {
                return Ok((self.board.guess(&ids)?, &text[end..]));
            }
        }
        Ok((self.board.guess(&ids)?, ""))
    }

    /// The key pegs of a row that has no `=`, where the gap after its guess's `end` may mislead.
    fn keys_after_gap(&self, row: &str, end: usize) -> Result<Keys, RowError> {
        let tail = &row[end..];
        let text = tail.trim_start_matches(|c: char| c != '-' && (separates(c) || c == ':'));
        let gap = &tail[..tail.len() - text.len()];
        let arrow = ["->", "→", "—"].into_iter().find_map(|arrow| text.strip_prefix(arrow));
        let after_dash = text.strip_prefix('-').filter(|it| gap.is_empty() || it.starts_with(' '));
        let keys = match (arrow, after_dash.map(|it| self.keys.read(it)), self.keys.read(text)) {
            (Some(text), ..) => return Ok(self.keys.read(text)?),
            (_, Some(Ok(keys)), Ok(other)) if keys.key_pegs != other.key_pegs => {
                return Err(RowError::Ambiguous);
            }
            (_, Some(Ok(keys)), _) | (_, _, Ok(keys)) => keys,
            (_, Some(Err(error)), _) | (_, _, Err(error)) => return Err(error.into()),
        };
        // Of a guess in several items, the last may be a count and the next may be a peg.
        let last = self.items(&row[..end]).skip(1).last().filter(|_| !gap.contains(':'));
        let is_unsure = last.is_some_and(|last| match keys.form {
            Form::Lone => true,
            _ if text.len() == 1 => self.board.parse_peg(text).is_ok(),
            _ => {
                (gap == " " && text.starts_with(char::is_alphabetic))
                    && is_number(&row[last.clone()])
                    && self.keys.read(&row[last.start..]).is_ok()
            }
        });
        // A spreadsheet turns 04 into 4, and leaves a cell empty for 0.
        let cells = tail.matches([',', ';', '\t']).count();
        if keys.form == Form::Lone && cells > usize::from(keys.key_pegs.black == 0) {
            return Err(unclear(text).into());
        }
        if is_unsure { Err(RowError::Ambiguous) } else { Ok(keys) }
    }

    pub(crate) fn is_gap(&self, c: char) -> bool {
        (separates(c) || ":=→—+".contains(c)) && !self.board.is_own_char(c)
    }

    /// Where each item of the text is. A full stop is no part of it, unless it could be a hole.
    pub(crate) fn items(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let is_stop = |c| ".?!".contains(c) && !self.is_hole(c) && !self.board.is_own_char(c);
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = at + text[at..].find(|c| !self.is_gap(c))?;
            at = text[start..].find(|c| self.is_gap(c)).map_or(text.len(), |length| start + length);
            Some(start..text[..at].trim_end_matches(is_stop).len().max(start))
        })
        .filter(|item| !item.is_empty())
    }

    pub(crate) fn is_hole(&self, c: char) -> bool {
        "._".contains(c) && (self.board.allow_blanks() || self.board.allow_blank_guesses())
    }

    /// The number that starts the text, whether it is marked as a row's, and the undecorated rest.
    pub(crate) fn numbered<'a>(&self, text: &'a str) -> Option<(u16, bool, &'a str)> {
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let turn = text[..text.len() - after.len()].parse().ok()?;
        // As in 第3行.
        let (word, rest) = after.split_at(word_length(after));
        let is_labelled = lexeme(word) == Lexeme::Label(Labelled::Turn);
        let after = if is_labelled { rest } else { after };
        let gap =
            after.strip_prefix(" :").unwrap_or(after).trim_start_matches(['.', ')', ']', ':']);
        let is_marked = gap.len() < after.len();
        let rest = self.undecorated(gap.trim_start());
        let is_gap = |c: char| c.is_whitespace() || (!is_marked && ",;|\"".contains(c));
        // In "815 and 372: nothing" it is a guess.
        let is_guess = turn >= 100 && !is_marked && self.first_code(text).is_ok();
        let is_number = (1..=Board::GUESS_CEILING).contains(&turn)
            && (!is_guess || is_drawn(rest))
            && (is_labelled || gap.starts_with(is_gap))
            && !rest.is_empty();
        is_number.then_some((turn, is_marked || is_drawn(rest), rest))
    }
}

/// The letters of pegs as the console draws them, `[R] [G] [.]`, and what follows them.
fn drawn(mut text: &str) -> Option<(String, &str)> {
    let mut letters = Vec::new();
    let mut chars = text.chars();
    while let (Some('['), Some(letter), Some(']')) = (chars.next(), chars.next(), chars.next()) {
        letters.push(letter.to_string());
        text = chars.as_str().trim_start();
        chars = text.chars();
    }
    // A list in which only some pegs have one letter, such as `[R] [G] [10]`, is ordinary text.
    (letters.len() > 1 && !text.starts_with(['[', ','])).then(|| (letters.join(" "), text))
}

pub(crate) fn is_drawn(text: &str) -> bool {
    drawn(text).is_some()
}
