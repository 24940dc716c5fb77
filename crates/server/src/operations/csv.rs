//! A room's results and its report, for a spreadsheet.

use mastermind_service::technique_label;
use mastermind_service::views::{
    LessonReport, MatchResults, PuzzleOutcome, RaceLapse, RaceReport, Racer, RacerStatus,
    ReportTable, ResultLine,
};
use mastermind_words::{Language, Text, say};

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

/// Words of our own, which are quoted only if they must be.
fn cell(words: &Text, language: Language) -> String {
    let words = language.say(words);
    if words.contains([',', ';', '"']) { text(&words) } else { words }
}

fn headings(columns: &[&'static str], language: Language) -> Vec<String> {
    columns.iter().map(|&column| cell(&say!("csv-column", column), language)).collect()
}

fn value(value: impl ToString, language: Language) -> String {
    cell(&say!("csv-value", value = value.to_string()), language)
}

/// In English it is the name that the API has for it.
fn technique(name: &str, language: Language) -> String {
    let label = technique_label(name).filter(|_| language != Language::english());
    label.map_or(name.to_owned(), |label| cell(&label, language))
}

pub(super) fn results(results: &MatchResults, language: Language) -> String {
    let lines = results.lines.iter().map(|line| cells(line, results.semicolons, language).into());
    file(std::iter::once(headings(&COLUMNS, language)).chain(lines), results.semicolons)
}

pub(super) fn report(
    ReportTable { semicolons, report }: &ReportTable,
    language: Language,
) -> String {
    let pupils = report.lesson.iter().flat_map(|lesson| pupils(lesson, language));
    file(pupils.chain(report.race.iter().flat_map(|race| racers(race, language))), *semicolons)
}

fn pupils(report: &LessonReport, language: Language) -> Vec<Vec<String>> {
    let LessonReport { techniques, puzzles, pupils, .. } = report;
    let mut headings = headings(
        &["player", "needs", "stuck_on", "unaided", "helped", "retried", "unsolved"],
        language,
    );
    headings.extend(techniques.iter().map(|it| technique(&it.technique, language)));
    headings
        .extend(puzzles.iter().map(|it| cell(&say!("csv-puzzle", number = it.number), language)));
    let mut lines = vec![headings];
    for pupil in pupils {
        let count = |outcome| pupil.outcomes.iter().filter(|&&it| it == outcome).count();
        let solved =
            [PuzzleOutcome::Unaided, PuzzleOutcome::Helped, PuzzleOutcome::Retried].map(count);
        let unsolved = puzzles.len() - solved.iter().sum::<usize>();
        let mut line = vec![
            text(&pupil.player),
            pupil.needs.as_ref().map(|name| technique(name, language)).unwrap_or_default(),
            pupil.stuck_on.map(|number| number.to_string()).unwrap_or_default(),
        ];
        line.extend(solved.into_iter().chain([unsolved]).map(|count| count.to_string()));
        line.extend(pupil.techniques.iter().map(|it| value(it.grasp, language)));
        line.extend(pupil.outcomes.iter().map(|outcome| value(outcome, language)));
        lines.push(line);
    }
    lines
}

fn racers(report: &RaceReport, language: Language) -> Vec<Vec<String>> {
    let in_words = |RaceLapse { round, turn, letters, message }: &RaceLapse| {
        let (round, turn, letters) = (*round, *turn, letters.clone());
        language.say(&say!("csv-lapse", round, turn, letters, message = message.clone()))
    };
    let mut lines = vec![headings(
        &["player", "rank", "points", "games", "wins", "guesses", "skill", "lapses", "in_words"],
        language,
    )];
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

fn cells(line: &ResultLine, decimal_comma: bool, language: Language) -> [String; 12] {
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
        if *status == RacerStatus::Waiting {
            value("absent", language)
        } else {
            value(status, language)
        },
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
