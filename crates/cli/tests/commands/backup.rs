use std::fs;

use crate::support::Home;

#[test]
fn a_backup_of_a_database_in_use_has_every_move_and_plays_on() {
    let home = Home::new();
    let mut seat = home.sit_down("play --seed 1");
    seat.enter("rrrr");
    home.run("backup copy.db").exits(0).shows("copy.db");
    seat.enter("bbbb");
    seat.leave().exits(0);

    let resumed = home.feed("play --resume --database copy.db", "resign\n").exits(0);
    resumed.shows("[R] [R] [R] [R]").hides("[B] [B] [B] [B]").shows("You resigned");
    assert_eq!(home.last_game()["status"], "playing");
}

#[test]
fn a_backup_replaces_nothing_and_invents_nothing() {
    let home = Home::new();
    home.run("backup copy.db").exits(1).notes("there is no database");
    assert!(!home.database().exists());

    home.run("play").exits(0);
    fs::write(home.path("notes.txt"), "my notes").unwrap();
    home.run("backup notes.txt").exits(1).notes("already exists");
    home.run("backup copy.db --database notes.txt").exits(1).notes("not a Mastermind database");
    home.run("backup no/such/copy.db").exits(1).notes("no/such/copy.db");
    home.run("backup copy.db --database postgres://localhost/games").exits(1).notes("pg_dump");
    home.run("backup -").exits(2);
    assert_eq!(fs::read_to_string(home.path("notes.txt")).unwrap(), "my notes");
    assert!(!home.path("copy.db").exists());
}
