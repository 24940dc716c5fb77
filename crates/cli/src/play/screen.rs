//! What the console game shows.

use std::io;

use mastermind_rules::{Board, Choice, Preset, Status};
use mastermind_service::views::{Code, Config, DailyStatistics, Game, Hint, Lapse, RewardRange};
use mastermind_words::{Language, Text, say};

use crate::language::spoken;
use crate::terminal::pieces::{self, Look};
use crate::terminal::{
    Words, bold, dim, isolated, joined, note, note_words, reasoning, show, show_title, tell, typed,
};

/// Puts a code or a remark under the pegs of the rows.
const INDENT: &str = "     ";

pub(super) fn opening(game: &Game) -> io::Result<()> {
    let config = &game.config;
    let name = Preset::named(config.preset).map(Preset::label);
    let mut title = vec![name.unwrap_or(say!("play-title-custom"))];
    title.extend(game.contest.daily.as_ref().map(pieces::daily));
    title.extend(config.hard.then(|| say!("play-title-hard")));
    title.extend((!game.ranked).then(|| say!("play-title-unranked")));
    show_title(title)?;
    show(joined!(legend(game), '\n'))?;
    let shape = say!("play-code-has", pegs = config.pegs, repeats = pieces::repeats(config));
    tell(Text::sentences([shape, goal(config)]))?;
    pieces::meanings(config).iter().try_for_each(tell)?;
    if !game.finished {
        let [why, hint, resign, help, quit] = ["why", "hint", "resign", "help", "quit"].map(typed);
        note(dim(say!("play-type", example = example(game), why, hint, resign, help, quit)));
    }
    Ok(())
}

fn legend(game: &Game) -> String {
    Look::from(&game.config).legend(game.palette.iter().map(|symbol| symbol.letter))
}

/// A secret as pegs, and in words where those say more.
fn spelled(game: &Game, secret: &Code, labelled: impl Fn(String) -> Text) -> String {
    let look = Look::from(&game.config);
    let names = || secret.letters.chars().filter_map(|it| Some(look.name(it)?.words()));
    let words = match game.config.symbols {
        Some(_) => secret.letters.clone(),
        None => names().collect::<Vec<_>>().join(" "),
    };
    joined!('\n', INDENT, look.code(&secret.letters), "  ", isolated(labelled(words)))
}

fn goal(config: &Config) -> Text {
    let limit = match (config.max_guesses, config.penalty_limit) {
        (Some(count), _) => say!("play-goal-guesses", count),
        (None, Some(limit)) => say!("play-goal-penalty", limit),
        (None, None) => say!("play-goal-free"),
    };
    let blanks = config.allow_blank_guesses.then(|| say!("play-goal-blanks"));
    let hard = config.hard.then(|| say!("play-goal-hard"));
    Text::sentences([Some(limit), blanks, hard].into_iter().flatten())
}

/// A guess that is legal on this board. The names of colours are typed in English alone.
fn example(game: &Game) -> Text {
    let colors = game.palette.iter().filter(|symbol| symbol.id > 0);
    let blank = game.palette.iter().filter(|symbol| symbol.id == 0);
    let pegs = || colors.clone().chain(blank.clone()).cycle().take(game.config.pegs.into());
    let quoted = |text: String| say!("console-quoted", text);
    if game.config.symbols.is_some() {
        return quoted(pegs().map(|symbol| symbol.letter).collect());
    }
    let names = pegs().map(|symbol| &*symbol.name).collect::<Vec<_>>().join(" ");
    let letters = pegs().map(|symbol| symbol.letter.to_ascii_lowercase()).collect();
    let names = (spoken() == Language::english()).then_some(names);
    Text::or(names.into_iter().chain([letters]).map(quoted))
}

/// The shield and every row so far.
pub(super) fn board(game: &Game) -> io::Result<()> {
    show(match game.secret.as_ref().filter(|_| game.debug) {
        Some(secret) => spelled(game, secret, |secret| say!("play-debug", secret)),
        None => joined!('\n', INDENT, pieces::shield(game.config.pegs)),
    })?;
    rows(game, 0)
}

pub(super) fn rows(game: &Game, skipped: usize) -> io::Result<()> {
    let look = Look::from(&game.config);
    for row in game.history.iter().skip(skipped) {
        match game.penalty.filter(|_| row.turn == game.history.len()) {
            // Without a separator, so that the row can be pasted back.
            Some(penalty) => {
                let penalty = say!("play-penalty", penalty = penalty.to_string());
                show(joined!(look.row(row), "  ", isolated(penalty)))?;
            }
            None => show(look.row(row))?,
        }
    }
    Ok(())
}

pub(super) fn prompt(game: &Game) -> Text {
    let (turn, penalty) = (game.guesses_used + 1, game.penalty.unwrap_or(0));
    match (game.config.max_guesses, game.config.penalty_limit) {
        (Some(limit), _) if turn == limit => say!("play-prompt-last", turn, limit),
        (Some(limit), _) => say!("play-prompt", turn, limit),
        (None, Some(limit)) => say!("play-prompt-penalty-limit", turn, penalty, limit),
        (None, None) => say!("play-prompt-penalty", turn, penalty),
    }
}

fn remark(label: Text, text: impl Words) -> io::Result<()> {
    tell(joined!(INDENT, bold(label), ' ', text))
}

