use std::borrow::Cow;

use mastermind_rules::{self as rules, Board, Choice, Color, KeyStyle, Preset, Reward};
use mastermind_solver::Strategy;
use mastermind_words::Text;
use schemars::JsonSchema;
use serde::Serialize;

use super::rounded;
use crate::Named;

pub(super) fn preset_name(board: &Board) -> &'static str {
    board.preset().map_or("custom", Preset::name)
}

/// A board's settings, and what follows from them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Config {
    /// The preset that the settings equal, or "custom".
    pub preset: &'static str,
    pub pegs: u8,
    pub colors: u8,
    /// The characters that stand in for colours, on a board that has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
    /// Null in an unlimited game.
    pub max_guesses: Option<u16>,
    pub allow_duplicates: bool,
    pub allow_blanks: bool,
    pub allow_blank_guesses: bool,
    pub unlimited: bool,
    pub penalty_limit: Option<u16>,
    pub hard: bool,
    /// What sentences call a kind of peg: colour, digit or symbol.
    pub noun: &'static str,
    /// How to show black and white: as key pegs, as bulls and cows, or as Code Breaker's checks
    /// and yields. Sentences use the same words.
    pub key_style: Named<KeyStyle>,
    /// How many secrets there are.
    pub code_space: u64,
    /// What scores are multiplied by; 1 on the classic board.
    pub difficulty: f64,
    /// What one hint costs: points of score, or penalty in an unlimited game.
    pub hint_cost: u32,
    /// In an unlimited game, what a win earns at each penalty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rewards: Option<Vec<RewardRange>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RewardRange {
    pub reward: Named<Reward>,
    pub label: Text,
    /// The greatest penalty that earns it; null for any.
    pub up_to: Option<u32>,
    pub points: u32,
}

impl Config {
    pub fn of(board: &Board) -> Self {
        let unlimited = board.max_guesses().is_none();
        let range = |&reward: &Reward| RewardRange {
            reward: Named(reward),
            label: reward.label(),
            up_to: reward.up_to(board),
            points: reward.points(),
        };
        Self {
            preset: preset_name(board),
            pegs: board.pegs(),
            colors: board.colors(),
            symbols: board.symbols().map(ToString::to_string),
            max_guesses: board.max_guesses(),
            allow_duplicates: board.allow_duplicates(),
            allow_blanks: board.allow_blanks(),
            allow_blank_guesses: board.allow_blank_guesses(),
            unlimited,
            penalty_limit: board.penalty_limit(),
            hard: board.hard(),
            noun: board.noun(),
            key_style: Named(board.key_style()),
            code_space: board.code_space(),
            difficulty: rounded(board.difficulty(), 2),
            hint_cost: board.hint_cost(),
            rewards: unlimited.then(|| Reward::ALL.iter().map(range).collect()),
        }
    }
}

/// A colour, one of the board's own symbols, or the blank.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Symbol {
    /// The place in the palette, or 0 for the blank. A guess may name a colour by it.
    pub id: u8,
    pub name: Cow<'static, str>,
    /// The name in the player's language.
    pub label: Text,
    pub letter: char,
    /// The colour to draw, as #rrggbb. A symbol is drawn as its letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hex: Option<String>,
}

impl Symbol {
    pub(crate) fn of(board: &Board, id: u8) -> Self {
        let hex = |color: Color| ["#", &data_encoding::HEXLOWER.encode(&color.rgb())].concat();
        Self {
            id,
            name: board.name(id),
            label: board.label(id),
            letter: board.letter(id),
            hex: board.color(id).map(hex),
        }
    }

    pub fn all(board: &Board) -> Vec<Self> {
        board.ids().map(|id| Self::of(board, id)).collect()
    }
}

/// A board with its colours.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BoardInfo {
    pub config: Config,
    pub palette: Vec<Symbol>,
    /// Those that hints, solve and maker games take on this board, the default first.
    pub strategies: Vec<StrategyInfo>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StrategyInfo {
    pub name: Named<Strategy>,
    pub label: Text,
}

impl BoardInfo {
    pub fn of(board: &Board) -> Self {
        let suited = Strategy::ALL.iter().copied().filter(|strategy| strategy.suits(board));
        let strategies =
            suited.map(|it| StrategyInfo { name: Named(it), label: it.label() }).collect();
        Self { config: Config::of(board), palette: Symbol::all(board), strategies }
    }
}

/// One code in its three spellings.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Code {
    /// Names, such as "red".
    pub colors: Vec<Cow<'static, str>>,
    /// One letter per peg, such as "RGBY".
    pub letters: String,
    /// Places in the game's palette, from 1; the blank is 0.
    pub ids: Vec<u8>,
}

pub(super) fn names(board: &Board, code: rules::Code) -> Vec<Cow<'static, str>> {
    code.ids().iter().map(|&id| board.name(id)).collect()
}

impl Code {
    pub fn of(board: &Board, code: rules::Code) -> Self {
        Self { colors: names(board, code), letters: board.letters(code), ids: code.ids().to_vec() }
    }
}
