//! `mastermind match`

use anyhow::Result;
use mastermind_rules::Board;
use mastermind_service::args::{NewGame, Pegs};
use mastermind_service::views::Game;
use mastermind_service::{Caller, Service, shown_name};
use mastermind_words::{Text, say};

use super::screen;
use super::session::Session;
use crate::board::{self, BoardFlags, LimitFlags};
use crate::database::Database;
use crate::terminal::{Input, Words, bold, joined, note, pieces, show, show_title, tell};
use crate::usage;

#[derive(clap::Args)]
#[command(after_help = "The maker types a code, which does not show. They earn a point for each \
    guess or hint that the other needs, and one more if the code holds.\n\n\
    Examples:\n  mastermind match Ada Max\n  mastermind match Ada Max --codes 3 --preset super")]
pub(crate) struct Match {
    /// Who sets the first code [default: Player 1]
    #[arg(value_parser = shown_name)]
    first: Option<String>,
    /// Who breaks it [default: Player 2]
    #[arg(value_parser = shown_name)]
    second: Option<String>,
    /// How many codes each of them sets, 1 to 20
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=20))]
    codes: u8,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Match {
    pub(crate) async fn run(self, database: &Database) -> Result<()> {
        let given = [self.first, self.second];
        let unnamed = |side: usize| say!("match-player", number = side + 1).words();
        let names = [0, 1].map(|side| given[side].clone().unwrap_or_else(|| unnamed(side)));
        if names[0].to_lowercase() == names[1].to_lowercase() {
            return Err(usage::wrong(say!("match-same-names")));
        }
        let names = names.map(Text::from);
        let [first, second] = &names;
        let settings = board::with_boxed_colors(self.limits.apply(self.board.settings()))?;
        let board = board::checked(&settings)?;
        let (service, is_saved) = super::open(database, true).await?;
        let (mut input, mut points) = (Input::new(), [0, 0]);
        show_title([say!("match-title", first, second)])?;
        for turn in 0..2 * usize::from(self.codes) {
            let (maker, breaker) = (&names[turn % 2], &names[1 - turn % 2]);
            tell(bold(say!("match-sets", maker, breaker)))?;
            let player = given[1 - turn % 2].clone();
            let request = NewGame {
                player,
                board: settings.clone(),
                friend: Some(true),
                ..NewGame::default()
            };
            let Some(game) = set_code(&service, &mut input, request, &board).await? else {
                return Ok(());
            };
            tell(joined!('\n', bold(say!("match-hand-over", breaker)), '\n'))?;
            if turn == 0 {
                screen::opening(&game)?;
            }
            let mut session =
                Session::new(&service, is_saved.then_some(database), &mut input, game);
            session.guess_to_the_end().await?;
            let Some(earned) = session.game.maker_points else {
                note(say!("match-left"));
                return Ok(());
            };
            points[turn % 2] += earned;
            let [first_points, second_points] = points;
            let score = say!("match-score", first, first_points, second, second_points);
            tell(joined!(
                Text::sentences([say!("match-earns", maker, points = earned), score]),
                '\n'
            ))?;
        }
        Ok(tell(bold(verdict(&names, points)))?)
    }
}

/// The breaker's game on the code that the maker types, unless the maker leaves.
async fn set_code(
    service: &Service,
    input: &mut Input,
    request: NewGame,
    board: &Board,
) -> Result<Option<Game>> {
    show(pieces::colors(board))?;
    note(Text::sentences([pieces::shape(board), say!("match-unseen")]));
    while let Some(line) = input.ask_unseen(say!("play-prompt-secret"))? {
        let request = NewGame { secret: Some(Pegs::Text(line)), ..request.clone() };
        match service.new_game(&Caller::console(), request).await {
            Ok(game) => return Ok(Some(game)),
            // The reason would quote some of it, and stay on the screen for the other to read.
            Err(error) if error.param.as_deref() == Some("secret") => {
                note(Text::sentences([say!("match-no-code"), pieces::shape(board)]));
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(None)
}

fn verdict(names: &[Text; 2], [first, second]: [u32; 2]) -> Text {
    let (most, least) = (first.max(second), first.min(second));
    match first == second {
        true => say!("match-draw", points = most),
        false => say!("match-wins", winner = &names[usize::from(second > first)], most, least),
    }
}
