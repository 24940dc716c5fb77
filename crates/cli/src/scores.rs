//! `mastermind scores`

use std::io;

use anyhow::Result;
use mastermind_rules::{Choice, Preset};
use mastermind_service::views::{
    Codemaker, FinishedGame, PlayerGame, PlayerTotals, RankedPlayer, Rankings, Scoreboard, TopScore,
};
use mastermind_service::{Caller, Named, args};
use mastermind_words::{Text, say};

use crate::database::Database;
use crate::games::{board_name, local_time, player_column, player_name, status_name};
use crate::terminal::Column::{Left, Right};
use crate::terminal::{Table, Words, or_dash, show_json, tell};
use crate::usage;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mastermind scores\n  mastermind scores --player Ada\n  \
    mastermind scores --rankings super --json")]
pub(crate) struct ScoresCommand {
    /// Add this player's totals and latest games
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Show only the rankings of accounts on one preset
    #[arg(long, value_name = "PRESET", conflicts_with = "player", ignore_case = true)]
    #[arg(num_args = 0..=1, default_missing_value = "classic")]
    #[arg(value_parser = usage::choice::<Preset>())]
    rankings: Option<Preset>,
    /// The most rows in each table, up to 100
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100))]
    limit: u8,
    /// Print the scoreboard, or the rankings, as the API does
    #[arg(long)]
    json: bool,
}

impl ScoresCommand {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let service = database.open_to_read().await?;
        let (caller, limit) = (Caller::console(), Some(self.limit));
        let rankings_of = |preset| {
            service.rankings(&caller, args::GetRankings { preset: Some(Named(preset)), limit })
        };
        if let Some(preset) = self.rankings {
            let rankings = rankings_of(preset).await?;
            if self.json {
                return Ok(show_json(&rankings)?);
            }
            tell(say!("records-ranked-after", count = rankings.min_games))?;
            return Ok(show_rankings(&rankings)?);
        }
        let request = args::Scores { player: self.player, limit, ..args::Scores::default() };
        let scoreboard = service.get_scores(&caller, request).await.map_err(usage::blame_flag)?;
        if self.json {
            return Ok(show_json(&scoreboard)?);
        }
        show_scoreboard(&scoreboard)?;
        for &preset in Preset::ALL {
            show_rankings(&rankings_of(preset).await?)?;
        }
        Ok(show_player(&scoreboard)?)
    }
}

fn show_scoreboard(scoreboard: &Scoreboard) -> io::Result<()> {
    let totals = &scoreboard.totals;
    tell(say!(
        "records-totals",
        games = totals.games,
        players = totals.players,
        won = totals.wins,
        lost = totals.losses,
        resigned = totals.resigned,
        made = totals.maker_games
    ))?;
    let headings = |score| {
        [
            Right("#".into()),
            player_column(),
            Right(score),
            Left(say!("column-board")),
            Right(say!("column-guesses")),
            Left(say!("column-finished")),
        ]
    };
    let top = |TopScore { rank, result }: &TopScore| placed(*rank, result);
    Table::new(headings(say!("column-score")), scoreboard.top_scores.iter().map(top))
        .show_section(say!("records-top"))?;

    let maker = |Codemaker { rank, result, .. }: &Codemaker| placed(*rank, result);
    Table::new(headings(say!("column-points")), scoreboard.codemakers.iter().map(maker))
        .show_section(say!("records-makers"))?;

    totals_table(&scoreboard.players).show_section(say!("records-players"))
}

fn placed(rank: u32, FinishedGame { game, score, finished_at, .. }: &FinishedGame) -> [String; 6] {
    [
        rank.to_string(),
        player_name(&game.player, game.verified),
        score.to_string(),
        board_name(game),
        game.guesses_used.to_string(),
        local_time(*finished_at),
    ]
}

pub(crate) fn totals_table(players: &[PlayerTotals]) -> Table<8> {
    let cells = |totals: &PlayerTotals| {
        [
            player_name(&totals.player, totals.verified),
            totals.games.to_string(),
            totals.wins.to_string(),
            guesses(totals.avg_guesses_when_won),
            totals.best_score.to_string(),
            totals.total_score.to_string(),
            totals.maker_points.to_string(),
            or_dash(totals.last_played.map(local_time)),
        ]
    };
    let headings = [
        player_column(),
        Right(say!("column-games")),
        Right(say!("column-wins")),
        Right(say!("column-guesses-per-win")),
        Right(say!("column-best")),
        Right(say!("column-total")),
        Right(say!("column-as-maker")),
        Left(say!("column-last-played")),
    ];
    Table::new(headings, players.iter().map(cells))
}

fn guesses(average: Option<f64>) -> String {
    or_dash(average.map(|average| Text::decimal(average, 2)))
}

fn show_rankings(rankings: &Rankings) -> io::Result<()> {
    let cells = |ranked: &RankedPlayer| {
        [
            ranked.rank.to_string(),
            player_name(&ranked.totals.player, true),
            Text::decimal(ranked.totals.average_score, 1).words(),
            ranked.totals.games.to_string(),
            ranked.totals.wins.to_string(),
            guesses(ranked.totals.average_guesses),
        ]
    };
    let headings = [
        Right("#".into()),
        player_column(),
        Right(say!("column-average")),
        Right(say!("column-games")),
        Right(say!("column-wins")),
        Right(say!("column-guesses-per-win")),
    ];
    Table::new(headings, rankings.players.iter().map(cells))
        .show_section(say!("records-rankings", board = rankings.preset.0.label()))
}

fn show_player(scoreboard: &Scoreboard) -> io::Result<()> {
    let Some(totals) = &scoreboard.player else { return Ok(()) };
    totals_table(std::slice::from_ref(totals))
        .show_section(say!("records-totals-of", player = totals.player.clone()))?;
    let cells = |PlayerGame { result, secret, .. }: &PlayerGame| {
        [
            local_time(result.finished_at),
            board_name(&result.game),
            status_name(&result.game),
            result.game.guesses_used.to_string(),
            result.score.to_string(),
            secret.clone(),
        ]
    };
    let headings = [
        Left(say!("column-finished")),
        Left(say!("column-board")),
        Left(say!("column-status")),
        Right(say!("column-guesses")),
        Right(say!("column-score")),
        Left(say!("column-code")),
    ];
    Table::new(headings, scoreboard.player_games.iter().flatten().map(cells))
        .show_section(say!("records-latest-of", player = totals.player.clone()))
}
