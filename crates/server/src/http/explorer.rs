//! `/docs`: Swagger UI on our own document, with nothing from another host.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use utoipa_swagger_ui::Config;

use super::App;
use super::assets::revalidated;
use super::errors::no_route;

/// Swagger UI sets inline styles.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; \
    object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

fn respond(request: &HeaderMap, mime_type: &str, content: Cow<'static, [u8]>) -> Response {
    let mut version = DefaultHasher::new();
    content.hash(&mut version);
    revalidated(request, &format!("{:x}", version.finish()), mime_type, POLICY, content)
}

pub(super) async fn page(State(app): State<Arc<App>>, request: HeaderMap) -> Response {
    let html = format!(include_str!("explorer.html"), prefix = app.config.prefix());
    respond(&request, "text/html", html.into_bytes().into())
}

pub(super) async fn file(State(app): State<Arc<App>>, uri: Uri, request: HeaderMap) -> Response {
    let config = Config::new([format!("{}/api/openapi.json", app.config.prefix())])
        .use_base_layout()
        .validator_url("none")
        .try_it_out_enabled(true)
        .display_operation_id(true);
    match utoipa_swagger_ui::serve(uri.path().trim_start_matches("/docs/"), Arc::new(config)) {
        Ok(Some(file)) => respond(&request, &file.content_type, file.bytes),
        _ => no_route(),
    }
}
