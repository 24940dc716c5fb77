//! Accounts' running totals on each preset.

use mastermind_rules::{Choice, Mode, Move, Preset, Status};

use crate::engine::{Columns, Query, Value, params};
use crate::{Filing, GameRecord, Player, Result, Snapshot};

/// An account's totals on one preset. A game in progress counts as a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ranking {
    pub games: i64,
    pub wins: i64,
    pub total_score: i64,
    pub guesses_in_wins: i64,
}

impl Ranking {
    /// The games that an account needs on a preset to be ranked on it.
    pub const MIN_GAMES: i64 = 5;

    pub(crate) fn read(row: &mut Columns) -> Result<Self> {
        Ok(Self {
            games: row.int()?,
            wins: row.int()?,
            total_score: row.int()?,
            guesses_in_wins: row.int()?,
        })
    }

    /// What one game adds, and where. It counts from its first guess or hint: until then the
    /// player has learnt nothing, so neither leaving nor resigning can gain anything.
    pub(crate) fn of(record: &GameRecord, filing: Filing) -> Option<(Preset, Self)> {
        let game = &record.game;
        let begun = game.moves().first().is_some_and(|first| *first != Move::Resign);
        if !(record.player.is_account() && filing.ranked && game.mode() == Mode::Breaker && begun) {
            return None;
        }
        let won = i64::from(game.status() == Status::Won);
        let ranking = Self {
            games: 1,
            wins: won,
            total_score: game.score().unwrap_or(0).into(),
            guesses_in_wins: won * i64::from(game.guesses_used()),
        };
        Some((game.board().preset()?, ranking))
    }

    pub(crate) fn add(&mut self, other: &Self, sign: i64) {
        self.games += sign * other.games;
        self.wins += sign * other.wins;
        self.total_score += sign * other.total_score;
        self.guesses_in_wins += sign * other.guesses_in_wins;
    }

    /// The average score in millionths, once there are enough games.
    pub(crate) fn rating(&self) -> Option<i64> {
        (self.games >= Self::MIN_GAMES)
            .then(|| self.total_score.saturating_mul(1_000_000) / self.games)
    }

    pub(crate) fn params(&self, player: &str, preset: &str) -> Vec<Value> {
        let Self { games, wins, total_score, guesses_in_wins } = *self;
        params![player, preset, games, wins, total_score, guesses_in_wins, self.rating()]
    }
}

impl Snapshot<'_> {
    /// Names and totals by average score, and then by the number of games.
    pub fn rankings(&mut self, preset: Preset, limit: u32) -> Result<Vec<(String, Ranking)>> {
        // An account that is being removed has lost its name, but not yet its rankings.
        let rows = self.readable(
            "rankings",
            "SELECT player, (SELECT name FROM accounts WHERE accounts.player = rankings.player),
                    games, wins, total_score, guesses_in_wins
             FROM rankings WHERE preset = ?1 AND rating IS NOT NULL
             ORDER BY rating DESC, games DESC, player LIMIT ?2",
            params![preset.name(), limit],
            |row| Ok((row.text()?, row.optional_text(), Ranking::read(row)?)),
        )?;
        Ok(rows.into_iter().filter_map(|(_, name, ranking)| Some((name?, ranking))).collect())
    }

    /// An account's totals on a preset, with its rank once it has one.
    pub fn place_of(&mut self, account: &Player, preset: Preset) -> Result<(Option<i64>, Ranking)> {
        let own = self.rankings_of(account)?.into_iter().find(|(name, _)| name == preset.name());
        let ranking = own.map(|(_, ranking)| ranking).unwrap_or_default();
        let Some(rating) = ranking.rating() else { return Ok((None, ranking)) };
        let rank = self.first(
            "SELECT COUNT(*) FROM rankings WHERE preset = ?1 AND rating >= ?2
             AND (rating > ?2 OR games > ?3 OR (games = ?3 AND player <= ?4))",
            params![preset.name(), rating, ranking.games, account.key()],
            Columns::int,
        )?;
        Ok((rank, ranking))
    }

    /// One player's totals on each preset, by its stored name.
    pub(crate) fn rankings_of(&mut self, player: &Player) -> Result<Vec<(String, Ranking)>> {
        self.readable(
            "rankings",
            "SELECT preset, games, wins, total_score, guesses_in_wins FROM rankings
             WHERE player = ?1",
            params![player.key()],
            |row| Ok((row.text()?, Ranking::read(row)?)),
        )
    }
}

pub(crate) fn add(player: &str, preset: &str, change: &Ranking) -> Query<'static> {
    let sql = "INSERT INTO rankings
               (player, preset, games, wins, total_score, guesses_in_wins, rating)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
               ON CONFLICT (player, preset) DO UPDATE
               SET games = rankings.games + ?3, wins = rankings.wins + ?4,
                   total_score = rankings.total_score + ?5,
                   guesses_in_wins = rankings.guesses_in_wins + ?6,
                   rating = CASE WHEN rankings.games + ?3 >= ?8
                       THEN (rankings.total_score + ?5) * 1000000 / (rankings.games + ?3) END";
    let mut params = change.params(player, preset);
    params.push(Ranking::MIN_GAMES.into());
    (sql, params)
}

pub(crate) fn delete_if_empty(player: &str, preset: &str) -> Query<'static> {
    let sql = "DELETE FROM rankings WHERE player = ?1 AND preset = ?2 AND games = 0";
    (sql, params![player, preset])
}
