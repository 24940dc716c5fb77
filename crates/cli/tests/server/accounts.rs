//! Accounts, logins and tokens.

use crate::support::*;

on_both_engines!(
    a_name_is_one_account_however_it_is_spelt,
    a_game_follows_its_account,
    a_new_password_ends_the_other_logins,
    a_named_token_plays_until_it_is_revoked,
    wrong_passwords_are_throttled,
    deleting_an_account_leaves_only_anonymous_results,
    the_operator_resets_a_password,
    no_password_token_or_live_secret_is_logged_or_stored,
);

fn a_name_is_one_account_however_it_is_spelt(database: Database) {
    let server = database.serve(&[]);
    let sign_up = |name, password| {
        server.post("/api/accounts", json!({ "name": name, "password": password }))
    };
    assert_eq!(sign_up("Zoë Straße", "pässword").status, 201);
    for name in [
        "ZOË STRASSE",
        "Zoe\u{308}  Straße",
        "Ｚoë Stra\u{200d}ße",
        "Zoë\u{34f} Straße \u{3164}",
        "anonymous\u{e0100}",
    ] {
        sign_up(name, PASSWORD).refused(409, "name_taken");
    }
    assert_eq!(server.login("zoë strasse", "pa\u{308}ssword").ok()["name"], "Zoë Straße");
    assert_eq!(
        sign_up(" \u{2800}\u{200d}", PASSWORD).refused(400, "invalid_argument")["param"],
        "name"
    );
    for password in ["seven77", &"x".repeat(257)] {
        assert_eq!(sign_up("Ada", password).refused(400, "invalid_argument")["param"], "password");
    }
}

fn a_game_follows_its_account(database: Database) {
    let server = database.serve(&[]);
    let before = server.start(json!({ "player": "Ada", "unlisted": true }));
    let phone = server.sign_up("Ada");
    let game = phone.start(json!({ "player": "Somebody" }));
    assert_has(&game, json!({ "player": "Ada", "verified": true }));

    let laptop = server.bearing(&server.login("ada", PASSWORD).ok());
    for path in ["/api/games", "/api/games?player=Ada"] {
        assert_has(
            &laptop.get(path).ok(),
            json!({ "count": 1, "games": [{ "game_id": id(&game) }] }),
        );
    }
    assert_eq!(laptop.get("/api/games?player=Max").ok()["count"], 0);
    laptop.win(&game);
    assert_eq!(laptop.resign(&before)["verified"], false);

    assert_has(
        &server.get("/api/scores?player=Ada").ok()["player"],
        json!({ "verified": true, "games": 1, "wins": 1 }),
    );
    let guest = json!({ "verified": false, "games": 1, "wins": 0 });
    assert_has(&server.get("/api/scores?player=Ada&verified=false").ok()["player"], guest);
}

fn new_token(owner: &Client) -> Value {
    owner.post("/api/tokens", json!({ "name": "bot", "current_password": PASSWORD })).ok()
}

fn a_new_password_ends_the_other_logins(database: Database) {
    let server = database.serve(&[]);
    let here = server.sign_up("Ada");
    let (there, bot) =
        (server.bearing(&server.login("Ada", PASSWORD).ok()), server.bearing(&new_token(&here)));
    let change = |current| {
        here.send(
            "PATCH /api/me",
            json!({ "current_password": current, "password": "a new password" }),
        )
    };
    change("a wrong one").refused(403, "forbidden");
    there.get("/api/me").ok();

    change(PASSWORD).ok();
    assert_eq!([&here, &bot, &there].map(|client| client.get("/api/me").status), [200, 200, 401]);
    server.login("Ada", PASSWORD).refused(401, "unauthorized");
    there.login("Ada", "a new password").ok();
    for _ in 0..2 {
        here.post("/api/logout", json!({})).ok();
    }
    here.get("/api/me").refused(401, "unauthorized");
}