pub(super) fn hint(hint: &Hint) -> io::Result<()> {
    remark(say!("play-hint"), &hint.note)
}

pub(super) fn lapse(lapse: &Lapse) -> io::Result<()> {
    remark(say!("play-coach"), &lapse.message)
}

/// One stage of a hint, after so many: where to look, the deduction with the grid, then the guess.
/// Before the first row there is only a guess to give.
pub(super) fn hint_stage(game: &Game, whole: &Hint, shown: usize) -> io::Result<()> {
    let Some(stages) = whole.stages.as_ref().filter(|_| !game.history.is_empty()) else {
        return hint(whole);
    };
    let more = |text| note(joined!(INDENT, dim(text)));
    match shown {
        0 => {
            let look = Text::sentences([stages.look.clone(), hint_cost(&game.config)]);
            remark(say!("play-hint"), look)?;
            more(say!("play-why-for-steps", why = typed("why")));
        }
        1 => {
            reasoning::steps(&stages.steps)?;
            known(game, whole)?;
            more(say!("play-why-for-guess", why = typed("why")));
        }
        _ => hint(whole)?,
    }
    Ok(())
}

pub(super) fn hint_grid(game: &Game, whole: &Hint) -> io::Result<()> {
    known(game, whole)?;
    tell(joined!(INDENT, dim(hint_cost(&game.config))))
}

fn known(game: &Game, hint: &Hint) -> io::Result<()> {
    let Some(known) = hint.stages.as_ref().and_then(|stages| stages.known.as_ref()) else {
        return tell(joined!(INDENT, say!("play-too-much-work")));
    };
    tell(joined!("  ", bold(&known.summary)))?;
    reasoning::grid(Look::from(&game.config), &known.grid)
}

pub(super) fn streak(daily: &DailyStatistics) -> io::Result<()> {
    let now = say!("play-streak", days = daily.streak);
    let best = say!("play-best-streak", days = daily.best_streak);
    let best = (daily.best_streak > daily.streak).then_some(best);
    tell(joined!('\n', Text::sentences([now].into_iter().chain(best))))
}

fn hint_cost(config: &Config) -> Text {
    say!("play-hint-cost", unlimited = config.unlimited, cost = config.hint_cost)
}

pub(super) fn help(game: &Game) {
    let config = &game.config;
    let numbers = config.symbols.is_none().then(|| say!("play-help-numbers"));
    let guess = say!("play-help-type", example = example(game));
    note(Text::sentences([guess, numbers.unwrap_or_default(), say!("play-help-keys")]));
    note(legend(game));
    pieces::meanings(config).iter().for_each(note);
    note(say!("play-help-answer"));
    if let Some(rewards) = &config.rewards {
        let range = |RewardRange { reward, up_to, .. }: &RewardRange| {
            up_to.map(|penalty| say!("play-help-reward", reward = reward.0.label(), penalty))
        };
        note(say!("play-help-rewards", rewards = Text::commas(rewards.iter().filter_map(range))));
    }
    note_words(&[
        ("hint", say!("play-does-hint", unlimited = config.unlimited, cost = config.hint_cost)),
        ("why", say!("play-does-why")),
        ("grid", say!("play-does-grid")),
        ("coach", say!("play-does-coach")),
        ("board", say!("console-does-board")),
        ("resign", say!("play-does-resign")),
        ("quit", say!("play-does-quit")),
    ]);
}

pub(super) fn ending(game: &Game) -> io::Result<()> {
    if let Some(secret) = game.secret.as_ref().filter(|_| game.status.0 != Status::Won) {
        show(spelled(game, secret, Text::from))?;
    }
    show("")?;
    tell(bold(&game.message))?;
    game.contest.daily.as_ref().map_or(Ok(()), |daily| shareable(game, daily.number))
}

/// A daily game's result that gives nothing away, in the same form as the web page's.
fn shareable(game: &Game, number: i32) -> io::Result<()> {
    let used =
        if game.status.0 == Status::Won { game.guesses_used.to_string() } else { "X".into() };
    let limit = game.config.max_guesses.map_or("∞".to_owned(), |limit| limit.to_string());
    let (number, result) = (number.to_string(), joined!(used, '/', limit));
    show(joined!('\n', say!("play-share", number, result, hints = game.hints_used)))?;
    game.history.iter().try_for_each(|row| {
        let (black, white) = (usize::from(row.feedback.black), usize::from(row.feedback.white));
        let rest = row.guess.len() - black - white;
        show(["⚫".repeat(black), "⚪".repeat(white), "➖".repeat(rest)].concat())
    })
}

pub(super) fn maker_opening(board: &Board) -> io::Result<()> {
    show_title([say!("play-title-maker")])?;
    show(pieces::colors(board))?;
    let repeats = pieces::repeats(&Config::of(board));
    tell(joined!('\n', say!("play-maker-has", pegs = board.pegs(), repeats), '\n'))
}

pub(super) fn maker_game(game: &Game) -> io::Result<()> {
    if let Some(secret) = &game.secret {
        let code = Look::from(&game.config).code(&secret.letters);
        show(joined!(INDENT, code, "  ", isolated(say!("play-maker-code"))))?;
    }
    rows(game, 0)?;
    show("")?;
    tell(bold(&game.message))
}
