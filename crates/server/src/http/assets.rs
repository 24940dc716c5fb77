//! The web page's files, which are part of the binary.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::ALLOW;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::{IntoResponse, Response};
use data_encoding::{BASE64, HEXLOWER};
use serde_json::json;

use super::App;
use super::errors::{no_route, wrong_method};
use super::file::CachedFile;
use crate::{AllowedOrigin, Hosting};

const INDEX: &str = "index.html";
const PREVIEW: &str = "preview.jpg";
const SERVICE_WORKER: &str = "sw.js";

pub(super) async fn serve(
    State(app): State<Arc<App>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let path = match uri.path() {
        "/" => INDEX,
        path => path.trim_start_matches('/'),
    };
    let Some(mut source) = mastermind_page::file(path) else { return no_route() };
    if method != Method::GET && method != Method::HEAD {
        return ([(ALLOW, "GET,HEAD")], wrong_method(method).await).into_response();
    }
    // By content, not by path: a debug build reads the folder afresh, so that edits show.
    let mut key = HEXLOWER.encode(&source.sha256);
    if path == SERVICE_WORKER {
        let Some(release) = release(&app.config) else { return no_route() };
        source.data = [release.as_bytes(), &source.data].concat().into();
        key += &release;
    }
    // Link previews ignore a picture whose address is relative.
    if let Some(site) = app.config.public_site().filter(|_| path == INDEX) {
        let html = String::from_utf8_lossy(&source.data);
        source.data = html.replace(PREVIEW, &format!("{site}/{PREVIEW}")).into_bytes().into();
    }
    let make =
        || Some(CachedFile::new(&source.media_type, &policy(path, &app.config), source.data));
    app.files.serve(&key, &headers, make)
}

fn policy(path: &str, config: &Hosting) -> String {
    let more = match path {
        // It has no document. Safari before 16 compiles WebAssembly only under this wider name.
        "js/device/worker.js" => "script-src 'self' 'unsafe-eval'; ",
        "sheet.html" => "style-src 'unsafe-inline'; ",
        _ => "",
    };
    let origins: Vec<_> = config.embedding_origins.iter().map(AllowedOrigin::as_str).collect();
    let may_be_framed = path == INDEX && !origins.is_empty();
    let ancestors = if may_be_framed { origins.join(" ") } else { "'none'".to_owned() };
    format!(
        "default-src 'self'; {more}img-src 'self' data:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors {ancestors}"
    )
}

/// What the service worker is to store. Without the engine the page needs its server, and has none.
fn release(config: &Hosting) -> Option<String> {
    let integrity = |path: &str| {
        let hash = mastermind_page::file(path)?.sha256;
        Some((path.to_owned(), format!("sha256-{}", BASE64.encode(&hash))))
    };
    let mut files: BTreeMap<_, _> =
        mastermind_page::paths().filter_map(|path| integrity(&path)).collect();
    files.get("engine.wasm")?;
    // The index is stored with its policy, so a new policy is a new version.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let version = format!("{:x}", hasher.hash_one((&files, policy(INDEX, config))));
    files.retain(|path, _| path != INDEX && path != SERVICE_WORKER);
    Some(format!(
        "const RELEASE = {};\n",
        json!({ "version": version, "files": files, "mark": "" })
    ))
}
