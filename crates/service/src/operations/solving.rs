//! The assistant for games played elsewhere, and the review and coaching of games played here.

use mastermind_words::say;

use crate::args::{Coach, GameId, Solve};
use crate::{Caller, ErrorCode, Feature, Result, Service, views};

impl Service {
    pub async fn solve(&self, caller: &Caller, args: Solve) -> Result<views::Solution> {
        self.require(Feature::Solve)?;
        self.solver.run(caller, move || args.solve()).await?
    }

    pub async fn explain(&self, caller: &Caller, args: Solve) -> Result<views::Explained> {
        self.require(Feature::Solve)?;
        self.solver.run(caller, move || Ok(views::Explained::of(&args.position()?))).await?
    }

    pub async fn review(&self, caller: &Caller, args: GameId) -> Result<views::Review> {
        let record = self.read_game(caller, &args.game_id).await?;
        self.solver.run(caller, move || views::Review::of(&record)).await?
    }

    pub async fn coach(&self, caller: &Caller, args: Coach) -> Result<views::Coaching> {
        let (record, room) = self.read_game_and_room(caller, &args.game_id).await?;
        if room.is_some_and(|room| !room.coach) {
            return Err(ErrorCode::Forbidden.because(say!("room-no-coach")));
        }
        let may_deduce = self.offers(Feature::Solve);
        match args.needs_solver(&record) {
            true => self.solver.run(caller, move || args.judge(&record, may_deduce)).await?,
            false => args.judge(&record, may_deduce),
        }
    }
}
