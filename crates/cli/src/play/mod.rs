//! `mastermind play`

mod refusal;
mod screen;
mod session;
mod turns;

use anyhow::{Context, Result};
use mastermind_rows::without_comment;
use mastermind_rules::Mode;
use mastermind_service::args::{NewGame, Pegs, Settings};
use mastermind_service::views::Game;
use mastermind_service::{Caller, Location, Named, Options, Service};
use mastermind_solver::Strategy;
use mastermind_words::say;
pub(crate) use session::Session;
pub(crate) use turns::Match;

use crate::board::{self, BoardFlags, LimitFlags};
use crate::database::Database;
use crate::failure::{self, reason};
use crate::terminal::{Input, joined, note, sentence};
use crate::{games, usage};

#[derive(clap::Args)]
#[command(after_help = "At the prompt, type a guess, such as Red Blue Green Black or rbgk, \
    or one of why, hint, grid, coach, board, resign, help and quit.\n\n\
    Examples:\n  mastermind play --player Ada --coach\n  \
    mastermind play --preset codebreaker\n  \
    mastermind play --pegs 5 --colors 8 --no-duplicates\n  \
    mastermind play --daily\n  \
    mastermind play --resume")]
pub(crate) struct Play {
    /// The same as --debug
    #[arg(value_name = "DEBUG", value_parser = ["DEBUG"], ignore_case = true)]
    #[arg(hide_possible_values = true)]
    debug_word: Option<String>,
    /// Show the secret from the start; the game is not ranked
    #[arg(long)]
    debug: bool,
    /// Your name on the scoreboard [default: Anonymous]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The same seed on the same board gives the same secret; the game is not ranked
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Play today's code
    #[arg(long, conflicts_with_all = ["debug", "debug_word", "seed"])]
    daily: bool,
    /// Make the code yourself, and watch the solver break it
    #[arg(long, conflicts_with_all = ["debug", "debug_word", "seed", "daily", "coach"])]
    maker: bool,
    /// Go on with a saved game [default: the last one started in the console]
    #[arg(long, value_name = "ID")]
    #[arg(conflicts_with_all = ["debug", "debug_word", "player", "seed", "daily", "maker"])]
    resume: Option<Option<String>>,
    /// Speak when a guess wastes something that you could have known
    #[arg(long)]
    coach: bool,
    /// How the solver chooses hints, and its guesses under --maker [default: what a review calls
    /// best, and knuth under --maker]
    #[arg(long, value_name = "NAME", value_parser = usage::choice::<Strategy>())]
    #[arg(ignore_case = true)]
    strategy: Option<Strategy>,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Play {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let settings = self.limits.apply(self.board.settings());
        if self.resume.is_some() && settings != Settings::default() {
            return Err(usage::wrong(say!("play-keeps-board")));
        }
        let request = self.request(board::with_boxed_colors(settings)?);
        let (service, is_saved) = open(database, self.resume.is_none()).await?;
        let mut input = Input::new();
        if self.maker {
            while make(&service, request.clone(), &mut input).await?
                && input.agrees(say!("play-ask-another"))?
            {}
            return Ok(());
        }
        let game = match &self.resume {
            Some(id) => resume(&service, id.clone()).await?,
            None => start(&service, request.clone()).await?,
        };
        let (board, player) = (settings_of(&game), Some(game.player.clone()));
        let next = NewGame { board, player, seed: None, daily: None, ..request };
        let mut session = Session::new(&service, is_saved.then_some(database), &mut input, game);
        (session.coach, session.strategy) = (self.coach, self.strategy.map(Named));
        session.play_on(next).await
    }

    fn request(&self, board: Settings) -> NewGame {
        NewGame {
            player: self.player.clone(),
            mode: self.maker.then_some(Named(Mode::Maker)),
            board,
            strategy: self.strategy.map(Named),
            debug: Some(self.debug || self.debug_word.is_some()),
            seed: self.seed.clone(),
            daily: self.daily.then(|| today().to_string()),
            // Otherwise a visitor to a server on this database could find the game and play it.
            unlisted: Some(true),
            ..NewGame::default()
        }
    }
}

pub(crate) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// Settings for another game on the same board.
fn settings_of(Game { config, palette, .. }: &Game) -> Settings {
    let colors = palette.iter().filter(|symbol| symbol.id > 0).map(|color| color.letter);
    Settings {
        pegs: Some(config.pegs),
        palette: config.symbols.is_none().then(|| Pegs::Text(colors.collect())),
        symbols: config.symbols.clone(),
        max_guesses: config.max_guesses,
        allow_duplicates: Some(config.allow_duplicates),
        allow_blanks: Some(config.allow_blanks),
        allow_blank_guesses: Some(config.allow_blank_guesses),
        unlimited: Some(config.unlimited),
        penalty_limit: config.penalty_limit,
        hard: Some(config.hard),
        ..Settings::default()
    }
}

/// The service, and whether it keeps its games. A new game can do without the default database.
pub(crate) async fn open(database: &Database, is_new: bool) -> Result<(Service, bool)> {
    match database.open(Options::default()).await {
        Err(error) if database.is_default() && is_new => {
            note(say!("play-is-not-saved", reason = reason(error)));
            let service = Service::open(&Location::Memory, Options::default()).await;
            Ok((service.context("cannot keep a game in memory")?, false))
        }
        service => Ok((service?, true)),
    }
}

pub(crate) async fn start(service: &Service, request: NewGame) -> Result<Game> {
    let last = service.last_console_game().await?;
    let game = service.new_game(&Caller::console(), request).await.map_err(usage::blame_flag)?;
    // From now on a bare --resume means the new game.
    if let Some(Game { finished: false, guesses_used: 1.., game_id, .. }) = last
        && game_id != game.game_id
    {
        note(joined!(say!("play-still-open", id = game_id), '\n'));
    }
    Ok(game)
}

async fn resume(service: &Service, id: Option<String>) -> Result<Game> {
    let game = games::find(service, id).await?;
    if game.finished {
        return Err(failure::because(say!("play-is-over")));
    }
    Ok(game)
}

/// Whether the person stayed to the end.
async fn make(service: &Service, mut request: NewGame, input: &mut Input) -> Result<bool> {
    let board = board::checked(&request.board)?;
    // The first request has no secret, so that a wrong flag is refused before any question.
    loop {
        match service.new_game(&Caller::console(), request.clone()).await {
            Ok(game) => {
                input.erase()?;
                screen::maker_game(&game)?;
                return Ok(true);
            }
            Err(error) if error.param.as_deref() != Some("secret") => {
                return Err(usage::blame_flag(error));
            }
            Err(_) if request.secret.is_none() => screen::maker_opening(&board)?,
            Err(error) => note(sentence(reason(error))),
        }
        request.secret = loop {
            match input.ask_until_quit(say!("play-prompt-secret"))? {
                Some(line) if line.eq_ignore_ascii_case("help") => screen::maker_opening(&board)?,
                Some(line) => break Some(Pegs::Text(without_comment(&board, &line).to_owned())),
                None => return Ok(false),
            }
        };
    }
}
