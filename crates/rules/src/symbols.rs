use std::fmt;
use std::str::FromStr;

use mastermind_words::{Say, Text, say};

/// Two to ten distinct characters that stand for the pegs in place of colours. A character's id is
/// its position, from 1.
///
/// Like a palette they only name the pegs: they change no key peg and no score.
///
/// ```
/// use mastermind_rules::Settings;
///
/// let lock = Settings { pegs: Some(3), symbols: Some("0123456789".into()), ..Settings::default() };
/// assert_eq!(lock.board()?.parse_guess("042")?.ids(), [1, 5, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    // Unused places hold NUL, so that derived equality is right.
    chars: [char; 10],
    len: u8,
}

/// Why some text is not a board's [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum SymbolsError {
    /// There are too few or too many characters.
    Count,
    /// A character cannot be seen by itself, or is `=`, which ends the guess of a row.
    Unusable(char),
    /// Several characters are drawn as one, as in a flag or a skin tone.
    Joined,
    /// A character is listed twice.
    Repeated(char),
    /// The settings have a palette too.
    BesidePalette,
    /// The settings ask for another number of them.
    Length {
        /// The number asked for.
        colors: u8,
        /// The number given.
        count: u8,
    },
}

impl Say for SymbolsError {
    fn say(&self) -> Text {
        let param = "symbols";
        match *self {
            Self::Count => say!("symbols-count", param),
            Self::Unusable(symbol) => {
                say!("symbols-unusable", param, symbol = format!("{symbol:?}"))
            }
            Self::Joined => say!("symbols-joined", param),
            Self::Repeated(symbol) => {
                say!("symbols-repeated", param, symbol = format!("{symbol:?}"))
            }
            Self::BesidePalette => say!("symbols-beside-palette", param),
            Self::Length { colors, count } => say!("symbols-length", param, colors, count),
        }
    }
}

impl Symbols {
    /// The digits 0 to 9.
    pub const DIGITS: Self =
        Self { chars: ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'], len: 10 };

    /// The characters, in order.
    pub fn chars(&self) -> &[char] {
        &self.chars[..usize::from(self.len)]
    }

    /// The character with this id. The blank, 0, has none.
    pub(crate) fn char(&self, id: u8) -> Option<char> {
        self.chars().get(usize::from(id).checked_sub(1)?).copied()
    }

    /// Letter case matters only where it tells two symbols apart.
    pub(crate) fn id(&self, typed: char) -> Option<u8> {
        let chars = || self.chars().iter();
        let similar = || chars().position(|it| it.to_lowercase().eq(typed.to_lowercase()));
        chars().position(|&it| it == typed).or_else(similar).map(|index| index as u8 + 1)
    }

    pub(crate) fn first(mut self, len: u8) -> Self {
        self.chars[usize::from(len)..].fill('\0');
        Self { len, ..self }
    }

    pub(crate) fn are_digits(&self) -> bool {
        self.chars().iter().all(char::is_ascii_digit)
    }
}

/// Refuses an emoji that looks like one symbol and would be taken as several.
pub(crate) fn check_unjoined(text: &str) -> Result<(), SymbolsError> {
    // A flag's halves, the skin tones, the joiner, a keycap, and the tags of a region's flag.
    let joins = |c: char| matches!(u32::from(c), 0x1f1e6..=0x1f1ff | 0x1f3fb..=0x1f3ff | 0x200d | 0x20e3 | 0xe0020..=0xe007f);
    if text.contains(joins) { Err(SymbolsError::Joined) } else { Ok(()) }
}

/// Reads `0123456789` or `ABCDEF`.
impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let mut symbols = Self { chars: ['\0'; 10], len: 0 };
        // A card suit or a heart may come with a selector that only picks how it is drawn.
        for symbol in text.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')) {
            // Debug output spells as `\u{…}` just those characters that have no shape of their own.
            let is_unseen = symbol.escape_debug().len() > 2 || symbol.is_control();
            if is_unseen || symbol.is_whitespace() || symbol == '=' {
                return Err(SymbolsError::Unusable(symbol));
            }
            if symbols.chars().contains(&symbol) {
                return Err(SymbolsError::Repeated(symbol));
            }
            *symbols.chars.get_mut(usize::from(symbols.len)).ok_or(SymbolsError::Count)? = symbol;
            symbols.len += 1;
        }
        if symbols.len < 2 { Err(SymbolsError::Count) } else { Ok(symbols) }
    }
}

/// Writes `0123456789`.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chars().iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}
