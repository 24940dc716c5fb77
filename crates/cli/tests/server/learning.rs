//! The review, the coach and the assistant.

use crate::support::*;

#[test]
fn knuths_own_game_is_reviewed() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let game = server.start(json!({ "mode": "maker", "secret": "3632" }));
    let review = server.review(&game).ok();
    assert_eq!(column(&review["turns"], "codes_before"), json!([1296, 256, 44, 7, 1]));
    assert_eq!(review["solver_line"], game["history"]);
    assert_has(
        &review["turns"][0],
        json!({ "worst_case": 256, "best": { "letters": "RROY" }, "contradicts": null }),
    );
    assert_eq!(review["known_after"], 4);
    let probe = "A perfect probe: it could not win, but no guess finds the code sooner on average.";
    assert_has(
        &review["turns"][3],
        json!({ "could_win": false, "contradicts": { "turn": 1 }, "comment": probe }),
    );
}

#[test]
fn only_a_finished_game_is_reviewed_and_a_slip_is_named() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let game = server.start(json!({ "seed": 5 }));
    for _ in 0..2 {
        server.guess(&game, "RROO").ok();
    }
    server.review(&game).refused(409, "game_in_progress");
    let review = server.review(&server.resign(&game)).ok();
    assert_has(
        &review,
        json!({ "known_after": null, "turns": [{}, { "skill": 0, "codes_after": 208 }] }),
    );
    let lapse = &review["turns"][1]["lapse"];
    assert!(lapse["message"].as_str().unwrap().starts_with("It repeats row 1."));
    assert_eq!(server.get(&format!("/api/games/{}/coach", id(&game))).ok()["lapse"], *lapse);
    assert_eq!(review["turns"][1]["guesses_lost"], 1.0);

    let untouched = server.resign(&server.start(json!({})));
    assert_has(
        &server.review(&untouched).ok(),
        json!({ "skill": null, "luck": null, "turns": [] }),
    );
}

#[test]
fn the_assistant_advises_or_names_the_conflict() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let solve = |rows: &[(&str, u8, u8)]| {
        let row =
            |(guess, black, white): &_| json!({ "guess": guess, "black": black, "white": white });
        server.post("/api/solve", json!({ "history": rows.iter().map(row).collect::<Value>() }))
    };
    let advice =
        json!({ "remaining_codes": 256, "suggestion": { "letters": "RYGG" }, "could_win": true });
    assert_has(&solve(&[("1122", 1, 0)]).ok(), advice);

    let conflict = solve(&[("1122", 0, 0), ("1123", 2, 0)]).ok();
    assert_has(
        &conflict,
        json!({ "remaining_codes": 0, "suggestion": null, "conflict": { "turns": [1, 2] } }),
    );
    assert!(
        conflict["message"]
            .as_str()
            .unwrap()
            .starts_with("No code fits: rows 1 and 2 cannot both be true. Perhaps")
    );
    assert_eq!(solve(&[("1122", 3, 1)]).ok()["conflict"]["turns"], json!([1]));

    let error = solve(&[("1122", 1, 0), ("1122", 3, 2)]).refused(400, "invalid_argument");
    assert_eq!(error["message"], "row 2: 3 black and 2 white are more key pegs than 4 pegs earn");
    assert_eq!(solve(&[("112X", 0, 0)]).refused(400, "invalid_colour")["param"], "history");
}

#[test]
fn the_coach_says_what_a_weak_guess_overlooked_and_lets_a_probe_pass() {
    let database = Database::sqlite();
    let (server, strict) = (database.serve(&[]), database.serve(&["--disable", "hint,solve"]));
    // The secret is RGRG.
    let game = server.start(json!({ "seed": 5 }));
    let ask =
        |server: &Client, query| server.get(&format!("/api/games/{}/coach{query}", id(&game)));
    assert_has(&ask(&server, "").ok(), json!({ "turn": 0, "lapse": null }));
    for guess in ["RROO", "BBPP", "YYGG", "BBBR"] {
        server.guess(&game, guess).ok();
    }
    let message = "Row 2 earned no key pegs, so the code has no blue.";
    assert_has(
        &ask(&server, "").ok(),
        json!({ "turn": 4, "lapse": { "turn": 2, "message": message } }),
    );
    let named = &server.game(&game).ok()["history"][3]["contradicts"];
    let message = &named["message"];
    assert_eq!(
        ask(&strict, "").ok()["lapse"],
        json!({ "turn": named["turn"], "message": message })
    );
    assert_eq!(ask(&server, "?turn=5").refused(400, "invalid_argument")["param"], "turn");
    assert_eq!(server.game(&game).ok()["hints_used"], 0);

    let knuths = server.start(json!({ "mode": "maker", "secret": "3632" }));
    assert!(knuths["history"][3]["contradicts"].is_object());
    let probe = server.get(&format!("/api/games/{}/coach?turn=4", id(&knuths))).ok();
    assert_has(&probe, json!({ "turn": 4, "lapse": null }));
}

