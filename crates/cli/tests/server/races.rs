//! Several servers on one database.

use std::sync::Barrier;

use crate::support::*;

on_both_engines!(
    servers_start_and_migrate_together,
    racing_moves_are_settled_once,
    racing_requests_make_one_of_what_must_be_unique,
);

/// Runs `count` calls at the same moment.
fn race<T: Send>(count: usize, call: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, call) = (&Barrier::new(count), &call);
    std::thread::scope(|scope| {
        let racer = |index| {
            scope.spawn(move || {
                start.wait();
                call(index)
            })
        };
        let racers: Vec<_> = (0..count).map(racer).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    })
}

fn servers_start_and_migrate_together(database: Database) {
    let servers = race(4, |_| database.serve(&[]));
    let game = servers[0].start(json!({ "preset": "codebreaker" }));
    for (server, turn) in servers.iter().zip(1..) {
        assert_eq!(server.guess(&game, "......").ok()["guesses_used"], turn);
    }
}

fn racing_moves_are_settled_once(database: Database) {
    let servers = [database.serve(&[]), database.serve(&[])];
    for round in 0..12 {
        let game = servers[0].start(json!({ "max_guesses": 4, "allow_blank_guesses": true }));
        let replies = race(12, |racer| {
            let server = &servers[racer % 2];
            match racer {
                0..7 => ("guess", server.guess(&game, &format!("{racer}..."))),
                7..10 => ("hint", server.act(&game, "hint", json!({}))),
                _ if round % 2 == 0 => ("resign", server.act(&game, "resign", json!({}))),
                _ => ("guess", server.guess(&game, "....")),
            }
        });
        let mut made = std::collections::HashMap::<_, Vec<Value>>::new();
        for (action, reply) in replies {
            match reply.status {
                200 => made.entry(action).or_default().push(reply.json()),
                _ => drop(reply.refused(409, "game_over")),
            }
        }
        let end = servers[1].game(&game).ok();
        let (guesses, hints) =
            (made.remove("guess").unwrap_or_default(), made.remove("hint").unwrap_or_default());
        let mut turns: Vec<_> =
            guesses.iter().map(|reply| reply["guesses_used"].as_u64().unwrap()).collect();
        turns.sort();
        assert!(turns.len() <= 4 && turns.iter().copied().eq(1..=turns.len() as u64), "{turns:?}");
        assert_has(
            &end,
            json!({ "guesses_used": turns.len(), "hints_used": hints.len(), "finished": true }),
        );
        let endings =
            guesses.iter().chain(made.values().flatten()).filter(|reply| reply["finished"] == true);
        assert_eq!(endings.count(), 1);
    }
    assert_eq!(servers[0].get("/api/scores").ok()["totals"]["games"], 12);
    assert_totals_match_games(&servers[1], &exported_games(&database));
}

fn racing_requests_make_one_of_what_must_be_unique(database: Database) {
    let servers = [database.serve(&[]), database.serve(&[])];
    let credentials = json!({ "name": "Ada", "password": PASSWORD });
    let mut sign_ups =
        race(4, |racer| servers[racer % 2].post("/api/accounts", credentials.clone()));
    sign_ups.sort_by_key(|reply| reply.status);
    assert_eq!(sign_ups.iter().map(|reply| reply.status).collect::<Vec<_>>(), [201, 409, 409, 409]);

    let ada = |racer: usize| servers[racer % 2].bearing(&sign_ups[0].json());
    let dailies = race(6, |racer| {
        ada(racer).start(json!({ "daily": "2026-01-01", "preset": "codebreaker" }))
    });
    assert!(dailies.iter().all(|game| *game == dailies[0]));

    race(6, |racer| ada(racer).act(&dailies[0], "hint", json!({ "turn": 1 })).ok());
    race(6, |racer| {
        ada(racer).act(&dailies[0], "guess", json!({ "guess": "......", "turn": 1 })).ok()
    });
    assert_has(&ada(0).game(&dailies[0]).ok(), json!({ "guesses_used": 1, "hints_used": 1 }));
}
