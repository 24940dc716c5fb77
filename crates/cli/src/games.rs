//! `mastermind games`

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::tz::TimeZone;
use mastermind_rules::Choice;
use mastermind_service::args::{GameId, ListGames, StatusFilter};
use mastermind_service::views::{Game, GameSummary, Listed, Time};
use mastermind_service::{Caller, Player, Service};
use mastermind_words::say;

use crate::database::Database;
use crate::terminal::Column::{self, Left, Right};
use crate::terminal::{Table, Words, isolated, joined, note, or_dash, show_json};
use crate::{failure, usage};

const STATUSES: [&str; 8] =
    ["all", "playing", "finished", "won", "lost", "resigned", "solved", "unsolved"];

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mastermind games\n  \
    mastermind games --player Ada --status playing")]
pub(crate) struct Games {
    /// List this player's games alone
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Which games to list
    #[arg(long, default_value = "all", value_parser = status())]
    status: StatusFilter,
    /// The most games to list, up to 100
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100))]
    limit: u8,
    /// Go on where an earlier list stopped
    #[arg(long)]
    cursor: Option<String>,
    /// Print the list as the API does
    #[arg(long)]
    json: bool,
}

fn status() -> impl TypedValueParser<Value = StatusFilter> {
    PossibleValuesParser::new(STATUSES).try_map(|name| serde_json::from_value(name.into()))
}

impl Games {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let Self { player, status, limit, cursor, json } = self;
        let request =
            ListGames { player, status: Some(status), limit: Some(limit), cursor, verified: None };
        let service = database.open_to_read().await?;
        let list = service.list_games(&Caller::console(), request).await;
        let list = list.map_err(usage::blame_flag)?;
        if json {
            return Ok(show_json(&list)?);
        }
        if list.games.is_empty() {
            note(say!("records-none"));
            return Ok(());
        }
        let headings = [
            Left(say!("column-changed")),
            player_column(),
            Left(say!("column-board")),
            Left(say!("column-status")),
            Right(say!("column-guesses")),
            Right(say!("column-score")),
            Left(say!("column-id")),
        ];
        Table::new(headings, list.games.iter().map(cells)).show()?;
        if let Some(next) = list.next {
            note(say!("records-more", shown = list.games.len(), count = list.count, cursor = next));
        }
        Ok(())
    }
}

fn cells(GameSummary { game, contest, score, updated_at, .. }: &GameSummary) -> [String; 7] {
    let daily = contest.daily.as_ref().map(|daily| format!(" #{}", daily.number));
    [
        local_time(*updated_at),
        player_name(&game.player, game.verified),
        board_name(game) + &daily.unwrap_or_default(),
        status_name(game),
        game.guesses_used.to_string(),
        or_dash(score.map(|score| score.to_string())),
        game.game_id.clone(),
    ]
}

pub(crate) fn local_time(time: Time) -> String {
    time.0.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The account's mark has a place of its own before the name, so that no guest can type it.
pub(crate) fn player_name(name: &str, verified: bool) -> String {
    let is_unnamed = !verified && name == Player::anonymous().name();
    let name = if is_unnamed { say!("cell-anonymous") } else { name.to_owned().into() };
    joined!(isolated(if verified { '✓' } else { ' ' }), ' ', name)
}

pub(crate) fn player_column() -> Column {
    Left(joined!(isolated(' '), ' ', say!("column-player")).into())
}

pub(crate) fn status_name(game: &Listed) -> String {
    say!("cell-status", status = game.status.0.name()).words()
}

pub(crate) fn board_name(game: &Listed) -> String {
    match game.preset {
        "custom" => format!("{}×{}", game.pegs, game.colors),
        preset => say!("cell-board", preset).words(),
    }
}

/// The game with this id, or else the last one started in the console.
pub(crate) async fn find(service: &Service, id: Option<String>) -> Result<Game> {
    match id {
        Some(game_id) => Ok(service.get_game(&Caller::console(), GameId { game_id }).await?),
        None => service
            .last_console_game()
            .await?
            .ok_or_else(|| failure::because(say!("records-none-started"))),
    }
}