fn a_named_token_plays_until_it_is_revoked(database: Database) {
    let server = database.serve(&[]);
    let (ada, max) = (server.sign_up("Ada"), server.sign_up("Max"));
    let token = new_token(&ada);
    let bot = server.bearing(&token);
    assert_has(
        &bot.call_tool("new_game", &json!({})).unwrap(),
        json!({ "player": "Ada", "verified": true }),
    );
    bot.post("/api/tokens", json!({ "name": "more", "current_password": "a guess" }))
        .refused(403, "forbidden");
    bot.send("DELETE /api/me", json!({ "current_password": "a guess" })).refused(403, "forbidden");
    let listed = json!([{ "id": token["id"], "name": "bot", "created_at": token["created_at"] }]);
    assert_eq!(ada.get("/api/tokens").ok()["tokens"], listed);

    let revoke = format!("DELETE /api/tokens/{}", token["id"].as_str().unwrap());
    max.send(&revoke, "").refused(404, "not_found");
    ada.send(&revoke, "").ok();
    bot.post("/api/games", json!({})).refused(401, "unauthorized");
}

fn wrong_passwords_are_throttled(database: Database) {
    let servers = [database.serve(&["--trust-proxy"]), database.serve(&["--trust-proxy"])];
    servers[0].sign_up("Ada");
    let stranger = |attempt: usize| servers[attempt % 2].with("x-forwarded-for", "192.0.2.1");
    for attempt in 0..12 {
        stranger(attempt).login("Ada", PASSWORD).ok();
    }
    for attempt in 0..10 {
        stranger(attempt).login("Ada", "a wrong one").refused(401, "unauthorized");
    }
    let refusal = stranger(0).login("ADA", PASSWORD);
    refusal.refused(429, "rate_limited");
    assert!((1..=601).contains(&refusal.header("retry-after").unwrap().parse().unwrap()));
    servers[0].with("x-forwarded-for", "192.0.2.2").login("Ada", PASSWORD).ok();
}

fn deleting_an_account_leaves_only_anonymous_results(database: Database) {
    let server = database.serve(&[]);
    let ada = server.sign_up("Ada");
    let bot = server.bearing(&new_token(&ada));
    let (finished, unfinished) = (ada.win(&ada.start(json!({}))), ada.begin_code_breaker());
    ada.send("DELETE /api/me", json!({ "current_password": PASSWORD })).ok();

    assert_eq!([&ada, &bot].map(|client| client.get("/api/whoami").status), [401, 401]);
    server.login("Ada", PASSWORD).refused(401, "unauthorized");
    assert_has(&server.game(&finished).ok(), json!({ "player": "Anonymous", "verified": false }));
    let namesake = server.sign_up("Ada");
    namesake.game(&unfinished).refused(404, "not_found");
    assert_has(
        &namesake.get("/api/me").ok()["statistics"],
        json!({ "games": 0, "guesses_per_win": [] }),
    );
    assert_totals_match_games(&server, &exported_games(&database));
}

fn the_operator_resets_a_password(database: Database) {
    let server = database.serve(&[]);
    let bot = server.bearing(&new_token(&server.sign_up("Ada")));
    let password = database.run(&["player", "reset-password", "ada"]);
    bot.get("/api/me").refused(401, "unauthorized");
    server.login("Ada", PASSWORD).refused(401, "unauthorized");
    server.login("Ada", password.split_whitespace().last().unwrap()).ok();
}

fn no_password_token_or_live_secret_is_logged_or_stored(database: Database) {
    let server = database.serve(&["--log-level", "trace"]);
    let login = server.post("/api/accounts", json!({ "name": "Ada", "password": PASSWORD })).ok();
    let ada = server.bearing(&login);
    let game =
        ada.call_tool("new_game", &json!({ "preset": "grand", "seed": "christmas" })).unwrap();
    ada.act(&game, "hint", json!({})).ok();
    ada.post("/api/challenges", json!({ "preset": "grand", "secret": "KKWWPR" })).ok();
    ada.send("POST /api/login", format!("{{\"password\": \"{PASSWORD}\""))
        .refused(400, "invalid_json");

    let (log, token) = (database.log(), login["token"].as_str().unwrap());
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let hint = lines.iter().find(|line| line["operation"] == "hint").expect(&log);
    assert_has(hint, json!({ "level": "DEBUG", "status": 200 }));
    let timeless = |mut line: Value| {
        line.as_object_mut().unwrap().retain(|name, _| name != "timestamp" && name != "micros");
        line.to_string()
    };
    let log: String = lines.into_iter().map(timeless).collect();
    for private in [PASSWORD, token, id(&game), "YGBRPW", "345167", "KKWWPR"] {
        assert!(!log.contains(private), "{private} is in {log}");
    }
    let stored = database.run(&["export", "--all"]);
    assert!(
        stored.contains("$argon2id$")
            && !stored.contains(PASSWORD)
            && !stored.contains(&token[3..])
    );
}
