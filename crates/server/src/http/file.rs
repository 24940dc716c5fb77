//! A file of the page or the API explorer, which is hashed and compressed once.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use axum::Extension;
use axum::body::Bytes;
use axum::http::header::{self, ACCEPT_ENCODING, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

use super::errors::no_route;
use super::metrics::Label;

pub(super) struct CachedFile {
    tag: String,
    content_type: String,
    policy: String,
    cache_control: &'static str,
    content: Bytes,
    /// None if it would not be smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

/// The files that have been asked for, by a key that must not vary for one file.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<String, Arc<CachedFile>>>);

impl Cache {
    pub(super) fn serve(
        &self,
        key: &str,
        request: &HeaderMap,
        make: impl FnOnce() -> Option<CachedFile>,
    ) -> Response {
        let files = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = files().get(key).cloned();
        let file = kept.or_else(|| {
            let made = Arc::new(make()?);
            Some(files().entry(key.to_owned()).or_insert(made).clone())
        });
        file.map_or_else(no_route, |file| file.respond(request))
    }
}

impl CachedFile {
    pub(super) fn new(mime_type: &str, policy: &str, content: Cow<'static, [u8]>) -> Self {
        let mut version = DefaultHasher::new();
        (policy, &content).hash(&mut version);
        let charset = if mime_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Self {
            tag: format!("\"{:x}\"", version.finish()),
            content_type: format!("{mime_type}{charset}"),
            policy: policy.to_owned(),
            // A browser keeps the file but checks it on each use, so that an upgrade shows at once.
            cache_control: "no-cache",
            content: Bytes::from_owner(content),
            gzipped: OnceLock::new(),
        }
    }

    /// For a file whose address changes with its content.
    pub(super) fn lasting(self) -> Self {
        Self { cache_control: "max-age=31536000, immutable", ..self }
    }

    fn respond(&self, request: &HeaderMap) -> Response {
        let label = Extension(Label("file"));
        let headers = [
            // Weak, since compression changes the bytes.
            (header::ETAG, &*format!("W/{}", self.tag)),
            (header::CACHE_CONTROL, self.cache_control),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_TYPE, &self.content_type),
            (header::CONTENT_SECURITY_POLICY, &self.policy),
            (header::REFERRER_POLICY, "same-origin"),
        ];
        let is_this = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == self.tag;
        if items(request, IF_NONE_MATCH).any(is_this) {
            (StatusCode::NOT_MODIFIED, label, headers).into_response()
        } else if accepts_gzip(request)
            && let Some(gzipped) = self.gzipped.get_or_init(|| gzip(&self.content))
        {
            (label, headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
        } else {
            (label, headers, self.content.clone()).into_response()
        }
    }
}

/// The items of a header that is a list, on however many lines.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

fn gzip(content: &[u8]) -> Option<Bytes> {
    let mut gzipped = Vec::new();
    GzEncoder::new(content, Compression::default()).read_to_end(&mut gzipped).ok()?;
    (gzipped.len() < content.len()).then(|| gzipped.into())
}
