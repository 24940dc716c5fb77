//! Recounting all that is derived from the games, and mending what differs.
//!
//! The count is made in one snapshot. Each total is then mended by an increment, which holds
//! whatever has been played since, so servers can run on through both.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::engine::{Columns, Value, params};
use crate::games::{derived, read_game};
use crate::ledger::{Ledger, SIDES};
use crate::standings::{SHOWN, select_standings};
use crate::tallies::{EVERYONE, Tally};
use crate::{
    Batch, Lock, Origin, Player, Ranking, Result, RoomId, Round, Snapshot, Standing, Store,
    StoreError, values,
};

/// How many differences are put in words.
const DESCRIBED: usize = 100;
/// How many games, or players' totals, one write mends.
const PIECE: usize = 200;

/// What a check found.
#[derive(Default)]
pub struct Findings {
    /// The games that could be read.
    pub games: u64,
    pub differences: u64,
    /// The first hundred of those, each in a phrase.
    pub described: Vec<String>,
    /// Rows that no recount can mend, each in a phrase. The totals leave their games out.
    pub unreadable: Vec<String>,
    /// The keys of games whose derived columns are wrong.
    misfiled: Vec<i64>,
    /// Rooms that are gone, but have left seats.
    lost_rooms: Vec<RoomId>,
    /// Rooms that have games which do not belong there.
    with_strays: Vec<RoomId>,
    /// What to add to each player's totals, by their key.
    corrections: BTreeMap<String, Ledger>,
    /// Marks the last repair before this check.
    last_repair: Option<String>,
}

impl Findings {
    /// Whether the two differ.
    fn compare<T: PartialEq + Display>(&mut self, place: impl Display, stored: T, due: T) -> bool {
        if stored != due {
            self.note(format!("{place} is {stored}, but the games make it {due}"));
        }
        stored != due
    }

    fn note(&mut self, difference: String) {
        self.differences += 1;
        if self.described.len() < DESCRIBED {
            self.described.push(difference);
        }
    }

    fn correction(&mut self, player: &str) -> &mut Ledger {
        let ledger = self.corrections.entry(player.to_owned()).or_default();
        if player != EVERYONE {
            ledger.shrunk.insert(player.to_owned());
        }
        ledger
    }

    fn tally(&mut self, row: (String, String), stored: i64, due: i64) {
        let whose = if row.0 == EVERYONE { "everyone".to_owned() } else { format!("{:?}", row.0) };
        if self.compare(format_args!("tallies: {:?} of {whose}", row.1), stored, due) {
            *self.correction(&row.0.clone()).tallies.entry(row).or_default() += due - stored;
        }
    }

    fn standing(&mut self, stored: &Standing, due: &Standing) {
        let (player, mut differs) = (due.player.key(), false);
        for ((name, stored), (_, due)) in stored.columns().into_iter().zip(due.columns()) {
            differs |= self.compare(format_args!("standings: {name} of {player:?}"), stored, due);
        }
        if !differs {
            return;
        }
        let ledger = self.correction(player);
        ledger.standing(&due.player).add(due, 1);
        ledger.standing(&due.player).add(stored, -1);
        // The correction would count the player in or out, but that count is mended by itself.
        for side in SIDES {
            let (stored, due) = (stored.games(side), due.games(side));
            let counted = i64::from(stored == 0 && due > 0) - i64::from(stored > 0 && due == 0);
            ledger.tally(EVERYONE, Tally::Players(side), -counted);
        }
    }

    fn ranking(&mut self, row: (String, String), stored: (Ranking, Value), mut due: Ranking) {
        let columns = |it: &Ranking, rating: Value| {
            let sums = [it.games, it.wins, it.total_score, it.guesses_in_wins].map(Value::from);
            sums.into_iter().chain([rating])
        };
        let pairs = columns(&stored.0, stored.1).zip(columns(&due, due.rating().into()));
        let names = ["games", "wins", "total_score", "guesses_in_wins", "rating"];
        let mut differs = false;
        for (name, (stored, due)) in names.into_iter().zip(pairs) {
            let (player, preset) = &row;
            let place = format_args!("rankings: {name} of {player:?} on {preset:?}");
            differs |= self.compare(place, stored, due);
        }
        if differs {
            due.add(&stored.0, -1);
            self.correction(&row.0.clone()).rankings.insert(row, due);
        }
    }
}

