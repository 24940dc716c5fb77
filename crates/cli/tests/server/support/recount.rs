//! The running totals, held against a count made from the games themselves.

use std::collections::BTreeMap;

use super::{Client, Database, Value, assert_has, column, json};

pub(crate) fn exported_games(database: &Database) -> Vec<Value> {
    let export = database.run(&["export", "--all"]);
    let lines = export.lines().map(|line| line.parse::<Value>().unwrap());
    lines.filter(|line| line["type"] == "game").collect()
}

fn count(games: &[&Value], statuses: &[&str]) -> usize {
    games.iter().filter(|game| statuses.iter().any(|status| game["status"] == *status)).count()
}

fn scores(games: &[&Value], statuses: &[&str]) -> Vec<u64> {
    let chosen = games.iter().filter(|game| count(&[game], statuses) == 1);
    let mut scores: Vec<_> = chosen.map(|game| game["score"].as_u64().unwrap()).collect();
    scores.sort_by(|a, b| b.cmp(a));
    scores
}

pub(crate) fn assert_totals_match_games(server: &Client, games: &[Value]) {
    const MADE: &[&str] = &["solved", "unsolved"];
    let games: Vec<&Value> = games.iter().collect();
    let playing = count(&games, &["playing"]);
    let health = json!({ "games_active": playing, "games_recorded": games.len() - playing });
    assert_has(&server.get("/api/health").ok(), health);

    let is_public = |game: &&&Value| {
        let is_contest =
            ["daily", "challenge", "room"].iter().any(|kind| game["origin"].get(kind).is_some());
        let is_private = game["unlisted"] == true || game["verified"] == true;
        !(is_contest || game["origin"] == "match" || (game["status"] == "playing" && is_private))
    };
    let public: Vec<_> = games.iter().filter(is_public).copied().collect();
    for status in ["playing", "won", "lost", "resigned", "solved", "unsolved"] {
        let listed = server.get(&format!("/api/games?status={status}")).ok();
        assert_eq!(listed["count"], count(&public, &[status]), "{status}");
    }

    let is_ranked = |game: &&Value| {
        let fair = game["origin"] == "random" || game["origin"]["maker"] == "knuth";
        fair && game["debug"] == false && game["status"] != "playing"
    };
    let ranked: Vec<_> = games.into_iter().filter(is_ranked).collect();
    let mut players = BTreeMap::<_, Vec<&Value>>::new();
    for game in &ranked {
        let name = game["player"].as_str().unwrap().to_lowercase();
        players.entry((name, game["verified"] == true)).or_default().push(game);
    }
    let board = server.get("/api/scores?limit=100").ok();
    let totals = json!({
        "games": ranked.len(), "wins": count(&ranked, &["won"]), "losses": count(&ranked, &["lost"]),
        "resigned": count(&ranked, &["resigned"]), "maker_games": count(&ranked, MADE),
        "players": players.len(),
    });
    assert_has(&board["totals"], totals);
    let best: Value = scores(&ranked, &["won"]).into_iter().take(100).collect();
    assert_eq!(column(&board["top_scores"], "score"), best);

    let merit = |games: &Vec<&Value>| {
        let wins = scores(games, &["won"]);
        [wins.first().copied().unwrap_or(0), wins.iter().sum(), wins.len() as u64]
    };
    let mut merits: Vec<_> = players.values().map(merit).collect();
    merits.sort_by(|a, b| b.cmp(a));
    let row = |[best, total, wins]: [u64; 3]| json!({ "best_score": best, "total_score": total, "wins": wins });
    assert_has(&board["players"], merits.into_iter().take(100).map(row).collect());

    for ((name, verified), games) in players {
        let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        let row = server.get(&format!("/api/scores?player={name}&verified={verified}")).ok();
        let wins = scores(&games, &["won"]);
        let totals = json!({
            "games": games.len(), "wins": wins.len(), "losses": count(&games, &["lost"]),
            "resigned": count(&games, &["resigned"]), "best_score": wins.first().unwrap_or(&0),
            "total_score": wins.iter().sum::<u64>(), "maker_points": scores(&games, MADE).iter().sum::<u64>(),
        });
        assert_has(&row["player"], totals);
    }
}
