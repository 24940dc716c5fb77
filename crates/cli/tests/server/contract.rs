//! What programs rely on: the documents, and that HTTP and MCP say the same.

use crate::support::*;

/// After a deliberate change, run the tests with `INSTA_UPDATE=always` and review the diff.
#[test]
fn the_openapi_document_and_the_tool_list_change_only_on_purpose() {
    let database = Database::sqlite();
    let server = database.serve(&["--public-url", "https://example.com"]);
    let mut document = server.get("/api/openapi.json").ok();
    assert_eq!(document["info"]["version"].take(), env!("CARGO_PKG_VERSION"));
    // `replies.json` has these, and a test of its own.
    let children = |parent| Value::as_object_mut(parent).into_iter().flat_map(|it| it.values_mut());
    let operations = children(&mut document["paths"]).flat_map(children);
    let responses = operations.filter_map(|it| it.get_mut("responses")).flat_map(children);
    for content in responses.filter_map(|it| it.get_mut("content")).flat_map(children) {
        content.as_object_mut().unwrap().shift_remove("example");
    }
    // Of two types with one name the later is numbered, which would rename a generated client's.
    let mut names = document["components"]["schemas"].as_object().unwrap().keys();
    assert_eq!(names.find(|name| name.ends_with(|last: char| last.is_ascii_digit())), None);
    insta::assert_snapshot!("openapi", format!("{document:#}"));

    let tools = server.rpc("tools/list", json!({})).ok()["result"]["tools"].take();
    assert_eq!(tools, server.get("/api/tools").ok()["tools"]);
    assert!(!tools.to_string().contains("$ref"), "a tool's schema must stand alone");
    insta::assert_snapshot!("tools", format!("{tools:#}"));
}

/// Blanks what differs from one run to the next.
fn timeless(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(timeless),
        Value::Object(fields) => {
            for (name, value) in fields {
                if name.ends_with("_at")
                    || ["game_id", "duration_ms", "last_played"].contains(&&**name)
                {
                    *value = Value::Null;
                }
                timeless(value);
            }
        }
        _ => {}
    }
}

#[test]
fn http_and_mcp_give_the_same_bodies() {
    // A null game_id stands for the game started last.
    let script = json!([
        ["rules", {}],
        ["new_game", { "pegs": 9 }],
        ["new_game", { "peg": 4 }],
        ["new_game", { "mode": "maker" }],
        ["new_game", { "mode": "maker", "secret": [3, 6, 3, 2], "player": "Max" }],
        ["guess", { "game_id": null, "guess": "RGBY" }],
        ["new_game", { "seed": 5, "player": "Ada", "hard": "yes" }],
        ["guess", { "game_id": null }],
        ["guess", { "game_id": null, "guess": "RGBX" }],
        ["guess", { "game_id": null, "guess": ["red", "red", 2, "o"], "turn": 1 }],
        ["guess", { "game_id": null, "guess": "BBBB" }],
        ["guess", { "game_id": null, "guess": "BBBB", "turn": 7 }],
        ["hint", { "game_id": null, "strategy": "entropy" }],
        ["review", { "game_id": null }],
        ["list_games", { "player": "ada" }],
        ["list_games", { "limit": 0 }],
        ["get_game", { "game_id": null }],
        ["get_game", { "game_id": "none" }],
        ["resign", { "game_id": null }],
        ["resign", { "game_id": null }],
        ["review", { "game_id": null }],
        ["get_scores", { "player": "Max" }],
        ["solve", { "history": [{ "guess": "1122", "black": 1, "white": 0 }] }],
        ["solve", { "history": [{ "guess": "1122", "black": 3, "white": 1 }] }],
        ["solve", { "history": [{ "guess": "1122", "black": 3 }] }],
        ["explain", { "history": [{ "guess": "1122", "black": 1, "white": 0 }] }],
        ["puzzle", { "level": "hard", "seed": "7" }],
        ["answer_puzzle", { "seed": 1, "guess": "RGBY" }],
    ]);
    let [over_http, over_mcp] = [true, false].map(|is_http| {
        let database = Database::sqlite();
        let (server, mut last_game) = (database.serve(&[]), Value::Null);
        let routes = server.routes();
        let step = |step: &Value| {
            let (name, mut arguments) = (step[0].as_str().unwrap(), step[1].clone());
            if arguments.get("game_id") == Some(&Value::Null) {
                arguments["game_id"] = last_game.clone();
            }
            let mut reply = match is_http {
                true => server.call_route(&routes[name], &arguments),
                false => server.call_tool(name, &arguments),
            }?;
            if name == "new_game" {
                last_game = reply["game_id"].clone();
            }
            timeless(&mut reply);
            Ok(reply)
        };
        script.as_array().unwrap().iter().map(step).collect::<Vec<Result<Value, String>>>()
    });
    assert_eq!(over_http, over_mcp);
    assert_eq!(over_http.iter().filter(|reply| reply.is_err()).count(), 13);
}
