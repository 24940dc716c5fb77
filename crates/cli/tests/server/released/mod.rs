//! The promises of a release: what it stored still opens, and what it answered still holds.
//!
//! Each folder here was written by the release that introduced its format. Never change its
//! databases or its saved files; a request goes once the manual no longer promises its reply.
//!
//! The passwords and tokens in them open only those databases. Their rooms were set to expire in
//! 2100, so that they are still there.

use std::fs;

use crate::support::*;

on_both_engines!(
    a_format_1_database_opens_whole,
    a_format_1_export_is_imported_whole,
    a_format_1_server_moves_whole,
    a_format_2_database_opens_whole,
    a_format_2_export_is_imported_whole,
    a_format_2_server_moves_whole,
    a_format_3_database_opens_whole,
    a_format_3_export_is_imported_whole,
    a_format_3_server_moves_whole,
    a_format_3_devices_file_is_imported_whole,
);

pub(crate) const FORMAT_1: Format = Format(1);
pub(crate) const FORMAT_2: Format = Format(2);
const FORMAT_3: Format = Format(3);

pub(crate) struct Format(u8);

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| line.parse::<Value>().unwrap()).collect()
}

impl Format {
    fn path(&self, file: &str) -> String {
        format!("{}/tests/server/released/format-{}/{file}", env!("CARGO_MANIFEST_DIR"), self.0)
    }

    fn recorded(&self, file: &str) -> Vec<Value> {
        json_lines(&fs::read_to_string(self.path(file)).unwrap()).as_array().unwrap().clone()
    }

    pub(crate) fn load(&self, database: &Database) {
        if database.is_postgres() {
            database.sql(&fs::read_to_string(self.path("postgres.sql")).unwrap());
        } else {
            fs::write(&database.location, fs::read(self.path("sqlite.db")).unwrap()).unwrap();
        }
    }

    fn on_sqlite(&self) -> Database {
        let database = Database::sqlite();
        self.load(&database);
        database
    }

    /// A file's lines, as every later release must write them.
    fn lasting(&self, file: &str) -> Vec<Value> {
        let mut lines = self.recorded(file);
        for line in lines.iter_mut().filter_map(Value::as_object_mut) {
            line.remove("format");
            // A room that has been played no longer expires.
            if line["type"] == "room" && line["round"] != 0 {
                line.insert("expires_at".into(), Value::Null);
            }
        }
        lines
    }

    /// Later releases may add fields, so each reply must only contain the recorded one.
    pub(crate) fn assert_whole(&self, database: &Database) {
        let export = json_lines(&database.run(&["export", "--all"]));
        assert_has(&export, self.lasting("export.jsonl").into());

        database.run(&["check"]);

        let server = database.serve(&["--public-url", "https://example.com", "--open-games"]);
        assert_totals_match_games(&server, &exported_games(database));
        for step in self.recorded("requests.jsonl") {
            let client =
                if step["token"].is_string() { server.bearing(&step) } else { server.clone() };
            let body = step.get("body").map(Value::to_string).unwrap_or_default();
            let reply = client.send(step["route"].as_str().unwrap(), body);
            assert_eq!(reply.status, step["status"], "{}: {}", step["route"], reply.text);
            assert_printed(&reply.text, &step["reply"]);
        }
    }

    fn opens_whole(&self, database: &Database) {
        self.load(database);
        self.assert_whole(database);
    }

    fn is_imported_whole(&self, database: &Database) {
        for _ in 0..2 {
            database.run(&["import", &self.path("export.jsonl")]);
        }
        self.assert_whole(database);
    }

    fn moves_whole(&self, database: &Database) {
        let (export, file) =
            (self.on_sqlite().run(&["export", "--all"]), database.file("all.jsonl"));
        fs::write(&file, format!("{export}{{\n")).unwrap();
        assert!(!database.try_run(&["import", &file]).status.success());
        assert_eq!(database.run(&["export", "--all"]), "");

        fs::write(&file, export).unwrap();
        database.run(&["import", &file]);
        self.assert_whole(database);
    }

    fn commands_still_run(&self) {
        let database = self.on_sqlite();
        for step in self.recorded("commands.jsonl") {
            let args: Vec<_> = step["command"].as_str().unwrap().split(' ').collect();
            fs::write(database.file("input"), step["input"].as_str().unwrap_or_default()).unwrap();
            let mut command = mastermind();
            command
                .args(&args)
                .env("MASTERMIND_DATABASE", &database.location)
                .current_dir(&database.folder);
            let output =
                command.stdin(fs::File::open(database.file("input")).unwrap()).output().unwrap();
            assert_eq!(json!(output.status.code()), step["exit"], "{args:?}");
            assert_printed(&String::from_utf8(output.stdout).unwrap(), &step["output"]);
        }
    }
}

