//! The real binary and a real PostgreSQL, as child processes. The load benchmark uses these too.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The binary, deaf to the settings of whoever runs the tests.
pub(crate) fn mastermind() -> Command {
    isolated(env!("CARGO_BIN_EXE_mastermind"))
}

pub(crate) fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    let is_setting = |name: &str| name.starts_with("MASTERMIND_") || name.starts_with("PG");
    for (name, _) in std::env::vars().filter(|(name, _)| is_setting(name)) {
        command.env_remove(name);
    }
    command
}

fn read_line(output: &mut impl BufRead) -> String {
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    line.trim().to_owned()
}

/// A server process, which is killed outright when this is dropped.
pub(crate) struct Serving {
    pub(crate) child: Child,
    /// Without a trailing slash.
    pub(crate) url: String,
}

impl Serving {
    pub(crate) fn start(mut command: Command, database: &str, flags: &[&str]) -> Self {
        command.args(["serve", "--listen", "127.0.0.1:0", "--database", database]).args(flags);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let url = read_line(&mut BufReader::new(child.stdout.take().unwrap()));
        let serving = Self { child, url: url.trim_end_matches('/').to_owned() };
        assert!(url.starts_with("http://"), "the server did not start on {database}");
        serving
    }

    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub(crate) fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// It ends when its input closes: when this is dropped, or the process exits.
pub(crate) struct Postgres {
    pub(crate) script: Child,
    replies: BufReader<ChildStdout>,
    pub(crate) port: String,
    pub(crate) ca_certificate: String,
}

impl Postgres {
    pub(crate) fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/throwaway-postgres");
        // Tests crash it but never the machine, so only benchmarks need wait for the disk.
        let settings = cfg!(debug_assertions).then_some("fsync = off");
        let mut script = Command::new(script)
            .args(settings)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut replies = BufReader::new(script.stdout.take().unwrap());
        let ready = read_line(&mut replies);
        let (port, certificate) = ready.split_once(' ').expect("PostgreSQL did not start");
        Self { script, replies, port: port.to_owned(), ca_certificate: certificate.to_owned() }
    }

    /// The URL of a new, empty database.
    pub(crate) fn create_database(&self) -> String {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("games{}", COUNT.fetch_add(1, Ordering::Relaxed));
        let server = format!("postgres://mastermind@127.0.0.1:{}", self.port);
        psql(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
        format!("{server}/{name}")
    }

    pub(crate) fn order(&mut self, order: &str) {
        assert_eq!(self.ask(order), "done");
    }

    /// From now on, its databases are reached through PgBouncer in transaction mode.
    pub(crate) fn behind_a_pooler(mut self) -> Self {
        self.port = self.ask("pool");
        assert!(!self.port.is_empty(), "PgBouncer did not start");
        self
    }

    fn ask(&mut self, order: &str) -> String {
        writeln!(self.script.stdin.as_ref().unwrap(), "{order}").unwrap();
        read_line(&mut self.replies)
    }
}

pub(crate) fn try_psql(url: &str, sql: &str) -> Result<String, String> {
    let output = isolated("psql").args(["-XAt", "-c", sql, url]).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

#[track_caller]
pub(crate) fn psql(url: &str, sql: &str) -> String {
    try_psql(url, sql).unwrap()
}
