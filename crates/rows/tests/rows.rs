use mastermind_rows::{parse_key_pegs, parse_row, parse_rows};
use mastermind_rules::{Board, Choice, KeyPegs, KeyStyle, Palette, Preset, Settings, Symbols};
use mastermind_words::{Language, Text, say};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn classic() -> Board {
    Preset::Classic.board()
}

fn lock() -> Board {
    digits(Preset::Mini)
}

fn digits(preset: Preset) -> Board {
    let symbols = Some(Symbols::DIGITS.to_string());
    Settings { preset: Some(preset), symbols, ..Settings::default() }.board().unwrap()
}

/// The rows as `RGBY=1,2`, or the refusal.
fn read(board: Board, text: &str) -> String {
    let read = match parse_rows(&board, text) {
        Ok(read) => read,
        Err(error) => return error.to_string(),
    };
    let rows = read.rows.iter().map(|row| {
        format!("{}={},{}", board.letters(row.guess), row.key_pegs.black, row.key_pegs.white)
    });
    let skipped = read.skipped.iter().map(|line| format!("skip:{line}"));
    rows.chain(skipped).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_reads(board: Board, texts: &[&str], rows: &str) {
    let wrong = texts.iter().map(|text| (text, read(board, text))).filter(|it| it.1 != rows);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[track_caller]
fn assert_refused(board: Board, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, cause)| {
        !parse_rows(&board, text).is_err_and(|error| error.to_string().contains(cause))
    });
    assert_eq!(wrong.map(|(text, _)| (text, read(board, text))).collect::<Vec<_>>(), []);
}

