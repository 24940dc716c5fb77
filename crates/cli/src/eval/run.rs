//! `mastermind eval run`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser, TypedValueParser};
use mastermind_eval::{Baseline, Report, Request};
use mastermind_rules::Choice;
use mastermind_service::english::counted;
use serde_json::Value;

use super::agent::Agent;
use super::endpoint::{self, Endpoint};
use super::journal::Journal;
use super::unfinished::Heading;
use super::{ExamFlags, blame_flag, jobs, progress, report};
use crate::terminal::note;
use crate::usage;

#[derive(clap::Args)]
#[command(after_help = "For each turn a --command is sent one line of JSON, with game, turn, \
    prompt, config, palette and history, and answers with one line. Text with line breaks goes in \
    a JSON string. The guess is the last <guess>…</guess>, \\boxed{…} or […], or the bare code.")]
#[command(group = clap::ArgGroup::new("who").args(["agent", "command", "endpoint"]).required(true))]
pub(crate) struct RunCommand {
    #[command(flatten)]
    exam: ExamFlags,
    /// A built-in agent: random codes, random codes that fit, or one of the solver's strategies
    #[arg(long, value_name = "NAME", value_parser = baseline(), ignore_case = true)]
    agent: Option<Baseline>,
    /// A program to start through the shell, once for each job
    #[arg(long, value_name = "CMD", value_parser = NonEmptyStringValueParser::new())]
    command: Option<String>,
    /// The base of an OpenAI-compatible API, such as http://localhost:8080/v1; it is sent the key
    /// in OPENAI_API_KEY, if there is one
    #[arg(long, value_name = "URL", requires = "model")]
    endpoint: Option<String>,
    /// The model to ask the endpoint for
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    #[arg(conflicts_with_all = ["agent", "command"])]
    model: Option<String>,
    /// A further field of each request, such as temperature=0; the value is JSON or plain text
    #[arg(long = "field", value_name = "NAME=VALUE", value_parser = endpoint::field)]
    #[arg(conflicts_with_all = ["agent", "command"])]
    fields: Vec<(String, Value)>,
    /// How often a call is tried again while the endpoint is busy or down
    #[arg(long, value_name = "N", default_value_t = 8, conflicts_with_all = ["agent", "command"])]
    retries: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// What the results call the agent [default: its name, its model, or its program and a hash]
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    name: Option<String>,
    /// How long one answer may take [default: 120 for a command, 600 for an endpoint]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
    /// The file for the results, one line of JSON a game; the games in it are not played again
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

fn baseline() -> impl TypedValueParser<Value = Baseline> {
    PossibleValuesParser::new(Baseline::all().map(Baseline::name)).try_map(|name| {
        let is_meant = |baseline: &Baseline| baseline.name().eq_ignore_ascii_case(&name);
        Baseline::all().find(is_meant).ok_or("there is none of that name")
    })
}

impl RunCommand {
    fn agent(&self) -> Result<Agent> {
        let timeout = |default| Duration::from_secs(self.timeout.unwrap_or(default).into());
        if let Some(baseline) = self.agent {
            let (name, suite) = (baseline.name(), self.exam.suite.name());
            return match baseline.suits(self.exam.suite) {
                true => Ok(Agent::BuiltIn(baseline)),
                false => {
                    Err(usage::wrong(format!("the suite {suite} has boards too large for {name}")))
                }
            };
        }
        let Some(url) = &self.endpoint else {
            let line = self.command.clone().unwrap_or_default();
            return Ok(Agent::Command { line, timeout: timeout(120) });
        };
        let mut request = Request::from_iter([("model".to_owned(), self.model.clone().into())]);
        for (name, value) in &self.fields {
            if request.insert(name.clone(), value.clone()).is_some() {
                return Err(usage::wrong(format!("--field {name} is given twice")));
            }
        }
        Ok(Agent::Endpoint(Endpoint::new(url, request, timeout(600), self.retries)?.into()))
    }

    pub(super) fn run(self) -> Result<()> {
        let exam = self.exam.exam()?;
        let trials = exam.trials(self.exam.games).map_err(blame_flag)?;
        let agent = self.agent()?;
        let name = self.name.clone().unwrap_or_else(|| agent.name());
        let heading = Heading { seal: exam.seal().clone(), agent: name, request: agent.request() };
        let mut journal = Journal::open(&self.out, &exam, heading, self.command.as_deref())?;

        let games = trials.len();
        let kept = journal.run().games().filter(|game| game.game <= games).count();
        if kept > 0 {
            note(format!(
                "{kept} of the {} are in {:?} already.",
                counted(games as u64, "game"),
                self.out
            ));
        }
        if kept < games {
            let bar = progress(games)?.with_position(kept as u64);
            jobs::play_all(&agent, trials, self.jobs, &mut journal, &bar).map_err(|error| {
                let kept = counted(journal.run().games().count() as u64, "game");
                anyhow!(
                    "{error:#}\n{:?} keeps {kept}; the same command goes on from there",
                    self.out
                )
            })?;
        }
        report::show_report(&Report::of(std::slice::from_ref(journal.run()))?)
    }
}
