//! Replies in words, for a model that reads a tool's text and not its structured content.
//!
//! Players' names are quoted, since they are other people's text.

use mastermind_explain::Step;
use mastermind_rules::{Choice, KeyStyle};
use mastermind_service::english::counted;
use mastermind_service::views::{
    AnswerCheck, Code, Config, Explained, Feedback, Game, GameList, Guessed, Hint, HistoryRow,
    PlayerTotals, Puzzle, Racer, RacerStatus, Reading, Review, Room, RoomStatus, Rules, Scoreboard,
    Solution, Symbol,
};

pub(super) fn rules(rules: &Rules) -> String {
    rules.text.clone()
}

fn row(turn: usize, letters: &str, earned: Feedback, style: KeyStyle) -> String {
    let Feedback { black, white, .. } = earned;
    match style {
        KeyStyle::Bulls => format!("{turn}. {letters}  bulls {black}, cows {white}"),
        _ => format!("{turn}. {letters}  black {black}, white {white}"),
    }
}

fn rows(history: &[HistoryRow], config: &Config) -> impl Iterator<Item = String> {
    history.iter().map(|it| row(it.turn, &it.letters, it.feedback, config.key_style.0))
}

fn shape(config: &Config, palette: &[Symbol]) -> String {
    let named = |it: &Symbol| match it.name.parse() == Ok(it.letter) {
        true => it.letter.to_string(),
        false => format!("{} {}", it.letter, it.name),
    };
    let colours: Vec<_> = palette.iter().map(named).collect();
    let repeats = if config.allow_duplicates { "" } else { ", no repeats" };
    format!("{} pegs of: {}{repeats}", config.pegs, colours.join(", "))
}

pub(super) fn game(game: &Game) -> String {
    let config = &game.config;
    let notes = [
        if config.allow_blank_guesses { ", a guess may leave holes empty (.)" } else { "" },
        if config.hard { ", each guess must fit all earlier key pegs" } else { "" },
    ];
    let mut lines = vec![
        format!("game_id {} ({}, {})", game.game_id, config.preset, game.status),
        shape(config, &game.palette) + &notes.concat(),
    ];
    lines.extend(rows(&game.history, config));
    let shown = game.secret.as_ref().filter(|_| !game.finished);
    lines.extend(shown.map(|secret| format!("Debug game: the secret is {}.", secret.letters)));
    lines.push(game.message.to_string());
    lines.push(if let Some(room) = game.contest.room.as_ref().filter(|_| game.finished) {
        format!("Next: get_room with code {} and your seat_key.", room.code)
    } else if game.finished {
        "Next: review with this game_id, or new_game.".to_owned()
    } else {
        let written = if config.symbols.is_some() { "of those symbols" } else { "letters" };
        format!("Next: guess with this game_id and {} {written}.", config.pegs)
    });
    lines.join("\n")
}

pub(super) fn guessed(guessed: &Guessed) -> String {
    game(&guessed.game)
}

pub(super) fn room(room: &Room) -> String {
    let Room { code, status, round, rounds, version, .. } = room;
    let players = counted(room.seats as u64, "player");
    let mut lines = vec![format!(
        "Room {code} ({}, {status}), round {round} of {rounds}, {players}, version {version}",
        room.board.config.preset
    )];
    lines.extend(room.host_key.iter().map(|key| format!("host_key {key}\nLink: {}", room.url)));
    if room.host_key.is_some() && room.local_only {
        lines
            .push("Other devices can follow it only once the server runs with --share.".to_owned());
    }
    lines.extend(room.seat_key.iter().map(|key| format!("seat_key {key}")));
    lines.extend(room.game_id.iter().map(|id| format!("game_id {id}")));
    lines.extend(room.ends_at.map(|end| format!("The round ends at {end}; it is {}.", room.time)));
    lines.extend(room.secret.iter().map(|secret| format!("The code was {}.", secret.letters)));
    let racers = room.players.as_deref().unwrap_or_default();
    let is_own = |racer: &Racer| room.player.as_ref() == Some(&racer.player);
    for (_, racer) in racers.iter().enumerate().filter(|(place, it)| *place < 10 || is_own(it)) {
        let (points, guesses) =
            (counted(racer.points, "point"), counted(racer.guesses_used, "guess"));
        lines.push(format!(
            "{}. {:?} {points}, {}, {guesses}",
            racer.rank, racer.player, racer.status
        ));
    }
    let wait = format!("Next: get_room with this code, your key and after {version}, to wait.");
    lines.push(match (racers.iter().find(|it| is_own(it)), status) {
        (_, RoomStatus::Finished) => "The match is over.".to_owned(),
        _ if room.players.is_none() => "Next: join_room with this code and a name.".to_owned(),
        (_, RoomStatus::Playing) if room.lesson.is_some() => {
            format!("This room sets puzzles, which are worked at {} or over HTTP.", room.url)
        }
        (Some(own), _) if own.status == RacerStatus::Playing => {
            "Next: get_game with this game_id for the board, and then guess.".to_owned()
        }
        (None, RoomStatus::Lobby | RoomStatus::Between) => {
            format!("{wait} When all are ready, start_round.")
        }
        _ => wait,
    });
    lines.join("\n")
}

fn sample(codes: &[Code]) -> String {
    let letters: Vec<_> = codes.iter().map(|code| &*code.letters).collect();
    format!("Still possible, among others: {}.", letters.join(", "))
}

pub(super) fn hint(hint: &Hint) -> String {
    let mut lines = Vec::new();
    if let Some(stages) = &hint.stages {
        lines.push(stages.look.to_string());
        lines.extend(steps(&stages.steps));
    }
    lines.extend([hint.note.to_string(), sample(&hint.sample), "Next: guess.".to_owned()]);
    lines.join("\n")
}

