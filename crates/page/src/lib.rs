//! The web page's files, for a host that serves them.

mod catalogue;
mod html;
mod script;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use mastermind_words::Language;
use sha2::{Digest, Sha256};

/// Everything in `web/`. A debug build reads the folder afresh, so that edits show.
#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

#[derive(Clone)]
pub struct File {
    pub data: Cow<'static, [u8]>,
    pub media_type: String,
    pub sha256: [u8; 32],
}

impl File {
    /// Each is made once, and so kept for good.
    fn made(media_type: &str, text: String) -> Self {
        let sha256 = Sha256::digest(&text).into();
        Self {
            data: Cow::Borrowed(text.into_bytes().leak()),
            media_type: media_type.to_owned(),
            sha256,
        }
    }
}

/// What a language has under `words/`, and how each is made.
type Make = fn(Language) -> File;
const WORDS: [(&str, Make); 3] = [
    ("first.json", |it| File::made("application/json", catalogue::first(it))),
    ("rest.json", |it| File::made("application/json", catalogue::rest(it))),
    ("engine.ftl", |it| File::made("text/plain", catalogue::engine(it))),
];

type Words = BTreeMap<String, (Language, Make, OnceLock<File>)>;

fn words() -> &'static Words {
    static ALL: OnceLock<Words> = OnceLock::new();
    let of = |language: Language| {
        let path = |name| format!("words/{}/{name}", language.tag());
        WORDS.map(|(name, make)| (path(name), (language, make, OnceLock::new())))
    };
    ALL.get_or_init(|| Language::all().flat_map(of).collect())
}

/// Changes with any file, and with any message.
pub fn fingerprint() -> [u8; 32] {
    let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for file in Web::iter().filter_map(|path| Web::get(&path)) {
        hash.update(file.metadata.sha256_hash());
    }
    Language::all().flat_map(|it| it.files("")).for_each(|(_, source)| hash.update(source));
    hash.finalize().into()
}

pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Web::iter().chain(words().keys().map(Cow::from))
}

pub fn file(path: &str) -> Option<File> {
    if let Some((language, make, made)) = words().get(path) {
        return Some(made.get_or_init(|| make(*language)).clone());
    }
    let rust_embed::EmbeddedFile { data, metadata } = Web::get(path)?;
    let (media_type, sha256) = (metadata.mimetype(), metadata.sha256_hash());
    let finish = match path.rsplit_once('.') {
        Some((_, "html")) => html::with_languages,
        Some((_, "js")) => script::without_comments,
        _ => return Some(File { data, media_type: media_type.to_owned(), sha256 }),
    };
    /// By the hash of the source.
    static FINISHED: Mutex<BTreeMap<[u8; 32], File>> = Mutex::new(BTreeMap::new());
    let mut finished = FINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    let make = || File::made(media_type, finish(&String::from_utf8_lossy(&data)));
    Some(finished.entry(sha256).or_insert_with(make).clone())
}
