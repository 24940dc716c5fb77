//! The `--lang` flag, and the locale.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use mastermind_words::Language;

static SPOKEN: OnceLock<Language> = OnceLock::new();

#[derive(clap::Args)]
pub(crate) struct LanguageFlag {
    /// The language of games and puzzles, such as es [default: the locale's at a terminal, or en]
    #[arg(long, global = true, value_name = "TAG", value_parser = named)]
    lang: Option<Language>,
}

impl LanguageFlag {
    /// What a program reads must not change with the locale of whoever runs it.
    pub(crate) fn choose(self, is_json: bool) {
        let is_for_person = io::stdout().is_terminal() && !is_json;
        let of_locale = || {
            let wanted = locales(|name| std::env::var(name).ok(), sys_locale::get_locales());
            wanted.iter().find_map(|locale| Language::named(locale))
        };
        let chosen = self.lang.or_else(|| is_for_person.then(of_locale)?);
        SPOKEN.get_or_init(|| chosen.unwrap_or_default());
    }
}

/// English, until another is [chosen](LanguageFlag::choose).
pub(crate) fn spoken() -> Language {
    SPOKEN.get().copied().unwrap_or_default()
}

fn named(tag: &str) -> Result<Language, String> {
    let tags = || Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
    Language::named(tag).ok_or_else(|| format!("the languages are {}", tags()))
}

/// The locales that the person reads, best first, as gettext ranks them. `sys_locale` alone would
/// look past `LC_ALL=C`, and on macOS and Windows at no variable.
fn locales(
    variable: impl Fn(&str) -> Option<String>,
    of_system: impl Iterator<Item = String>,
) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let preferred = set("LANGUAGE").unwrap_or_default();
    let preferred = preferred.split_terminator(':').map(str::to_owned);
    match locale {
        Some(locale) if matches!(&*locale, "C" | "POSIX") => Vec::new(),
        Some(locale) => preferred.chain([locale]).collect(),
        None => preferred.chain(of_system).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variables_rank_as_in_gettext() {
        for (set, expected) in [
            ("", "system"),
            ("LANG=es_MX.UTF-8", "es_MX.UTF-8"),
            ("LANG=es LC_MESSAGES=fr", "fr"),
            ("LANG=es LC_MESSAGES=fr LC_ALL=ja", "ja"),
            ("LANG=es LC_ALL=", "es"),
            ("LANG=es LANGUAGE=ca:fr", "ca fr es"),
            ("LANGUAGE=de", "de system"),
            ("LANG=es LANGUAGE=de LC_ALL=C", ""),
        ] {
            let variable = |name: &str| {
                let mut pairs = set.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(it, _)| *it == name).map(|(_, value)| value.to_owned())
            };
            let found = locales(variable, ["system".to_owned()].into_iter());
            assert_eq!(found.join(" "), expected, "{set}");
        }
    }
}
