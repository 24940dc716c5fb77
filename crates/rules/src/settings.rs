use std::ops::RangeInclusive;

use mastermind_words::{Say, Text, say};

use crate::symbols::check_unjoined;
use crate::{Alphabet, Board, Palette, PaletteError, Pegs, Preset, Symbols, SymbolsError};

/// Unchecked settings. Each one that is set overrides the preset.
///
/// Fill in the rest with `..Settings::default()`, so that new settings can be added.
///
/// ```
/// use mastermind_rules::Settings;
///
/// let bulls_and_cows =
///     Settings { colors: Some(10), allow_duplicates: Some(false), ..Settings::default() };
/// assert_eq!(bulls_and_cows.board()?.code_space(), 5040);
/// # Ok::<(), mastermind_rules::SettingsError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = ""))]
pub struct Settings {
    /// The board to start from; classic if absent.
    #[cfg_attr(feature = "schema", serde(default, deserialize_with = "crate::schema::preset"))]
    #[cfg_attr(feature = "schema", schemars(with = "Option<crate::Named<Preset>>"))]
    #[cfg_attr(feature = "schema", schemars(description = crate::schema::presets()))]
    pub preset: Option<Preset>,
    /// The length of the code.
    #[cfg_attr(feature = "schema", schemars(range(min = *Settings::PEGS.start(), max = *Settings::PEGS.end())))]
    pub pegs: Option<u8>,
    /// How many colours, taken in this order: R red, O orange, Y yellow, G green, B blue,
    /// P purple, W white, K black, C cyan, N pink.
    #[cfg_attr(feature = "schema", schemars(range(min = *Settings::COLORS.start(), max = *Settings::COLORS.end())))]
    pub colors: Option<u8>,
    /// Which colours and in which order, as names or letters, such as "RBYGWK". It sets colors.
    /// It may also choose T brown and S grey.
    pub palette: Option<Pegs>,
    /// Play with these 2 to 10 characters in place of colours, such as "0123456789". It sets
    /// colors, and guesses are then written with these characters alone.
    pub symbols: Option<String>,
    /// The guess limit.
    #[cfg_attr(feature = "schema", schemars(range(min = *Settings::MAX_GUESSES.start(), max = *Settings::MAX_GUESSES.end())))]
    pub max_guesses: Option<u16>,
    /// Whether a colour may repeat, in the secret and in guesses. Default true.
    pub allow_duplicates: Option<bool>,
    /// Whether the empty hole, written ".", is one more symbol that the secret may hold.
    pub allow_blanks: Option<bool>,
    /// Whether a guess may leave holes empty although the secret has none.
    pub allow_blank_guesses: Option<bool>,
    /// No guess limit: the game is scored by a penalty that grows with each wrong peg.
    pub unlimited: Option<bool>,
    /// The penalty at which a wrong guess loses an unlimited game, or 0 for none.
    #[cfg_attr(feature = "schema", schemars(range(max = *Settings::PENALTY_LIMIT.end())))]
    pub penalty_limit: Option<u16>,
    /// Refuse, at no cost, any guess that does not fit all earlier key pegs.
    pub hard: Option<bool>,
}