#[test]
fn a_review_of_code_breaker_names_the_penalty_and_takes_no_gap_for_a_code() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let game = server.start(json!({ "preset": "codebreaker", "seed": 5 }));
    for guess in ["RROOYY", "RR....", "RR...."] {
        server.guess(&game, guess).ok();
    }
    let (penalty, review) = (server.resign(&game)["penalty"].take(), server.review(&game).ok());
    let mut sum = 0;
    for turn in review["turns"].as_array().unwrap() {
        let added = turn["penalty"].as_u64().unwrap();
        assert!(
            turn["comment"].as_str().unwrap().ends_with(&format!("added {added} to the penalty."))
        );
        sum += added;
    }
    assert_eq!(penalty, sum);
    assert!(review["turns"][2]["contradicts"].is_object());
    assert!(!review["turns"].to_string().contains("If this were the code"), "{review}");
}

#[test]
fn perfect_play_is_offered_where_it_is_in_reach() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let perfect = json!({ "strategy": "optimal" });
    let opening = json!({ "suggestion": { "letters": "RROY" }, "exact": true });
    assert_has(&server.post("/api/solve", perfect.clone()).ok(), opening.clone());
    assert_has(&server.act(&server.start(json!({})), "hint", perfect.clone()).ok(), opening);
    let made = server.start(json!({ "mode": "maker", "secret": "3632", "strategy": "optimal" }));
    assert_has(
        &made,
        json!({ "ranked": false, "solver": { "strategy": "optimal", "solved": true } }),
    );
    let lost = column(&server.review(&made).ok()["turns"], "guesses_lost");
    assert_eq!(lost, json!(vec![0.0; made["history"].as_array().unwrap().len()]));

    let large = server.start(json!({ "preset": "super" }));
    let maker =
        json!({ "preset": "super", "strategy": "optimal", "mode": "maker", "secret": "11223" });
    for reply in [
        server.act(&large, "hint", perfect),
        server.post("/api/solve", json!({ "preset": "super", "strategy": "optimal" })),
        server.post("/api/games", maker),
    ] {
        assert_eq!(reply.refused(400, "invalid_argument")["param"], "strategy");
    }
    assert_eq!(server.game(&large).ok()["hints_used"], 0);
    let is_offered = |query| {
        let strategies = &server.get(&format!("/api/board{query}")).ok()["strategies"];
        strategies.as_array().unwrap().iter().any(|it| it["name"] == "optimal")
    };
    assert_eq!([is_offered(""), is_offered("?preset=super")], [true, false]);
}

#[test]
fn a_hint_suggests_what_the_review_calls_best_and_knuths_says_what_it_is_best_at() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let game = server.start(json!({ "seed": "t24", "palette": "RBYGWK" }));
    for guess in ["GRKB", "WBGR"] {
        assert_eq!(server.guess(&game, guess).ok()["hint_paid"], false);
    }
    let hint = |arguments| server.act(&game, "hint", arguments);
    let knuths = hint(json!({ "turn": 3 })).ok();
    assert_eq!(knuths["suggestion"]["letters"], "RYRY");
    assert!(knuths["note"].as_str().unwrap().contains("the fewest codes at worst"));
    assert_has(&server.game(&game).ok(), json!({ "hint_paid": true, "hints_used": 1 }));
    hint(json!({ "turn": 3, "best": true, "strategy": "knuth" })).refused(400, "invalid_config");
    let best = hint(json!({ "turn": 3, "best": true })).ok()["suggestion"]["letters"].take();
    assert_eq!(server.guess(&game, best.as_str().unwrap()).ok()["hint_paid"], false);
    server.act(&game, "resign", json!({}));
    let turns = server.review(&game).ok()["turns"].take();
    assert_has(
        &turns[2],
        json!({ "skill": 100, "guesses_lost": 0.0, "best": { "letters": best } }),
    );
    assert_eq!(column(&turns, "could_know")[0], false);
}

#[test]
fn rows_of_another_board_are_offered_that_board() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for (palette, rows, label, codes) in [
        ("RBYGWK", "RROO=0,0", "Use 4 pegs of red, orange, yellow, green, blue, purple", 256),
        ("ROYGBP", "WWKK=0,0", "Use 4 pegs of red, blue, yellow, green, white, black", 256),
        ("RBYGWK", "682=0,0", "Use a lock of 3 digits", 343),
    ] {
        let mut request = json!({ "colors": 6, "palette": palette, "rows": rows });
        let refusal = server.post("/api/solve", request.clone()).refused(400, "invalid_colour");
        let offer = &refusal["offers"][0];
        assert_eq!(offer["label"], label, "{refusal}");
        request.as_object_mut().unwrap().extend(offer["arguments"].as_object().unwrap().clone());
        assert_eq!(server.post("/api/solve", request).ok()["remaining_codes"], codes);
    }
}
