//! The `mastermind` command.

mod board;
mod database;
mod logging;
mod mcp;
mod serve;
mod strategy;
mod usage;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "mastermind", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the web page, the HTTP API and MCP
    Serve(serve::Serve),
    /// Speak MCP on standard input and output
    Mcp(mcp::Mcp),
    /// Play every secret with one strategy, and show how many guesses it needs
    Strategy(strategy::StrategyCommand),
}

fn run(command: Command) -> Result<()> {
    mastermind_solver::kernel().map_err(usage::wrong)?;
    match command {
        Command::Serve(serve) => serve.run(),
        Command::Mcp(mcp) => mcp.run(),
        Command::Strategy(strategy) => strategy.run(),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Cli::parse().command) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::from(if error.is::<usage::Usage>() { 2 } else { 1 })
}
