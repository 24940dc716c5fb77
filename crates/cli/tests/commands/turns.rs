//! Two people at one terminal.

use crate::support::*;

#[test]
fn a_match_is_won_by_the_makers_points() {
    let home = Home::new();
    let ada_sets = "ygwq\nygwk\nrrbb\nhint\nygwk\n";
    let ran = home
        .feed("match Ada Max", format!("{ada_sets}black black red red\nrrrr\nresign\n"))
        .exits(0);
    let (before, _) = ran.out.split_once("Hand over to Max").unwrap();
    assert!(!format!("{before}{}", ran.err).to_lowercase().contains("ygw"), "{ran:?}");
    ran.notes("That is not a code of this board.")
        .shows("Ada earns 3 points. The score: Ada 3, Max 0.")
        .shows("Max sets a code. Ada, look away.")
        .shows("Max earns 11 points.")
        .shows("Max wins, by 11 points to 3.");
    assert_eq!(home.json("scores")["totals"]["games"], 0);
    let stored = home.run("export --all").exits(0).hides("challenge").out;
    assert_eq!(stored.matches(r#""origin":"match""#).count(), 2, "{stored}");
    assert_eq!(home.last_game()["match"], true);

    home.feed("match --codes 2 --preset bulls", "0123\n".repeat(8))
        .shows("A draw, with 2 points each.");
    home.feed("match", "rrbb\nrrrr\nquit\n").exits(0).notes("score is not kept").hides("wins");
    home.run("match Ada ADA").exits(2).notes("different names");
    home.run(&format!("match {}", "a".repeat(25))).exits(2).notes("at most 24 characters");
}
