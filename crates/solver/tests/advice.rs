mod common;

use std::collections::{HashMap, HashSet};

use common::*;
use mastermind_rules::{Board, Choice, Code, KeyPegs, Preset, Row, Settings};
use mastermind_solver::{Strategy, advise, break_code, count};
use proptest::{prop_assert, prop_assert_eq, proptest};

/// The strategies, straight from their definitions.
fn naive_choice(board: &Board, codes: &[Code], strategy: Strategy) -> Code {
    let cost = |guess| {
        let sizes = parts(codes, guess).into_values().map(|part| part.len() as f64);
        match strategy {
            Strategy::Knuth => sizes.fold(0.0, f64::max),
            Strategy::MostParts => -(sizes.count() as f64),
            Strategy::Entropy => sizes.map(|size| size * size.ln()).sum(),
            Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
            _ => 0.0,
        }
    };
    let probes = board.codes().filter(|_| !board.hard());
    let weighed: Vec<_> = codes.iter().copied().chain(probes).map(|g| (cost(g), g)).collect();
    let least = weighed.iter().map(|&(cost, _)| cost).fold(f64::INFINITY, f64::min);
    weighed.iter().find(|(cost, _)| *cost < least + 1e-9).unwrap().1
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn counts_equal_brute_force((board, rows) in games(70_000, 6)) {
        prop_assert_eq!(count(&board, &rows), fitting(&board, &rows).len() as u64);
    }

    #[test]
    fn lists_equal_brute_force((board, rows) in games(7_000, 4)) {
        let listed: Vec<_> = mastermind_solver::remaining(&board, &rows).collect();
        prop_assert_eq!(listed, fitting(&board, &rows));
    }

    #[test]
    fn counts_of_long_histories_equal_brute_force((board, rows) in games(7_000, 1000)) {
        prop_assert_eq!(count(&board, &rows), fitting(&board, &rows).len() as u64);
    }

    #[test]
    fn counts_with_a_false_row_equal_brute_force(
        (board, mut rows) in games(20_000, 3), black in 0..10u8, white in 0..4u8,
    ) {
        rows.push(Row { guess: board.code_at(1).unwrap(), key_pegs: KeyPegs { black, white } });
        let left = fitting(&board, &rows).len() as u64;
        prop_assert_eq!(count(&board, &rows), left);
        prop_assert_eq!(advise(&board, &rows, Strategy::Knuth).is_some(), left > 0);
    }

    #[test]
    fn hints_equal_brute_force((board, rows) in games(1_300, 3), strategy in 0..5usize) {
        let (strategy, codes) = (one_step()[strategy], fitting(&board, &rows));
        let advice = advise(&board, &rows, strategy).unwrap();
        prop_assert!(advice.exact);
        prop_assert_eq!(advice.suggestion, naive_choice(&board, &codes, strategy));
        prop_assert_eq!(advice.could_win, codes.contains(&advice.suggestion));
        prop_assert_eq!(advice.sample.len(), codes.len().min(5));
        prop_assert!(advice.sample.is_sorted_by(|a, b| a < b));
        prop_assert!(advice.sample.iter().all(|code| codes.contains(code)));
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn hints_are_sound_on_any_board((board, rows) in games(u64::MAX, 4), strategy in 0..5usize) {
        let advice = advise(&board, &rows, one_step()[strategy]).unwrap();
        prop_assert!(advice.sample.iter().all(|&code| rows.iter().all(|row| row.fits(code))));
        prop_assert!(advice.could_win || !board.hard());
        prop_assert_eq!(&advise(&board, &rows, one_step()[strategy]).unwrap(), &advice);
    }

    #[test]
    fn the_solver_wins_on_any_board(board in boards(u64::MAX), secret: u64, strategy in 0..4usize) {
        let secret = board.code_at(secret % board.code_space()).unwrap();
        let answer = |guess| KeyPegs::of(secret, guess);
        let rows = break_code(&board, one_step()[strategy], answer);
        prop_assert!(rows.last().unwrap().wins() || (board.hard() && rows.len() == 10));
    }
}

#[test]
fn follows_knuths_worked_game() {
    let board = Preset::Classic.board();
    let game = rows(&board, "1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0");
    for (turn, remaining) in [1296, 256, 44, 7, 1].into_iter().enumerate() {
        let advice = advise(&board, &game[..turn], Strategy::Knuth).unwrap();
        assert_eq!((advice.remaining, advice.suggestion), (remaining, game[turn].guess));
    }
    let answer = |guess| KeyPegs::of(code(&board, "3632"), guess);
    assert_eq!(break_code(&board, Strategy::Knuth, answer), game);
}

#[test]
fn known_positions_have_their_counts_and_knuths_next_guess() {
    for (pegs, colors, history, remaining, next) in [
        (4, 6, "1122=0,3", 16, Some("1213")),
        (4, 6, "1122=0,0", 256, Some("3345")),
        (4, 6, "1122=0,4", 1, Some("2211")),
        (4, 6, "1111=0,0", 625, None),
        (4, 6, "1123=0,1", 276, None),
        (4, 6, "1234=0,2", 312, None),
        (4, 6, "1122=0,0 1123=2,0", 0, None),
        (4, 6, "1122=3,1", 0, None),
        (3, 9, "567=0,1", 234, None),
    ] {
        let board = board(pegs, colors);
        let rows = rows(&board, history);
        assert_eq!(count(&board, &rows), remaining, "{history}");
        if let Some(next) = next {
            let advice = advise(&board, &rows, Strategy::Knuth).unwrap();
            assert_eq!(advice.suggestion, code(&board, next), "{history}");
        }
    }
}

#[test]
fn counts_the_largest_board_exactly() {
    let board = largest();
    assert_eq!(count(&board, &[]), 11u64.pow(8));
    assert_eq!(count(&board, &rows(&board, "11112222=0,0")), 9u64.pow(8));
    assert_eq!(count(&board, &rows(&board, "11111111=3,0")), 56 * 10u64.pow(5));
    assert_eq!(count(&board, &rows(&board, "12345678=0,8")), 14_833, "the derangements of eight");
    assert!(!advise(&board, &[], Strategy::Knuth).unwrap().exact);
}

#[test]
fn samples_favour_no_code() {
    let board = board(5, 5);
    let mut drawn = HashMap::<_, u32>::new();
    let secrets = board.codes().step_by(7);
    let guesses = (0..).map(|turn| board.code_at(turn * 13 % board.code_space()).unwrap());
    for (secret, guess) in secrets.zip(guesses) {
        let rows = play(secret, [guess]);
        let codes = fitting(&board, &rows);
        for code in advise(&board, &rows, Strategy::Simple).unwrap().sample {
            *drawn.entry(codes.binary_search(&code).unwrap() * 4 / codes.len()).or_default() += 1;
        }
    }
    let mean = drawn.values().sum::<u32>() / 4;
    assert!(drawn.values().all(|times| times.abs_diff(mean) < mean / 4), "by quarter: {drawn:?}");
}

#[test]
fn a_game_stops_at_the_guess_limit_or_a_contradiction() {
    let short = Settings { max_guesses: Some(2), ..Settings::default() }.board().unwrap();
    let answer = |guess| KeyPegs::of(code(&short, "3632"), guess);
    assert_eq!(break_code(&short, Strategy::Knuth, answer).len(), 2);
    let impossible = |_| KeyPegs { black: 3, white: 1 };
    assert_eq!(break_code(&Preset::Classic.board(), Strategy::Knuth, impossible).len(), 1);
}

#[test]
fn strategies_are_found_by_name() {
    for &strategy in Strategy::ALL {
        assert_eq!(Strategy::named(strategy.name()), Some(strategy));
    }
    assert_eq!(Strategy::named("lookahead"), None);
}

/// One that the catalogue lacks would silently take the default's.
#[test]
fn each_strategy_has_a_label_of_its_own() {
    let labels: HashSet<_> = Strategy::ALL.iter().map(|it| it.label().to_string()).collect();
    assert_eq!(labels.len(), Strategy::ALL.len(), "{labels:?}");
}
