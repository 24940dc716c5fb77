//! Reads each sentence of a verdict back, and checks it against the codes themselves.

use std::collections::{BTreeMap, BTreeSet};

use mastermind_explain::{known, known_before_each};
use mastermind_rules::{
    self as rules, Choice, Code, Game, KeyPegs, Move, Preset, Row, Secret, Settings,
};
use mastermind_solver::{Strategy, break_code, review};

use super::*;

mod languages;

/// The same rolls on every run.
struct Draws(u64);

impl Draws {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// The most codes that a guess leaves, and the mean.
fn outlook(codes: &[Code], guess: Code) -> (usize, f64) {
    let mut parts = [0; 81];
    for &code in codes.iter().filter(|&&code| code != guess) {
        let KeyPegs { black, white } = KeyPegs::of(code, guess);
        parts[usize::from(black * 9 + white)] += 1;
    }
    let squares: usize = parts.iter().map(|size| size * size).sum();
    (parts.into_iter().max().unwrap(), squares as f64 / codes.len() as f64)
}

/// A dot is also the letter of a blank, but no capital follows that one.
fn sentences(text: &str) -> Vec<&str> {
    let ends = |at: &usize| text[at + 2..].starts_with(char::is_uppercase);
    let ends = text.match_indices(". ").map(|(at, _)| at).filter(ends).chain([text.len() - 1]);
    let mut start = 0;
    ends.map(|end| &text[std::mem::replace(&mut start, end + 2)..end]).collect()
}

/// What stands in the `_` of a pattern, if the sentence has that form.
fn blanks<'a>(sentence: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut pieces = pattern.split('_');
    let mut rest = sentence.strip_prefix(pieces.next()?)?;
    let mut filled = Vec::new();
    for piece in pieces {
        let (blank, after) = if piece.is_empty() { (rest, "") } else { rest.split_once(piece)? };
        filled.push(blank);
        rest = after;
    }
    rest.is_empty().then_some(filled)
}

struct Judged<'a> {
    played: Played<'a>,
    figures: &'a TurnReview,
    all: &'a [Code],
    codes: &'a [Code],
    lost: Option<f64>,
}

type Claim = fn(&Judged, &[&str]) -> bool;

impl Judged<'_> {
    fn guess(&self) -> Code {
        self.played.row.guess
    }

    fn could_win(&self) -> bool {
        self.codes.contains(&self.guess())
    }

    fn skill(&self) -> u8 {
        self.figures.skill
    }

    fn own(&self) -> (usize, f64) {
        outlook(self.codes, self.guess())
    }

    fn code(&self, letters: &str) -> Code {
        self.played.board.parse_secret(letters).unwrap()
    }

    fn other(&self, letters: &str) -> (usize, f64) {
        outlook(self.codes, self.code(letters))
    }

    fn row(&self, number: &str) -> Row {
        self.played.earlier[number.parse::<usize>().unwrap() - 1]
    }

    fn nothing_is_better(&self) -> bool {
        let allowed = if self.played.board.hard() { self.codes } else { self.all };
        // Trying every guess on every code is too slow at the start of the larger boards.
        let step = 1 + allowed.len() * self.codes.len() / 20_000;
        let own = self.own().1;
        allowed.iter().step_by(step).all(|&other| outlook(self.codes, other).1 >= own)
    }

    fn id(&self, name: &str) -> u8 {
        let board = self.played.board;
        board.ids().find(|&id| board.name(id) == name.trim_end_matches(" hole")).unwrap()
    }

    /// Tells whether a code has this symbol in this hole.
    fn places(&self, hole: &str, name: &str) -> impl Fn(&Code) -> bool + use<> {
        let (hole, id) = (hole.parse::<usize>().unwrap(), self.id(name));
        move |code| code.ids()[hole - 1] == id
    }

    /// Whether the guess holds these symbols, and no code that fits that row alone does.
    fn rules_out(&self, row: &str, names: &str) -> bool {
        let ids: Vec<_> = names
            .split(" and no ")
            .flat_map(|it| it.split(", no "))
            .map(|name| self.id(name))
            .collect();
        let holds = |code: &Code| ids.iter().any(|id| code.ids().contains(id));
        let row = self.row(row);
        ids.iter().all(|id| self.guess().ids().contains(id))
            && !self.all.iter().any(|code| holds(code) && row.fits(*code))
    }
}

