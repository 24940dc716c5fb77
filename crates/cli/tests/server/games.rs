//! Playing.

use crate::support::*;

on_both_engines!(
    a_game_is_played_to_a_win,
    a_game_is_lost_or_resigned,
    a_turn_makes_a_retry_safe,
    code_breaker_has_marks_a_penalty_and_a_reward,
    the_solver_breaks_a_makers_code,
    hard_mode_refuses_what_the_coach_would_note,
    every_setting_survives_storage,
    secrets_are_spread_evenly,
);

/// The seed "5" is RGRG on the classic board.
fn seeded(server: &Client) -> Value {
    server.start(json!({ "seed": 5 }))
}

fn a_game_is_played_to_a_win(database: Database) {
    let server = database.serve(&[]);
    let game = seeded(&server);
    assert_has(
        &game,
        json!({ "player": "Anonymous", "status": "playing", "guesses_left": 10, "ranked": false }),
    );

    let hint = server.act(&game, "hint", json!({})).ok();
    assert_has(
        &hint,
        json!({ "remaining_codes": 1296, "suggestion": { "letters": "RROO" }, "exact": true }),
    );
    let first = server.guess(&game, "red red orange orange").ok();
    assert_has(
        &first,
        json!({ "feedback": { "black": 1, "white": 1 }, "correct": false, "hints_used": 1 }),
    );
    assert_eq!(
        [game.get("secret"), first.get("secret"), first["feedback"].get("wrong")],
        [None; 3]
    );

    let mut won = server.act(&game, "guess", json!({ "guess": [1, "g", "Red", "4"] })).ok();
    let secret = json!({ "colors": ["red", "green", "red", "green"], "letters": "RGRG", "ids": [1, 4, 1, 4] });
    assert_has(&won, json!({ "status": "won", "score": 800, "secret": secret, "correct": true }));
    won.as_object_mut().unwrap().retain(|name, _| name != "feedback" && name != "correct");
    assert_eq!(server.game(&game).ok(), won);
    server.guess(&game, "nonsense").refused(409, "game_over");
}

fn a_game_is_lost_or_resigned(database: Database) {
    let server = database.serve(&[]);
    let short = server.start(json!({ "seed": "5", "max_guesses": 1 }));
    let lost = json!({ "status": "lost", "score": 0, "message": "You are out of guesses. The code was RGRG." });
    assert_has(&server.guess(&short, "BBBB").ok(), lost);

    let game = seeded(&server);
    let resigned = server.send(&format!("DELETE /api/games/{}", id(&game)), "").ok();
    assert_has(
        &resigned,
        json!({ "status": "resigned", "score": 0, "secret": { "letters": "RGRG" } }),
    );
    for action in ["hint", "resign"] {
        server.act(&game, action, json!({})).refused(409, "game_over");
    }
}

fn a_turn_makes_a_retry_safe(database: Database) {
    let server = database.serve(&[]);
    let game = seeded(&server);
    let guess = |guess, turn| server.act(&game, "guess", json!({ "guess": guess, "turn": turn }));
    let hint = |turn| server.act(&game, "hint", json!({ "turn": turn }));

    assert_eq!(guess("RROO", 1).ok(), guess("1122", 1).ok());
    guess("BBBB", 1).refused(409, "stale_turn");
    guess("BBBB", 3).refused(409, "stale_turn");
    hint(1).refused(409, "stale_turn");
    assert_eq!(hint(2).ok(), hint(2).ok());
    assert_eq!(server.act(&game, "hint", json!({})).ok()["hints_used"], 2);

    assert_eq!(guess("RGRG", 2).ok(), guess("RGRG", 2).ok());
    let replayed =
        json!({ "status": "won", "feedback": { "black": 1, "white": 1 }, "correct": false });
    assert_has(&guess("RROO", 1).ok(), replayed);
    guess("BBBB", 2).refused(409, "stale_turn");
    guess("BBBB", 3).refused(409, "game_over");
}

