//! The web page's files, which are part of the binary.

use std::borrow::Cow;

use axum::Extension;
use axum::http::header::{self, ALLOW, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use data_encoding::HEXLOWER;

use super::errors::{no_route, wrong_method};
use super::gate::Label;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Web;

pub(super) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let Some(file) = Web::get(path) else { return no_route() };
    if method != Method::GET && method != Method::HEAD {
        return ([(ALLOW, "GET,HEAD")], wrong_method(method).await).into_response();
    }
    let version = HEXLOWER.encode(&file.metadata.sha256_hash()[..12]);
    revalidated(&headers, &version, file.metadata.mimetype(), POLICY, file.data)
}

/// A file that a browser keeps, but checks on each use, so that an upgrade shows at once.
pub(super) fn revalidated(
    request: &HeaderMap,
    version: &str,
    mime_type: &str,
    policy: &str,
    content: Cow<'static, [u8]>,
) -> Response {
    let tag = format!("\"{version}\"");
    let known = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let charset = if mime_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    let headers = [
        // Weak, since compression changes the bytes.
        (header::ETAG, format!("W/{tag}")),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::CONTENT_TYPE, format!("{mime_type}{charset}")),
        (header::CONTENT_SECURITY_POLICY, policy.to_owned()),
        (header::REFERRER_POLICY, "same-origin".to_owned()),
    ];
    let label = Extension(Label("file"));
    if known.is_some_and(|tags| tags.contains(&tag)) {
        (StatusCode::NOT_MODIFIED, label, headers).into_response()
    } else {
        (label, headers, content).into_response()
    }
}
