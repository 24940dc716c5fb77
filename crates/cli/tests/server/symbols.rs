//! Boards with their own symbols, and rows as text.

use mastermind_rules::{KeyPegs, Preset};

use crate::support::*;

on_both_engines!(a_challenge_of_bulls_is_played_over_mcp_and_moves_whole);

fn a_challenge_of_bulls_is_played_over_mcp_and_moves_whole(database: Database) {
    let server = database.serve(&[]);
    let challenge = server.post("/api/challenges", json!({ "preset": "bulls", "secret": "0392" }));
    let start = json!({ "challenge": challenge.ok()["challenge_id"] });
    let game = server.call_tool("new_game", &start).unwrap();
    assert_has(&game["config"], json!({ "symbols": "0123456789", "key_style": "bulls" }));
    assert_eq!(game["palette"][0], json!({ "id": 1, "name": "0", "label": "0", "letter": "0" }));

    let guess = json!({ "game_id": id(&game), "guess": [0, 1, 2, 3] });
    let reply = server.rpc("tools/call", json!({ "name": "guess", "arguments": guess })).json();
    let text = reply["result"]["content"][0]["text"].as_str().unwrap();
    assert!(text.contains("0123 earned 1 bull and 2 cows."), "{text}");
    let pasted = server.call_tool("solve", &json!({ "preset": "bulls", "rows": text })).unwrap();
    assert_eq!(
        pasted["history"],
        json!([{ "turn": 1, "letters": "0123", "black": 1, "white": 2 }])
    );

    let guess = json!({ "game_id": id(&game), "guess": "So: <guess>0392</guess>" });
    let won = server.call_tool("guess", &guess).unwrap();
    assert_has(&won, json!({ "status": "won", "secret": { "letters": "0392" } }));

    let (file, other) = (database.file("all.jsonl"), Database::sqlite());
    std::fs::write(&file, database.run(&["export", "--all"])).unwrap();
    other.run(&["import", &file]);
    let moved = other.serve(&[]);
    assert_eq!(moved.game(&game).ok(), server.game(&game).ok());
    assert_eq!(moved.start(start)["config"], game["config"]);
}

#[test]
fn symbols_and_further_colours_change_only_names() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let secret = |mut settings: Value, source: &str, value: &str| {
        settings[source] = value.into();
        let game = server.resign(&server.start(settings));
        assert_eq!(game["config"]["preset"], "classic");
        game["secret"].clone()
    };
    let earthy = json!({ "palette": "brown gray red green blue white" });
    assert_eq!(secret(earthy, "seed", "5")["colors"], json!(["brown", "green", "brown", "green"]));
    assert_eq!(secret(json!({ "symbols": "♠♥♦♣?'" }), "seed", "5")["letters"], "♠♣♠♣");
    let daily = |settings| secret(settings, "daily", "2026-01-02")["ids"].clone();
    assert_eq!(daily(json!({ "symbols": "ABCDEF" })), daily(json!({ "symbols": "" })));

    for settings in [
        json!({ "symbols": "AA" }),
        json!({ "symbols": "AB\u{202e}" }),
        json!({ "symbols": "ABC", "colors": 4 }),
        json!({ "symbols": "ABC", "palette": "RGB" }),
        json!({ "symbols": "ABC", "daily": "2026-01-02" }),
        json!({ "palette": "ROYGBPWKCNT" }),
    ] {
        server.post("/api/games", settings).refused(400, "invalid_config");
    }
}

#[test]
fn a_guess_with_repeats_is_counted_right_on_a_board_without() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let bulls = Preset::Bulls.board();
    for (guess, black, white) in [("0000", 1, 0), ("0110", 0, 1), ("7727", 1, 1), ("1122", 0, 3)] {
        let row = mastermind_rows::parse_row(&bulls, &format!("{guess}={black},{white}")).unwrap();
        let fits = |&code: &_| KeyPegs::of(code, row.guess) == row.key_pegs;
        let history = json!([{ "guess": guess, "black": black, "white": white }]);
        let answer = server.post("/api/solve", json!({ "preset": "bulls", "history": history }));
        assert_eq!(answer.ok()["remaining_codes"], bulls.codes().filter(fits).count());
    }
    let refusal = server.post("/api/solve", json!({ "rows": "682: 1 bull" }));
    refusal.refused(400, "invalid_colour");
    assert!(refusal.text.contains("read with pegs=3 symbols=0123456789"), "{}", refusal.text);
}