fn code_breaker_has_marks_a_penalty_and_a_reward(database: Database) {
    let server = database.serve(&[]);
    let game = server.start(json!({ "preset": "deluxe", "debug": true }));
    assert_has(
        &game,
        json!({ "config": { "max_guesses": null, "penalty_limit": 150 }, "guesses_left": null }),
    );
    let secret = game["secret"]["letters"].as_str().unwrap();

    let marks = json!({ "black": 2, "white": 0, "empty": 4, "wrong": 0 });
    let reply = server.guess(&game, &format!("{}....", &secret[..2])).ok();
    assert_has(&reply, json!({ "feedback": marks, "history": [marks], "penalty": 8 }));
    server.act(&game, "hint", json!({})).ok();
    assert_has(
        &server.guess(&game, secret).ok(),
        json!({ "penalty": 18, "reward": "gold", "score": 900 }),
    );
}

fn the_solver_breaks_a_makers_code(database: Database) {
    let server = database.serve(&[]);
    let game = server.start(json!({ "mode": "maker", "secret": "3632" }));
    assert_eq!(
        column(&game["history"], "letters"),
        json!(["RROO", "RYGG", "YBOP", "RGPO", "YPYO"])
    );
    assert_has(
        &game,
        json!({ "status": "solved", "solver": { "points": 5 }, "score": 5, "ranked": true }),
    );
    assert_eq!(server.game(&game).ok(), game);
    server.act(&game, "guess", json!({ "guess": "RROO", "turn": 1 })).refused(409, "wrong_mode");

    let held = server.start(
        json!({ "mode": "maker", "secret": "3632", "max_guesses": 2, "strategy": "simple" }),
    );
    assert_has(&held, json!({ "status": "unsolved", "score": 3, "ranked": false }));
    let widest = json!({ "mode": "maker", "secret": "N.C.KWRR", "pegs": 8, "colors": 10, "allow_blanks": true, "unlimited": true });
    let widest = server.start(widest);
    assert_eq!((&widest["status"], widest.get("penalty")), (&json!("solved"), None));
}

fn hard_mode_refuses_what_the_coach_would_note(database: Database) {
    let server = database.serve(&[]);
    let sentence = "If this were the code, row 1 would have earned no key pegs, but it earned 1 black and 1 white.";
    let (easy, hard) = (seeded(&server), server.start(json!({ "seed": 5, "hard": true })));
    for game in [&easy, &hard] {
        assert_eq!(server.guess(game, "RROO").ok()["history"][0].get("contradicts"), None);
    }
    let noted = &server.guess(&easy, "BBBB").ok()["history"][1]["contradicts"];
    assert_eq!(*noted, json!({ "turn": 1, "black": 0, "white": 0, "message": sentence }));
    assert_eq!(server.guess(&hard, "BBBB").refused(400, "inconsistent_guess")["message"], sentence);
    assert_eq!(server.game(&hard).ok()["guesses_used"], 1);
    assert_eq!(server.act(&hard, "hint", json!({})).ok()["could_win"], true);
}

fn every_setting_survives_storage(database: Database) {
    let server = database.serve(&[]);
    for settings in [
        json!({ "pegs": 8, "colors": 10, "allow_blanks": true, "max_guesses": 30, "hard": true }),
        json!({ "pegs": 2, "palette": ["pink", "K"], "allow_duplicates": false, "debug": true }),
        json!({ "unlimited": true, "penalty_limit": 10000, "allow_blank_guesses": true, "player": "Zoë '; --" }),
    ] {
        let game = server.start(settings);
        assert_eq!(server.game(&game).ok(), game);
    }
}

fn secrets_are_spread_evenly(database: Database) {
    let server = database.serve(&[]);
    let mut seen = std::collections::BTreeMap::<String, u32>::new();
    for _ in 0..300 {
        let game = server
            .start(json!({ "pegs": 2, "colors": 3, "allow_duplicates": false, "debug": true }));
        *seen.entry(game["secret"]["letters"].to_string()).or_default() += 1;
    }
    // 50 each is expected. Chance leaves these bounds less than once in ten million runs.
    assert!(seen.len() == 6 && seen.values().all(|count| (14..=94).contains(count)), "{seen:?}");
}
