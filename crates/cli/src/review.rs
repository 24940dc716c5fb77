//! `mastermind review`

use std::io;

use anstyle::AnsiColor;
use anyhow::Result;
use mastermind_service::Caller;
use mastermind_service::args::GameId;
use mastermind_service::views::{Game, Review};
use mastermind_words::{Text, say};

use crate::database::Database;
use crate::terminal::pieces::Look;
use crate::terminal::{
    Words, bold, dim, dotted, gap, isolated, joined, show, show_json, styled, tell, widest,
};
use crate::{failure, games};

const CHART_WIDTH: f64 = 36.0;

/// Puts a remark under the pegs of a row.
const INDENT: &str = "     ";

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mastermind review\n  mastermind review GAME_ID --json")]
pub(crate) struct ReviewCommand {
    /// A finished game [default: the last one started in the console]
    game_id: Option<String>,
    /// Print the review as the API does
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let service = database.open_to_read().await?;
        let game = games::find(&service, self.game_id).await?;
        if !game.finished {
            return Err(failure::because(say!("recap-unfinished", id = game.game_id)));
        }
        let id = GameId { game_id: game.game_id.clone() };
        let review = service.review(&Caller::console(), id).await?;
        Ok(if self.json { show_json(&review) } else { draw(&game, &review) }?)
    }
}

pub(crate) fn draw(game: &Game, review: &Review) -> io::Result<()> {
    let mut title = vec![bold(say!("recap-title"))];
    if let Some((skill, luck)) = review.skill.zip(review.luck) {
        title.push(dotted([say!("recap-skill", skill), say!("recap-luck", luck)]));
    }
    show(dotted(title))?;
    tell(&review.summary)?;
    let look = Look::from(&game.config);
    for (row, turn) in game.history.iter().zip(&review.turns) {
        show("")?;
        if let Some(known) = turn.known.as_ref().filter(|_| turn.could_know) {
            tell(joined!(INDENT, dim(say!("recap-known")), ' ', known.summary))?;
        }
        show(look.row(row))?;
        tell(joined!(INDENT, turn.comment))?;
        let [before, after] = [turn.codes_before, turn.codes_after].map(codes);
        let skill = match turn.exact {
            true => say!("recap-skill", skill = turn.skill),
            false => say!("recap-skill-inexact", skill = turn.skill),
        };
        let figures =
            [say!("recap-narrowed", before, after), skill, say!("recap-luck", luck = turn.luck)];
        let lost = turn.guesses_lost.map(|it| say!("recap-lost", guesses = Text::decimal(it, 3)));
        tell(joined!(INDENT, dim(dotted(figures.into_iter().chain(lost)))))?;
    }
    chart(review)?;
    show(joined!('\n', bold(say!("recap-solver"))))?;
    review.solver_line.iter().try_for_each(|row| show(look.row(row)))
}

fn codes(count: u64) -> Text {
    say!("recap-codes", count)
}

/// The codes left after each guess. On a linear scale every bar but the first two would vanish.
fn chart(review: &Review) -> io::Result<()> {
    let Some(first) = review.turns.first() else { return Ok(()) };
    show(joined!('\n', bold(say!("recap-chart")), ' ', dim(say!("recap-chart-scale"))))?;
    let start = say!("recap-chart-start").words();
    let width = widest([&start]);
    let bar = |label: &str, left: u64| {
        let share = (left as f64).ln() / (first.codes_before as f64).ln();
        let bar = "█".repeat(1 + (share * CHART_WIDTH).round() as usize);
        let bar = styled(AnsiColor::Cyan.on_default(), bar);
        show(joined!(
            gap(label, width),
            isolated(dim(label)),
            "  ",
            bar,
            ' ',
            isolated(codes(left))
        ))
    };
    bar(&start, first.codes_before)?;
    review.turns.iter().try_for_each(|turn| bar(&turn.turn.to_string(), turn.codes_after))
}
