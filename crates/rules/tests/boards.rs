use std::collections::HashSet;

use mastermind_rules::{Board, Choice, Palette, Preset, Secret, Settings, SettingsError};

fn on(preset: Preset) -> Settings {
    Settings { preset: Some(preset), ..Settings::default() }
}

#[test]
fn presets_have_their_sizes() {
    let sizes: Vec<_> = Preset::ALL.iter().map(|preset| preset.board().code_space()).collect();
    assert_eq!(sizes, [1296, 216, 360, 2401, 32_768, 262_144, 46_656, 46_656, 5040]);
    for &preset in Preset::ALL {
        let hard = Settings { hard: Some(true), ..on(preset) }.board().unwrap();
        assert_eq!((preset.board().preset(), hard.preset()), (Some(preset), Some(preset)));
        assert!(!hard.allow_blank_guesses());
    }
}

/// One that the catalogue lacks would silently take the default's.
#[test]
fn each_preset_has_a_label_of_its_own() {
    let labels: HashSet<_> = Preset::ALL.iter().map(|it| it.label().to_string()).collect();
    assert_eq!(labels.len(), Preset::ALL.len(), "{labels:?}");
}

#[test]
fn a_board_reports_the_preset_it_equals() {
    let preset = |settings: Settings| settings.board().unwrap().preset();
    let grown = Settings { pegs: Some(4), max_guesses: Some(10), ..on(Preset::Mini) };
    assert_eq!(preset(grown.clone()), Some(Preset::Classic));
    assert_eq!(
        preset(Settings { palette: Some(Palette::BOXED.into()), ..grown.clone() }),
        Some(Preset::Classic)
    );
    assert_eq!(preset(Settings { max_guesses: Some(30), ..grown.clone() }), None);
    assert_eq!(preset(Settings { colors: Some(7), ..grown.clone() }), None);
    let no_limit = Settings { penalty_limit: Some(0), ..on(Preset::Deluxe) };
    assert_eq!(preset(no_limit), Some(Preset::CodeBreaker));
}

#[test]
fn limits_override_each_other() {
    let limits = |settings: Settings| {
        settings.board().map(|board: Board| (board.max_guesses(), board.penalty_limit()))
    };
    let (deluxe, mini) = (on(Preset::Deluxe), on(Preset::Mini));
    assert_eq!(limits(Settings { max_guesses: Some(7), ..deluxe.clone() }), Ok((Some(7), None)));
    assert_eq!(limits(Settings { unlimited: Some(false), ..deluxe.clone() }), Ok((Some(10), None)));
    assert_eq!(limits(Settings { unlimited: Some(false), ..mini.clone() }), Ok((Some(8), None)));
    assert_eq!(limits(Settings { unlimited: Some(true), ..mini.clone() }), Ok((None, None)));
    assert_eq!(
        limits(Settings { unlimited: Some(true), max_guesses: Some(7), ..mini.clone() }),
        Err(SettingsError::LimitedAndUnlimited)
    );
    assert_eq!(
        limits(Settings { penalty_limit: Some(9), ..mini.clone() }),
        Err(SettingsError::PenaltyWithGuessLimit)
    );
}

#[test]
fn impossible_settings_are_refused() {
    let refusal = |settings: Settings| settings.board().unwrap_err().to_string();
    let unique = on(Preset::Unique);
    assert_eq!(refusal(Settings { pegs: Some(9), ..unique.clone() }), "pegs must be from 2 to 8");
    assert_eq!(
        refusal(Settings { colors: Some(11), ..unique.clone() }),
        "colors must be from 2 to 10"
    );
    assert_eq!(
        refusal(Settings { pegs: Some(7), ..unique.clone() }),
        "7 pegs without repeats need at least 7 symbols, but there are 6"
    );
    assert_eq!(
        refusal(Settings {
            colors: Some(5),
            palette: Some(Palette::BOXED.into()),
            ..unique.clone()
        }),
        "the board has 5 colours, but the palette lists 6"
    );
}

#[test]
fn entropy_reaches_every_code_equally_often() {
    let unique_blanks = Settings { allow_blanks: Some(true), ..on(Preset::Unique) };
    for settings in [on(Preset::Classic), on(Preset::Unique), on(Preset::Blanks), unique_blanks] {
        let board = settings.board().unwrap();
        let codes: Vec<_> = board.codes().collect();
        assert_eq!(codes.len() as u64, board.code_space());
        assert!(codes.windows(2).all(|pair| pair[0] < pair[1]));
        assert!(codes.iter().all(|code| board.code(code.ids()).is_ok()));
        for entropy in 0..3 * codes.len() {
            let secret = Secret::from_entropy(&board, (entropy as u128).to_be_bytes());
            assert_eq!(secret.reveal(), codes[entropy % codes.len()]);
        }
    }
}

/// People share seeds, so these values may never change.
#[test]
fn seeded_secrets_are_fixed_for_good() {
    let recoloured = Settings {
        palette: Some(Palette::BOXED.into()),
        max_guesses: Some(3),
        ..on(Preset::Classic)
    };
    for (settings, seed, secret) in [
        (on(Preset::Classic), "5", "1414"),
        (recoloured, "5", "1414"),
        (on(Preset::Classic), "Zoë", "4461"),
        (on(Preset::Unique), "5", "5134"),
        (on(Preset::Blanks), "5", "5100"),
        (on(Preset::Grand), "christmas", "345167"),
    ] {
        let drawn = Secret::from_seed(&settings.board().unwrap(), seed);
        assert_eq!(format!("{:?}", drawn.reveal()), secret);
        assert_eq!(format!("{drawn:?}"), "Secret(..)");
    }
}
