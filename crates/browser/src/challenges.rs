//! Challenges, which the device keeps once it has set them or opened their links.

use mastermind_engine::args::{ChallengeId, NewChallenge};
use mastermind_engine::record::{Challenge, GameRecord, Origin};
use mastermind_engine::views::{self, Attempt, ChallengeSummary};
use mastermind_engine::{Error, names};

use crate::device::{Device, Entry};
use crate::link;
use crate::reply::Result;

impl Device {
    /// By its id, or by the token in its link. The games that were played on it come with it.
    pub(crate) fn challenge(&mut self, name: &str) -> Result<Option<(Challenge, Vec<GameRecord>)>> {
        let (mut kept, mut games) = (None, Vec::new());
        for entry in self.entries()? {
            match entry {
                Entry::Challenge(it) if name.parse() == Ok(it.id) => kept = Some(it),
                Entry::Challenge(_) => {}
                Entry::Game(record) => games.push(record),
            }
        }
        let linked = link::read(name).inspect(|it| self.store(&Entry::Challenge(it.clone())));
        Ok(linked.or(kept).map(|challenge| {
            games.retain(|record| record.origin == Origin::Challenge(challenge.id));
            (challenge, games)
        }))
    }

    fn summary(&self, challenge: &Challenge) -> ChallengeSummary {
        let url = format!("{}/#/challenge/{}", self.site, link::token(challenge));
        ChallengeSummary { url, ..ChallengeSummary::of(&self.site, challenge) }
    }

    pub(crate) fn new_challenge(&mut self, args: NewChallenge) -> Result<ChallengeSummary> {
        let (board, secret) = args.code()?;
        let player = names::guest(args.player.as_deref())?;
        let challenge = link::challenge(self.new_id().key, player, board, secret);
        let summary = self.summary(&challenge);
        self.store(&Entry::Challenge(challenge));
        Ok(summary)
    }

    pub(crate) fn get_challenge(&mut self, args: ChallengeId) -> Result<views::Challenge> {
        let (challenge, mut games) =
            self.challenge(&args.challenge_id)?.ok_or_else(Error::no_challenge)?;
        games.sort_by_cached_key(|record| record.id.key as u64);
        let latest = &games[games.len().saturating_sub(Attempt::SHOWN as usize)..];
        Ok(views::Challenge {
            summary: self.summary(&challenge),
            attempts: latest.iter().map(Attempt::of).collect(),
        })
    }
}
