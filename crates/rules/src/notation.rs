//! Codes as people write them.

use crate::color::LABELS;
use crate::text::{items, separates, without_emphasis};
use crate::{Board, Code, CodeError, Color, Symbols, answer};

const BLANKS: [&str; 8] = [".", "_", "-", "0", "e", "empty", "blank", "none"];

impl Board {
    /// Reads a guess written as names, letters, numbers or emoji, in any letter case:
    /// `Red Blue Green Black`, `rojo azul`, `rgby`, `1453` or `[r, 4, blue, Y]`. A board with [`Symbols`] reads
    /// those alone. Of text with `<guess>…</guess>` or `\boxed{…}` in it, the last of those is read.
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        self.guess(&self.read_code(text)?)
    }

    /// Reads a secret, written as for [`parse_guess`](Self::parse_guess).
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        self.code(&self.read_code(text)?)
    }

    /// The id of one peg written as a name, a letter or a number, or as one of the board's
    /// [`Symbols`]. The blank is 0.
    pub fn parse_peg(&self, item: &str) -> Result<u8, CodeError> {
        self.peg_id(self.plain(item).trim()).ok_or_else(|| self.unknown(item.trim()))
    }

    /// A code as letters, such as `RGB.`, or as the board's [`Symbols`].
    pub fn letters(&self, code: Code) -> String {
        code.ids().iter().map(|&id| self.letter(id)).collect()
    }

    pub(crate) fn read_code(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        self.read_text(&self.plain(text)).or_else(|error| match answer::last_marked(text) {
            Some(marked) => self.read_text(&self.plain(&marked)),
            None => Err(error),
        })
    }

    /// The text with full-width and Arabic signs as ASCII, and without Markdown's emphasis or what only picks
    /// how an emoji is drawn.
    pub fn plain(&self, text: &str) -> String {
        let plain = |c: char| match c {
            _ if self.is_own_char(c) => Some(c),
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
            '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')),
            // Marks of direction, which come with text from right to left.
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}' => None,
            '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
                char::from_digit(u32::from(c) % 16, 10)
            }
            '\u{61b}' => Some(';'),
            '\u{61f}' => Some('?'),
            '、' | '\u{60c}' => Some(','),
            '。' => Some('.'),
            '【' => Some('['),
            '】' => Some(']'),
            '−' | '–' => Some('-'),
            // Spaces of no width, which come with text that is copied from a page.
            '\u{feff}' | '\u{200b}' => Some(' '),
            _ => Some(c),
        };
        let is_mark = |&mark: &char| !self.is_own_char(mark) && (mark == '*' || !self.has_holes());
        let text = text.chars().filter_map(plain).collect();
        ['*', '_'].into_iter().filter(is_mark).fold(text, without_emphasis)
    }

    /// Whether it is one of the board's [`Symbols`], and so no punctuation.
    pub fn is_own_char(&self, c: char) -> bool {
        self.symbols().is_some_and(|symbols| symbols.chars().contains(&c))
    }

    fn peg_id(&self, item: &str) -> Option<u8> {
        let is_blank = BLANKS.iter().any(|blank| item.eq_ignore_ascii_case(blank));
        if let Some(symbols) = self.symbols() {
            // Neither 0 nor e is a blank here: beside digits or letters it would be a slip.
            let is_blank = is_blank && self.has_holes() && !matches!(item, "0" | "e" | "E");
            let own = item.parse().ok().and_then(|typed| symbols.id(typed));
            own.or(is_blank.then_some(0))
        } else if is_blank {
            Some(0)
        } else if item.bytes().all(|byte| byte.is_ascii_digit()) {
            item.parse().ok().filter(|&id| id <= self.colors())
        } else {
            Color::from_name(item).and_then(|color| self.palette()?.id(color))
        }
    }

    fn read_peg(&self, item: &str) -> Result<u8, CodeError> {
        self.peg_id(item).ok_or_else(|| self.unknown(item))
    }

    pub(crate) fn unknown(&self, item: &str) -> CodeError {
        CodeError::Unknown { item: item.to_owned(), alphabet: self.alphabet }
    }

    /// The ids of any number of pegs, from text that is [`plain`](Self::plain).
    pub fn read_text(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        if let Some(symbols) = self.symbols() {
            return self.read_symbols(symbols, text);
        }
        let items = items(text);
        // Groups of one length, as in `rr bb`, cannot be words between pegs, as in `red or blue`.
        let is_group = |item: &&str| {
            item.chars().count() == items[0].chars().count()
                && self.peg_id(item).is_none()
                && self.read_chars(item).is_ok()
        };
        let ids = match items[..] {
            [run] => self.read_run(run),
            _ if items.iter().all(is_group) => self.read_chars(&items.concat()),
            _ => items.iter().map(|item| self.read_peg(item)).collect(),
        };
        ids.or_else(|error| self.read_labels(text).unwrap_or(Err(error)))
    }

    /// Colours in another language, if it starts with one. They mix with no letters, since the
    /// Spanish for "and" is yellow's.
    fn read_labels(&self, mut text: &str) -> Option<Result<Vec<u8>, CodeError>> {
        let (mut ids, mut is_english) = (Vec::new(), true);
        while let Some(start) = text.find(|c| !separates(c)) {
            text = &text[start..];
            let Some((label, length)) = LABELS.starting(text) else {
                ids.push(Err(self.unknown(text.split(separates).next()?)));
                break;
            };
            let id = label.meaning.and_then(|it| it.map_or(Some(0), |it| self.palette()?.id(it)));
            ids.push(id.ok_or_else(|| self.unknown(&text[..length])));
            (text, is_english) = (&text[length..], is_english && label.is_english);
        }
        (!is_english).then(|| ids.into_iter().collect())
    }

    fn read_symbols(&self, symbols: &Symbols, text: &str) -> Result<Vec<u8>, CodeError> {
        let mut ids = Vec::new();
        for item in text.split(|c| separates(c) && symbols.id(c).is_none()) {
            match (self.read_chars(item), self.peg_id(item)) {
                (Err(_), Some(blank)) => ids.push(blank),
                (pegs, _) => ids.extend(pegs?),
            }
        }
        Ok(ids)
    }

    fn read_chars(&self, run: &str) -> Result<Vec<u8>, CodeError> {
        run.chars().map(|peg| self.read_peg(peg.encode_utf8(&mut [0; 4]))).collect()
    }

    /// With no separator each character is a peg, unless the whole is plainly a word.
    fn read_run(&self, run: &str) -> Result<Vec<u8>, CodeError> {
        let pegs = self.read_chars(run);
        let is_stray = |peg: &char| self.peg_id(peg.encode_utf8(&mut [0; 4])).is_none();
        let is_word = match Color::from_name(run) {
            // BROWN and GREY are also the letters of codes, which exports hold.
            Some(Color::Brown | Color::Grey) => {
                !pegs.as_ref().is_ok_and(|ids| self.guess(ids).is_ok())
            }
            Some(_) => true,
            None => run.chars().filter(is_stray).count() * 2 > run.chars().count(),
        };
        if is_word && !run.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(vec![self.read_peg(run)?]);
        }
        pegs
    }
}