fn codes(count: usize) -> String {
    if count == 1 { "1 code".into() } else { format!("{} codes", Text::from(count)) }
}

/// Whether the text is this mean, and reads well: more than one code, to the nearest that it shows.
fn is_about(text: &str, mean: f64) -> bool {
    let Some(number) = text.strip_suffix(" codes") else { return false };
    let slack = if number.contains('.') { 0.05 } else { 0.5 };
    let number: f64 = number.replace(',', "").parse().unwrap();
    number > 1.0 && (number - mean).abs() <= slack + 1e-9
}

const CLAIMS: &[(&str, Claim)] = &[
    ("Only one code was left, and this was it", |it, _| it.codes == [it.guess()]),
    ("A win, with _ still possible", |it, said| {
        it.played.row.wins() && said[0] == codes(it.codes.len())
    }),
    ("A perfect guess: none finds the code sooner on average", |it, _| {
        it.lost == Some(0.0) && it.could_win()
    }),
    (
        "A perfect probe: it could not win, but no guess finds the code sooner on average",
        |it, _| it.lost == Some(0.0) && !it.could_win(),
    ),
    ("A good probe: it could not win, but it split the remaining codes well", |it, _| {
        !it.could_win() && it.skill() >= 85
    }),
    ("A strong guess: none leaves fewer codes on average", |it, _| {
        !it.played.board.allow_blank_guesses() && it.nothing_is_better()
    }),
    ("A strong guess: no full row leaves fewer codes on average", |it, _| it.nothing_is_better()),
    ("A strong guess", |it, _| it.skill() >= 85),
    ("A fair probe", |it, _| !it.could_win() && (60..85).contains(&it.skill())),
    ("A fair guess", |it, _| (60..85).contains(&it.skill()) && it.lost != Some(0.0)),
    ("A weak guess", |it, _| it.skill() < 60 && it.lost != Some(0.0)),
    ("It repeats row _", |it, said| it.row(said[0]).guess == it.guess()),
    ("If this were the code, row _ would have earned _, but it earned _", |it, said| {
        let (row, style) = (it.row(said[0]), it.played.board.key_style());
        it.all.contains(&it.guess())
            && !row.fits(it.guess())
            && said[1] == style.earned(KeyPegs::of(it.guess(), row.guess)).to_string()
            && (said[2] == "none") == (row.key_pegs == KeyPegs::default())
            && (said[2] == "none" || style.earned(row.key_pegs).to_string().starts_with(said[2]))
    }),
    ("Row _ earned _, so the code has no _", |it, said| {
        said[1] == it.played.board.key_style().earned(it.row(said[0]).key_pegs).to_string()
            && it.rules_out(said[0], said[2])
    }),
    ("Row _ had all of the code's pegs, so the code has no _", |it, said| {
        let Row { guess, key_pegs } = it.row(said[0]);
        usize::from(key_pegs.black + key_pegs.white) == guess.ids().len()
            && it.rules_out(said[0], said[1])
    }),
    ("Row _ earned no _s, so hole _ is not _", |it, said| {
        let (row, hole, id) = (it.row(said[0]), said[2].parse::<usize>().unwrap(), it.id(said[3]));
        row.key_pegs.black == 0 && [row.guess, it.guess()].iter().all(|it| it.ids()[hole - 1] == id)
    }),
    ("From the earlier rows you could know that the code has no _", |it, said| {
        let holds = |code: &Code| code.ids().contains(&it.id(said[0]));
        holds(&it.guess()) && !it.codes.iter().any(holds)
    }),
    ("From the earlier rows you could know that hole _ is not _", |it, said| {
        let holds = it.places(said[0], said[1]);
        holds(&it.guess()) && !it.codes.iter().any(holds)
    }),
    ("From the earlier rows you could know that hole _ is _", |it, said| {
        let holds = it.places(said[0], said[1]);
        !holds(&it.guess()) && it.codes.iter().all(holds)
    }),
    ("Only _ was still possible", |it, said| it.codes == [it.code(said[0])]),
    ("Its answer was certain beforehand, so it told nothing new", |it, _| {
        it.codes.iter().all(|&code| it.played.row.fits(code))
    }),
    ("It was sure to leave only one code, but so was _, which could also have won", {
        |it, said| it.own() == (1, 1.0) && it.other(said[0]).0 == 1 && it.other(said[0]).1 < 1.0
    }),
    ("On average it leaves _, and _ was sure to leave one at most", |it, said| {
        is_about(said[0], it.own().1) && it.other(said[1]).0 == 1
    }),
    ("On average it leaves _, and _ leaves _", |it, said| {
        is_about(said[0], it.own().1)
            && is_about(said[2], it.other(said[1]).1)
            && said[0] != said[2]
    }),
    ("On average _ finds the code _ guesses sooner", |it, said| {
        let better = Row { guess: it.code(said[0]), key_pegs: it.played.row.key_pegs };
        let rows = [it.played.earlier, &[better]].concat();
        review(it.played.board, &rows).turns[rows.len() - 1].guesses_lost == Some(0.0)
            && it.lost.is_some_and(|lost| {
                lost > 0.1 && (said[1].parse::<f64>().unwrap() - lost).abs() < 0.0051
            })
    }),
    ("A lucky answer left only _", |it, said| {
        let left = it.codes.iter().filter(|&&code| it.played.row.fits(code)).count();
        said[0] == codes(left) && (left as f64) < it.own().1
    }),
    ("It added _ to the penalty", |it, said| {
        let KeyPegs { black, white } = it.played.row.key_pegs;
        let empty = it.guess().ids().iter().filter(|&&id| id == 0).count() as u8;
        let wrong = it.played.board.pegs() - black - white - empty;
        said[0] == (white + 2 * empty + 3 * wrong).to_string()
    }),
];

