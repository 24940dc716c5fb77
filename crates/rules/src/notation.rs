//! Codes as people write them.

use crate::{Board, Code, CodeError, Color};

const BLANKS: [&str; 8] = [".", "_", "-", "0", "e", "empty", "blank", "none"];

impl Board {
    /// Reads a guess written as names, letters or numbers, in any letter case:
    /// `Red Blue Green Black`, `rgby`, `1453` or `[r, 4, blue, Y]`.
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        self.guess(&self.read_text(text)?)
    }

    /// Reads a secret, written as for [`parse_guess`](Self::parse_guess).
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        self.code(&self.read_text(text)?)
    }

    /// The id of one peg written as a name, a letter or a number. The blank is 0.
    pub fn parse_peg(&self, item: &str) -> Result<u8, CodeError> {
        let item = item.trim();
        let id = if BLANKS.iter().any(|blank| item.eq_ignore_ascii_case(blank)) {
            Some(0)
        } else if item.bytes().all(|byte| byte.is_ascii_digit()) {
            item.parse().ok().filter(|&id| id <= self.colors())
        } else {
            Color::from_name(item).and_then(|color| self.palette.id(color))
        };
        id.ok_or_else(|| CodeError::UnknownColor { item: item.to_owned(), palette: self.palette })
    }

    /// A code as letters, such as `RGB.`.
    pub fn letters(&self, code: Code) -> String {
        code.ids().iter().map(|&id| self.palette.letter(id)).collect()
    }

    fn read_text(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        match items(text)[..] {
            [run] => self.read_run(run),
            ref items => items.iter().map(|item| self.parse_peg(item)).collect(),
        }
    }

    /// With no separator each character is a peg, unless the whole is plainly a word.
    fn read_run(&self, run: &str) -> Result<Vec<u8>, CodeError> {
        let pegs = || run.chars().map(|peg| self.parse_peg(peg.encode_utf8(&mut [0; 4])));
        let strays = pegs().filter(Result::is_err).count();
        let is_word = Color::from_name(run).is_some() || strays * 2 > run.chars().count();
        if is_word && !run.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(vec![self.parse_peg(run)?]);
        }
        pegs().collect()
    }
}

/// Splits text at separators. Brackets and quotes count as such, which drops them.
pub(crate) fn items(text: &str) -> Vec<&str> {
    let separates =
        |c: char| c.is_whitespace() || ",;|/-[](){}\"'`“”‘’\u{feff}\u{200b}".contains(c);
    text.split(separates).filter(|item| !item.is_empty()).collect()
}

/// Quotes what a user wrote, short and without control characters, for an error message.
pub(crate) fn quoted(item: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = item.chars().take(SHOWN).collect();
    format!("{shown:?}{}", if shown.len() < item.len() { "…" } else { "" })
}
