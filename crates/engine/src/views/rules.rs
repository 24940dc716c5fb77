use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mastermind_rules::{Board, Choice, Color, Palette, Preset, Settings};
use mastermind_words::Text;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Config, Symbol};
use crate::{Error, Named, Result, names};

/// The presets from the fewest codes to the most.
fn levels() -> Vec<Named<Preset>> {
    let mut levels: Vec<_> = Preset::ALL.iter().copied().map(Named).collect();
    levels.sort_by_cached_key(|preset| preset.0.board().code_space());
    levels
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Rules {
    /// The rules and a sound strategy, in Markdown. Like feedback and scoring, it is always English.
    pub text: String,
    pub feedback: FeedbackRules,
    #[serde(serialize_with = "as_object")]
    #[schemars(with = "BTreeMap<String, PresetInfo>")]
    pub presets: Vec<(&'static str, PresetInfo)>,
    /// The presets from the easiest to the hardest.
    pub levels: Vec<Named<Preset>>,
    pub limits: Limits,
    /// The default palette.
    pub palette: Vec<Symbol>,
    /// The further colours that a palette may choose.
    pub other_colors: Vec<Symbol>,
    pub blank: Symbol,
    pub guess_formats: Vec<&'static str>,
    pub scoring: Scoring,
}

fn as_object<S: Serializer>(pairs: &[(&str, PresetInfo)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(name, preset)| (name, preset)))
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FeedbackRules {
    pub black: &'static str,
    pub white: &'static str,
    pub note: &'static str,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PresetInfo {
    pub label: Text,
    #[serde(flatten)]
    pub config: Config,
}

/// A pair is the least and the greatest value.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Limits {
    pub pegs: [u16; 2],
    pub colors: [u16; 2],
    pub max_guesses: [u16; 2],
    pub penalty_limit: [u16; 2],
    /// The guesses after which even an unlimited game is lost.
    pub guess_ceiling: u16,
    pub player_name_length: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Scoring {
    pub codebreaker: &'static str,
    pub unlimited: &'static str,
    pub codemaker: &'static str,
}

const SCORING: Scoring = Scoring {
    codebreaker: "A win scores 1000 × (max_guesses + 1 − guesses − hints) / max_guesses × \
                  difficulty, rounded and at least 0. Difficulty is ln(codes) / ln(1296). Losing \
                  or resigning scores 0.",
    unlimited: "Without a guess limit, each white adds 1 to a penalty, each empty hole 2, each \
                wrong peg 3 and each hint 10. A win earns gold, silver, bronze or finisher by its \
                penalty, and scores that reward's points × difficulty.",
    codemaker: "A codemaker earns a point for each guess that the solver makes, and one more if \
                it runs out of guesses.",
};

fn preset_line(preset: Preset) -> String {
    let board = preset.board();
    let limit = board.penalty_limit().map(|limit| format!("lost at a penalty of {limit}"));
    let symbols = board.symbols().map(|symbols| format!("played with {symbols}"));
    let notes = [
        symbols.as_deref(),
        (!board.allow_duplicates()).then_some("no repeats"),
        board.allow_blanks().then_some("the secret may have empty holes"),
        board.allow_blank_guesses().then_some("guesses may leave holes empty"),
        limit.as_deref(),
    ];
    format!(
        "| {} | {} | {} | {} | {} |\n",
        preset.name(),
        board.pegs(),
        board.colors(),
        board.max_guesses().map_or("unlimited".to_owned(), |limit| limit.to_string()),
        notes.into_iter().flatten().collect::<Vec<_>>().join("; ")
    )
}

impl Rules {
    pub fn new() -> Result<Self> {
        let (usual, others) = Color::ALL.split_at(usize::from(*Settings::COLORS.end()));
        let palette = |colors| Palette::new(colors).map_err(Error::internal);
        let (usual, others) = (palette(usual)?, palette(others)?);
        let board = |palette: Palette| {
            Settings { palette: Some(palette.into()), ..Settings::default() }.board()
        };
        let widest = board(usual)?;
        let pair = |range: RangeInclusive<u16>| [*range.start(), *range.end()];
        let info = |&preset: &Preset| {
            (
                preset.name(),
                PresetInfo { label: preset.label(), config: Config::of(&preset.board()) },
            )
        };
        Ok(Self {
            text: format!(
                include_str!("rules.md"),
                colours = usual,
                others = others,
                presets = Preset::ALL.iter().copied().map(preset_line).collect::<String>(),
                scoring = [SCORING.codebreaker, SCORING.unlimited, SCORING.codemaker].join("\n\n"),
            ),
            feedback: FeedbackRules {
                black: "One for each peg of the right colour in the right place.",
                white: "One for each further peg whose colour the secret has somewhere else.",
                note: "No peg is counted twice, and key pegs never say which hole earned them.",
            },
            presets: Preset::ALL.iter().map(info).collect(),
            levels: levels(),
            limits: Limits {
                pegs: pair(Settings::PEGS),
                colors: pair(Settings::COLORS),
                max_guesses: pair(Settings::MAX_GUESSES),
                penalty_limit: pair(Settings::PENALTY_LIMIT),
                guess_ceiling: Board::GUESS_CEILING,
                player_name_length: names::MAX_LENGTH,
            },
            palette: Symbol::all(&widest),
            other_colors: Symbol::all(&board(others)?),
            blank: Symbol::of(&widest, 0),
            guess_formats: vec!["RGBY", "1453", "red green blue yellow", r#"["red", "G", 5, 3]"#],
            scoring: SCORING,
        })
    }
}