fn game_of(board: &Board, secret: Code, guesses: impl IntoIterator<Item = Code>) -> Game {
    let mut game = Game::new(*board, Secret::new(secret));
    guesses.into_iter().for_each(|guess| game.play(Move::Guess(guess)).unwrap());
    game
}

/// A player who guesses a code that fits, any code, an earlier row or a row with gaps.
fn random_game(dice: &mut Draws, board: &Board, all: &[Code]) -> Game {
    let (mut game, mut codes) = (game_of(board, dice.one_of(all), []), all.to_vec());
    while game.rows().len() < 7 && !game.status().is_finished() {
        let guess = match dice.below(8) {
            _ if board.hard() => dice.one_of(&codes),
            0 if !game.rows().is_empty() => dice.one_of(game.rows()).guess,
            1..=3 if board.allow_blank_guesses() => {
                let ids = dice.one_of(all).ids().to_vec();
                let ids: Vec<_> = ids.iter().map(|id| id * dice.below(2) as u8).collect();
                board.guess(&ids).unwrap()
            }
            ..=4 => dice.one_of(all),
            _ => dice.one_of(&codes),
        };
        game.play(Move::Guess(guess)).unwrap();
        codes.retain(|&code| game.rows().last().unwrap().fits(code));
    }
    game
}

