//! Pegs and key pegs. Each reads the same without its colour.

use anstyle::{Ansi256Color, AnsiColor, RgbColor};
use mastermind_rules::{Board, Choice, Color, KeyPegs, KeyStyle};
use mastermind_service::Position;
use mastermind_service::views::{Config, Daily, Feedback, HistoryRow, Reading};
use mastermind_words::{Text, say};

use super::words::left_to_right;
use super::{bold, dim, isolated, joined, styled};

// A theme may redefine the first 16 colours of a terminal, but leaves these alone.
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
const GREY: Ansi256Color = Ansi256Color(244);

/// How a board's pegs and key pegs are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    has_colors: bool,
    style: KeyStyle,
}

impl From<&Board> for Look {
    fn from(board: &Board) -> Self {
        Self { has_colors: board.symbols().is_none(), style: board.key_style() }
    }
}

impl From<&Config> for Look {
    fn from(config: &Config) -> Self {
        Self { has_colors: config.symbols.is_none(), style: config.key_style.0 }
    }
}

impl Look {
    fn peg(self, letter: char) -> String {
        match letter {
            _ if self.has_colors => colored_peg(letter),
            _ if letter.is_ascii() => joined!('[', bold(letter), ']'),
            _ => joined!('[', isolated(bold(letter)), ']'),
        }
    }

    /// What a peg is called, unless its letter says all.
    pub(crate) fn name(self, letter: char) -> Option<Text> {
        match letter {
            '.' => Some(say!("color-empty")),
            _ => color_of(letter).filter(|_| self.has_colors).map(Color::label),
        }
    }

    /// A code given as letters, such as `RGB.`.
    pub(crate) fn code(self, letters: &str) -> String {
        joined!(left_to_right(), spaced(letters.chars().map(|letter| self.peg(letter))))
    }

    /// Pegs with their names, as `[R] Red  [B] Blue`, on one or two lines.
    pub(crate) fn legend(self, letters: impl Iterator<Item = char>) -> String {
        let named = letters.map(|letter| match self.name(letter) {
            Some(color) => joined!(self.peg(letter), ' ', isolated(say!("console-color", color))),
            None => self.peg(letter),
        });
        let named: Vec<_> = named.collect();
        let is_long = self.has_colors && named.len() > 7;
        let per_line = if is_long { named.len().div_ceil(2) } else { named.len() };
        let lines: Vec<_> = named.chunks(per_line).map(|line| line.join("  ")).collect();
        lines.join("\n")
    }

    pub(crate) fn row(self, row: &HistoryRow) -> String {
        self.line(row.turn, &row.letters, row.feedback)
    }

    /// A numbered line of the board. `parse_rows` reads it back.
    fn line(self, turn: usize, letters: &str, earned: Feedback) -> String {
        let style = if self.style == KeyStyle::Bulls { self.style } else { KeyStyle::Pegs };
        let (style, form) = (style.name(), "label");
        let words = Text::commas([
            say!("earned-blacks", style, form, count = earned.black),
            say!("earned-whites", style, form, count = earned.white),
        ]);
        let (turn, answer) = (dim(format!("{turn:>3}")), feedback(earned, letters.chars().count()));
        [turn, self.code(letters), answer, isolated(words)].join("  ")
    }
}

fn color_of(letter: char) -> Option<Color> {
    Color::ALL.iter().copied().find(|color| color.letter() == letter)
}

/// The peg with this letter, as `[R]`.
fn colored_peg(letter: char) -> String {
    let Some(color) = color_of(letter) else {
        return dim(format!("[{letter}]"));
    };
    let [red, green, blue] = color.rgb();
    let paint = anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue));
    let luma = 0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue);
    let ink = if luma > 140.0 { BLACK } else { WHITE };
    // The brackets melt into the peg, unless the peg might melt into the window.
    let rim = if matches!(color, Color::Black | Color::White) { GREY } else { paint };
    let (face, rim) = (ink.on(paint).bold(), rim.on(paint));
    [styled(rim, '['), styled(face, letter), styled(rim, ']')].concat()
}

fn spaced(pieces: impl Iterator<Item = String>) -> String {
    pieces.collect::<Vec<_>>().join(" ")
}

pub(crate) fn shield(pegs: u8) -> String {
    dim(spaced((0..pegs).map(|_| "[X]".to_owned())))
}

/// One of Code Breaker's four marks.
#[derive(Clone, Copy)]
enum Mark {
    Check,
    Yield,
    Square,
    Cross,
}

impl Mark {
    fn draw(self) -> String {
        match self {
            Self::Check => styled(AnsiColor::Green.on_default().bold(), '✓'),
            Self::Yield => styled(AnsiColor::Yellow.on_default().bold(), '▼'),
            Self::Square => "□".to_owned(),
            Self::Cross => styled(AnsiColor::Red.on_default().bold(), '✗'),
        }
    }
}

