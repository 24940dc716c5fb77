//! What a room's host learns from it: a match's results, and the report.

use std::collections::HashMap;
use std::sync::Arc;

use mastermind_rules::Status;
use mastermind_store::{GameRecord, Origin, Room, Round, Seat, Snapshot};

use super::rooms::current;
use crate::args::{MatchOfRoom, ReportAsTable, RoomResults};
use crate::rooms::{Notes, Race, Totals, assessment, racer};
use crate::views::{
    MatchResults, RaceLapse, RaceReport, RacerReport, ReportTable, ResultLine, RoomReport, Time,
};
use crate::{Caller, Error, ErrorCode, Result, Service, clock};

/// The rounds of one match that are over.
struct Ended {
    /// The standings after them.
    race: Race,
    rounds: Vec<Round>,
    /// By round.
    games: Vec<GameRecord>,
}

fn number_of(record: &GameRecord) -> u8 {
    if let Origin::Room(round) = record.origin { round.number } else { 0 }
}

fn ended_rounds(room: &Room, match_number: Option<u32>) -> Result<Vec<Round>> {
    let ended =
        |number| room.rounds_of(number).filter(|round| !round.under_way).collect::<Vec<_>>();
    match match_number {
        Some(number) if number > room.match_number => {
            Err(Error::invalid("match", format!("match must be at most {}", room.match_number)))
        }
        Some(number) => Ok(ended(number)),
        None if room.match_number > 1 && ended(room.match_number).is_empty() => {
            Ok(ended(room.match_number - 1))
        }
        None => Ok(ended(room.match_number)),
    }
}

impl Ended {
    fn read(snapshot: &mut Snapshot, room: Room, match_number: Option<u32>) -> Result<Self> {
        let rounds = ended_rounds(&room, match_number)?;
        let mut games = snapshot.games_of(rounds.clone())?;
        games.sort_by_key(number_of);
        let mut seats = snapshot.all_seats(&[room.id])?;
        // An earlier match has the players that it had, whoever has come or gone since.
        match rounds.first() {
            Some(round) if round.match_number < room.match_number => {
                seats.retain(|seat| games.iter().any(|record| record.player == seat.player));
            }
            _ => seats.retain(Seat::is_taken),
        }
        let race = Race::of(room, seats, &Totals::default().with(&games), &[]);
        Ok(Self { race, rounds, games })
    }

    fn lines(&self, notes: &HashMap<i64, Notes>) -> Vec<ResultLine> {
        let mut lines = Vec::new();
        for round in self.rounds.iter().map(|round| round.number) {
            let games = self.games.iter().filter(|record| number_of(record) == round);
            let games: HashMap<_, _> = games.map(|record| (record.player.key(), record)).collect();
            let secret = games.values().find_map(|record| record.shown_secret());
            let secret = secret.map(|code| self.race.room.board.letters(code)).unwrap_or_default();
            for entrant in &self.race.entrants {
                let record = games.get(entrant.seat.player.key()).copied();
                let skill = record.and_then(|record| notes.get(&record.id.key)?.skill);
                let standing = (entrant.racer.rank, entrant.racer.points);
                let racer = racer(&entrant.seat, standing, record, usize::MAX);
                lines.push(ResultLine { round, racer, skill, secret: secret.clone() });
            }
        }
        lines
    }

    fn report(&self, notes: &HashMap<i64, Notes>) -> RaceReport {
        let mut players = Vec::new();
        for entrant in &self.race.entrants {
            let own: Vec<_> =
                self.games.iter().filter(|it| it.player == entrant.seat.player).collect();
            let noted = || own.iter().filter_map(|&it| Some((it, notes.get(&it.id.key)?)));
            let skills: Vec<_> =
                noted().filter_map(|(_, notes)| notes.skill).map(usize::from).collect();
            let mean = (skills.iter().sum::<usize>() + skills.len() / 2).checked_div(skills.len());
            let lapses = noted().flat_map(|(record, notes)| {
                notes.lapses.iter().filter_map(move |&(turn, oversight)| {
                    let message = oversight.lapse(&record.game, turn)?.message;
                    let row = record.game.rows().get(turn.checked_sub(1)?)?;
                    let letters = record.game.board().letters(row.guess);
                    Some(RaceLapse { round: number_of(record), turn, letters, message })
                })
            });
            players.push(RacerReport {
                player: entrant.racer.player.clone(),
                rank: entrant.racer.rank,
                points: entrant.racer.points,
                games: own.len(),
                wins: own.iter().filter(|record| record.game.status() == Status::Won).count(),
                guesses: own.iter().map(|record| record.game.rows().len()).sum(),
                skill: mean.map(|mean| mean as u8),
                lapses: lapses.collect(),
            });
        }
        players.sort_by_cached_key(|it| it.player.to_lowercase());
        let match_number =
            self.rounds.first().map_or(self.race.room.match_number, |it| it.match_number);
        RaceReport { match_number, rounds: self.rounds.len(), players }
    }
}

impl Service {
    pub async fn room_results(&self, caller: &Caller, args: RoomResults) -> Result<MatchResults> {
        let race = self.hosted(caller, &args.of.host).await?;
        if race.room.lesson.is_some() {
            return Err(ErrorCode::WrongMode.because("a lesson has no results; see report.csv"));
        }
        let ended = self.ended(caller, race, args.of.match_number).await?;
        let reviewed = if args.skill == Some(false) { &[][..] } else { &ended.games };
        let notes = self.reviewer.notes(caller, reviewed).await?;
        Ok(MatchResults { semicolons: args.semicolons == Some(true), lines: ended.lines(&notes) })
    }

    pub async fn room_report(&self, caller: &Caller, args: MatchOfRoom) -> Result<RoomReport> {
        let (race, now) = (self.hosted(caller, &args.host).await?, clock::now());
        let (code, version) = (race.room.id.code.to_string(), race.room.version);
        let mut report = RoomReport { code, version, time: Time(now), lesson: None, race: None };
        if let Some(lesson) = &race.room.lesson {
            let mut seats = race.seats();
            seats.sort_by_cached_key(|seat| seat.name().to_lowercase());
            report.lesson =
                Some(assessment::report(lesson, &seats, race.room.under_way.then_some(now)));
        } else {
            let ended = self.ended(caller, race, args.match_number).await?;
            report.race = Some(ended.report(&self.reviewer.notes(caller, &ended.games).await?));
        }
        Ok(report)
    }

    pub async fn room_report_csv(
        &self,
        caller: &Caller,
        args: ReportAsTable,
    ) -> Result<ReportTable> {
        let report = self.room_report(caller, args.of).await?;
        Ok(ReportTable { semicolons: args.semicolons == Some(true), report })
    }

    async fn ended(
        &self,
        caller: &Caller,
        seen: Arc<Race>,
        match_number: Option<u32>,
    ) -> Result<Ended> {
        let read = move |snapshot: &mut Snapshot| {
            let room = current(snapshot, &seen.room)?;
            Ended::read(snapshot, room, match_number)
        };
        self.read(caller, read).await
    }
}