impl Snapshot<'_> {
    fn recount(&mut self) -> Result<Findings> {
        let last_repair = self.first(values::GET_VALUE, params!["repair"], Columns::text)?;
        let mut findings = Findings { last_repair, ..Findings::default() };
        let under_way = self.check_rooms(&mut findings)?;
        let mut due = self.count_games(&under_way, &mut findings)?;
        for standing in due.standings.values() {
            for side in SIDES.into_iter().filter(|&side| standing.games(side) > 0) {
                let row = (EVERYONE.to_owned(), Tally::Players(side).name());
                *due.tallies.entry(row).or_default() += 1;
            }
        }
        let removals = self.removals()?;
        for player in &removals {
            findings.note(format!("removals: that of {:?} is not finished", player.key()));
        }
        self.compare_tallies(due.tallies, &mut findings)?;
        self.compare_standings(due.standings, &removals, &mut findings)?;
        self.compare_rankings(due.rankings, &mut findings)?;
        for player in self.unmarked_leaders(SHOWN)? {
            findings.note(format!("standings: {player:?} is not marked as a leader"));
        }
        self.each_account(|_, _| Ok::<_, StoreError>(()))?;
        self.each_challenge(|_, _| Ok::<_, StoreError>(()))?;
        findings.unreadable = self.skipped();
        Ok(findings)
    }

    /// Returns the round that each room is playing.
    fn check_rooms(&mut self, findings: &mut Findings) -> Result<BTreeMap<RoomId, Round>> {
        let mut under_way = BTreeMap::new();
        self.each_room(|snapshot, room| {
            under_way.extend(room.under_way.then(|| (room.id, room.current_round())));
            let (seats, games) = (snapshot.all_seats(&[room.id])?, snapshot.games_in(room.id)?);
            let strays = room.strays(&seats, &games);
            for (record, problem) in &strays {
                findings.note(format!(
                    "games: row {} of room {} {problem}",
                    record.id.key, room.id.code
                ));
            }
            findings.with_strays.extend((!strays.is_empty()).then_some(room.id));
            Ok::<_, StoreError>(())
        })?;
        for room in self.lost_rooms()? {
            findings.note(format!("seats: their room {room} is gone"));
            findings.lost_rooms.push(room);
        }
        Ok(under_way)
    }

    fn count_games(
        &mut self,
        under_way: &BTreeMap<RoomId, Round>,
        findings: &mut Findings,
    ) -> Result<Ledger> {
        let sql = "SELECT id, nonce_high, nonce_low, player, name, board, secret, created_at,
                          origin, debug, unlisted, console, moves, updated_at,
                          shelf, win_score, maker_score, contest
                   FROM games WHERE id > ?1 ORDER BY id LIMIT ?2";
        let read = |row: &mut Columns| Ok((read_game(row)?, [(); 4].map(|()| row.value())));
        let mut due = Ledger::default();
        self.each("games", (sql, Value::Int(0)), read, |snapshot, (record, stored)| {
            let (key, filing, mut differs) = (record.id.key, snapshot.filing(&record), false);
            for ((name, due), stored) in derived(&record, filing).into_iter().zip(stored) {
                differs |=
                    findings.compare(format_args!("games: {name} of row {key}"), stored, due);
            }
            if let Origin::Room(round) = record.origin {
                let due = under_way.get(&round.room) == Some(&Round { under_way: true, ..round });
                if round.under_way != due {
                    findings.note(format!(
                        "games: row {key} and its room differ on whether its round is over"
                    ));
                    differs = true;
                }
            }
            findings.misfiled.extend(differs.then_some(key));
            findings.games += 1;
            due.count(&record, filing, 1);
            Ok::<_, StoreError>(())
        })?;
        Ok(due)
    }

    /// Visits the rows of a table whose key is a player and more, a few players at a time.
    fn each_of_players<T>(
        &mut self,
        table: &str,
        columns: &str,
        read: impl Fn(&mut Columns) -> Result<T>,
        mut visit: impl FnMut(T),
    ) -> Result<()> {
        let bound = format!(
            "SELECT player FROM {table} WHERE player > ?1 ORDER BY player LIMIT 1 OFFSET 1000"
        );
        let select = format!("SELECT {columns} FROM {table} WHERE player >= ?1");
        let mut from = Some(EVERYONE.to_owned());
        while let Some(first) = from {
            from = self.first(&bound, params![first.as_str()], Columns::text)?;
            let (sql, params) = match from.as_deref() {
                Some(next) => (format!("{select} AND player < ?2"), params![first, next]),
                None => (select.clone(), params![first]),
            };
            self.readable(table, &sql, params, &read)?.into_iter().for_each(&mut visit);
        }
        Ok(())
    }

    fn compare_tallies(
        &mut self,
        due: BTreeMap<(String, String), i64>,
        findings: &mut Findings,
    ) -> Result<()> {
        let mut rows: BTreeMap<_, _> = due.into_iter().map(|(row, due)| (row, (0, due))).collect();
        let read = |row: &mut Columns| Ok(((row.text()?, row.text()?), row.int()?));
        self.each_of_players("tallies", "player, tally, amount", read, |(row, amount)| {
            // The rest would fill memory: a count that comes to nothing keeps its row.
            if amount != 0 {
                rows.entry(row).or_default().0 += amount;
            }
        })?;
        rows.into_iter().for_each(|(row, (stored, due))| findings.tally(row, stored, due));
        Ok(())
    }

    fn compare_standings(
        &mut self,
        mut due: BTreeMap<String, Standing>,
        removals: &[Player],
        findings: &mut Findings,
    ) -> Result<()> {
        let sql = select_standings!("WHERE player > ?1 ORDER BY player LIMIT ?2");
        self.each("standings", (sql, "".into()), Standing::read, |_, stored| {
            let due = due.remove(stored.player.key());
            // A removal sets the best score and the times right only as it ends.
            if !removals.contains(&stored.player) {
                findings.standing(&stored, &due.unwrap_or_else(|| Standing::empty(&stored.player)));
            }
            Ok::<_, StoreError>(())
        })?;
        due.values().for_each(|due| findings.standing(&Standing::empty(&due.player), due));
        Ok(())
    }

    fn compare_rankings(
        &mut self,
        mut due: BTreeMap<(String, String), Ranking>,
        findings: &mut Findings,
    ) -> Result<()> {
        let columns = "player, preset, games, wins, total_score, guesses_in_wins, rating";
        let read = |row: &mut Columns| {
            Ok(((row.text()?, row.text()?), (Ranking::read(row)?, row.value())))
        };
        self.each_of_players("rankings", columns, read, |(row, stored)| {
            let due = due.remove(&row).unwrap_or_default();
            findings.ranking(row, stored, due);
        })?;
        for (row, due) in due {
            findings.ranking(row, (Ranking::default(), Value::Null), due);
        }
        Ok(())
    }
}

