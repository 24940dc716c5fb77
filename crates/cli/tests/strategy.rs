//! `mastermind strategy`, run as a user runs it.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

fn strategy(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.arg("strategy").args(flags.split_whitespace());
    command
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

fn figures(command: &mut Command) -> Value {
    serde_json::from_str(&output(command.arg("--json"))).unwrap()
}

fn refusal(command: &mut Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).stdout("").get_output().stderr.clone()).unwrap()
}

/// Key pegs by crossing off letters, with no help from the project's own crates.
fn key_pegs(secret: &str, guess: &str) -> (usize, usize) {
    let black = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    let cross_off = |left: String, letter| left.replacen(letter, "", 1);
    let unmatched = guess.chars().fold(secret.to_owned(), cross_off);
    (black, secret.len() - unmatched.len() - black)
}

fn secrets(letters: &str, pegs: usize) -> Vec<String> {
    (0..pegs).fold(vec![String::new()], |shorter, _| {
        let longer = shorter
            .iter()
            .flat_map(|start| letters.chars().map(move |end| format!("{start}{end}")));
        longer.collect()
    })
}

fn guesses_needed(node: &Value, secret: &str) -> u64 {
    let guess = node["guess"].as_str().unwrap();
    if guess == secret {
        assert_eq!(node["could_win"], true);
        return 1;
    }
    let (black, white) = key_pegs(secret, guess);
    let mut branches = node["branches"].as_array().unwrap().iter();
    let branch = branches.find(|branch| branch["black"] == black && branch["white"] == white);
    1 + guesses_needed(&branch.unwrap()["next"], secret)
}

#[test]
fn a_naive_checker_gets_the_same_total_from_the_tree_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.json");
    for (flags, letters, pegs) in [
        ("--strategy knuth", "ROYGBP", 4),
        ("--strategy simple", "ROYGBP", 4),
        ("--strategy optimal", "ROYGBP", 4),
        ("--strategy lookahead --preset blanks", ".ROYGBP", 4),
        ("--strategy entropy --pegs 3 --colors 10 --hard", "ROYGBPWKCN", 3),
        ("--strategy most-parts --pegs 5 --palette red,black,pink", "RKN", 5),
    ] {
        let figures = figures(strategy(flags).arg("--tree").arg(&path));
        let tree: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let needed =
            secrets(letters, pegs).into_iter().map(|secret| guesses_needed(&tree, &secret));
        assert_eq!(figures["total"], needed.sum::<u64>(), "{flags}");
    }
}

#[test]
fn prints_the_figures_as_json() {
    let mut figures = figures(strategy("--threads 1").env("MASTERMIND_KERNEL", "portable"));
    assert!(figures["seconds"].take().as_f64().unwrap() > 0.0);
    assert!((figures["average"].take().as_f64().unwrap() - 4.4761).abs() < 0.0001);
    let expected = json!({
        "strategy": "knuth", "codes": 1296, "total": 5801, "average": null, "worst": 5,
        "distribution": [1, 6, 62, 533, 694], "kernel": "portable", "seconds": null,
        "first_guess": {
            "colors": ["red", "red", "orange", "orange"], "letters": "RROO", "ids": [1, 1, 2, 2],
        },
    });
    assert_eq!(figures, expected);
}

#[test]
fn draws_the_distribution() {
    let chart = "\
knuth on 1296 secrets opens with RROO (red red orange orange).

Guesses  Secrets
      1        1  █
      2        6  █
      3       62  ████
      4      533  ███████████████████████████████
      5      694  ████████████████████████████████████████

Total 5801, average 4.4761, worst 5.
Took ";
    let printed = output(&mut strategy(""));
    assert!(printed.starts_with(chart), "{printed}");
}

#[test]
fn takes_an_opening_and_a_depth() {
    assert_eq!(figures(&mut strategy("--preset super --first-guess rrooy"))["total"], 183_775);
    let limited = figures(&mut strategy("--strategy OPTIMAL --max-depth 5"));
    assert_eq!((&limited["total"], &limited["worst"]), (&json!(5626), &json!(5)));
}

#[test]
fn says_what_is_wrong() {
    for (flags, status, cause) in [
        ("--pegs 8 --colors 10", 1, "the limit for `knuth` is 10000000"),
        ("--pegs 7 --colors 8 --strategy optimal", 1, "the limit for `optimal` is 1000000"),
        ("--strategy optimal --max-depth 4", 1, "within a depth of 4"),
        ("--first-guess 112", 2, "--first-guess: a code on this board has 4 pegs"),
        ("--strategy clever", 2, "lookahead, optimal"),
        ("--threads 0", 2, "--threads"),
        ("--max-depth 0", 2, "--max-depth"),
        ("--pegs 9", 2, "pegs"),
    ] {
        let message = refusal(&mut strategy(flags), status);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn a_bad_path_is_found_first_and_a_failure_leaves_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let failing = |name| refusal(strategy("--max-depth 2 --tree").arg(folder.path().join(name)), 1);
    assert!(failing("missing/tree.json").contains("cannot write the tree"));
    assert!(failing(".").contains("cannot write the tree"));

    fs::write(folder.path().join("old.json"), "kept").unwrap();
    assert!(failing("old.json").contains("depth") && failing("new.json").contains("depth"));
    assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "kept");
    assert!(!folder.path().join("new.json").exists());
}