/// A recorded text is a part of what was printed, and recorded JSON is a part of its fields.
fn assert_printed(printed: &str, recorded: &Value) {
    match recorded {
        Value::String(part) => {
            assert!(printed.contains(part), "expected {part}\n  within {printed}")
        }
        json => assert_has(&printed.parse().unwrap(), unjudged(json)),
    }
}

/// Those releases took skill and the best guess from one step ahead, and not from perfect play,
/// and left lessons' puzzles out of a level's count.
fn unjudged(recorded: &Value) -> Value {
    match recorded {
        Value::Array(items) => items.iter().map(unjudged).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !["skill", "best"].contains(&name.as_str()))
            .filter(|(name, _)| *name != "levels" || !fields.contains_key("lessons"))
            .map(|(name, value)| (name.clone(), unjudged(value)))
            .collect(),
        plain => plain.clone(),
    }
}

fn a_format_1_database_opens_whole(database: Database) {
    FORMAT_1.opens_whole(&database);
}

fn a_format_1_export_is_imported_whole(database: Database) {
    FORMAT_1.is_imported_whole(&database);
}

fn a_format_1_server_moves_whole(database: Database) {
    FORMAT_1.moves_whole(&database);
}

fn a_format_2_database_opens_whole(database: Database) {
    FORMAT_2.opens_whole(&database);
}

fn a_format_2_export_is_imported_whole(database: Database) {
    FORMAT_2.is_imported_whole(&database);
}

fn a_format_2_server_moves_whole(database: Database) {
    FORMAT_2.moves_whole(&database);
}

fn a_format_3_database_opens_whole(database: Database) {
    FORMAT_3.load(&database);
    // No export has the address that started a game, and --open-games does not ask for it.
    let listed = database.serve(&[]).get("/api/games?player=guest+two").ok();
    assert_has(&listed["games"], json!([{ "preset": "codebreaker", "guesses_used": 1 }]));
    FORMAT_3.assert_whole(&database);
}

fn a_format_3_export_is_imported_whole(database: Database) {
    FORMAT_3.is_imported_whole(&database);
}

fn a_format_3_server_moves_whole(database: Database) {
    FORMAT_3.moves_whole(&database);
}

fn a_format_3_devices_file_is_imported_whole(database: Database) {
    database.run(&["import", &FORMAT_3.path("device.jsonl")]);
    database.run(&["check"]);
    let mut export = json_lines(&database.run(&["export", "--all"]));
    let mut saved = FORMAT_3.lasting("device.jsonl").split_off(1);
    for lines in [export.as_array_mut().unwrap(), &mut saved] {
        lines.sort_by_key(|line| line["game_id"].to_string());
    }
    assert_has(&export, saved.into());
}

/// The page's engine, on a device that has stored these lines: its response, and what it stores.
fn on_device(stored: &Value, url: &str, body: String) -> (String, Value) {
    let (now, entropy) = (jiff::Timestamp::now().as_millisecond(), "0".repeat(64));
    let request = json!({
        "method": "POST", "url": url, "body": body, "now": now, "entropy": entropy, "games": stored
    });
    let reply: Value = mastermind_browser::answer(request.to_string().as_bytes()).parse().unwrap();
    assert_eq!(reply["status"], 200, "{reply}");
    (reply["body"].as_str().unwrap().to_owned(), column(&reply["save"], "line"))
}

#[test]
fn a_format_3_devices_file_loads_whole_on_another() {
    let file = fs::read_to_string(FORMAT_3.path("device.jsonl")).unwrap();
    let (loaded, stored) = on_device(&json!([]), "/device/load", file);
    let progress = loaded.parse::<Value>().unwrap()["progress"].take();
    let (saved, _) =
        on_device(&stored, "/device/save", json!({ "progress": progress }).to_string());
    assert_has(&json_lines(&saved), FORMAT_3.lasting("device.jsonl").into());

    let mut earned = progress["earned"].clone();
    earned["unaided"] = column(&progress["solved"], "id");
    let (standing, _) = on_device(&stored, "/api/progress", earned.to_string());
    assert_printed(&standing, &json!({ "earned": progress["earned"], "path": { "stars": 3 } }));
}

#[test]
fn the_released_commands_still_run() {
    FORMAT_1.commands_still_run();
    FORMAT_2.commands_still_run();
    FORMAT_3.commands_still_run();
}
