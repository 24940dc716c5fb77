//! The `mastermind` command.

mod board;
mod check;
mod database;
mod eval;
mod explain;
mod failure;
mod figures;
mod games;
mod language;
mod logging;
mod mcp;
mod play;
mod player;
mod prune;
mod puzzle;
mod review;
mod rows;
mod scores;
mod serve;
mod solve;
mod strategy;
mod terminal;
mod transfer;
mod usage;
mod verify;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use mastermind_words::say;

use crate::terminal::Words;

/// Mastermind in the terminal and the browser, over HTTP and MCP, with a solver that teaches
#[derive(Parser)]
#[command(name = "mastermind", bin_name = "mastermind", version, max_term_width = 100)]
#[command(override_usage = "mastermind [DEBUG] [PLAY'S OPTIONS]\n       mastermind <COMMAND>")]
#[command(after_help = "Examples:\n  \
    mastermind                          Play the classic game\n  \
    mastermind --preset codebreaker     Play another board\n  \
    mastermind serve --open             Play in the browser\n  \
    mastermind solve 1122=1,0           Get help with a game played elsewhere\n  \
    mastermind puzzle --daily           Solve today's puzzle\n  \
    mastermind help play                See a command's options")]
struct Cli {
    #[command(flatten)]
    database: database::Database,
    #[command(flatten)]
    language: language::LanguageFlag,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal (the default)
    Play(play::Play),
    /// Two people take turns at this terminal to make and break codes
    Match(play::Match),
    /// Serve the web page, the HTTP API and MCP
    Serve(serve::Serve),
    /// Speak MCP on standard input and output
    Mcp(mcp::McpCommand),
    /// Help with a game played elsewhere
    Solve(solve::SolveCommand),
    /// Prove, step by step, all that some rows show
    Explain(explain::Explain),
    /// Solve or print puzzles: a few rows with exactly one answer
    Puzzle(puzzle::PuzzleCommand),
    /// Play every secret with one strategy, and show how many guesses it needs
    Strategy(strategy::StrategyCommand),
    /// Play a strategy tree against every secret, without the solver
    Verify(verify::Verify),
    /// Show how well a finished game was played
    Review(review::ReviewCommand),
    /// Measure an agent on a suite of games, and compare it with others
    #[command(subcommand)]
    Eval(eval::Eval),
    /// Show the scoreboard and the rankings
    Scores(scores::ScoresCommand),
    /// List games, the last changed first
    Games(games::Games),
    /// Write finished games to standard output, as JSON Lines
    Export(transfer::ExportCommand),
    /// Read an export into the database
    Import(transfer::Import),
    /// Copy a SQLite database, even while it is in use
    Backup(transfer::Backup),
    /// Recount the totals from the games, and report or mend what differs
    Check(check::Check),
    /// List old rooms and guests' old games and challenges, or delete them
    Prune(prune::Prune),
    /// List players, reset a password or remove a name
    #[command(subcommand)]
    Player(player::PlayerCommand),
    /// Print a shell's completion script
    #[command(after_help = "Examples:\n  source <(mastermind completions bash)\n  \
        mastermind completions fish > ~/.config/fish/completions/mastermind.fish")]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Write a manual page for each command into a folder
    #[command(hide = true)]
    ManualPages { folder: PathBuf },
}

impl Command {
    /// The others are for operators and programmers, and are English.
    fn is_for_players(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Play(_)
                | Match(_)
                | Solve(_)
                | Explain(_)
                | Puzzle(_)
                | Review(_)
                | Scores(_)
                | Games(_)
        )
    }
}

/// Puts `play` before arguments that name no command. Clap's own way, an optional command beside
/// play's flags, would take a mistyped command for `DEBUG` and suggest nothing.
fn with_command(mut args: Vec<OsString>) -> Vec<OsString> {
    let mut words = args.iter().skip(1).map(|arg| arg.to_string_lossy());
    let is_play = loop {
        match words.next().as_deref() {
            Some("--database" | "--lang") => drop(words.next()),
            Some(word) if word.starts_with("--database=") || word.starts_with("--lang=") => {}
            Some("-h" | "--help" | "-V" | "--version") => break false,
            Some(word) => break word.starts_with('-') || word.eq_ignore_ascii_case("debug"),
            None => break true,
        }
    };
    if is_play {
        args.insert(args.len().min(1), "play".into());
    }
    args
}

/// Compose files and service units often leave a variable empty to mean that it is not set.
fn ignore_empty_variable(arg: Arg) -> Arg {
    let is_empty = arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { arg.env(None) } else { arg }
}

fn run(command: Command, database: database::Database) -> Result<()> {
    mastermind_solver::kernel().map_err(|error| usage::wrong(error.to_string()))?;
    match command {
        Command::Play(play) => block_on(play.run(&database)),
        Command::Match(two) => block_on(two.run(&database)),
        Command::Serve(serve) => serve.run(&database),
        Command::Mcp(mcp) => mcp.run(&database),
        Command::Solve(solve) => solve.run(),
        Command::Explain(explain) => explain.run(),
        Command::Puzzle(puzzle) => puzzle.run(&database),
        Command::Strategy(strategy) => strategy.run(),
        Command::Verify(verify) => verify.run(),
        Command::Review(review) => block_on(review.run(&database)),
        Command::Eval(eval) => eval.run(),
        Command::Scores(scores) => block_on(scores.run(&database)),
        Command::Games(games) => block_on(games.run(&database)),
        Command::Export(export) => block_on(export.run(&database)),
        Command::Import(import) => block_on(import.run(&database)),
        Command::Backup(backup) => backup.run(&database),
        Command::Check(check) => block_on(check.run(&database)),
        Command::Prune(prune) => block_on(prune.run(&database)),
        Command::Player(player) => block_on(player.run(&database)),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mastermind", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::ManualPages { folder } => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .with_context(|| format!("cannot write to {}", folder.display())),
    }
}

/// The command is the runtime's only task, so it may block on the terminal.
fn block_on(command: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(command)
}

fn main() -> ExitCode {
    let command = Cli::command().mut_subcommands(|command| command.mut_args(ignore_empty_variable));
    let matches = command.get_matches_from(with_command(std::env::args_os().collect()));
    let Cli { database, language, command } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if command.is_for_players() {
        let json = matches.subcommand().and_then(|(_, flags)| flags.try_get_one("json").ok()?);
        language.choose(json == Some(&true));
    }
    let Err(error) = run(command, database) else { return ExitCode::SUCCESS };
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let status = if error.is::<usage::Usage>() { 2 } else { 1 };
    let message = say!("console-error", reason = failure::reason(error)).words();
    // It may quote a file's name, which may hold anything.
    let message = message.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