/// Each line is the key pegs, or `?` for a refusal, and then ways to write them.
#[test]
fn key_pegs_are_read_as_people_write_them() {
    let mut wrong = Vec::new();
    for line in include_str!("data/written-key-pegs.txt").lines() {
        let (meant, texts) = line.split_once("  ").unwrap();
        for text in texts.split("  ") {
            let read =
                parse_key_pegs(&classic(), text).map(|it| format!("{},{}", it.black, it.white));
            if read.as_deref().unwrap_or("?") != meant {
                wrong.push((text, read));
            }
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_row_may_be_cut_and_numbered_in_many_ways() {
    let rows = [
        "GBYR=1,2",
        "4531 = 1 2",
        "GBYR 1 2",
        "GBYR,1,2",
        "GBYR;1;2;;",
        "GBYR\t1\t2",
        "\"GBYR\",\"1\",\"2\"",
        "G,B,Y,R,1,2",
        "4 5 3 1 1 2",
        "gb yr 1,2",
        "green blue yellow red: 1 black 2 white",
        "GBYR B=1 W=2",
        "GBYR -> 1A2B",
        "GBYR => 1,2",
        "GBYR → +--",
        "GBYR - 1A2B",
        "GBYR+1-2",
        "GBYR (1, 2)",
        "[4, 5, 3, 1] [1, 2]",
        "| GBYR | 1 | 2 |",
        "🟢🔵🟡🔴 ⚫\u{fe0f}⚪\u{fe0f}⚪\u{fe0f}",
        "ＧＢＹＲ：１Ａ２Ｂ",
        "[G] [B] [Y] [R]=1,2",
        "<guess>GBYR</guess> = 1,2",
        "GBYR earned 1 black and 2 white.",
        "GBYR=1,2 # so far so good",
        "3. GBYR  black 1, white 2",
        "3) 4 5 3 1 = 1,2",
        "3,4531,1,2",
        "#3 GBYR 1,2",
        "#3 [4, 5, 3, 1] 12",
        "Row 3 4 5 3 1 = 1,2",
        "3 (4, 5, 3, 1): 1 black, 2 white",
        "Code 4 5 3 1: bww",
        "Guess #3: GBYR 1,2",
        "  3  [G] [B] [Y] [R]   ● ○ ○ ·   1 black, 2 white",
    ];
    assert_reads(classic(), &rows, "GBYR=1,2");
    let clues = [
        "079: one digit is right but in the wrong place",
        "079 -1",
        "[0, 7, 9]=0,1",
        "079 - one digit is right but misplaced",
        "079—one is right but out of place",
    ];
    assert_reads(lock(), &clues, "079=0,1");
    assert_reads(lock(), &["738: Nothing is correct", "2. 738 0"], "738=0,0");
}

#[test]
fn a_row_with_two_readings_or_none_is_refused() {
    assert_refused(
        classic(),
        &[
            ("GBYR", "row 1: the key pegs are missing"),
            ("GBYR=1,2\nGBYR=1▲", "row 2: \"▲\" is not a known way"),
            ("\nGBYR=3", "line 2: \"3\" does not say"),
            ("GBYR=3,2", "more key pegs than 4 pegs earn"),
            ("GBYR=1✓ 1✗", "there are 2 marks for 4 pegs"),
            ("GBYX 1 2", "\"X\" is not a colour"),
            ("GBY 1 2", "this one has 3"),
            ("G B Y R B=1,0", "this one has 5"),
            ("1 2 3 4 5=1,0", "this one has 5"),
            ("1 2 3 4 1 2 0", "does not say"),
            ("1  [1] [2] [3] [4] [1]  · · · · ·  0 black, 0 white", "this one has 5"),
            ("GBYR,4", "does not say"),
            ("GBYR,,4", "does not say"),
            ("GBYR,,0", "does not say"),
            ("GBYR,1,-", "does not say"),
            ("GBYR\t-\t-", "does not say"),
            ("#N/A,1,0\nGBYR,1,2", "row 1: \"N\" is not a colour"),
            ("GBYR\t0\t#REF!", "\"#\" is not a known way"),
            ("Row 1 4 5 3 1,0", "where the guess ends"),
            ("1 [1, 2, 3, 4] 0", "where the guess ends"),
            ("G B Y 1 0", "where the guess ends"),
            ("G B Y R Y 1,0", "\"y\" is not a known way"),
            ("G B Y R B", "where the guess ends"),
            ("GBYR - ++", "where the guess ends"),
            ("GBYR 1,2\nquelque chose", "line 2: it does not start with a guess"),
            ("GBYR 1,2 RRRR 0,0", "does not say"),
            ("no rows here", "line 1:"),
        ],
    );
    assert_refused(Preset::Bulls.board(), &[("324,1,0", "has 3"), ("1,324,1,0", "has 1")]);
    assert_refused(classic(), &[(&"RRRR=0,0\n".repeat(1001), "row 1001: a game has at most")]);
}

#[test]
fn a_lone_b_is_black_unless_a_row_uses_a() {
    let bulls = Preset::Bulls.board();
    assert_eq!(read(bulls, "0123=2B"), "0123=2,0");
    assert_eq!(read(bulls, "0123=2B\n4567=1A\n0189=1b1w"), "0123=0,2 4567=1,0 0189=1,1");
}

#[test]
fn a_guess_may_repeat_what_the_secret_may_not() {
    assert_eq!(read(Preset::Bulls.board(), "7007=0,1"), "7007=0,1");
}

#[test]
fn a_header_says_which_column_is_which() {
    let tables = [
        "# Sunday\r\n\r\nGBYR=1,2\r\n,,\r\nRRPP=0,1\r\n",
        "GBYR 1 2\rRRPP 0 1",
        "```\nGBYR 1 2\nRRPP 0 1\n```",
        "\u{feff}guess,black,white\nGBYR,1,2\nRRPP,0,1",
        "sep=;\nGuess;White;Black\nGBYR;2;1\nRRPP;1;0",
        "# guess white black\nGBYR 2 1\nR R P P 1 0",
        "GUESS=WHITE,BLACK\nGBYR=2,1\nRRPP=1 white",
        "Cows\tBulls\tGuess\tNotes\n2\t1\tGBYR\t\"hm\tor 3?\"\n1\t0\tRRPP",
        "#,Peg 1,Peg 2,Peg 3,Peg 4,A,B\n1,4,5,3,1,1,2\n2,1,1,6,6,0,1",
        "guess,,,,wrong place,right place\nG,B,Y,R,2,1\nR,R,P,P,1,0",
        "| Turn | Code | ● | ○ |\n|---|:--|--:|--:|\n| 1 | GBYR | 1 | 2 |\n| 2 | RRPP | 0 | 1 |",
        "# the first guess had white and black\nGBYR 1 2\nRRPP 0 1",
    ];
    assert_reads(classic(), &tables, "GBYR=1,2 RRPP=0,1");
    assert_eq!(read(classic(), "With Ada\nguess,result\nGBYR,1A2B"), "GBYR=1,2 skip:1 skip:2");
    assert_eq!(read(classic(), "guess,black,white"), "");
    assert_refused(
        classic(),
        &[
            ("guess,found,fixed\nGBYR,2,1", "line 1: \"guess,found,fixed\" does not say"),
            ("guess,black,white\nGBYR,,4", "line 2:"),
            ("MAUVE 1 2\nGBYR 1 2", "line 1:"),
            ("GBYX 1 ★\nGBYR 1 2", "row 1:"),
        ],
    );
}

#[test]
fn remarks_may_stand_around_a_numbered_board() {
    let first = "  1  [R] [R] [B] [B]   ○ · · ·   0 black, 1 white\n";
    let board =
        format!("     [X] [X] [X] [X]\n{first}     Hint: Try it.\n{first}Guess 2 of 10: \n");
    assert_eq!(read(classic(), &board), "RRBB=0,1 skip:1 skip:3 skip:5");
    assert_eq!(read(classic(), &format!("{first}GBYR 1 2")), "RRBB=0,1 GBYR=1,2");
    let secret = "     [R] [R] [W] [W]  red red white white";
    let legend = "[.] Empty  [R] Red  [G] Green\n[R] Red  [B] Blue  [W] White  [K] Black";
    let advice = format!("{legend}\n1. RRWWB  black 1, white 2\nType GUESS=BLACK,WHITE, or help.");
    assert_eq!(read(Preset::Super.board(), &advice), "RRWWB=1,2 skip:1 skip:2 skip:4");
    let boxed = Settings { palette: Some(Palette::BOXED.into()), ..Settings::default() };
    assert_eq!(read(boxed.board().unwrap(), &format!("{first}{secret}")), "RRBB=0,1 skip:2");
    for (more, cause) in [
        ("GBYR 2★", "\"★\""),
        ("2. GBYX 1 2", "\"X\""),
        ("  2  [G] [B] [Y] [R]   ● ○ · ·   2 black, 0 white", "does not say"),
        ("1. GBYR 1 2", "already has the number 1"),
    ] {
        assert_refused(classic(), &[(&format!("{first}{more}"), cause)]);
    }
}

/// Each sample's board, its rows as [`read`] gives them, and its text.
fn pasted() -> Vec<(Board, &'static str, &'static str)> {
    let sample = |sample: &'static str| {
        let (heading, text) = sample.split_once('\n').unwrap();
        let (board, rows) = heading.split_once(' ').unwrap();
        (Preset::named(board).map_or(lock(), Preset::board), rows, text)
    };
    include_str!("data/pasted.txt").split("=== ").skip(1).map(sample).collect()
}

#[test]
fn decoration_is_read_through() {
    let wrong = pasted().into_iter().map(|(board, rows, text)| (rows, read(board, text), text));
    let wrong = wrong.filter(|(rows, read, _)| read.split(" skip").next() != Some(rows));
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn nothing_that_may_tell_of_a_row_is_passed_over() {
    let first = "Clue 1: 548 one digit is well placed.";
    for (more, cause) in [
        ("Another is right but misplaced.", "line 2: it does not start with a guess"),
        ("The rest are wrong.", "line 2: it does not start with a guess"),
        ("Maybe 2 more.", "line 2: it does not start with a guess"),
        ("Clue 7:", "line 2: it does not start with a guess"),
        ("Clue # 2: 157 nothing is correct", "line 2: it does not start with a guess"),
        ("## Clue 2: 157 nothing is correct", "row 2: it may be a row in a heading"),
        ("Is it 157?", "row 2:"),
        (
            "Clue 2: 15 nothing is correct",
            "row 2: a code on this board has 3 pegs, but this one has 2",
        ),
        ("Clue 2: 1 5 : nothing is correct", "this one has 2"),
        ("Clue 2: 1x7 nothing is correct", "row 2: \"x\" is not one of the symbols"),
        ("Clue 2: 157 one is rigth", "row 2: \"rigth\" is not a known way"),
        ("Clue 2: 157 at least one is well placed", "\"least\" is not a known way"),
        ("Clue 2: 157 one is well placed (another is right)", "row 2:"),
        ("Clue 2: 157 1,0 (white, black)", "does not say"),
        ("Clue 2: 157 1 bull (2 cows)", "does not say"),
        ("Clue 2: 157 all are wrongly placed", "row 2: \"all are wrongly placed\" does not say"),
        ("Clue 2: 157 none is in the right place", "does not say"),
        ("Clue 2: 157 three are correct; 1 well placed, 1 misplaced", "does not say"),
        ("157 and 806: nothing is correct", "row 2:"),
        ("157\n806", "row 2: the key pegs are missing"),
        ("1 5 2 well placed", "where the guess ends"),
    ] {
        assert_refused(lock(), &[(&format!("{first}\n{more}"), cause)]);
    }
    for headings in [
        "Poging Koeien Stieren",
        "Guess Mal Placés Bien Placés",
        "Try Digits Places",
        "Picas Fijas",
        "(cows, bulls)",
    ] {
        let table = format!("Tuesday\n{headings}\n548 1 0");
        assert_refused(lock(), &[(&table, "line 2: \""), (&table, "which column is black")]);
    }
    assert_refused(
        classic(),
        &[
            ("Black means a wrong place.\nGBYR 1 2", "line 1:"),
            ("guess,black,white,score\nGBYR,,2,1", "do not line up"),
            ("They are: RRBB, BBWW", "where the guess ends"),
            ("GBYR **++", "\"*\" is not a known way"),
            (&format!("GBYR {}", "1 ".repeat(32_000)), "row 1: it is longer than 2000 bytes"),
        ],
    );
}

#[test]
fn another_languages_word_is_a_name_among_english_ones() {
    let board = Settings { colors: Some(10), ..Settings::default() }.board().unwrap();
    let english: Vec<_> = Language::english().pasted().map(|it| it.1).collect();
    for (id, word) in Language::all().flat_map(Language::pasted) {
        let is_word = word.len() > 1 && word.bytes().all(|it| it.is_ascii_alphabetic());
        if is_word && !english.contains(&word) && mastermind_rules::Color::from_name(word).is_none()
        {
            let name = word[..1].to_uppercase() + &word[1..];
            let text = format!("Played with {name}\n{name}: RGBY 1 black (said {name})");
            assert_eq!(read(board, &text), "RGBY=1,0 skip:1", "{id}: {text}");
        }
    }
}

/// A message of the page, with its numbers.
fn on_the_page(language: Language, id: &str, numbers: &[(&str, u8)], mark: &str) -> String {
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

    let source = language.files("page/first.ftl").next().unwrap().1;
    let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source.to_owned()).unwrap()).unwrap();
    let mut arguments = FluentArgs::from_iter(numbers.iter().copied());
    arguments.set("mark", mark);
    let pattern = bundle.get_message(id).unwrap().value().unwrap();
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

#[test]
fn what_each_language_prints_is_read_back() {
    let (board, mut wrong) = (classic(), Vec::new());
    for language in Language::all() {
        for (black, white) in
            [(0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (1, 1), (2, 1), (1, 3), (3, 1), (4, 0)]
        {
            let mut printed = Vec::new();
            for style in KeyStyle::ALL {
                printed.push(language.say(&style.earned(KeyPegs { black, white })));
                let both = Text::commas([
                    say!("earned-blacks", style = style.name(), count = black),
                    say!("earned-whites", style = style.name(), count = white),
                ]);
                let drawn = "● ".repeat(black.into()) + &"○ ".repeat(white.into());
                let penalty = language.say(&say!("play-penalty", penalty = 12));
                printed.push(format!("{drawn}  {}  {penalty}", language.say(&both)));
            }
            let page = |id| on_the_page(language, id, &[("black", black), ("white", white)], "");
            printed.extend([page("keys-pegs"), page("keys-bulls")]);
            printed.extend((black + white == 0).then(|| page("keys-none")));
            let rest = 4 - black - white;
            let marks = [
                ("black", black),
                ("white", white),
                ("wrong", rest - rest / 2),
                ("empty", rest / 2),
            ];
            let mark =
                |&(mark, count): &_| on_the_page(language, "keys-marks", &[("count", count)], mark);
            printed
                .push(marks.iter().filter(|it| it.1 > 0).map(mark).collect::<Vec<_>>().join(", "));
            let read = printed.into_iter().map(|it| (read(board, &format!("1. RGBY {it}")), it));
            wrong.extend(read.filter(|it| it.0 != format!("RGBY={black},{white}")));
        }
        let palette = Some("WKCNTSROYG".parse::<Palette>().unwrap().into());
        for settings in [Settings::default(), Settings { palette, ..Settings::default() }] {
            let board = Settings { allow_blanks: Some(true), ..settings }.board().unwrap();
            for id in board.ids() {
                let labels = language.say(&Text::commas([id, 1, 2, id].map(|id| board.label(id))));
                if board.parse_guess(&labels) != board.guess(&[id, 1, 2, id]) {
                    wrong.push((language.tag().to_owned(), labels));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "a pasted.ftl lacks words: {wrong:#?}");
}

/// Key pegs on four holes in each style, with the gaps where a foreign sign could stand.
fn styles(KeyPegs { black, white }: KeyPegs) -> Vec<String> {
    let drawn = |signs: [&str; 3]| {
        let counts = [black, white, 4 - black - white];
        signs.iter().zip(counts).map(|(sign, count)| sign.repeat(count.into())).collect::<String>()
    };
    let said = KeyStyle::ALL.iter().map(|style| style.earned(KeyPegs { black, white }).to_string());
    let mut styles = vec![
        format!("{black},{white}"),
        format!("{black}{white}"),
        format!("{black}A{white}B"),
        format!("+{black} -{white}"),
        format!("{white} white, {black} red"),
        format!("black {black}, white {white}"),
        format!("bulls {black}, cows {white}"),
        drawn(["⚫", "⚪", "➖"]),
        drawn(["✓ ", "▼ ", "✗ "]),
        drawn(["b", "w", "."]),
        format!("{}  {black} black, {white} white  penalty 12", drawn(["● ", "○ ", "· "])),
    ];
    styles.extend(said);
    styles
}

fn any_key_pegs() -> impl Strategy<Value = KeyPegs> {
    (0..=4u8).prop_flat_map(|black| (0..=4 - black).prop_map(move |white| KeyPegs { black, white }))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_style_is_read_back(
        key_pegs in any_key_pegs(),
        code in 0..1296u64,
        gap in select(&["=", " = ", " ", ": ", "\t", " -> "]),
    ) {
        let boxed = Settings { palette: Some(Palette::BOXED.into()), ..Settings::default() };
        for board in [boxed.board().unwrap(), digits(Preset::Classic)] {
            let guess = board.code_at(code).unwrap();
            for style in styles(key_pegs) {
                let text = format!("{}{gap}{style}", board.letters(guess));
                let row = parse_row(&board, &text).map(|row| (row.guess, row.key_pegs));
                prop_assert_eq!(row, Ok((guess, key_pegs)), "{}", text);
            }
        }
    }

    /// A slip can make another valid row, such as `●●` of `●●●`, but not if it is a foreign sign.
    #[test]
    fn a_spoiled_line_never_loses_a_row(
        (board, _, text) in select(pasted()),
        place: Index,
        lost in 0..3usize,
        slip in select(&["", "★", "é", "x", "zq ", "7", " ", ".", ":", "(", "?", "- "][..]),
    ) {
        let mut signs: Vec<_> = text.chars().collect();
        let start = place.index(signs.len());
        let lost = signs[start..].iter().take(lost).take_while(|&&sign| sign != '\n').count();
        signs.splice(start..start + lost, slip.chars());
        let spoiled: String = signs.into_iter().collect();
        if let Ok(read) = parse_rows(&board, &spoiled) {
            let rows = parse_rows(&board, text).unwrap().rows;
            prop_assert!(read.rows.len() >= rows.len(), "{}", spoiled);
            if lost == 0 && ["★", "é"].contains(&slip) {
                prop_assert_eq!(read.rows, rows, "{}", spoiled);
            }
        }
    }

    #[test]
    fn a_foreign_sign_in_key_pegs_is_refused_by_name(
        key_pegs in any_key_pegs(),
        place: Index,
        sign in select("★☆■▲△◆◇♥✦✖❌✅🟢🟡⬛?!*~^%$@<\\°¤½\u{1b}\u{202e}".chars().collect::<Vec<_>>()),
    ) {
        for style in styles(key_pegs) {
            let mut signs: Vec<_> = style.chars().collect();
            signs.insert(place.index(signs.len() + 1), sign);
            let text: String = signs.into_iter().collect();
            let refusal = parse_key_pegs(&classic(), &text).expect_err(&text).to_string();
            prop_assert!(refusal.contains(&sign.escape_debug().to_string()), "{}", refusal);
            for gap in ["=", " "] {
                let rows = format!("GBYR{gap}{text}\nRRRR=0,0");
                prop_assert!(parse_rows(&classic(), &rows).is_err(), "{}", rows);
            }
        }
    }
}
