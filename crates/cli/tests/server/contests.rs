//! The daily code and challenges: secrets that several people play for.

use crate::support::*;

on_both_engines!(
    everyone_gets_the_same_daily_code,
    a_challenge_shows_attempts_but_not_its_secret,
    a_contest_combines_with_nothing_that_shows_a_secret,
);

fn everyone_gets_the_same_daily_code(database: Database) {
    let elsewhere = Database::sqlite();
    let (server, twin, other) = (database.serve(&[]), database.serve(&[]), elsewhere.serve(&[]));
    // Two codes of this board agree by chance once in 262,144 times, so three dates are compared.
    let secrets = |server: &Client, month: u8, mut settings: Value| {
        [1, 2, 3].map(|day| {
            settings["preset"] = "grand".into();
            settings["daily"] = format!("2026-0{month}-0{day}").into();
            server.resign(&server.start(settings.clone()))["secret"]["ids"].take()
        })
    };
    let february = secrets(&server, 2, json!({}));
    assert_eq!(secrets(&twin, 2, json!({ "hard": true, "palette": "NCKWPBGY" })), february);
    assert_ne!(secrets(&server, 3, json!({})), february);
    assert_ne!(secrets(&other, 2, json!({})), february);

    let ada = server.sign_up("Ada");
    let game = ada.win(&ada.start(json!({ "daily": "2026-02-01" })));
    assert_has(&game, json!({ "daily": { "date": "2026-02-01", "number": 32 }, "ranked": false }));
    assert_has(
        &ada.start(json!({ "daily": "2026-02-01" })),
        json!({ "game_id": id(&game), "status": "won" }),
    );

    let latest = jiff::tz::offset(14).to_datetime(jiff::Timestamp::now()).date();
    server.start(json!({ "daily": latest }));
    for date in
        [json!("2025-12-31"), json!("2026-02-30"), json!(latest + jiff::Span::new().days(2))]
    {
        assert_eq!(
            server.post("/api/games", json!({ "daily": date })).refused(400, "invalid_argument")["param"],
            "daily"
        );
    }
}

fn a_challenge_shows_attempts_but_not_its_secret(database: Database) {
    let server = database.serve(&[]);
    let (ada, max) = (server.sign_up("Ada"), server.sign_up("Max"));
    let set = ada.post("/api/challenges", json!({ "preset": "super", "secret": "KWKWP" })).ok();
    let challenge = set["challenge_id"].as_str().unwrap();
    assert_eq!(set["url"], format!("{}/#/challenge/{challenge}", server.url));
    assert_has(&ada.get("/api/me").ok()["challenges"], json!([{ "url": set["url"] }]));

    let guests = server.start(json!({ "challenge": challenge, "player": "Zoë" }));
    assert_has(
        &guests,
        json!({ "config": { "preset": "super" }, "challenge_id": challenge, "ranked": false }),
    );
    assert_eq!(server.guess(&guests, "KWKWP").ok()["status"], "won");
    let owned = max.guess(&max.start(json!({ "challenge": challenge })), "RROOY").ok();
    assert_eq!(id(&max.start(json!({ "challenge": challenge }))), id(&owned));

    let shown = server.get(&format!("/api/challenges/{challenge}")).ok();
    let attempts = json!([
        { "player": "Zoë", "verified": false, "status": "won", "guesses_used": 1, "hints_used": 0 },
        { "player": "Max", "verified": true, "status": "playing", "guesses_used": 1, "hints_used": 0 },
    ]);
    assert_eq!((&shown["player"], &shown["attempts"]), (&json!("Ada"), &attempts));
    max.resign(&owned);
    ada.game(&owned).refused(404, "not_found");
    let public = [
        set,
        shown,
        server.get("/api/games?status=all").ok(),
        server.get("/api/scores?player=Max").ok(),
    ];
    let public = json!(public).to_string();
    for private in ["secret", "KWKWP", id(&guests), id(&owned)] {
        assert!(!public.contains(private), "{private} is in {public}");
    }
}

fn a_contest_combines_with_nothing_that_shows_a_secret(database: Database) {
    let server = database.serve(&[]);
    let challenge =
        server.post("/api/challenges", json!({ "secret": "RGBY" })).ok()["challenge_id"].take();
    for (contest, value) in [("daily", json!("2026-01-01")), ("challenge", challenge.clone())] {
        for mut other in [
            json!({ "debug": true }),
            json!({ "seed": 0 }),
            json!({ "mode": "maker", "secret": "RGBY" }),
            json!({ "max_guesses": 30 }),
            json!({ "palette": "RG" }),
            json!({ "daily": "2026-01-01", "challenge": challenge }),
        ] {
            other[contest] = value.clone();
            server.post("/api/games", other).refused(400, "invalid_config");
        }
        assert_eq!(server.start(json!({ contest: value, "unlisted": false }))["unlisted"], true);
    }
    server.post("/api/games", json!({ "challenge": "none" })).refused(404, "not_found");
}
