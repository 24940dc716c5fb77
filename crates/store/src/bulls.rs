use std::collections::BTreeMap;

use mastermind_rules::Choice;

use crate::engine::{Connection, Value};
use crate::games::read_game;
use crate::{GameRecord, Policy, Ranking, Result, Snapshot};

/// A step to format 2: games on what was a custom board, and is now the preset `bulls`, enter its
/// rankings.
pub(crate) fn rank_bulls(connection: &mut dyn Connection, policy: Policy) -> Result<()> {
    let candidates = "SELECT id, nonce_high, nonce_low, player, name, board, secret, created_at,
                             origin, debug, unlisted, console, moves, updated_at FROM games
                      WHERE id > ?1 AND player LIKE '@%' AND board LIKE '4 __________ 10 %'
                      ORDER BY id LIMIT ?2";
    let mut totals = BTreeMap::<String, Ranking>::new();
    let count = |_: &mut Snapshot, record: GameRecord| -> Result<()> {
        if let Some((preset, ranking)) = Ranking::of(&record, policy(&record))
            && preset.name() == "bulls"
        {
            totals.entry(record.player.key().to_owned()).or_default().add(&ranking, 1);
        }
        Ok(())
    };
    Snapshot::new(connection, policy).each(
        "games",
        (candidates, Value::Int(0)),
        read_game,
        count,
    )?;
    let insert = "INSERT INTO rankings
                  (player, preset, games, wins, total_score, guesses_in_wins, rating)
                  VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
    totals
        .iter()
        .try_for_each(|(player, sum)| connection.execute(insert, sum.params(player, "bulls")))
}
