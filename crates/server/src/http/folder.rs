//! The page's scripts, styles, words and engine are in a folder named after their version.
//!
//! So a browser keeps them without asking again, and never mixes two versions.

use std::sync::{Mutex, PoisonError};

use data_encoding::HEXLOWER;

/// With its slash.
pub(super) struct Folder(pub(super) String);

impl Folder {
    /// A debug build reads the files afresh, so there a page that is opened may start a new one.
    pub(super) fn current(is_opening: bool) -> Self {
        static NAME: Mutex<String> = Mutex::new(String::new());
        let mut name = NAME.lock().unwrap_or_else(PoisonError::into_inner);
        if name.is_empty() || (is_opening && cfg!(debug_assertions)) {
            *name = format!("v-{}/", HEXLOWER.encode(&mastermind_page::fingerprint()[..6]));
        }
        Self(name.clone())
    }

    pub(super) fn holds(path: &str) -> bool {
        ["js/", "css/", "words/", "engine.wasm"].iter().any(|start| path.starts_with(start))
    }

    /// Where a file of the page is served.
    pub(super) fn address(&self, path: &str) -> String {
        if Self::holds(path) { [&self.0, path].concat() } else { path.to_owned() }
    }

    /// The file that is served there.
    pub(super) fn path<'a>(&self, address: &'a str) -> Option<&'a str> {
        let path = address.strip_prefix(&self.0).unwrap_or(address);
        (self.address(path) == address).then_some(path)
    }

    pub(super) fn linked(&self, html: &str) -> String {
        let link = |html: String, start| {
            html.replace(&format!("\"{start}"), &format!("\"{}", self.address(start)))
        };
        ["js/", "css/"].into_iter().fold(html.to_owned(), link)
    }
}