/// Why some [`Settings`] are not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum SettingsError {
    /// A number is outside its range.
    OutOfRange {
        /// The field of [`Settings`].
        setting: &'static str,
        /// Its least value.
        min: u16,
        /// Its greatest value.
        max: u16,
    },
    /// `colors` and `palette` disagree.
    PaletteLength {
        /// The number asked for.
        colors: u8,
        /// The number listed.
        palette: u8,
    },
    /// `palette` is none.
    #[error(transparent)]
    Palette(#[from] PaletteError),
    /// `symbols` are none.
    #[error(transparent)]
    Symbols(#[from] SymbolsError),
    /// There are more pegs than symbols, and none may repeat.
    TooFewSymbols {
        /// The length of the code.
        pegs: u8,
        /// The colours, and the blank if it is allowed.
        symbols: u8,
    },
    /// Both `max_guesses` and `unlimited` are set.
    LimitedAndUnlimited,
    /// `penalty_limit` is set in a game with a guess limit.
    PenaltyWithGuessLimit,
    /// A dot is one of the symbols, on a board where it stands for an empty hole.
    DotIsBlank,
}

impl Say for SettingsError {
    fn say(&self) -> Text {
        match *self {
            Self::OutOfRange { setting, min, max } => say!(
                "settings-range",
                param = setting,
                min = min.to_string(),
                max = max.to_string()
            ),
            Self::PaletteLength { colors, palette } => {
                say!("settings-palette-length", colors, palette)
            }
            Self::Palette(ref error) => error.say(),
            Self::Symbols(ref error) => error.say(),
            Self::TooFewSymbols { pegs, symbols } => {
                say!("settings-too-few-symbols", pegs, symbols)
            }
            Self::LimitedAndUnlimited => say!("settings-limited-and-unlimited"),
            Self::PenaltyWithGuessLimit => say!("settings-penalty-with-limit"),
            Self::DotIsBlank => say!("settings-dot-is-blank"),
        }
    }
}

impl Settings {
    /// The range of `pegs`.
    pub const PEGS: RangeInclusive<u16> = 2..=8;
    /// The range of `colors`.
    pub const COLORS: RangeInclusive<u16> = 2..=10;
    /// The range of `max_guesses`.
    pub const MAX_GUESSES: RangeInclusive<u16> = 1..=30;
    /// The range of `penalty_limit`.
    pub const PENALTY_LIMIT: RangeInclusive<u16> = 0..=10_000;

    /// Checks the settings.
    pub fn board(&self) -> Result<Board, SettingsError> {
        self.symbols.as_deref().map_or(Ok(()), check_unjoined)?;
        self.stored_board()
    }

    /// Checks the settings of a game that was saved, whose symbols may be the halves of a flag.
    pub fn stored_board(&self) -> Result<Board, SettingsError> {
        let chosen = self.chosen_alphabet()?;
        within("pegs", self.pegs.map(u16::from), Self::PEGS)?;
        within("colors", self.colors.map(u16::from), Self::COLORS)?;
        within("max_guesses", self.max_guesses, Self::MAX_GUESSES)?;
        within("penalty_limit", self.penalty_limit, Self::PENALTY_LIMIT)?;

        let preset = self.preset.unwrap_or_default().board();
        let max_guesses = match (self.max_guesses, self.unlimited) {
            (Some(_), Some(true)) => return Err(SettingsError::LimitedAndUnlimited),
            (Some(limit), _) => Some(limit),
            (None, Some(true)) => None,
            (None, Some(false)) => preset.max_guesses.or(Preset::Classic.board().max_guesses),
            (None, None) => preset.max_guesses,
        };
        let penalty_limit = match (self.penalty_limit, max_guesses) {
            (Some(1..), Some(_)) => return Err(SettingsError::PenaltyWithGuessLimit),
            (Some(0), _) | (None, Some(_)) => None,
            (asked, None) => asked.or(preset.penalty_limit),
        };
        let allow_blanks = self.allow_blanks.unwrap_or(preset.allow_blanks);
        let hard = self.hard.unwrap_or(preset.hard);
        let blank_guesses = self.allow_blank_guesses.unwrap_or(preset.allow_blank_guesses);
        let usual = || match (preset.alphabet, self.colors) {
            (alphabet, None) => alphabet,
            (Alphabet::Colors(_), Some(count)) => Alphabet::Colors(Palette::first(count)),
            (Alphabet::Symbols(symbols), Some(count)) => Alphabet::Symbols(symbols.first(count)),
        };
        let board = Board {
            pegs: self.pegs.unwrap_or(preset.pegs),
            alphabet: chosen.unwrap_or_else(usual),
            allow_duplicates: self.allow_duplicates.unwrap_or(preset.allow_duplicates),
            allow_blanks,
            allow_blank_guesses: blank_guesses && !allow_blanks && !hard,
            max_guesses,
            penalty_limit,
            hard,
        };

        if let Some(colors) = self.colors.filter(|&colors| colors != board.colors()) {
            return Err(SettingsError::PaletteLength { colors, palette: board.colors() });
        }
        let symbols = board.ids().len() as u8;
        if !board.allow_duplicates && symbols < board.pegs {
            return Err(SettingsError::TooFewSymbols { pegs: board.pegs, symbols });
        }
        if board.has_holes() && board.is_own_char('.') {
            return Err(SettingsError::DotIsBlank);
        }
        Ok(board)
    }

    fn chosen_alphabet(&self) -> Result<Option<Alphabet>, SettingsError> {
        let Some(text) = self.symbols.as_deref().filter(|text| !text.is_empty()) else {
            return Ok(self.palette.as_ref().map(Pegs::palette).transpose()?.map(Alphabet::Colors));
        };
        let alphabet = Alphabet::Symbols(text.parse::<Symbols>()?);
        match (self.colors, alphabet.len()) {
            _ if self.palette.is_some() => Err(SymbolsError::BesidePalette.into()),
            (Some(colors), count) if colors != count => {
                Err(SymbolsError::Length { colors, count }.into())
            }
            _ => Ok(Some(alphabet)),
        }
    }

    /// The same with the [boxed game's colours](Palette::BOXED), if it makes a board of six
    /// colours and does not say which.
    pub fn boxed(&self) -> Option<Self> {
        let is_six = self.board().ok()?.palette()?.colors().len() == Palette::BOXED.colors().len();
        (is_six && self.palette.is_none())
            .then(|| Self { palette: Some(Palette::BOXED.into()), ..self.clone() })
    }
}

impl Board {
    /// Settings that make this board again.
    pub fn settings(&self) -> Settings {
        Settings {
            preset: None,
            pegs: Some(self.pegs),
            colors: None,
            palette: self.palette().map(|&palette| palette.into()),
            symbols: self.symbols().map(Symbols::to_string),
            max_guesses: self.max_guesses,
            allow_duplicates: Some(self.allow_duplicates),
            allow_blanks: Some(self.allow_blanks),
            allow_blank_guesses: Some(self.allow_blank_guesses),
            unlimited: Some(self.max_guesses.is_none()),
            penalty_limit: self.penalty_limit,
            hard: Some(self.hard),
        }
    }
}

fn within(
    setting: &'static str,
    value: Option<u16>,
    range: RangeInclusive<u16>,
) -> Result<(), SettingsError> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    Err(SettingsError::OutOfRange { setting, min: *range.start(), max: *range.end() })
}
