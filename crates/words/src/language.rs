use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use crate::wording::Wording;
use crate::{Text, files};

const ENGLISH: &str = "en";

/// One of the folders of `languages/`. The default is English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

struct Catalogue {
    tag: &'static str,
    wording: OnceLock<Wording>,
}

/// English first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut tags = vec![ENGLISH];
    for (tag, _) in files::all().iter().filter_map(|(path, _)| path.split_once('/')) {
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags.into_iter().map(|tag| Catalogue { tag, wording: OnceLock::new() }).collect()
});

thread_local! {
    /// Serde passes no context to the code that it calls.
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// The language in which every message is first written.
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    /// Every one, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// The one for a tag or a locale, such as `es`, `es-MX` or `de_AT.UTF-8`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().split(['.', '@']).next()?.replace('_', "-");
        let mut shorter = std::iter::successors(Some(&*name), |it| Some(it.rsplit_once('-')?.0));
        shorter.find_map(|tag| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)))
    }

    /// The name of its folder, such as `es`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// Whether it is written from right to left.
    pub fn is_rtl(self) -> bool {
        self.wording().is_rtl
    }

    /// Words a text. A message that the catalogue lacks comes in English.
    pub fn say(self, text: &Text) -> String {
        let (words, faults) = self.wording().word(text);
        debug_assert!(self != Self::english() || faults.is_empty(), "{faults:?} in {text:?}");
        words
    }

    /// Words a text from this catalogue alone, or tells what is missing or wrong there.
    pub fn try_say(self, text: &Text) -> Result<String, Vec<String>> {
        let (words, faults) = self.wording().word(text);
        if faults.is_empty() { Ok(words) } else { Err(faults) }
    }

    /// Runs `work`, in which every [`Text`] serializes in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _earlier = Restore(SPOKEN.replace(Some(self)));
        work()
    }

    /// Its files whose path in its folder starts so, such as `page/`: each path and its source.
    pub fn files(self, start: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
        files::all().iter().filter_map(move |&(path, source)| {
            let path = path.strip_prefix(self.tag())?.strip_prefix('/')?;
            path.starts_with(start).then_some((path, source))
        })
    }

    /// Whether its catalogue is at hand. For WebAssembly only English is built in.
    pub fn is_loaded(self) -> bool {
        self.0.wording.get().is_some() || self.files("language.ftl").next().is_some()
    }

    /// Supplies a catalogue that is not [at hand](Self::is_loaded).
    pub fn load(self, source: &str) {
        self.0.wording.get_or_init(|| self.read(source.to_owned()));
    }

    pub(crate) fn spoken() -> Self {
        SPOKEN.get().unwrap_or_default()
    }

    fn wording(self) -> &'static Wording {
        self.0.wording.get_or_init(|| {
            let ours = self.files("").filter(|(path, _)| !path.starts_with("page/"));
            self.read(ours.flat_map(|(_, source)| [source, "\n"]).collect())
        })
    }

    fn read(self, source: String) -> Wording {
        Wording::new(self.tag(), source, || Self::english().wording())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
