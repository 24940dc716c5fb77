//! A queue for scarce threads, in which no client can hold up the others for long.
//!
//! Each client has a line of its own, and a sum of the time that its jobs have taken. A free
//! place goes to the line with the lowest sum. A newcomer starts level with the line that was
//! served last, so it waits for about one job however many others have queued, and cannot save
//! up time by staying away. This is start-time fair queueing.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use mastermind_words::say;

use crate::{Caller, ErrorCode, Result};

/// An address and not an account, since anyone can make more accounts.
type Client = Option<IpAddr>;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    /// Jobs that may run at once.
    pub(crate) places: usize,
    /// How many of those may be one client's.
    pub(crate) places_each: usize,
    /// Jobs that may be running or waiting. A client may have as many as are still free, so one
    /// alone gets half, and a newcomer finds room.
    pub(crate) room: usize,
}

pub(crate) struct Queue {
    name: &'static str,
    lines: Arc<Mutex<ClientLines>>,
}

/// A job's claim on the queue, waiting or running. Dropping it gives that up.
pub(crate) struct Place {
    lines: Arc<Mutex<ClientLines>>,
    client: Client,
    ticket: u64,
    started: Option<Instant>,
}

struct ClientLines {
    size: Size,
    by_client: HashMap<Client, ClientLine>,
    running: usize,
    waiting: usize,
    tickets: u64,
    /// The sum of the line that was served last.
    level: Duration,
}

#[derive(Default)]
struct ClientLine {
    spent: Duration,
    running: usize,
    waiting: VecDeque<(u64, oneshot::Sender<()>)>,
}

fn lock(lines: &Mutex<ClientLines>) -> MutexGuard<'_, ClientLines> {
    lines.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue {
    pub(crate) fn new(name: &'static str, size: Size) -> Self {
        Self { name, lines: Arc::new(Mutex::new(ClientLines::new(size))) }
    }

    /// The jobs that are running or waiting.
    pub(crate) fn load(&self) -> usize {
        lock(&self.lines).load()
    }

    /// Waits for the caller's turn, or refuses at once. Giving up the wait leaves no trace.
    pub(crate) async fn place(&self, caller: &Caller) -> Result<Place> {
        let client = caller.address;
        let (ticket, turn) = lock(&self.lines).join(client).ok_or_else(|| {
            let message = say!("server-busy", part = self.name);
            ErrorCode::Busy.because(message).retry_after(1)
        })?;
        let mut place = Place { lines: self.lines.clone(), client, ticket, started: None };
        // Only dropping `place` could close the channel unanswered.
        let _ = turn.await;
        place.started = Some(Instant::now());
        Ok(place)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let took = self.started.map_or(Duration::ZERO, |started| started.elapsed());
        lock(&self.lines).leave(self.client, self.ticket, took);
    }
}

impl ClientLine {
    fn load(&self) -> usize {
        self.running + self.waiting.len()
    }
}

impl ClientLines {
    fn new(size: Size) -> Self {
        let (by_client, level) = (HashMap::new(), Duration::ZERO);
        Self { size, by_client, running: 0, waiting: 0, tickets: 0, level }
    }

    fn load(&self) -> usize {
        self.running + self.waiting
    }

    fn join(&mut self, client: Client) -> Option<(u64, oneshot::Receiver<()>)> {
        if self.by_client.get(&client).map_or(0, ClientLine::load) >= self.size.room - self.load() {
            return None;
        }
        let (call, turn) = oneshot::channel();
        self.tickets += 1;
        self.waiting += 1;
        let line = self.by_client.entry(client).or_default();
        line.spent = line.spent.max(self.level);
        line.waiting.push_back((self.tickets, call));
        self.serve();
        Some((self.tickets, turn))
    }

    fn leave(&mut self, client: Client, ticket: u64, took: Duration) {
        let Some(line) = self.by_client.get_mut(&client) else { return };
        if let Ok(index) = line.waiting.binary_search_by_key(&ticket, |(ticket, _)| *ticket) {
            line.waiting.remove(index);
            self.waiting -= 1;
        } else {
            line.running -= 1;
            line.spent += took;
            self.running -= 1;
        }
        self.serve();
        // An idle client's lead is remembered only while it could matter, and there is room.
        let remembers = self.load() > 0 && self.by_client.len() <= self.size.room;
        self.by_client.retain(|_, line| line.load() > 0 || (remembers && line.spent > self.level));
    }

