//! `mastermind puzzle --path`

use anyhow::{Context, Result};
use mastermind_rules::Status;
use mastermind_service::args::{Earned, NewGame, PuzzleStars, RunSoFar};
use mastermind_service::views::{GameArguments, Idea, LearningProgress, Path, PathStage};
use mastermind_service::{Service, moment};
use mastermind_words::say;

use super::sitting::{Outcome, Sitting};
use crate::database::Database;
use crate::play::{self, Session};
use crate::terminal::pieces::Look;
use crate::terminal::{Input, bold, dotted, joined, note, reasoning, show, tell, typed};

struct Walk<'a> {
    service: Service,
    saved_in: Option<&'a Database>,
    input: Input,
    progress: LearningProgress,
}

/// Goes on from where the console last was, until the person leaves.
pub(super) async fn follow(database: &Database) -> Result<()> {
    let (service, is_saved) = play::open(database, true).await?;
    let progress = service.console_progress(Earned::default()).await?;
    let mut walk =
        Walk { service, saved_in: is_saved.then_some(database), input: Input::new(), progress };
    let stages = Path::whole().stages;
    while let Some(next) = walk.progress.path.next.clone() {
        let at = stages.iter().position(|it| it.id == next.stage).context("no such stage")?;
        let goes_on = match (next.puzzle, &stages[at].game) {
            (None, Some(game)) if !walk.close_part(&stages[at], game).await? => false,
            // A game that was lost does not bar the way.
            (None, _) if walk.progress.path.next == Some(next.clone()) => {
                match stages.get(at + 1) {
                    Some(stage) => walk.solve(stage, at + 1, 1).await?,
                    None => break,
                }
            }
            (None, _) => true,
            (Some(puzzle), _) => walk.solve(&stages[at], at, puzzle).await?,
        };
        if !goes_on {
            if is_saved {
                note(joined!(say!("walk-to-go-on"), "\n  mastermind puzzle --path"));
            }
            return Ok(());
        }
    }
    walk.run().await
}

impl Walk<'_> {
    async fn earn(&mut self, news: Earned) -> Result<()> {
        self.progress = self.service.console_progress(news).await?;
        Ok(())
    }

    /// A script goes on for as long as it has lines.
    fn goes_on(&mut self) -> Result<bool> {
        if self.input.is_person() {
            return self.input.agrees(say!("walk-ask-go-on"));
        }
        show("")?;
        Ok(true)
    }

    /// Poses a stage's puzzle, from 1, and tells whether the person wants more.
    async fn solve(&mut self, stage: &PathStage, at: usize, mut number: usize) -> Result<bool> {
        if let Some(idea) = stage.idea.as_ref().filter(|_| number == 1) {
            teach(stage, idea)?;
            if !self.goes_on()? {
                return Ok(false);
            }
        }
        let (stages, last) = (self.progress.path.stages.len(), stage.puzzles.len());
        let stars = loop {
            let posed = stage.puzzles[number - 1].choice().pose(&moment()?)?;
            let title = dotted([
                stage.title.clone(),
                say!("sitting-title-stage", stage = at + 1, stages),
                say!("sitting-title-puzzle", number, count = last),
            ]);
            let mut sitting = Sitting::new(&posed, title);
            sitting.may_skip = number < last;
            match sitting.solve(&mut self.input)? {
                Outcome::Solved { stars } => break stars,
                Outcome::Shown | Outcome::Failed => break 1,
                Outcome::Skipped => number = last,
                Outcome::Left => return Ok(false),
            }
            show("")?;
        };
        let earned = PuzzleStars { stage: stage.id.to_owned(), puzzle: number as u8, stars };
        self.earn(Earned { stars: vec![earned], ..Earned::default() }).await?;
        let path = &self.progress.path;
        let drawn: String = (1..=3).map(|star| if star <= stars { '★' } else { '☆' }).collect();
        tell(joined!(
            bold(drawn),
            "  ",
            say!("walk-stars", stars = path.stars, most = path.most_stars)
        ))?;
        if path.stages[at].done {
            tell(bold(say!("walk-stage-done", stage = at + 1)))?;
        }
        self.goes_on()
    }

    async fn close_part(&mut self, stage: &PathStage, game: &GameArguments) -> Result<bool> {
        tell(joined!(bold(say!("walk-game", resign = typed("resign"))), '\n'))?;
        let board = crate::board::with_boxed_colors(game.settings())?;
        let request = NewGame { board, unlisted: Some(true), ..NewGame::default() };
        let game = play::start(&self.service, request).await?;
        let mut session = Session::new(&self.service, self.saved_in, &mut self.input, game);
        session.play().await?;
        let status = session.game.status.0;
        if status == Status::Won {
            self.earn(Earned { boards_won: vec![stage.part.to_owned()], ..Earned::default() })
                .await?;
        }
        Ok(status.is_finished() && self.goes_on()?)
    }

    async fn run(&mut self) -> Result<()> {
        tell(joined!(bold(say!("walk-ends")), '\n'))?;
        let mut run = RunSoFar::default().next(&moment()?)?;
        while let Some(puzzle) = &run.puzzle {
            let posed = puzzle.choice().pose(&moment()?)?;
            let title =
                say!("sitting-title-run", number = run.solved + 1, left = run.mistakes_left);
            let mut sitting = Sitting::new(&posed, title);
            sitting.mistakes_left = Some(run.mistakes_left);
            let Outcome::Solved { .. } = sitting.solve(&mut self.input)? else { break };
            let (solved, mistakes) = (run.solved + 1, run.mistakes + sitting.mistakes as u8);
            self.earn(Earned { best_run: solved, ..Earned::default() }).await?;
            let so_far =
                RunSoFar { seed: Some(run.seed), solved: Some(solved), mistakes: Some(mistakes) };
            run = so_far.next(&moment()?)?;
            show("")?;
        }
        let (solved, best) = (run.solved, self.progress.earned.best_run);
        Ok(tell(joined!('\n', bold(say!("walk-run-over", solved, best))))?)
    }
}

fn teach(stage: &PathStage, idea: &Idea) -> Result<()> {
    let look = Look::from(&idea.config);
    tell(joined!(bold(say!("walk-idea", title = stage.title.clone())), ' ', idea.text, '\n'))?;
    idea.history.iter().try_for_each(|row| show(look.row(row)))?;
    tell(joined!('\n', idea.shows))?;
    Ok(reasoning::grid(look, &idea.known.grid)?)
}
