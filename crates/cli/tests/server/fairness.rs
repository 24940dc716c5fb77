//! What one client does, or leaves half done, costs the others nothing.

use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use crate::limits::{connect, eventually, next_reply};
use crate::protocol::rest_of;
use crate::support::*;

const SLOW_GAME: &str = r#"{"mode":"maker","pegs":8,"colors":10,"secret":"NCKWPBGY"}"#;
const CROWD: usize = 250;

fn post(path: &str, body: &str) -> String {
    let head = "host: localhost\r\nx-forwarded-for: 192.0.2.1";
    format!("POST {path} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

fn metric(server: &Server, name: &str) -> usize {
    let page = server.get("/metrics").text;
    let line = page.lines().find_map(|line| line.strip_prefix(&format!("mastermind_{name} ")));
    line.unwrap().parse().unwrap()
}

/// Fills the solver's queue from one address.
fn crowd(server: &Server, request: &str) -> Vec<TcpStream> {
    let waiting = (0..CROWD).map(|_| connect(server, request)).collect();
    eventually(|| metric(server, "solver_jobs") + metric(server, "games_recorded") >= CROWD);
    waiting
}

#[test]
fn a_hint_overtakes_the_work_of_another_address() {
    let database = Database::sqlite();
    let server = database.serve(&["--metrics", "--trust-proxy"]);
    let game = server.start(json!({}));
    let _waiting = crowd(&server, &post("/api/games", SLOW_GAME));
    server.with("x-forwarded-for", "192.0.2.2").act(&game, "hint", json!({})).ok();
    assert!(metric(&server, "games_recorded") < CROWD / 2);
}

#[test]
fn work_is_dropped_when_its_client_has_gone() {
    let call = format!(
        r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":"new_game","arguments":{SLOW_GAME}}}}}"#
    );
    for request in [post("/api/games", SLOW_GAME), post("/mcp", &call)] {
        let database = Database::sqlite();
        let server = database.serve(&["--metrics"]);
        drop(crowd(&server, &request));
        eventually(|| metric(&server, "solver_jobs") == 0);
        assert!(metric(&server, "games_recorded") < CROWD / 2, "{request}");
    }
}

#[test]
fn a_client_that_has_only_finished_sending_gets_every_reply_whole() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let requests = post("/api/games", SLOW_GAME).repeat(2) + &post("/api/games", "{}");
    let streams: Vec<_> = (0..4).map(|_| connect(&server, &requests)).collect();
    streams.iter().for_each(|stream| stream.shutdown(Shutdown::Write).unwrap());
    for replies in streams.into_iter().map(rest_of) {
        let replies: Vec<_> = replies.split("HTTP/1.1 201 Created\r\n").collect();
        assert_eq!((replies[0], replies.len()), ("", 4));
        for reply in &replies[1..] {
            let game: Value = reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap();
            assert!(game["game_id"].is_string());
        }
    }
}

#[test]
fn cancelled_logins_with_the_right_password_lock_nobody_out() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.sign_up("Ada");
    let login = post("/api/login", &json!({ "name": "Ada", "password": PASSWORD }).to_string());
    for patience in 0..40 {
        let _closed = connect(&server, &login);
        std::thread::sleep(Duration::from_millis(patience));
    }
    server.login("Ada", PASSWORD).ok();

    // Nor do many at once, which wait their turn before they are counted.
    let mut together: Vec<_> = (0..15).map(|_| connect(&server, &login)).collect();
    let replies: Vec<_> = together.iter_mut().map(next_reply).collect();
    let count = |status| replies.iter().filter(|reply| reply.starts_with(status)).count();
    // On a slow machine the last of them run out of time, which is no lock-out.
    let (welcomed, late) = (count("HTTP/1.1 200"), count("HTTP/1.1 503"));
    assert!(welcomed > 0 && welcomed + late == replies.len(), "{replies:?}");
}
