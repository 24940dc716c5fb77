//! The codebreaker's side of a game: a line in, a move out.

use anyhow::Result;
use mastermind_rows::without_comment;
use mastermind_rules::Board;
use mastermind_service::args::{Coach, GameId, Guess, NewGame, Pegs, TakeHint};
use mastermind_service::views::{Game, Hint};
use mastermind_service::{Caller, Error, ErrorCode, Named, Service};
use mastermind_solver::Strategy;
use mastermind_words::{Text, say};

use super::{refusal, screen};
use crate::database::Database;
use crate::failure::reason;
use crate::review;
use crate::terminal::{Input, joined, note, show};

pub(crate) struct Session<'a> {
    service: &'a Service,
    saved_in: Option<&'a Database>,
    input: &'a mut Input,
    pub(crate) game: Game,
    pub(super) coach: bool,
    /// How often `why` has been typed at this turn.
    stages_shown: usize,
    /// Without one, a hint suggests what the review will call best.
    pub(super) strategy: Option<Named<Strategy>>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        service: &'a Service,
        saved_in: Option<&'a Database>,
        input: &'a mut Input,
        game: Game,
    ) -> Self {
        Self { service, saved_in, input, game, coach: false, stages_shown: 0, strategy: None }
    }

    pub(crate) async fn play(&mut self) -> Result<()> {
        screen::opening(&self.game)?;
        if !self.game.finished {
            self.show_streak().await?;
        }
        self.guess_to_the_end().await?;
        if !self.game.finished {
            return Ok(());
        }
        self.show_streak().await?;
        self.offer_review().await
    }

    /// Plays this game, and then as many like `next` as the player wants.
    pub(super) async fn play_on(mut self, next: NewGame) -> Result<()> {
        self.play().await?;
        while self.game.finished && self.input.agrees(say!("play-ask-another"))? {
            self.game = self.service.new_game(&Caller::console(), next.clone()).await?;
            self.stages_shown = 0;
            self.play().await?;
        }
        Ok(())
    }

    async fn show_streak(&self) -> Result<()> {
        if self.game.contest.daily.is_some() {
            screen::streak(&self.service.console_dailies(super::today()).await?)?;
        }
        Ok(())
    }

    /// It stops sooner if the player leaves.
    pub(super) async fn guess_to_the_end(&mut self) -> Result<()> {
        screen::board(&self.game)?;
        let board = super::settings_of(&self.game).board()?;
        while !self.game.finished {
            let Some(line) = self.input.ask_until_quit(screen::prompt(&self.game))? else {
                if self.saved_in.is_none() {
                    note(say!("play-was-not-saved"));
                }
                self.suggest(|named| say!("play-to-resume", named), "play --resume").await;
                return Ok(());
            };
            let line = without_comment(&board, &line);
            if let Err(error) = self.obey(line).await {
                self.recover(error.downcast()?, &board, line).await?;
            }
        }
        Ok(screen::ending(&self.game)?)
    }

    async fn obey(&mut self, line: &str) -> Result<()> {
        let (caller, game_id) = (Caller::console(), self.game.game_id.clone());
        // With the turn, a move is refused if the game has gone on in another window.
        let turn = Some(self.game.guesses_used + 1);
        match line.to_lowercase().as_str() {
            "" => {}
            "help" | "?" => screen::help(&self.game),
            "board" => screen::board(&self.game)?,
            "coach" => {
                self.coach = !self.coach;
                self.input.erase()?;
                note(say!("play-coach-is", on = self.coach));
            }
            "hint" => {
                let hint = self.take_hint(false).await?;
                screen::hint(&hint)?;
                self.keep_rows_in_view()?;
            }
            "why" => {
                let hint = self.take_hint(true).await?;
                screen::hint_stage(&self.game, &hint, self.stages_shown)?;
                self.stages_shown += 1;
                self.keep_rows_in_view()?;
            }
            "grid" => {
                let hint = self.take_hint(true).await?;
                screen::hint_grid(&self.game, &hint)?;
                self.keep_rows_in_view()?;
            }
            "resign" => self.advance(self.service.resign(&caller, self.id()).await?)?,
            _ => {
                let request = Guess { game_id, guess: Pegs::Text(line.to_owned()), turn };
                let guessed = self.service.guess(&caller, request).await?;
                self.input.erase()?;
                self.advance(guessed.game)?;
                if self.coach {
                    let request = Coach { game_id: self.game.game_id.clone(), turn };
                    // The guess stands, so a failure here must not ask for it again.
                    match self.service.coach(&caller, request).await {
                        Ok(coaching) => coaching.lapse.iter().try_for_each(screen::lapse)?,
                        Err(error) => note(say!("play-coach-failed", reason = reason(error))),
                    }
                }
            }
        }
        Ok(())
    }

    async fn take_hint(&mut self, stages: bool) -> Result<Hint> {
        let request = TakeHint {
            game_id: self.game.game_id.clone(),
            strategy: self.strategy,
            best: Some(self.strategy.is_none()),
            turn: Some(self.game.guesses_used + 1),
            stages: Some(stages),
        };
        let hint = self.service.hint(&Caller::console(), request).await?;
        self.input.erase()?;
        self.advance(self.service.get_game(&Caller::console(), self.id()).await?)?;
        Ok(hint)
    }

    /// A hint pushes the rows up a small window, so they stand again above the prompt.
    fn keep_rows_in_view(&self) -> Result<()> {
        if self.input.is_person() && !self.game.history.is_empty() {
            show("")?;
            screen::rows(&self.game, 0)?;
        }
        Ok(())
    }

    /// Takes the game as it is now, and shows the rows that are new.
    fn advance(&mut self, game: Game) -> Result<()> {
        let shown = std::mem::replace(&mut self.game, game).history.len();
        if self.game.history.len() > shown {
            self.stages_shown = 0;
        }
        Ok(screen::rows(&self.game, shown)?)
    }

    async fn recover(&mut self, error: Error, board: &Board, line: &str) -> Result<()> {
        match error.code {
            ErrorCode::StaleTurn | ErrorCode::GameOver => {
                note(say!("play-gone-on"));
                self.advance(self.service.get_game(&Caller::console(), self.id()).await?)?;
            }
            ErrorCode::NotFound | ErrorCode::Internal => return Err(error.into()),
            _ => note(Text::sentences([
                refusal::explain(error, board, line),
                say!("play-try-again"),
            ])),
        }
        Ok(())
    }

    async fn offer_review(&mut self) -> Result<()> {
        if self.game.history.is_empty() {
            return Ok(());
        }
        if self.input.agrees(say!("play-ask-review"))? {
            let review = self.service.review(&Caller::console(), self.id()).await?;
            return Ok(review::draw(&self.game, &review)?);
        }
        self.suggest(|named| say!("play-to-review", named), "review").await;
        Ok(())
    }

    /// Names a command that reaches this game later, with its id only if that is needed.
    async fn suggest(&self, purpose: fn(bool) -> Text, command: &str) {
        let Some(database) = self.saved_in else { return };
        let id = &self.game.game_id;
        let id = match self.service.last_console_game().await {
            Ok(Some(last)) if last.game_id == *id => String::new(),
            _ => format!(" {id}"),
        };
        note(joined!(purpose(!database.is_default()), "\n  mastermind ", command, id));
    }

    fn id(&self) -> GameId {
        GameId { game_id: self.game.game_id.clone() }
    }
}
