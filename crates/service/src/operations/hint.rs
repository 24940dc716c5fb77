use mastermind_store::Batch;
use mastermind_words::say;

use super::moves::store_move;
use crate::args::TakeHint;
use crate::caller::game_lock;
use crate::{Caller, ErrorCode, Feature, Result, Service, clock, views};

impl Service {
    pub async fn hint(&self, caller: &Caller, args: TakeHint) -> Result<views::Hint> {
        self.require(Feature::Hint)?;
        // A guess made meanwhile outdates the advice. Each round needs one, so the loop ends.
        loop {
            let (seen, room) = self.read_game_and_room(caller, &args.game_id).await?;
            if room.is_some_and(|room| !room.hints) {
                return Err(ErrorCode::Forbidden.because(say!("room-no-hints")));
            }
            args.check(&seen)?;
            let (asked, guesses_seen) = (args.clone(), seen.game.guesses_used());
            let advised = self.solver.run(caller, move || asked.advise(&seen)).await??;

            let (caller, args, lock) = (caller.clone(), args.clone(), game_lock(&args.game_id));
            let charge = move |batch: &mut Batch| {
                let record = caller.game(batch, &args.game_id)?;
                let charged = args.charge(&record, clock::now())?;
                let is_current = record.game.guesses_used() == guesses_seen;
                is_current.then(|| store_move(batch, &record, charged)).transpose()
            };
            if let Some(record) = self.store.write(lock, charge).await? {
                return Ok(advised.shown(&record));
            }
        }
    }
}
