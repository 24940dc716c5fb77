//! The review and the assistant.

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
    let probe = "A good probe: it could not win, but it split the remaining codes well.";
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
    assert!(
        review["turns"][1]["comment"].as_str().unwrap().starts_with("If this were the code, row 1")
    );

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
