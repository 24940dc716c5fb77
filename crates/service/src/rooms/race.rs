//! How a room stands at one version, worked out once for all who ask.

use std::collections::HashMap;
use std::sync::Arc;

use mastermind_rules::{Row, Settings};
use mastermind_store::{
    Assignment, GameRecord, Id, Origin, Room, RoomCode, RoomId, Round, Seat, Snapshot,
};

use super::totals::Total;
use super::{Pasts, Totals, assessment, rounds, stages};
use crate::caller::hash_token;
use crate::views::{
    self, BoardInfo, Code, Earned, Racer, RacerStatus, RoomLesson, RoomStatus, Time,
};
use crate::{Caller, Result, clock, policy};

/// All the rows of any board that has a limit. An unlimited game may have a thousand.
const ROWS_SHOWN: usize = *Settings::MAX_GUESSES.end() as usize;

pub(crate) struct Race {
    pub(crate) room: Room,
    /// The best first.
    pub(crate) entrants: Vec<Entrant>,
}

pub(crate) struct Entrant {
    pub(crate) seat: Seat,
    /// In the latest round.
    pub(crate) game: Option<Id>,
    pub(crate) racer: Arc<Racer>,
}

/// What a key opens.
#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    Newcomer,
    Host,
    Player(&'a Entrant),
}

pub(crate) fn link(caller: &Caller, code: RoomCode) -> String {
    format!("{}/#/room/{code}", caller.site_for_others())
}

fn latest(rows: &[Row], most: usize) -> impl Iterator<Item = Row> {
    rows[rows.len().saturating_sub(most)..].iter().copied()
}

/// A seat with its rank and points in the match, and with the last `rows` of its game in one round
/// if it has one.
pub(crate) fn racer(
    seat: &Seat,
    (rank, points): (usize, u32),
    record: Option<&GameRecord>,
    rows: usize,
) -> Racer {
    let game = record.map(|record| &record.game);
    let earned = |row: Row| Earned { black: row.key_pegs.black, white: row.key_pegs.white };
    let letters = |record: &GameRecord| {
        let rows = latest(policy::shown_rows(record)?, rows);
        Some(rows.map(|row| record.game.board().letters(row.guess)).collect())
    };
    Racer {
        player: seat.name().to_owned(),
        verified: seat.player.is_account() && seat.alias.is_none(),
        rank,
        points,
        round_points: game.map_or(0, |game| game.race_points()),
        status: game.map_or(RacerStatus::Waiting, |game| game.status().into()),
        guesses_used: game.map_or(0, |game| game.guesses_used()),
        hints_used: game.map_or(0, |game| game.hints_used()),
        duration_ms: record
            .filter(|it| it.game.status().is_finished())
            .map(GameRecord::duration_ms),
        key_pegs: latest(game.map_or(&[], |game| game.rows()), rows).map(earned).collect(),
        guesses: record.and_then(letters),
    }
}

fn is_of(record: &GameRecord, round: u8) -> bool {
    matches!(record.origin, Origin::Room(Round { number, .. }) if number == round)
}

/// In a lesson, a pupil wins by solving every puzzle.
fn pupils_status(room: &Room, lesson: &Assignment, solved: u32) -> RacerStatus {
    match room.round {
        0 => RacerStatus::Waiting,
        _ if solved as usize == lesson.tasks.len() => RacerStatus::Won,
        _ if room.under_way => RacerStatus::Playing,
        _ => RacerStatus::Lost,
    }
}

impl Race {
    /// Reads the current match of each room, in two queries however many they are. With them come
    /// the finished games that it met, for the [reviewer](super::Reviewer).
    pub(crate) fn load(
        snapshot: &mut Snapshot,
        rooms: Vec<Room>,
        pasts: &Pasts,
    ) -> Result<(Vec<Self>, Vec<GameRecord>)> {
        let mut parts: HashMap<RoomId, (Vec<Seat>, Vec<GameRecord>)> = HashMap::new();
        for seat in snapshot.seats(&rooms.iter().map(|room| room.id).collect::<Vec<_>>())? {
            parts.entry(seat.room).or_default().0.push(seat);
        }
        let rooms: Vec<_> = rooms.into_iter().map(|room| (pasts.known(&room), room)).collect();
        let unknown = rooms
            .iter()
            .flat_map(|(known, room)| room.rounds_of(room.match_number).skip(known.rounds.into()));
        for record in snapshot.games_of(unknown)? {
            if let Origin::Room(round) = record.origin {
                parts.entry(round.room).or_default().1.push(record);
            }
        }
        let (mut races, mut finished) = (Vec::new(), Vec::new());
        for (known, room) in rooms {
            let (seats, games) = parts.remove(&room.id).unwrap_or_default();
            let (latest, earlier): (Vec<_>, Vec<_>) =
                games.into_iter().partition(|record| is_of(record, room.round));
            let before = pasts.complete(&room, known, &earlier);
            races.push(Self::of(room, seats, &before, &latest));
            let games = earlier.into_iter().chain(latest);
            finished.extend(games.filter(|record| record.game.status().is_finished()));
        }
        Ok((races, finished))
    }

