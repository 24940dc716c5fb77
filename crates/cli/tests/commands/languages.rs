//! The console in other languages. Those that are made from English need a debug build.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use mastermind_rules::{Choice, Preset};
use mastermind_solver::Strategy;
use mastermind_words::{Language, Text, say};
use textwrap::core::display_width;

use crate::support::*;

/// What is typed so in every language, or was typed by the test.
const TYPED: &str = "why hint grid coach board resign help quit answer skip undo edit \
    mastermind play puzzle review resume path palette symbols colors daily pegs \
    rby rbyg rbygwk o xyzzy Ada Max";

/// Full-width letters: no English, and twice as wide as their count.
fn wide(text: &str) -> String {
    let widened = |it: char| char::from_u32(u32::from(it) + 0xfee0).unwrap();
    text.chars().map(|it| if it.is_ascii_alphabetic() { widened(it) } else { it }).collect()
}

/// A line of a catalogue with its words widened, and its ids, keys and arguments as they were.
fn translated(line: &str) -> String {
    let own = line.trim_start();
    let start = match own.chars().next() {
        Some('#') => line.len(),
        Some('[' | '*') => line.find(']').unwrap(),
        Some(first) if first == '.' || own == line => line.find('=').unwrap_or(0),
        _ => 0,
    };
    let mut done = line[..start].to_owned();
    for piece in line[start..].split_inclusive(['{', '}']) {
        let is_code = done.ends_with('{') && !piece.trim_start().starts_with('"');
        done += &if is_code { piece.to_owned() } else { wide(piece) };
    }
    done + "\n"
}

/// A home whose commands have the languages `xx` and, from right to left, `xr`.
struct Abroad(Home);

impl Abroad {
    fn new() -> Self {
        let home = Home::new();
        let ours = |(path, _): &(&str, &str)| !path.starts_with("page/") && *path != "pasted.ftl";
        for (path, source) in Language::english().files("").filter(ours) {
            let made: String = source.lines().map(translated).collect();
            let reversed = made.replace(&format!("= {}", wide("ltr")), "= rtl");
            for (tag, source) in [("en", source), ("xx", &made), ("xr", &reversed)] {
                let file = home.path(&format!("languages/{tag}/{path}"));
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, source).unwrap();
            }
        }
        Self(home)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = self.0.command(args);
        command.env("MASTERMIND_LANGUAGES", self.0.path("languages"));
        command.env("LC_ALL", "xx_XX.UTF-8").env_remove("LANGUAGE");
        command
    }

    fn feed(&self, args: &str, input: &str) -> Ran {
        feed(self.command(args), input.replace(';', "\n"))
    }

    /// All that a command shows in a terminal, where each line is typed at the next prompt.
    #[cfg(unix)]
    fn at_terminal(&self, args: &str, lines: &[(&str, &str)]) -> String {
        use std::io::{Read, Write};

        let pty = nix::pty::openpty(None, None).unwrap();
        let mut command = self.command(args);
        command.env("NO_COLOR", "1").env("TERM", "dumb");
        let end = || pty.slave.try_clone().unwrap();
        let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        drop((command, pty.slave));
        let (mut terminal, mut shown, mut byte) = (fs::File::from(pty.master), Vec::new(), [0]);
        let mut lines = lines.iter().peekable();
        // Linux ends the output with an error.
        while terminal.read(&mut byte).is_ok_and(|count| count > 0) {
            shown.extend(byte);
            if let Some((_, line)) = lines.next_if(|(prompt, _)| shown.ends_with(prompt.as_bytes()))
            {
                writeln!(terminal, "{line}").unwrap();
            }
        }
        assert!(child.wait().unwrap().success());
        String::from_utf8(shown).unwrap()
    }
}

