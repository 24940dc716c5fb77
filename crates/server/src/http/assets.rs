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
use super::folder::Folder;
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
    let address = match uri.path() {
        "/" => INDEX,
        path => path.trim_start_matches('/'),
    };
    let is_html = address.ends_with(".html");
    let folder = Folder::current(is_html);
    let Some(path) = folder.path(address) else { return no_route() };
    let Some(mut source) = mastermind_page::file(path) else { return no_route() };
    if method != Method::GET && method != Method::HEAD {
        return ([(ALLOW, "GET,HEAD")], wrong_method(method).await).into_response();
    }
    // By content, not by path: a debug build reads the folder afresh, so that edits show.
    let mut key = HEXLOWER.encode(&source.sha256);
    if !Folder::holds(path) {
        key += &folder.0;
    }
    app.files.serve(&key, &headers, || {
        if path == SERVICE_WORKER {
            source.data = [release(&folder, &app.config)?.as_bytes(), &source.data].concat().into();
        } else if is_html {
            let mut html = folder.linked(&String::from_utf8_lossy(&source.data));
            // Link previews ignore a picture whose address is relative.
            if let Some(site) = app.config.public_site() {
                html = html.replace(PREVIEW, &format!("{site}/{PREVIEW}"));
            }
            source.data = html.into_bytes().into();
        }
        let file = CachedFile::new(&source.media_type, &policy(path, &app.config), source.data);
        Some(if Folder::holds(path) { file.lasting() } else { file })
    })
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
fn release(folder: &Folder, config: &Hosting) -> Option<String> {
    mastermind_page::file("engine.wasm")?;
    let stored = |path: &str| {
        let hash = BASE64.encode(&mastermind_page::file(path)?.sha256);
        // HTML is changed as it is sent.
        let integrity =
            if path.ends_with(".html") { String::new() } else { format!("sha256-{hash}") };
        Some((folder.address(path), integrity))
    };
    let paths = mastermind_page::paths().filter(|path| path != INDEX && path != SERVICE_WORKER);
    let files: BTreeMap<_, _> = paths.filter_map(|path| stored(&path)).collect();
    // The index is stored with its policy, so a new policy is a new version.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let version = format!("{:x}", hasher.hash_one((&files, policy(INDEX, config))));
    Some(format!(
        "const RELEASE = {};\n",
        json!({ "version": version, "files": files, "mark": folder.0 })
    ))
}
