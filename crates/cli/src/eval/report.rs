//! `mastermind eval report`

use std::path::PathBuf;

use anyhow::Result;
use mastermind_eval::{AgentRun, Interval, Measures, Report, RunReport, Spent};
use mastermind_service::english::counted;

use super::printable;
use crate::terminal::{Column, Table, bold, dim, or_dash, show, show_json, tell};

const NAME_WIDTH: usize = 24;

const NOTES: &str = "Brackets hold 95% intervals. A game that was not solved counts all its \
    turns. Skill is how far a guess narrows the codes, as a percentage of the best guess's. \
    Consistency is the share of guesses that fit all earlier rows. It is a diagnosis, not a goal: \
    a good probe is inconsistent.";

#[derive(clap::Args)]
pub(crate) struct ReportCommand {
    /// What eval run wrote; of two, the second is also compared with the first, game by game
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl ReportCommand {
    pub(super) fn run(self) -> Result<()> {
        let runs = self.files.iter().map(|path| AgentRun::read(path));
        let report = Report::of(&runs.collect::<Result<Vec<_>, _>>()?)?;
        if self.json { Ok(show_json(&report)?) } else { show_report(&report) }
    }
}

/// A measure as it is shown: rates as percentages.
struct Figure {
    name: &'static str,
    interval: Option<Interval>,
    decimals: usize,
}

fn figures(of: &Measures) -> [Figure; 5] {
    let plain = |name, interval, decimals| Figure { name, interval, decimals };
    let percent = |name, rate: Option<Interval>| {
        let scaled = |Interval { mean, low, high }| Interval {
            mean: mean * 100.0,
            low: low * 100.0,
            high: high * 100.0,
        };
        plain(name, rate.map(scaled), 0)
    };
    [
        percent("Solved %", of.solve_rate),
        plain("Guesses", of.guesses, 2),
        plain("Skill", of.skill, 1),
        percent("Consistency %", of.consistency),
        percent("Invalid %", of.invalid_rate),
    ]
}

pub(super) fn show_report(Report { seal, runs, difference }: &Report) -> Result<()> {
    let headings = |first| {
        let [a, b, c, d, e] = figures(&runs[0].measures).map(|figure| figure.name);
        [first, ">Games", a, b, c, d, e].map(column)
    };
    show(bold(capitalised(&seal.to_string())))?;
    Table::new(headings("Agent"), runs.iter().map(|run| row(&run.agent, &run.measures))).show()?;
    let headings_of_usage =
        ["Agent", ">Turns", ">Cut off", ">Input tokens", ">Output tokens", ">Seconds", "Request"];
    Table::new(headings_of_usage.map(column), runs.iter().filter_map(usage))
        .show_section("Tokens and time, for a turn / in all")?;
    for RunReport { agent, parts, .. } in runs.iter().filter(|run| run.parts.len() > 1) {
        let rows = parts.iter().map(|part| row(&part.part, &part.measures));
        Table::new(headings("Part"), rows).show_section(short(agent))?;
    }
    if let (Some(difference), [first, second]) = (difference, &runs[..]) {
        let (first, second) = (short(&first.agent), short(&second.agent));
        let games = counted(difference.games as u64, "game");
        let headings = ["Measure", ">Difference", "Interval", "The second is"];
        Table::new(headings.map(column), figures(difference).map(compared))
            .show_section(format!("{second} less {first}, in the same {games}"))?;
    }
    Ok(tell(format!("\n{}", dim(NOTES)))?)
}

/// A heading that starts with `>` aligns its column right.
fn column(heading: &'static str) -> Column {
    heading.strip_prefix('>').map_or(Column::Left(heading.into()), |it| Column::Right(it.into()))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn row(name: &str, measures: &Measures) -> [String; 7] {
    let [a, b, c, d, e] = figures(measures).map(|Figure { interval, decimals, .. }| {
        // One loss in a thousand games must not be rounded to a clean sheet.
        let shown = |value: f64| match decimals == 0 && value > 0.0 && value < 100.0 {
            true => format!("{:.0}", value.clamp(1.0, 99.0)),
            false => format!("{value:.decimals$}"),
        };
        or_dash(
            interval.map(|it| format!("{} ({}–{})", shown(it.mean), shown(it.low), shown(it.high))),
        )
    });
    [short(name), measures.games.to_string(), a, b, c, d, e]
}

fn usage(RunReport { agent, request, usage, .. }: &RunReport) -> Option<[String; 7]> {
    let usage = usage.as_ref()?;
    let spent = |amount: Option<Spent>, decimals: usize| {
        or_dash(amount.map(|Spent { total, mean }| format!("{mean:.decimals$} / {total:.0}")))
    };
    let fields = request.iter().filter(|&(name, value)| name != "model" || value != agent);
    let fields: Vec<_> = fields.map(|(name, value)| format!("{name}={value}")).collect();
    Some([
        short(agent),
        usage.turns.to_string(),
        usage.cut_off.to_string(),
        spent(usage.input_tokens, 0),
        spent(usage.output_tokens, 0),
        spent(usage.seconds, 2),
        printable(&fields.join(" ")),
    ])
}

fn compared(Figure { name, interval, decimals }: Figure) -> [String; 4] {
    let Some(Interval { mean, low, high }) = interval else {
        return [name, "-", "-", "not measured"].map(str::to_owned);
    };
    let verdict = match (low > 0.0, high < 0.0) {
        (true, _) => "higher",
        (_, true) => "lower",
        _ => "not told apart",
    };
    let signed = |value: f64| format!("{value:+.*}", decimals.max(1));
    [
        name.to_owned(),
        signed(mean),
        format!("{} to {}", signed(low), signed(high)),
        verdict.to_owned(),
    ]
}

/// The name's end, where one model differs from the next.
fn short(name: &str) -> String {
    let shown: Vec<_> = printable(name).chars().collect();
    match shown.len().checked_sub(NAME_WIDTH) {
        Some(surplus @ 1..) => ['…'].iter().chain(&shown[surplus + 1..]).collect(),
        _ => shown.iter().collect(),
    }
}