impl Store {
    /// Holds every derived column and total against the games.
    pub async fn check(&self) -> Result<Findings> {
        self.read_at_length(|snapshot| snapshot.recount()).await
    }

    /// Mends the differences that a check found. It refuses if another repair has run since.
    pub async fn repair(&self, findings: Findings) -> Result<()> {
        let Findings { misfiled, lost_rooms, with_strays, corrections, mut last_repair, .. } =
            findings;
        // The games come before the totals, since a player's bests are looked up by these columns.
        for keys in misfiled.chunks(PIECE).map(<[i64]>::to_vec) {
            let locks: Vec<_> = keys.iter().copied().map(Lock::game_at).collect();
            let refile = move |batch: &mut Batch| {
                keys.into_iter().try_for_each(|key| match batch.game_at(key)? {
                    Some(record) => {
                        batch.replace_row(&record)?;
                        let due = batch.as_its_room_has_it(&record)?;
                        if due == record { Ok(()) } else { batch.update_game(&record, &due) }
                    }
                    None => Ok(()),
                })
            };
            self.write(locks, refile).await?;
            self.give_way().await;
        }

        for id in with_strays {
            let mend = move |batch: &mut Batch| match batch.room(id.code)? {
                Some(room) => batch.set_strays_apart(&room),
                None => Ok(()),
            };
            self.write([Lock::room(id.code)], mend).await?;
        }
        for room in lost_rooms {
            self.write([Lock::room(room.code)], move |batch| batch.delete_seats(room)).await?;
        }

        let this_repair = getrandom::u64().map_err(StoreError::unavailable)?.to_string();
        let mut corrections = corrections.into_values().peekable();
        while corrections.peek().is_some() {
            let piece: Vec<_> = corrections.by_ref().take(PIECE).collect();
            let (last, this) = (last_repair.replace(this_repair.clone()), this_repair.clone());
            let correct = move |batch: &mut Batch| {
                if batch.first(values::GET_VALUE, params!["repair"], Columns::text)? != last {
                    return Err(StoreError::unavailable("another repair has run meanwhile"));
                }
                piece.into_iter().for_each(|correction| batch.ledger.absorb(correction));
                batch.execute(values::SET_VALUE, params!["repair", this])
            };
            self.write([Lock::named("repair", "")], correct).await?;
            self.give_way().await;
        }
        self.finish_removals().await?;
        self.mark_leaders().await
    }
}
