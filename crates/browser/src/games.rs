//! Games on the device. Their player can read the secret there, so none is ranked.

use mastermind_engine::args::{GameId, Guess, ListGames, NewGame, TakeHint};
use mastermind_engine::record::{Cursor, GameRecord, Origin};
use mastermind_engine::views::{Game, GameList, Guessed, Hint};
use mastermind_engine::{Error, Feature, Start, names};
use mastermind_rules::Move;

use crate::device::{Device, Entry};
use crate::reply::Result;

/// In place of a server's own, so that every device has the same daily code.
const DAILY_KEY: &str = "device";

impl Device {
    pub(crate) fn game(&self, id: &str) -> Result<GameRecord> {
        match id.parse().map_or(Ok(None), |id| self.entry(id))? {
            Some(Entry::Game(record)) => Ok(record),
            _ => Err(Error::no_game().into()),
        }
    }

    fn keep(&mut self, record: GameRecord) -> GameRecord {
        self.store(&Entry::Game(record.clone()));
        record
    }

    pub(crate) fn new_game(&mut self, args: NewGame) -> Result<Game> {
        let debug = args.debug == Some(true);
        if debug {
            Feature::Debug.require(&self.disabled)?;
        }
        let player = names::guest(args.player.as_deref())?;
        let ((game, origin), played) = match args.start(&self.moment)? {
            Start::Ready(game, origin) => ((game, origin), Vec::new()),
            Start::Maker(code) => (code.play()?, Vec::new()),
            Start::Daily(code) => (code.deal(DAILY_KEY), self.games()?),
            Start::Challenge(id) => {
                let missing = || Error::no_challenge().at("challenge");
                let (challenge, attempts) = self.challenge(&id)?.ok_or_else(missing)?;
                (challenge.deal(), attempts)
            }
        };
        // A device has one game of each daily code. Friends who share it each have an attempt_key.
        let (nonce, is_daily) = (args.attempt_nonce(), matches!(origin, Origin::Daily { .. }));
        let id = nonce.map_or(self.new_id(), |nonce| self.new_id().with_nonce(nonce));
        let is_same =
            |it: &GameRecord| it.origin == origin && (is_daily || it.id.nonce == id.nonce);
        if let Some(earlier) = played.into_iter().find(is_same) {
            return Ok(Game::of(&earlier));
        }
        let now = self.moment.now;
        let record = GameRecord {
            id,
            player,
            game,
            origin,
            debug,
            unlisted: true,
            console: false,
            created_at: now,
            updated_at: now,
        };
        Ok(Game::of(&self.keep(record.unranked())))
    }

    pub(crate) fn guess(&mut self, args: Guess) -> Result<Guessed> {
        let (record, row) = args.play(&self.game(&args.game_id)?, self.moment.now)?;
        Ok(Guessed::of(&self.keep(record), &row))
    }

    pub(crate) fn hint(&mut self, args: TakeHint) -> Result<Hint> {
        Feature::Hint.require(&self.disabled)?;
        let record = self.game(&args.game_id)?;
        let advised = args.advise(&record)?;
        Ok(advised.shown(&self.keep(args.charge(&record, self.moment.now)?)))
    }

    pub(crate) fn resign(&mut self, args: GameId) -> Result<Game> {
        let record = self.game(&args.game_id)?.after(Move::Resign, self.moment.now)?;
        Ok(Game::of(&self.keep(record)))
    }

    pub(crate) fn list_games(&self, args: ListGames) -> Result<GameList> {
        let (cursor, statuses) = (args.cursor()?, args.status.unwrap_or_default().statuses());
        let player = args.player.as_deref().map(|name| names::guest(Some(name))).transpose()?;
        let mut games = self.games()?;
        games.retain(|record| statuses.contains(&record.game.status()));
        games.retain(|record| {
            player.as_ref().is_none_or(|player| player.name() == record.player.name())
        });
        // The latest first. Neither number is ever negative.
        games.sort_by_cached_key(|record| !(Cursor::at(record).key as u64));
        games.sort_by_cached_key(|record| !(Cursor::at(record).updated_at as u64));
        let start = games.partition_point(|record| Cursor::at(record) >= cursor);
        Ok(GameList::page(games.len() as i64, &games[start..], args.limit()))
    }
}
