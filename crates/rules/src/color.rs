use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use mastermind_words::{Phrases, Say, Text, say};
use strum::{IntoStaticStr, VariantArray};

use crate::Choice;
use crate::text::{items, quoted};

/// A peg colour. The first ten are the default palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    White,
    Black,
    Cyan,
    Pink,
    Brown,
    Grey,
}

struct Appearance {
    letter: char,
    rgb: [u8; 3],
    aliases: &'static [&'static str],
    /// Its circle, square and heart, where those exist.
    emoji: &'static str,
}

impl Color {
    fn look(self) -> Appearance {
        let (letter, rgb, aliases, emoji): (_, _, &[&str], _) = match self {
            Self::Red => ('R', [0xd6, 0x2f, 0x2f], &["crimson"], "🔴🟥❤"),
            Self::Orange => ('O', [0xf2, 0x8c, 0x1e], &[], "🟠🟧🧡"),
            Self::Yellow => ('Y', [0xf7, 0xd5, 0x38], &["gold"], "🟡🟨💛"),
            Self::Green => ('G', [0x1e, 0x85, 0x45], &[], "🟢🟩💚"),
            Self::Blue => ('B', [0x24, 0x5f, 0xd6], &["navy"], "🔵🟦💙"),
            Self::Purple => ('P', [0x86, 0x3f, 0xc4], &["violet"], "🟣🟪💜"),
            Self::White => ('W', [0xf7, 0xf5, 0xee], &["ivory"], "⚪⬜🤍"),
            Self::Black => ('K', [0x22, 0x22, 0x26], &[], "⚫⬛🖤"),
            Self::Cyan => ('C', [0x3c, 0xcf, 0xdd], &["turquoise", "teal"], "🩵"),
            Self::Pink => ('N', [0xf7, 0x8f, 0xc4], &["magenta"], "🩷"),
            Self::Brown => ('T', [0x7d, 0x4a, 0x24], &["tan"], "🟤🟫🤎"),
            Self::Grey => ('S', [0x9c, 0xa0, 0xa8], &["gray", "silver"], "🩶"),
        };
        Appearance { letter, rgb, aliases, emoji }
    }

    /// The capital letter that stands for it. Black is `K`, pink is `N`, brown is `T` (tan) and
    /// grey is `S` (silver).
    pub fn letter(self) -> char {
        self.look().letter
    }

    /// Its name in a player's language.
    pub fn label(self) -> Text {
        say!("color", color = self.name())
    }

    /// Red, green and blue components for drawing it.
    pub fn rgb(self) -> [u8; 3] {
        self.look().rgb
    }

    /// The colour with this name, alias, letter or emoji, in any letter case.
    pub fn from_name(text: &str) -> Option<Self> {
        let mut looks = Self::ALL.iter().map(|&color| (color, color.look()));
        let found = match text.parse::<char>() {
            Ok(sign) if sign.is_ascii() => {
                looks.find(|(_, look)| look.letter.eq_ignore_ascii_case(&sign))
            }
            Ok(sign) => looks.find(|(_, look)| look.emoji.contains(sign)),
            Err(_) => looks.find(|(color, look)| {
                let is_it = |name: &&str| text.eq_ignore_ascii_case(name);
                is_it(&color.name()) || look.aliases.iter().any(is_it)
            }),
        };
        found.map(|(color, _)| color)
    }

    /// The colour that some language calls so.
    pub fn from_label(text: &str) -> Option<Self> {
        LABELS.starting(text).filter(|&(_, length)| length == text.len())?.0.meaning?
    }
}

/// What each language calls each colour, and the blank, which has none.
pub(crate) static LABELS: LazyLock<Phrases<Option<Color>>> =
    LazyLock::new(|| Phrases::new(|id| id.strip_prefix("pasted-color-").map(Color::named)));

/// Two to ten distinct colours in order. A colour's id is its position, from 1.
///
/// A palette only names the pegs: it changes no key peg and no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    // Unused places hold red, so that derived equality is right.
    colors: [Color; 10],
    len: u8,
}