    /// Fills a free place, if there is one. Each event frees or asks for one at the most.
    fn serve(&mut self) {
        if self.running == self.size.places {
            return;
        }
        let ready = (self.by_client.values_mut())
            .filter(|line| line.running < self.size.places_each)
            .filter_map(|line| Some(((line.spent, line.running, line.waiting.front()?.0), line)));
        if let Some((_, line)) = ready.min_by_key(|(order, _)| *order)
            && let Some((_, call)) = line.waiting.pop_front()
        {
            line.running += 1;
            (self.running, self.waiting) = (self.running + 1, self.waiting - 1);
            self.level = self.level.max(line.spent);
            // If its owner is just giving up, their `Place` hands the turn on.
            let _ = call.send(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clients are letters. A capital's jobs take 100 ms, and any other's 10 ms.
    struct Rehearsal {
        lines: ClientLines,
        jobs: Vec<(char, u64, oneshot::Receiver<()>)>,
    }

    fn client(name: char) -> Client {
        Some(IpAddr::from([192, 0, 2, name as u8]))
    }

    impl Rehearsal {
        fn new(places: usize, places_each: usize, room: usize) -> Self {
            Self { lines: ClientLines::new(Size { places, places_each, room }), jobs: Vec::new() }
        }

        /// Returns the jobs that were taken.
        fn ask(&mut self, names: &str) -> String {
            let is_taken = |&name: &char| {
                let joined = self.lines.join(client(name));
                joined.map(|(ticket, turn)| self.jobs.push((name, ticket, turn))).is_some()
            };
            names.chars().filter(is_taken).collect()
        }

        fn running(&self) -> String {
            self.jobs.iter().filter(|(.., turn)| !turn.is_empty()).map(|job| job.0).collect()
        }

        fn end(&mut self, index: usize) -> char {
            let (name, ticket, _) = self.jobs.remove(index);
            let took = Duration::from_millis(if name.is_uppercase() { 100 } else { 10 });
            self.lines.leave(client(name), ticket, took);
            name
        }

        /// Finishes up to `count` jobs, and returns whose they were.
        fn finish(&mut self, count: usize) -> String {
            let next = |_| {
                let index = self.jobs.iter().position(|(.., turn)| !turn.is_empty())?;
                Some(self.end(index))
            };
            (0..count).map_while(next).collect()
        }
    }

    #[test]
    fn a_newcomer_waits_for_one_job_however_long_the_line() {
        let mut play = Rehearsal::new(1, 1, 100);
        play.ask("AAAAAA");
        assert_eq!(play.finish(2), "AA");
        play.ask("b");
        assert_eq!(play.finish(9), "AbAAA");
        assert!(play.lines.by_client.is_empty());
    }

    #[test]
    fn clients_share_the_time_and_not_the_turns() {
        let mut play = Rehearsal::new(1, 1, 100);
        play.ask(&("AAA".to_owned() + &"b".repeat(20)));
        assert_eq!(play.finish(30), "AbbbbbbbbbbAbbbbbbbbbbA");
    }

    #[test]
    fn asking_for_one_job_at_a_time_wipes_no_debt() {
        let mut play = Rehearsal::new(1, 1, 100);
        play.ask("Abbbbb");
        assert_eq!(play.finish(1), "A");
        play.ask("A");
        assert_eq!(play.finish(9), "bbbbbA");
    }

    #[test]
    fn one_client_leaves_a_place_and_half_the_room_to_others() {
        let mut play = Rehearsal::new(3, 2, 8);
        assert_eq!(play.ask("AAAAAAAAbbbbccdd"), "AAAAbbcd");
        assert_eq!(play.running(), "AAb");
        assert_eq!(play.ask("e"), "");
        assert_eq!(play.finish(20).len(), 8);
    }

    #[test]
    fn a_job_that_is_given_up_frees_its_room_and_never_runs() {
        let mut play = Rehearsal::new(1, 1, 8);
        play.ask("Abc");
        assert_eq!((play.end(1), play.lines.load()), ('b', 2));
        assert_eq!(play.finish(9), "Ac");
    }
}