fn steps(steps: &[Step]) -> impl Iterator<Item = String> {
    let line = |(depth, step): (usize, &Step)| format!("{}- {}", "  ".repeat(depth), step.text);
    steps.iter().flat_map(Step::reading).map(line)
}

pub(super) fn explained(Explained { explanation, reading: read }: &Explained) -> String {
    let mut lines = reading(read);
    lines.extend(steps(&explanation.steps));
    lines.extend((!explanation.complete).then(|| "The rows may show more than this.".to_owned()));
    let left = counted(explanation.remaining_codes, "code");
    lines.push(format!("{} That leaves {left}.", explanation.summary));
    lines.join("\n")
}

pub(super) fn puzzle(puzzle: &Puzzle) -> String {
    let (Puzzle { config, palette, .. }, level) = (puzzle, puzzle.level.name());
    let kind = puzzle.lesson.map_or(format!("level {level}"), |lesson| format!("lesson {lesson}"));
    let source = match (&puzzle.daily, &puzzle.seed) {
        (Some(daily), _) => format!("daily {}", daily.date),
        (_, seed) => format!("seed {:?}", seed.as_deref().unwrap_or_default()),
    };
    let mut lines = vec![format!("Puzzle, {kind}, {source}"), shape(config, palette)];
    lines.extend(rows(&puzzle.history, config));
    lines.push("Exactly one code fits every row.".to_owned());
    lines.push(format!("Next: answer_puzzle with this board, {kind}, {source} and your guess."));
    lines.join("\n")
}

pub(super) fn answer(check: &AnswerCheck) -> String {
    check.message.to_string()
}

pub(super) fn reading(Reading { history, skipped_lines }: &Reading) -> Vec<String> {
    let rows = history.iter().map(|it| row(it.turn, &it.letters, it.feedback, KeyStyle::Pegs));
    let skipped = skipped_lines.iter().map(|lines| format!("Not read as rows: lines {lines:?}."));
    rows.chain(skipped).collect()
}

pub(super) fn solution(solution: &Solution) -> String {
    let mut lines = reading(&solution.reading);
    lines.push(solution.message.to_string());
    let Some(conflict) = &solution.conflict else {
        let next = "Next: play it, add its row to history, and solve again.";
        return format!("{}\n{}\n{next}", lines.join("\n"), sample(&solution.sample));
    };
    lines.extend(conflict.fixes.iter().take(5).map(|fix| {
        let left = counted(fix.remaining_codes, "code");
        format!("Row {} as black {}, white {} would leave {left}.", fix.turn, fix.black, fix.white)
    }));
    lines.push("Next: check those rows, correct history, and solve again.".to_owned());
    lines.join("\n")
}

pub(super) fn list(list: &GameList) -> String {
    let mut lines = vec![format!("Showing {} of {} matching.", list.games.len(), list.count)];
    lines.extend(list.games.iter().map(|summary| {
        let game = &summary.game;
        let guesses = counted(game.guesses_used, "guess");
        format!(
            "{} {:?} {} {} after {guesses}",
            game.game_id, game.player, game.preset, game.status
        )
    }));
    lines.extend(list.next.as_ref().map(|next| format!("For more, pass cursor {next}")));
    lines.push("Next: get_game with a game_id, or new_game.".to_owned());
    lines.join("\n")
}

fn player(totals: &PlayerTotals) -> String {
    let PlayerTotals { player, games, wins, best_score, maker_points, .. } = totals;
    format!(
        "{player:?}: games {games}, wins {wins}, best score {best_score}, maker points {maker_points}"
    )
}

pub(super) fn scores(board: &Scoreboard) -> String {
    let totals = &board.totals;
    let mut lines = vec![format!(
        "Ranked games {}, wins {}, players {}.",
        totals.games, totals.wins, totals.players
    )];
    let mut section = |title: &str, rows: Vec<String>| {
        if !rows.is_empty() {
            lines.push(format!("{title}:\n{}", rows.join("\n")));
        }
    };
    section("This player", board.player.iter().map(player).collect());
    let wins = board.top_scores.iter().map(|top| {
        let (game, score) = (&top.result.game, top.result.score);
        let guesses = counted(game.guesses_used, "guess");
        format!("{}. {:?} {score} ({}, {guesses})", top.rank, game.player, game.preset)
    });
    section("Top scores", wins.collect());
    let makers = board.codemakers.iter().map(|maker| {
        let points = counted(maker.points, "point");
        format!("{}. {:?} {points} with {}", maker.rank, maker.result.game.player, maker.secret)
    });
    section("Codemakers", makers.collect());
    section("Players", board.players.iter().map(player).collect());
    lines.join("\n")
}

pub(super) fn review(review: &Review) -> String {
    let marks = review.skill.zip(review.luck);
    let mut lines =
        Vec::from_iter(marks.map(|(skill, luck)| format!("Skill {skill}, luck {luck}, of 100.")));
    lines.push(review.summary.to_string());
    lines.extend(review.turns.iter().map(|turn| {
        format!(
            "{}. {}  codes {} -> {}, skill {}, luck {}{}. {}",
            turn.turn,
            turn.letters,
            turn.codes_before,
            turn.codes_after,
            turn.skill,
            turn.luck,
            turn.guesses_lost.map_or(String::new(), |lost| format!(", guesses lost {lost:.3}")),
            turn.comment
        )
    }));
    let line: Vec<_> = review.solver_line.iter().map(|row| &*row.letters).collect();
    lines.push(format!("The solver's line: {}.", line.join(", ")));
    lines.join("\n")
}
