//! Plays real games against the real binary on loopback, and prints the medians of three rounds.
//!
//! `cargo bench -p mastermind --bench load -- [sqlite] [hints] [postgres]` (all by default).
//! Memory is read from `/proc`, so it is reported on Linux only.

mod archive;
mod client;
mod player;
// The tests use the rest of it.
#[allow(dead_code)]
#[path = "../../tests/server/support/process.rs"]
mod process;

use std::io::BufWriter;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use client::Connection;
use player::{Round, play};
use process::{Postgres, Serving, mastermind};

const ROUNDS: usize = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wants = |part: &str| asked.is_empty() || asked.iter().any(|asked| asked == part);
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    if wants("sqlite") {
        sqlite(&file).await;
    }
    if wants("hints") {
        beside_hints(&file("hints.db")).await;
    }
    if wants("postgres") {
        postgres().await;
    }
}

fn serve(database: &str) -> Serving {
    Serving::start(mastermind(), database, &["--log-level", "warn"])
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Prints the rounds' medians, and returns the rate.
fn report(title: &str, rounds: &[Round]) -> f64 {
    let rates: Vec<_> = rounds.iter().map(|round| round.rate.round()).collect();
    let (rate, p99) = (median(rates.clone()), median(rounds.iter().map(|it| it.p99_ms).collect()));
    println!("{title}: {rate} requests/s {rates:?}, 99% under {p99:.1} ms");
    rate
}

/// The most memory that a running process has held, in MB.
fn peak_memory(process: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn report_memory(title: &str, peak: Option<f64>) {
    println!("{title}: {}", peak.map_or("unknown".to_owned(), |peak| format!("{peak:.0} MB")));
}

/// Waits for a command, and prints its time and memory.
fn watch(title: &str, mut process: Child) {
    let (started, mut peak) = (Instant::now(), None);
    while process.try_wait().unwrap().is_none() {
        peak = peak_memory(&process).or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(process.wait().unwrap().success(), "{title} failed");
    report_memory(&format!("{title} in {:.1} s", started.elapsed().as_secs_f64()), peak);
}

fn fill(database: &str, games: u64) {
    let mut import = mastermind();
    import.args(["import", "-", "--database", database]).stdin(Stdio::piped());
    let mut import = import.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let input = BufWriter::new(import.stdin.take().unwrap());
    std::thread::spawn(move || archive::write(input, games).unwrap());
    watch(&format!("Import of {games} games"), import);

    let mut export = mastermind();
    export.args(["export", "--all", "--database", database]);
    let export = export.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    watch(&format!("Export of {games} games"), export);
}

async fn sqlite(file: &dyn Fn(&str) -> String) {
    fill(&file("tenth.db"), 100_000);
    fill(&file("full.db"), 1_000_000);
    let full = serve(&file("full.db"));
    Connection::open(full.address()).await.call("GET /api/health", "", 200).await;
    report_memory("Idle", peak_memory(&full.child));

    let (mut on_empty, mut on_full) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        on_empty.push(play(&[serve(&file(&format!("empty{round}.db"))).address()]).await);
        on_full.push(play(&[full.address()]).await);
    }
    let empty_rate = report("SQLite, empty", &on_empty);
    let full_rate = report("SQLite, 1,000,000 games", &on_full);
    println!("Full against empty: {:.2}", full_rate / empty_rate);
    tables(full.address()).await;
    report_memory("Under load", peak_memory(&full.child));
}

/// Times each table and list at its largest page.
async fn tables(address: &str) {
    let mut paths = vec!["health".to_owned(), "rankings?limit=100".to_owned()];
    for player in ["", "&player=Anonymous", "&player=player7"] {
        for mode in ["", "&mode=breaker", "&mode=maker"] {
            paths.push(format!("scores?limit=100{mode}{player}"));
        }
        for status in
            ["playing", "finished", "all", "won", "lost", "resigned", "solved", "unsolved"]
        {
            paths.push(format!("games?limit=100&status={status}{player}"));
        }
    }
    let mut connection = Connection::open(address).await;
    let mut timed = Vec::new();
    for path in paths {
        let mut times = Vec::new();
        for _ in 0..ROUNDS {
            let started = Instant::now();
            connection.call(&format!("GET /api/{path}"), "", 200).await;
            times.push(started.elapsed().as_secs_f64() * 1e3);
        }
        timed.push((median(times), path));
    }
    for kind in ["health", "rankings", "scores", "games"] {
        let of_kind = timed.iter().filter(|(_, path)| path.starts_with(kind));
        let (ms, path) = of_kind.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("Slowest of {kind}: {ms:.1} ms ({path})");
    }
}

async fn beside_hints(database: &str) {
    let server = serve(database);
    let askers =
        (0..16).map(|seed| tokio::spawn(player::ask_hints(server.address().to_owned(), seed)));
    let askers: Vec<_> = askers.collect();
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(play(&[server.address()]).await);
    }
    for asker in askers {
        assert!(!asker.is_finished(), "a hint failed");
        asker.abort();
    }
    report("SQLite, while 16 more connections ask for hints on 8×10", &rounds);
}

async fn postgres() {
    let postgres = Postgres::start();
    for count in [1, 2] {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let database = postgres.create_database() + "?sslmode=disable";
            let servers: Vec<_> = (0..count).map(|_| serve(&database)).collect();
            rounds.push(play(&servers.iter().map(Serving::address).collect::<Vec<_>>()).await);
        }
        report(&format!("PostgreSQL, {count} server(s)"), &rounds);
    }
}