#[test]
fn a_player_reads_nothing_from_outside_the_catalogue() {
    let abroad = Abroad::new();
    let code = secret("1", Default::default());
    let game =
        format!("help;why;rrbb;rrbb;xyzzy;rrb;rrbo;why;why;why;grid;coach;hint;board;{code}");
    let mut english = BTreeSet::new();
    for (args, input, status) in [
        ("--seed 1 --coach --player Ada", &*game, 0),
        ("review", "", 0),
        ("play --resume", "", 1),
        ("--preset deluxe --player Ada DEBUG", "help;rr..bb;hint;quit", 0),
        ("review", "", 1),
        ("--preset bulls --hard --daily --player Ada", "0123;0011;hint;resign", 0),
        ("--daily --pegs 5", "", 2),
        ("--pegs 9", "", 2),
        ("--preset blanks --player Ada", "resign", 0),
        ("--maker --preset mini --player Ada", "rb;rby", 0),
        ("match Ada Max --preset mini", "r;rby;rby;rrr;resign", 0),
        ("puzzle --seed 1 --level hard", "help;rrrr;r;why;answer", 0),
        ("puzzle --lock --daily --count 2", "why;quit", 0),
        ("puzzle --lesson whites --seed 1", "answer", 0),
        ("puzzle --path", "help;answer;skip;answer", 0),
        ("solve", "help;undo;edit;edit 9 1,1;xyzzy;9,9;1,0;why;rroy=0,0;1,1", 1),
        ("solve 1122=1,0 1344=0,1 3526=1,2", "", 0),
        ("solve 1122=4,0", "", 0),
        ("solve 1127=1,0", "", 2),
        ("explain RROO=1,0 RYGG=0,2 BBPP=1,1", "", 0),
        ("games --limit 4", "", 0),
        ("scores --player Ada", "", 0),
        ("scores --rankings", "", 0),
    ] {
        let ran = abroad.feed(&format!("--lang xx {args}"), input).exits(status);
        for line in ran.out.lines().chain(ran.err.lines()) {
            let words = line.split(|it: char| !it.is_ascii_alphanumeric());
            // Codes are in capitals, and ids have digits.
            let words = words
                .filter(|it| it.contains(char::is_lowercase) && !it.contains(char::is_numeric));
            let strays = words.filter(|word| !TYPED.split(' ').any(|typed| typed == *word));
            english.extend(strays.take(1).map(|word| format!("{word}: {line}")));
        }
    }
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn only_a_flag_changes_what_a_program_reads() {
    let abroad = Abroad::new();
    abroad.feed("solve 1122=4,0", "").shows("Solved in 1 guess.");
    abroad.feed("solve 1122=4,0 --lang XX-yy", "").shows(&wide("Solved in 1 guess."));
    for args in ["solve 1122=1,0 --json", "solve 1122=1,0 --json --all", "explain 1122=0,0 --json"]
    {
        abroad.feed(args, "").hides(&wide("e"));
        abroad
            .feed(&format!("{args} --lang xx"), "")
            .shows(&wide("e"))
            .shows("\"remaining_codes\"");
    }
    abroad.feed("puzzle --json --lang xx", "").shows(&wide("red")).shows("\"red\"");
    abroad.feed("puzzle --sheet - --lang xx", "").shows(&wide("code"));
    abroad.feed("--lang=xx check", "").notes("error: there is no database");
    abroad.feed("--lang tlh", "").exits(2).notes("the languages are en, xr, xx");
}

#[cfg(unix)]
#[test]
fn a_terminal_follows_the_locale_and_takes_its_yes() {
    let abroad = Abroad::new();
    let (question, yes) = (wide("[Y/n] "), wide("yes"));
    let lines = [("10: ", "rrbb"), ("10: ", "resign"), (&question, &yes), (&question, "n")];
    let shown = abroad.at_terminal("--seed 1", &lines);
    assert!(shown.contains(&wide("[R] Red").replacen(&wide("R"), "R", 1)), "{shown}");
    assert!(shown.contains(&wide("against")), "{shown}");

    assert!(abroad.at_terminal("solve 1122=4,0 --lang en", &[]).contains("Solved"));
    assert!(abroad.at_terminal("solve 1122=1,0 --json", &[]).is_ascii());
}

#[test]
fn columns_line_up_and_rows_run_from_the_left_in_any_script() {
    let abroad = Abroad::new();
    abroad.feed("--player 李雷", "resign");
    abroad.feed("--player Max --preset bulls", "quit");
    for tag in ["xx", "xr"] {
        let table = abroad.feed(&format!("games --lang {tag}"), "").out;
        let before_id = |line: &str| display_width(line.rsplit_once("  ").unwrap().0);
        let starts: Vec<_> = table.lines().map(before_id).collect();
        assert_eq!(starts, [starts[0]; 3], "{table}");
    }
    // Digits have no direction of their own, so the line takes that of the mark.
    let rows = abroad.feed("solve --preset bulls 0123=1,1 --lang xr", "");
    rows.shows("  1  \u{200e}[0] [1] [2] [3]   ● ○ · ·   \u{2068}1 ");
}

#[test]
fn a_board_that_is_drawn_in_any_language_can_be_pasted_back() {
    let home = Home::new();
    for (preset, guesses) in [("bulls", "1234\n5678\n"), ("deluxe", "1234..\n112233\n")] {
        let rows_in = |language: Language| {
            let game = format!("--preset {preset} --seed 1 --lang {}", language.tag());
            let screen = home.feed(&game, guesses).exits(0).out;
            let read = home.feed(&format!("solve --preset {preset} --file - --json"), screen);
            read.exits(0).out.parse::<serde_json::Value>().unwrap()["history"].take()
        };
        let english = rows_in(Language::english());
        assert_eq!(english.as_array().unwrap().len(), 2);
        for language in Language::all().skip(1) {
            assert_eq!(rows_in(language), english, "{language:?}");
        }
    }
}

/// Fluent would give one that a message lacks the words of its default.
#[test]
fn every_preset_and_strategy_has_words_of_its_own() {
    fn assert_all_differ<T: Choice>(message: impl Fn(T) -> Text) {
        let words: BTreeSet<_> = T::ALL.iter().map(|&it| message(it).to_string()).collect();
        assert_eq!(words.len(), T::ALL.len(), "{words:?}");
    }
    assert_all_differ(|it: Preset| say!("cell-board", preset = it.name()));
    assert_all_differ(Strategy::label);
    assert_all_differ(|it: Strategy| say!("advice-aim", strategy = it.name()));
}
