//! The settings that would let refused text be read.

use mastermind_rows::RowError;
use mastermind_rules::{Alphabet, Board, CodeError, Color, Palette, Settings, Symbols};
use mastermind_words::{Text, say};

use crate::Offer;

/// Each mends one fault: the length, or one more colour.
const MOST_STEPS: usize = 10;

/// Settings with their values.
type Changes = Vec<(&'static str, String)>;

/// Ways to change a board, and the board that each makes. Every one has been tried.
#[derive(Debug, Default)]
pub struct Remedies(Vec<(Changes, Board)>);

#[derive(Clone, Copy)]
enum Way {
    Digits,
    /// As many colours, but these.
    OtherColors(Palette),
    MoreColors,
    OwnPalette,
}

impl Remedies {
    /// `fault` tells what is wrong with the text on a board, if anything is.
    pub fn find(board: Board, fault: impl Fn(&Board) -> Option<RowError>) -> Self {
        let mut found: Vec<(Changes, Board)> = Vec::new();
        let others = [Palette::first(board.colors()), Palette::BOXED].map(Way::OtherColors);
        for way in [Way::Digits, others[0], others[1], Way::MoreColors, Way::OwnPalette] {
            let Some(mended) = way.follow(board, &fault) else { continue };
            let changes = way.changes(&board, &mended);
            if !changes.is_empty() && found.iter().all(|(_, other)| *other != mended) {
                found.push((changes, mended));
            }
            // No colour needs adding if others do as well.
            if matches!(way, Way::OtherColors(_)) {
                break;
            }
        }
        Self(found)
    }

    /// Each names its pegs in full, whatever the request called them.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let offer = |(_, board): &(Changes, Board)| {
            let (pegs, colors) = (board.pegs(), board.colors());
            let choices = Text::commas((1..=colors).map(|id| board.label(id)));
            let label = match board.symbols() == Some(&Symbols::DIGITS) {
                true => say!("remedy-lock", pegs),
                false => say!("remedy-pegs", pegs, choices),
            };
            let arguments = [
                ("pegs", Some(pegs.to_string())),
                ("colors", None),
                ("palette", board.palette().map(|palette| palette.letters())),
                ("symbols", board.symbols().map(Symbols::to_string)),
            ];
            Offer::new(label, &arguments)
        };
        self.0.iter().map(offer).collect()
    }

    /// `A B, or with C`, where `spell` writes one setting and its value.
    pub fn spelled(&self, spell: impl Fn(&str, &str) -> String) -> Option<Text> {
        let way = |(changes, _): &(Changes, Board)| {
            changes.iter().map(|(name, value)| spell(name, value)).collect::<Vec<_>>().join(" ")
        };
        self.0
            .iter()
            .map(way)
            .map(Text::from)
            .reduce(|earlier, next| say!("remedy-ways", earlier, next))
    }
}

impl Way {
    fn follow(self, mut board: Board, fault: impl Fn(&Board) -> Option<RowError>) -> Option<Board> {
        for _ in 0..MOST_STEPS {
            match fault(&board) {
                None => return Some(board),
                Some(RowError::Guess(error)) => board = self.mend(board, error)?,
                Some(_) => break,
            }
        }
        None
    }

    fn mend(self, board: Board, error: CodeError) -> Option<Board> {
        let settings = board.settings();
        let unnamed = Settings { palette: None, symbols: None, ..settings.clone() };
        let digits = || Settings { symbols: Some(Symbols::DIGITS.to_string()), ..unnamed.clone() };
        let is_number = |item: &str| item.bytes().all(|byte| byte.is_ascii_digit());
        let mended = match (self, error, board.palette()) {
            (_, CodeError::Length { given, .. }, _) => {
                Settings { pegs: Some(given.try_into().ok()?), ..settings }
            }
            (Self::Digits, CodeError::Blank { .. }, Some(_)) => digits(),
            (Self::Digits, CodeError::Unknown { item, .. }, _) if is_number(&item) => digits(),
            (Self::OtherColors(palette), CodeError::Unknown { .. }, Some(_)) => {
                Settings { colors: Some(board.colors()), palette: Some(palette.into()), ..unnamed }
            }
            (Self::MoreColors, CodeError::Unknown { item, .. }, Some(_)) => {
                let named = missing_color(&board, &item).and_then(|it| Palette::first(10).id(it));
                let colors = named.or(item.parse().ok()).filter(|&it| it > board.colors())?;
                Settings { colors: Some(colors), ..unnamed }
            }
            (Self::OwnPalette, CodeError::Unknown { item, .. }, Some(palette)) => {
                let colors = [palette.colors(), &[missing_color(&board, &item)?]].concat();
                Settings { palette: Some(Palette::new(&colors).ok()?.into()), ..unnamed }
            }
            _ => return None,
        };
        mended.board().ok().filter(|mended| *mended != board)
    }

    fn changes(self, from: &Board, to: &Board) -> Changes {
        let names = match (self, to.alphabet()) {
            _ if from.alphabet() == to.alphabet() => None,
            (_, Alphabet::Symbols(symbols)) => Some(("symbols", symbols.to_string())),
            (Self::MoreColors, _) => Some(("colors", to.colors().to_string())),
            (_, Alphabet::Colors(palette)) => Some(("palette", palette.letters())),
        };
        let pegs = (from.pegs() != to.pegs()).then(|| ("pegs", to.pegs().to_string()));
        pegs.into_iter().chain(names).collect()
    }
}

/// The colour that an item names, or else the first of its letters that the board lacks.
fn missing_color(board: &Board, item: &str) -> Option<Color> {
    let mut letters = item.chars().map(String::from);
    Color::from_name(item)
        .or_else(|| Color::from_label(item))
        .or_else(|| Color::from_name(&letters.find(|it| board.parse_peg(it).is_err())?))
}
