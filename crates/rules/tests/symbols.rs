use mastermind_rules::{
    Board, Contradiction, KeyPegs, KeyStyle, Palette, Preset, Row, Secret, Settings, SettingsError,
    Symbols, SymbolsError,
};

fn with(preset: Preset, symbols: &str) -> Board {
    on(preset, symbols).board().unwrap()
}

fn on(preset: Preset, symbols: &str) -> Settings {
    Settings { preset: Some(preset), symbols: Some(symbols.into()), ..Settings::default() }
}

fn read(board: Board, text: &str) -> String {
    board.parse_guess(text).map_or_else(|error| error.to_string(), |code| board.letters(code))
}

#[test]
fn bulls_is_played_with_digits_and_zero_is_one() {
    let bulls = Preset::Bulls.board();
    assert_eq!(bulls.parse_secret("0129").unwrap().ids(), [1, 2, 3, 10]);
    for text in ["0129", "0 1 2 9", "[0, 1, 2, 9]", "０１２９", "01-29", r"\boxed{0129}"] {
        assert_eq!(read(bulls, text), "0129");
    }
    assert_eq!((bulls.letter(1), &*bulls.name(10), bulls.noun()), ('0', "9", "digit"));
    assert_eq!(read(bulls, "0120"), "0 appears twice, and this board allows no repeats");
    assert_eq!(read(bulls, "012R"), "\"R\" is not one of the symbols 0123456789");
}

#[test]
fn symbols_change_nothing_but_names() {
    let (classic, lettered) = (Preset::Classic.board(), with(Preset::Classic, "ABCDEF"));
    assert_eq!(lettered.preset(), Some(Preset::Classic));
    assert_eq!(Secret::from_seed(&lettered, "5"), Secret::from_seed(&classic, "5"));

    let bulls = Settings { preset: Some(Preset::Bulls), ..Settings::default() };
    let coloured =
        Settings { palette: Some(Palette::first(10).into()), ..bulls.clone() }.board().unwrap();
    assert_eq!((coloured.preset(), coloured.letter(1)), (Some(Preset::Bulls), 'R'));
    let fewer = Settings { colors: Some(6), ..bulls }.board().unwrap();
    assert_eq!(fewer, with(Preset::Unique, "012345"));
}

#[test]
fn a_symbol_outranks_the_usual_notation() {
    assert_eq!(read(with(Preset::Classic, "ABCDEF"), "e,e f-a"), "EEFA");
    assert_eq!(read(with(Preset::Classic, "aA"), "aAAa"), "aAAa");
    assert_eq!(read(with(Preset::Classic, "-+/["), "- + / ["), "-+/[");
    assert_eq!(read(with(Preset::Classic, "１２"), "１２２１"), "１２２１");
    assert_eq!(read(with(Preset::Classic, "♥\u{fe0f}♠\u{fe0f}"), "♥♠\u{fe0f}♠♥"), "♥♠♠♥");

    let holes = with(Preset::Blanks, "123456");
    assert_eq!(read(holes, "1 . _ empty"), "1...");
    assert_eq!(read(holes, "1230"), "\"0\" is not one of the symbols 123456");
    let dotted = on(Preset::Blanks, ".-").board();
    assert_eq!(dotted, Err(SettingsError::DotIsBlank));
}

#[test]
fn characters_that_are_drawn_as_one_are_not_split_unless_they_were_saved_so() {
    for joined in ["🇫🇷", "👍🏽", "👩\u{200d}🚀", "1\u{fe0f}\u{20e3}"] {
        let refusal = on(Preset::Classic, &format!("♥\u{fe0f}{joined}X")).board();
        assert_eq!(refusal, Err(SymbolsError::Joined.into()));
    }
    assert_eq!(on(Preset::Classic, "🇫🇷🇩🇪").stored_board().unwrap().colors(), 4);
}

#[test]
fn symbols_must_be_few_distinct_and_visible() {
    let refusal = |text: &str| text.parse::<Symbols>().unwrap_err();
    assert_eq!([refusal("A"), refusal("0123456789A")], [SymbolsError::Count, SymbolsError::Count]);
    assert_eq!(refusal("ABA"), SymbolsError::Repeated('A'));
    for unusable in [' ', '=', '\n', '\0', '\u{1b}', '\u{202e}', '\u{200b}', '\u{301}'] {
        assert_eq!(refusal(&format!("AB{unusable}")), SymbolsError::Unusable(unusable));
    }
    let too_few = on(Preset::Unique, "ABC").board();
    assert_eq!(too_few, Err(SettingsError::TooFewSymbols { pegs: 4, symbols: 3 }));
}

#[test]
fn the_coach_speaks_in_the_boards_words() {
    let bulls = Preset::Bulls.board();
    let code = |text| bulls.parse_guess(text).unwrap();
    let rows = [Row { guess: code("0123"), key_pegs: KeyPegs { black: 0, white: 2 } }];
    assert_eq!(
        Contradiction::find(&bulls, &rows, code("0456")).unwrap().to_string(),
        "If this were the code, row 1 would have earned 1 bull, but it earned 2 cows."
    );
    assert_eq!(with(Preset::Mini, "0123456789").key_style(), KeyStyle::Pegs);
    assert_eq!(KeyStyle::Marks.earned(KeyPegs::default()).to_string(), "no checks or yields");
}