#[test]
fn every_sentence_is_true_in_thousands_of_games() {
    let sized =
        |pegs, colors| Settings { pegs: Some(pegs), colors: Some(colors), ..Default::default() };
    let marks = Settings { unlimited: Some(true), allow_blank_guesses: Some(true), ..sized(4, 4) };
    let boards = [
        (Preset::Mini.board(), 1000),
        (Preset::Unique.board(), 300),
        (Preset::Classic.board(), 30),
        (sized(4, 7).board().unwrap(), 15),
        (marks.board().unwrap(), 700),
        (Settings { allow_blanks: Some(true), ..sized(4, 3) }.board().unwrap(), 500),
        (Settings { hard: Some(true), ..sized(3, 5) }.board().unwrap(), 470),
    ];
    let (mut dice, mut unsaid) = (Draws(15), BTreeSet::from_iter(CLAIMS.iter().map(|it| it.0)));
    for (board, games) in &boards {
        let all: Vec<_> = board.codes().collect();
        for _ in 0..*games {
            let (game, mut codes) = (random_game(&mut dice, board, &all), all.clone());
            let rows = game.rows();
            let turns = review(board, rows).turns;
            let known = known_before_each(board, rows);
            for (index, (played, figures)) in Played::all(&game).zip(&turns).enumerate() {
                let Verdict { lapse, comment, grade, .. } =
                    played.verdict(figures, known[index].as_ref());
                let comment = comment.to_string();
                let is_matched = figures.best.guess == played.row.guess
                    || (figures.guesses_lost.is_none()
                        && figures.best.expected_left == figures.expected_left);
                assert!(grade == Grade::Won || (grade == Grade::Best) == is_matched, "{figures:?}");
                assert!(grade == Grade::Best || !comment.contains("perfect"), "{comment}");
                let is_silent =
                    |it: &Known| it.summary.to_string().ends_with("can still be in any hole.");
                assert!(known[index].iter().all(|it| it.is_telling() != is_silent(it)));
                assert_eq!(played.could_win(), figures.could_win);
                if let Some(message) = lapse.map(|it| it.message.to_string()) {
                    assert!(comment.starts_with(&message), "{comment}");
                    assert!(!message.contains("codes"), "{comment}");
                }
                if let Some(Lapse { turn, message }) = played.lapse(figures, None) {
                    let named = rules::Contradiction::find(board, played.earlier, played.row.guess);
                    assert!(
                        turn.is_some()
                            && (message.to_string().contains("repeats")
                                || turn == named.map(|it| it.turn))
                    );
                }
                let turn = Judged {
                    played,
                    figures,
                    all: &all,
                    codes: &codes,
                    lost: figures.guesses_lost,
                };
                for sentence in sentences(&comment) {
                    let read = |(form, claim): &(&'static str, Claim)| {
                        Some((*form, claim(&turn, &blanks(sentence, form)?)))
                    };
                    let (form, is_true) = CLAIMS.iter().find_map(read).expect(sentence);
                    assert!(is_true, "{sentence:?} of row {} in {rows:?}", index + 1);
                    unsaid.remove(form);
                }
                codes.retain(|&code| played.row.fits(code));
            }
        }
    }
    assert!(unsaid.is_empty(), "no game drew {unsaid:?}");
}

/// The games record no hint here, so this holds for the assistant's guesses too.
#[test]
fn the_coach_never_faults_the_solvers_guess() {
    let mut probes = BTreeMap::new();
    for board in [Preset::Mini, Preset::Unique, Preset::Classic].map(Preset::board) {
        for &strategy in Strategy::ALL {
            let step = if strategy == Strategy::Optimal { board.code_space() / 40 } else { 7 };
            for secret in board.codes().step_by(step as usize) {
                let rows = break_code(&board, strategy, |guess| KeyPegs::of(secret, guess));
                let game = game_of(&board, secret, rows.iter().map(|row| row.guess));
                for (played, figures) in Played::all(&game).zip(&review(&board, &rows).turns) {
                    let known = known(&board, played.earlier);
                    assert_eq!(played.lapse(figures, known.as_ref()), None);
                    *probes.entry(strategy.name()).or_insert(0) += u32::from(!figures.could_win);
                }
            }
        }
    }
    assert!(probes["knuth"] > 100 && probes["optimal"] > 10, "{probes:?}");
}

fn last_verdict(moves: &str) -> Verdict {
    let board = &Preset::Classic.board();
    let code = |letters| board.parse_guess(letters).unwrap();
    let mut game = game_of(board, code("RBBY"), []);
    for word in moves.split(' ') {
        game.play(if word == "hint" { Move::Hint } else { Move::Guess(code(word)) }).unwrap();
    }
    let figures = review(board, game.rows()).turns.pop().unwrap();
    let played = Played::all(&game).last().unwrap();
    played.verdict(&figures, known(board, played.earlier).as_ref())
}

#[test]
fn a_guess_that_ignores_a_hint_is_faulted_sooner() {
    let is_faulted = |moves| last_verdict(moves).lapse.is_some();
    assert!(is_faulted("GGOO GGGR") && is_faulted("GGOO hint GGGR"));
    assert!(!is_faulted("GGOO RRYG") && is_faulted("GGOO hint RRYG"));
}

#[test]
fn a_weak_guess_with_a_kind_answer_is_called_lucky() {
    let comment = last_verdict("RYPR YYBR YBPY").comment.to_string();
    assert!(comment.ends_with("A lucky answer left only 1 code."), "{comment}");
}
