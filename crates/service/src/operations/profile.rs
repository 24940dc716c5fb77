use mastermind_engine::runs_of_days;
use mastermind_rules::{Choice, Preset, Reward, Status};
use mastermind_store::{Account, Audience, Origin, Snapshot};

use crate::args::{Nothing, OwnAttempt};
use crate::views::{
    AllGames, ChallengeSummary, GameList, Medals, PlayerTotals, Profile, Statistics, Time,
    WinsInGuesses,
};
use crate::{Caller, Error, Result, Service};

const CHALLENGES_SHOWN: u32 = 100;

impl Service {
    pub async fn me(&self, caller: &Caller, _: Nothing) -> Result<Profile> {
        let asker = caller.clone();
        self.read(caller, move |snapshot| profile(snapshot, &asker)).await
    }

    pub async fn own_attempt(&self, caller: &Caller, args: OwnAttempt) -> Result<GameList> {
        let contest = match (args.daily, args.challenge) {
            (Some(date), None) => {
                let date =
                    date.parse().map_err(|_| Error::invalid("daily", "daily must be a date"))?;
                Origin::Daily { date, preset: Preset::Classic }
            }
            (None, Some(id)) => Origin::Challenge(id.parse().map_err(|()| Error::no_challenge())?),
            _ => return Err(Error::invalid("daily", "daily or challenge is needed, and not both")),
        };
        let asker = caller.clone();
        let read = move |snapshot: &mut Snapshot| -> Result<_> {
            let player = asker.account(snapshot)?.player;
            let found = snapshot.attempt_by(&contest, &player)?;
            Ok(GameList::page(found.is_some().into(), found.as_slice(), 1))
        };
        self.read(caller, read).await
    }
}

fn profile(snapshot: &mut Snapshot, caller: &Caller) -> Result<Profile> {
    let Account { player, created_at, .. } = caller.account(snapshot)?;
    let tallies = snapshot.tallies(Some(&player))?;
    let last_run = runs_of_days(&snapshot.dailies(&player)?).pop();
    let challenges = snapshot.challenges_by(&player, CHALLENGES_SHOWN)?;
    let points = |&reward: &Reward| tallies.medals(reward) * i64::from(reward.points());
    Ok(Profile {
        name: player.name().to_owned(),
        created_at: Time(created_at),
        statistics: Statistics {
            totals: PlayerTotals::of(&snapshot.standing(&player)?),
            streak: snapshot.streak(&player)?,
            guesses_per_win: tallies
                .wins_by_guesses()
                .map(|(guesses, wins)| WinsInGuesses { guesses, wins })
                .collect(),
            daily_streak: last_run.map_or(0, |(_, days)| days),
            last_daily_win: last_run.map(|(last, _)| last.to_string()),
            all_games: AllGames {
                played: tallies
                    .games(&[Status::Won, Status::Lost, Status::Resigned], Audience::ALL),
                won: tallies.games(&[Status::Won], Audience::ALL),
                made: tallies.games(&[Status::Solved, Status::Unsolved], Audience::ALL),
            },
        },
        reward_points: Reward::ALL.iter().map(points).sum(),
        medals: Medals {
            gold: tallies.medals(Reward::Gold),
            silver: tallies.medals(Reward::Silver),
            bronze: tallies.medals(Reward::Bronze),
            finisher: tallies.medals(Reward::Finisher),
        },
        challenges: challenges
            .iter()
            .map(|set| ChallengeSummary::of(caller.site_for_others(), set))
            .collect(),
    })
}
