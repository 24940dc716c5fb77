//! The web page's files, for a host that serves them.

mod catalogue;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use mastermind_words::Language;
use sha2::{Digest, Sha256};

const INDEX: &str = "index.html";
const NO_LANGUAGES: &str = r#"name="languages" content="""#;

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
    fn made(media_type: &str, text: String) -> Self {
        let sha256 = Sha256::digest(&text).into();
        Self { data: text.into_bytes().into(), media_type: media_type.to_owned(), sha256 }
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

pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Web::iter().chain(words().keys().map(Cow::from))
}

pub fn file(path: &str) -> Option<File> {
    if let Some((language, make, made)) = words().get(path) {
        return Some(made.get_or_init(|| make(*language)).clone());
    }
    let rust_embed::EmbeddedFile { data, metadata } = Web::get(path)?;
    if path == INDEX {
        let tags: Vec<_> = Language::all().map(Language::tag).collect();
        let listed = format!(r#"name="languages" content="{}""#, tags.join(" "));
        let html = String::from_utf8_lossy(&data).replace(NO_LANGUAGES, &listed);
        return Some(File::made(metadata.mimetype(), html));
    }
    Some(File { data, media_type: metadata.mimetype().to_owned(), sha256: metadata.sha256_hash() })
}
