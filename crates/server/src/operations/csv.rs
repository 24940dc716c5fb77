//! A room's results and its report, for a spreadsheet.

use mastermind_service::views::{
    LessonReport, MatchResults, PuzzleOutcome, RaceLapse, RaceReport, Racer, RacerStatus,
    ReportTable, ResultLine,
};
use mastermind_words::{Language, say};

/// The name comes first, where its quotes hold whichever separator a spreadsheet assumes.
const COLUMNS: [&str; 12] = [
    "player",
    "round",
    "status",
    "guesses",
    "hints",
    "seconds",
    "skill",
    "points",
    "total_points",
    "rank",
    "secret",
    "rows",
];

/// Without the byte-order mark, Excel reads UTF-8 as the local code page.
fn file(lines: impl Iterator<Item = Vec<String>>, semicolons: bool) -> String {
    let separator = if semicolons { ";" } else { "," };
    lines.fold("\u{feff}".to_owned(), |file, line| file + &line.join(separator) + "\r\n")
}

fn owned(headings: &[&str]) -> Vec<String> {
    headings.iter().map(|&heading| heading.to_owned()).collect()
}

pub(super) fn results(results: &MatchResults, _: Language) -> String {
    let lines = results.lines.iter().map(|line| cells(line, results.semicolons).into());
    file(std::iter::once(owned(&COLUMNS)).chain(lines), results.semicolons)
}

pub(super) fn report(
    ReportTable { semicolons, report }: &ReportTable,
    language: Language,
) -> String {
    let lines = report
        .lesson
        .iter()
        .flat_map(pupils)
        .chain(report.race.iter().flat_map(|race| racers(race, language)));
    file(lines, *semicolons)
}

fn pupils(LessonReport { techniques, puzzles, pupils, .. }: &LessonReport) -> Vec<Vec<String>> {
    let mut headings =
        owned(&["player", "needs", "stuck_on", "unaided", "helped", "retried", "unsolved"]);
    headings.extend(techniques.iter().map(|it| it.technique.clone()));
    headings.extend(puzzles.iter().map(|it| format!("puzzle_{}", it.number)));
    let mut lines = vec![headings];
    for pupil in pupils {
        let count = |outcome| pupil.outcomes.iter().filter(|&&it| it == outcome).count();
        let solved =
            [PuzzleOutcome::Unaided, PuzzleOutcome::Helped, PuzzleOutcome::Retried].map(count);
        let unsolved = puzzles.len() - solved.iter().sum::<usize>();
        let mut line = vec![
            text(&pupil.player),
            pupil.needs.clone().unwrap_or_default(),
            pupil.stuck_on.map(|number| number.to_string()).unwrap_or_default(),
        ];
        line.extend(solved.into_iter().chain([unsolved]).map(|count| count.to_string()));
        line.extend(pupil.techniques.iter().map(|it| it.grasp.to_string()));
        line.extend(pupil.outcomes.iter().map(ToString::to_string));
        lines.push(line);
    }
    lines
}

fn racers(report: &RaceReport, language: Language) -> Vec<Vec<String>> {
    let in_words = |RaceLapse { round, turn, letters, message }: &RaceLapse| {
        language.say(&say!(
            "report-lapse",
            round = *round,
            row = *turn,
            guess = letters.clone(),
            message
        ))
    };
    let mut lines = vec![owned(&[
        "player", "rank", "points", "games", "wins", "guesses", "skill", "lapses", "in_words",
    ])];
    for racer in &report.players {
        let mut line = vec![text(&racer.player)];
        line.extend(
            [racer.rank, racer.points as usize, racer.games, racer.wins, racer.guesses]
                .map(|it| it.to_string()),
        );
        line.push(racer.skill.map(|skill| skill.to_string()).unwrap_or_default());
        line.push(racer.lapses.len().to_string());
        line.push(text(&racer.lapses.iter().map(in_words).collect::<Vec<_>>().join(" | ")));
        lines.push(line);
    }
    lines
}

fn cells(line: &ResultLine, decimal_comma: bool) -> [String; 12] {
    let ResultLine { round, racer, skill, secret } = line;
    let Racer { status, key_pegs, .. } = racer;
    let point = if decimal_comma { ',' } else { '.' };
    let seconds = |ms: i64| format!("{}{point}{}", ms / 1000, ms % 1000 / 100);
    let rows = racer.guesses.iter().flatten().zip(key_pegs);
    let rows = rows.map(|(guess, earned)| format!("{guess} {}/{}", earned.black, earned.white));
    // Spaced, or 0123 would be read as a number.
    let secret: Vec<_> = secret.chars().map(String::from).collect();
    [
        text(&racer.player),
        round.to_string(),
        if *status == RacerStatus::Waiting { "absent".to_owned() } else { status.to_string() },
        racer.guesses_used.to_string(),
        racer.hints_used.to_string(),
        racer.duration_ms.map(seconds).unwrap_or_default(),
        skill.map(|skill| skill.to_string()).unwrap_or_default(),
        racer.round_points.to_string(),
        racer.points.to_string(),
        racer.rank.to_string(),
        text(&secret.join(" ")),
        text(&rows.collect::<Vec<_>>().join(" | ")),
    ]
}

/// Quoted, with an apostrophe before whatever a spreadsheet would take for a formula.
fn text(typed: &str) -> String {
    let starts_formula = typed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if starts_formula { "'" } else { "" }, typed.replace('"', "\"\""))
}