/// Key pegs on a grey tray, where black is black in a dark window too.
fn key_pegs(KeyPegs { black, white }: KeyPegs, pegs: usize) -> String {
    let holes = pegs.saturating_sub(usize::from(black) + usize::from(white));
    let blacks = format!(" {}", "● ".repeat(black.into()));
    let whites = "○ ".repeat(white.into());
    let (dark, light) = (BLACK.on(GREY), WHITE.on(GREY).bold());
    [styled(dark, blacks), styled(light, whites), styled(dark, "· ".repeat(holes))].concat()
}

fn feedback(Feedback { black, white, empty, wrong }: Feedback, pegs: usize) -> String {
    let Some((empty, wrong)) = empty.zip(wrong) else {
        return key_pegs(KeyPegs { black, white }, pegs);
    };
    let marks =
        [(Mark::Check, black), (Mark::Yield, white), (Mark::Square, empty), (Mark::Cross, wrong)];
    let marks = marks.into_iter().flat_map(|(mark, count)| (0..count).map(move |_| mark.draw()));
    format!(" {} ", spaced(marks))
}

/// The lines of a game played elsewhere, which show how its rows were read.
pub(crate) fn rows(position: &Position) -> impl Iterator<Item = String> + use<> {
    let (look, rows) = (Look::from(&position.board), Reading::of(position).history);
    rows.into_iter().map(move |row| look.line(row.turn, &row.letters, row.feedback))
}

/// The clause that says whether pegs may repeat.
pub(crate) fn repeats(config: &Config) -> Text {
    match config.allow_duplicates {
        true => say!("console-repeats", noun = config.noun),
        false => say!("console-no-repeats", noun = config.noun),
    }
}

/// The sentence that follows one about a code of this board.
pub(crate) fn shape(board: &Board) -> Text {
    say!("console-it-has", pegs = board.pegs(), repeats = repeats(&Config::of(board)))
}

pub(crate) fn daily(daily: &Daily) -> Text {
    say!("console-daily", number = daily.number.to_string(), date = daily.date.to_string())
}

/// What each key peg or mark means.
pub(crate) fn meanings(config: &Config) -> Vec<String> {
    let (style, noun) = (config.key_style.0.name(), config.noun);
    let placed = say!("console-means-black", style, noun);
    let misplaced = say!("console-means-white", style, noun);
    if config.key_style.0 != KeyStyle::Marks {
        return vec![joined!("  ● ", placed), joined!("  ○ ", misplaced)];
    }
    let mut marks = vec![(Mark::Check, placed), (Mark::Yield, misplaced)];
    marks.extend(config.allow_blank_guesses.then(|| (Mark::Square, say!("console-means-square"))));
    marks.push((Mark::Cross, say!("console-means-cross")));
    marks.into_iter().map(|(mark, meaning)| joined!("  ", mark.draw(), ' ', meaning)).collect()
}

/// The legend of a board.
pub(crate) fn colors(board: &Board) -> String {
    Look::from(board).legend(board.ids().map(|id| board.letter(id)))
}

#[cfg(test)]
mod tests {
    use mastermind_rules::{Preset, Row, Settings};
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SYMBOLS: &[&str] =
        &["", "", "0123456789", "123456", "ABCDEFGH", "bwcr+-", "[]#,●○", "♠♥♦♣ＡＢ"];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_board_that_is_drawn_is_read_back(
            preset in select(Preset::ALL),
            pegs in 2..=6u8,
            symbols in select(SYMBOLS),
            secret: u64,
            guesses in vec((any::<u64>(), 0..8usize), 1..14),
        ) {
            let (preset, pegs, symbols) = (Some(preset), Some(pegs), Some(symbols.into()));
            let board = Settings { preset, pegs, symbols, ..Default::default() }.board().unwrap();
            let pick = |index| board.code_at(index % board.code_space()).unwrap();
            let row = |(index, hole): (u64, usize)| {
                let mut ids = pick(index).ids().to_vec();
                ids.iter_mut().skip(hole).for_each(|id| *id = 0);
                let guess = board.guess(&ids).unwrap_or(pick(index));
                Row { guess, key_pegs: KeyPegs::of(pick(secret), guess) }
            };
            let played = guesses.into_iter().map(row).collect();
            let position = Position { board, rows: played, skipped_lines: Vec::new() };
            let screen = rows(&position).collect::<Vec<_>>().join("\n");
            let copied = anstream::adapter::strip_str(&screen).to_string();
            let read = mastermind_rows::parse_rows(&board, &copied).map(|read| read.rows);
            prop_assert_eq!(read, Ok(position.rows), "{}", copied);
        }
    }
}