    /// `latest` are the games of one round, and `before` the totals without them.
    pub(crate) fn of(room: Room, seats: Vec<Seat>, before: &Totals, latest: &[GameRecord]) -> Self {
        let latest: HashMap<_, _> = latest.iter().map(|it| (it.player.key(), it)).collect();
        let rate = |seat: Seat| {
            let record = latest.get(seat.player.key()).copied();
            let mut total = match room.lesson {
                Some(_) => Total::of_puzzles(seat.attempts.iter().filter(|it| it.solved).count()),
                None => before.of(&seat.player),
            };
            record.inspect(|record| total.add(record));
            (total, record, seat)
        };
        let mut rated: Vec<_> = seats.into_iter().map(rate).collect();
        rated.sort_by_key(|&(total, ..)| total);
        let totals: Vec<_> = rated.iter().map(|&(total, ..)| total).collect();
        let entrant = |(total, record, seat): (Total, Option<&GameRecord>, Seat)| {
            let rank = totals.partition_point(|other| *other < total) + 1;
            let mut racer = racer(&seat, (rank, total.points.0), record, ROWS_SHOWN);
            if let Some(lesson) = &room.lesson {
                racer.status = pupils_status(&room, lesson, racer.points);
            }
            Entrant { seat, game: record.map(|record| record.id), racer: Arc::new(racer) }
        };
        Self { entrants: rated.into_iter().map(entrant).collect(), room }
    }

    pub(crate) fn seats(&self) -> Vec<&Seat> {
        self.entrants.iter().map(|entrant| &entrant.seat).collect()
    }

    /// Whether its round should have ended. See [`rounds::settle`].
    pub(crate) fn is_due(&self) -> bool {
        let is_done = |entrant: &Entrant| {
            !matches!(entrant.racer.status, RacerStatus::Playing | RacerStatus::Waiting)
        };
        let all_are_done = || self.room.lesson.is_none() && self.entrants.iter().all(is_done);
        self.room.under_way && (rounds::is_overdue(&self.room) || all_are_done())
    }

    /// Nothing if the key is not one of this room's.
    pub(crate) fn role(&self, key: Option<&str>) -> Option<Role<'_>> {
        let Some(hash) = key.map(|key| hash_token(key.trim())) else { return Some(Role::Newcomer) };
        let seated = self.entrants.iter().find(|entrant| entrant.seat.key_hashes.contains(&hash));
        seated.map(Role::Player).or((hash == self.room.host_key_hash).then_some(Role::Host))
    }

    fn lesson(&self, lesson: &Assignment, role: Role) -> RoomLesson {
        let (by, topic) = lesson.topic.clone();
        let (outcomes, hardest) = match role {
            Role::Newcomer => (None, None),
            Role::Host => (None, assessment::hardest(lesson, &self.seats())),
            Role::Player(own) => (Some(assessment::outcomes(lesson, &own.seat)), None),
        };
        let stage_title =
            stages::stage(&topic).filter(|_| by == "stage").map(|it| it.title.clone());
        RoomLesson { by, topic, stage_title, puzzles: lesson.tasks.len(), outcomes, hardest }
    }

    pub(crate) fn view(&self, caller: &Caller, role: Role, limit: Option<u16>) -> views::Room {
        let room = &self.room;
        let has_key = !matches!(role, Role::Newcomer);
        let own = if let Role::Player(own) = role { Some(own) } else { None };
        // How far a pupil has come is not the other pupils' business.
        let limit = if own.is_some() && room.lesson.is_some() { Some(0) } else { limit };
        let is_callers = |it: &&Entrant| caller.account.as_ref() == Some(&it.seat.player);
        let named = if has_key { own } else { self.entrants.iter().find(is_callers) };
        let is_listed = |&(place, entrant): &(usize, &Entrant)| {
            limit.is_none_or(|limit| place < limit.into())
                || own.is_some_and(|own| std::ptr::eq(own, entrant))
        };
        let listed = self.entrants.iter().enumerate().filter(is_listed);
        let is_playing = |entrant: &&Entrant| entrant.racer.status == RacerStatus::Playing;
        let secret = policy::room_secret(room).filter(|_| has_key);
        views::Room {
            code: room.id.code.to_string(),
            url: link(caller, room.id.code),
            local_only: caller.is_local_only(),
            host_key: None,
            seat_key: None,
            version: room.version,
            status: match room.round {
                0 => RoomStatus::Lobby,
                _ if room.under_way => RoomStatus::Playing,
                _ if rounds::is_finished(room) => RoomStatus::Finished,
                _ => RoomStatus::Between,
            },
            match_number: room.match_number,
            round: room.round,
            rounds: room.rounds(),
            seconds: room.seconds,
            ends_at: room.ends_at.map(Time),
            time: Time(clock::now()),
            hints: room.hints,
            coach: room.coach,
            class: room.for_class,
            nicknames: room.nicknames,
            lesson: room.lesson.as_ref().map(|lesson| self.lesson(lesson, role)),
            locked: room.locked,
            own_secrets: room.own_secrets,
            board: BoardInfo::of(&room.board),
            seats: self.entrants.len(),
            playing: self.entrants.iter().filter(is_playing).count(),
            total_points: self.entrants.iter().map(|entrant| entrant.racer.points).sum(),
            players: has_key.then(|| listed.map(|(_, entrant)| entrant.racer.clone()).collect()),
            player: named.map(|own| own.racer.player.clone()),
            game_id: own.and_then(|own| own.game).map(|id| id.to_string()),
            secret: secret.map(|secret| Code::of(&room.board, secret)),
        }
    }
}