/// Why some colours are not a [`Palette`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum PaletteError {
    /// An item names no colour.
    Unknown(String),
    /// A colour is listed twice.
    Repeated(Color),
    /// There are fewer than two colours.
    TooFew,
    /// There are more than ten colours.
    TooMany,
}

impl Say for PaletteError {
    fn say(&self) -> Text {
        match self {
            Self::Unknown(item) => {
                say!("palette-unknown", item = quoted(item), choices = listed(Color::ALL))
            }
            Self::Repeated(color) => say!("palette-repeated", color = color.label()),
            Self::TooFew => say!("palette-too-few"),
            Self::TooMany => say!("palette-too-many"),
        }
    }
}

impl Palette {
    /// The colours of the boxed game: red, blue, yellow, green, white and black.
    pub const BOXED: Self = {
        use Color::{Black, Blue, Green, Red, White, Yellow};
        Self { colors: [Red, Blue, Yellow, Green, White, Black, Red, Red, Red, Red], len: 6 }
    };

    /// Checks that there are two to ten colours and that none repeats.
    pub fn new(colors: &[Color]) -> Result<Self, PaletteError> {
        let mut palette = Self { colors: [Color::Red; 10], len: 0 };
        for &color in colors {
            if palette.id(color).is_some() {
                return Err(PaletteError::Repeated(color));
            }
            *palette.colors.get_mut(usize::from(palette.len)).ok_or(PaletteError::TooMany)? = color;
            palette.len += 1;
        }
        if palette.len < 2 { Err(PaletteError::TooFew) } else { Ok(palette) }
    }

    /// The palette of these colour names, aliases or letters.
    pub fn from_names<S: AsRef<str>>(names: &[S]) -> Result<Self, PaletteError> {
        let color = |name: &S| {
            let name = name.as_ref().trim();
            Color::from_name(name)
                .or_else(|| Color::from_label(name))
                .ok_or_else(|| PaletteError::Unknown(name.to_owned()))
        };
        Self::new(&names.iter().map(color).collect::<Result<Vec<_>, _>>()?)
    }

    /// The first so many colours of the default palette.
    ///
    /// # Panics
    ///
    /// Past ten.
    pub fn first(len: u8) -> Self {
        let (mut colors, used) = ([Color::Red; 10], ..usize::from(len));
        colors[used].copy_from_slice(&Color::ALL[used]);
        Self { colors, len }
    }

    /// The colours, in order.
    pub fn colors(&self) -> &[Color] {
        &self.colors[..usize::from(self.len)]
    }

    /// The colour with this id. The blank, 0, has none.
    pub fn color(&self, id: u8) -> Option<Color> {
        self.colors().get(usize::from(id).checked_sub(1)?).copied()
    }

    /// The id of a colour, if it is in the palette.
    pub fn id(&self, color: Color) -> Option<u8> {
        (1..=self.len).find(|&id| self.color(id) == Some(color))
    }

    /// The letters of its colours, such as `RBY`.
    pub fn letters(&self) -> String {
        self.colors().iter().map(|color| color.letter()).collect()
    }
}

/// Reads `red, blue, yellow` or `RBY`.
impl FromStr for Palette {
    type Err = PaletteError;

    fn from_str(text: &str) -> Result<Self, PaletteError> {
        match items(text)[..] {
            // One colour is no palette, so BROWN is five letters.
            [run] if run.eq_ignore_ascii_case("brown") || Color::from_name(run).is_none() => {
                Self::from_names(
                    &run.chars().filter(|&c| c != '\u{fe0f}').map(String::from).collect::<Vec<_>>(),
                )
            }
            ref names => Self::from_names(names),
        }
    }
}

/// Writes `red (R), blue (B), …`.
impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        listed(self.colors()).fmt(f)
    }
}

pub(crate) fn listed(colors: &[Color]) -> Text {
    Text::commas(
        colors.iter().map(|it| say!("palette-color", color = it.label(), letter = it.letter())),
    )
}
