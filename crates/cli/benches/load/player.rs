//! Clients that play whole games and check every reply.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use mastermind_rules::{Code, KeyPegs, Preset};
use mastermind_solver::{Strategy, break_code};
use serde::Deserialize;

use crate::archive::{PLAYERS, scatter};
use crate::client::Connection;

const CONNECTIONS: usize = 64;
const WARM_UP: Duration = Duration::from_secs(1);
const MEASURED: Duration = Duration::from_secs(5);

/// Knuth's next guess after each run of answers, worked out before any clock starts.
static KNUTH: LazyLock<HashMap<Vec<KeyPegs>, Code>> = LazyLock::new(|| {
    let (board, mut tree) = (Preset::Classic.board(), HashMap::new());
    for secret in board.codes() {
        let mut answers = Vec::new();
        for row in break_code(&board, Strategy::Knuth, |guess| KeyPegs::of(secret, guess)) {
            tree.insert(answers.clone(), row.guess);
            answers.push(row.key_pegs);
        }
    }
    tree
});

pub(crate) struct Round {
    pub(crate) rate: f64,
    pub(crate) p99_ms: f64,
}

#[derive(Deserialize)]
struct Reply<'a> {
    game_id: &'a str,
    status: &'a str,
    guesses_used: usize,
    #[serde(borrow)]
    secret: Option<Secret<'a>>,
    feedback: Option<Feedback>,
}

#[derive(Deserialize)]
struct Secret<'a> {
    letters: &'a str,
}

#[derive(Deserialize)]
struct Feedback {
    black: u8,
    white: u8,
}

/// One round of play, with the connections spread over `servers`.
pub(crate) async fn play(servers: &[&str]) -> Round {
    LazyLock::force(&KNUTH);
    let start = Instant::now() + WARM_UP;
    let mut players = tokio::task::JoinSet::new();
    for address in servers.iter().cycle().take(CONNECTIONS) {
        let connection = Connection::open(address).await;
        players.spawn(Player { connection, start, waits: Vec::new() }.play());
    }
    let mut waits = players.join_all().await.concat();
    waits.sort();
    let p99 = waits[waits.len() * 99 / 100];
    Round { rate: waits.len() as f64 / MEASURED.as_secs_f64(), p99_ms: p99.as_secs_f64() * 1e3 }
}

struct Player {
    connection: Connection,
    start: Instant,
    waits: Vec<Duration>,
}

impl Player {
    async fn call(&mut self, route: &str, body: &str, status: u16) -> Reply<'_> {
        let sent = Instant::now();
        let reply = self.connection.call(route, body, status).await;
        if (self.start..self.start + MEASURED).contains(&sent) {
            self.waits.push(sent.elapsed());
        }
        serde_json::from_slice(reply).unwrap()
    }

    async fn play(mut self) -> Vec<Duration> {
        let (board, end) = (Preset::Classic.board(), self.start + MEASURED);
        while Instant::now() < end {
            let name = scatter((end - Instant::now()).as_nanos() as u64) % PLAYERS;
            let game =
                self.call("POST /api/games", &format!(r#"{{"player":"player{name}"}}"#), 201).await;
            let route = format!("POST /api/games/{}/guess", game.game_id);
            let mut answers = Vec::new();
            loop {
                // An answer that no secret gives is not in the tree, and stops the benchmark.
                let guess = board.letters(KNUTH[&answers]);
                let reply = self.call(&route, &format!(r#"{{"guess":"{guess}"}}"#), 200).await;
                let Feedback { black, white } = reply.feedback.unwrap();
                answers.push(KeyPegs { black, white });
                assert_eq!(reply.guesses_used, answers.len());
                if let Some(secret) = reply.secret {
                    assert_eq!((reply.status, secret.letters, black), ("won", &*guess, 4));
                    break;
                }
            }
        }
        self.waits
    }
}

/// Keeps the solver busy with positions that it has not seen, until it is aborted.
pub(crate) async fn ask_hints(address: String, seed: u64) {
    let mut connection = Connection::open(&address).await;
    for game in 0.. {
        let started = connection.call("POST /api/games", r#"{"pegs":8,"colors":10}"#, 201).await;
        let path = format!(
            "POST /api/games/{}",
            serde_json::from_slice::<Reply>(started).unwrap().game_id
        );
        let digits = format!("{:08}", scatter(seed << 32 | game) % 100_000_000).replace('0', "N");
        connection.call(&format!("{path}/guess"), &format!(r#"{{"guess":"{digits}"}}"#), 200).await;
        connection.call(&format!("{path}/hint"), "", 200).await;
    }
}
