//! A room's link as a picture. It is one of the page's files, and so no client's rate is charged.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use mastermind_service::{ErrorCode, Result};
use qrcode::QrCode;
use qrcode::render::svg;

use super::App;
use super::errors::refusal;
use super::gate::Visit;

const LONGEST_LINK: usize = 300;

/// The query is the room's code. Black on white whatever the theme, since cameras expect that.
pub(super) async fn serve(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    uri: Uri,
) -> Response {
    let draw = || -> Result<String> {
        let link = app.service.room_link(&visit.caller, uri.query().unwrap_or_default())?;
        // A request's host is the client's to choose, and a long one would take long to draw.
        let code = (link.len() <= LONGEST_LINK).then(|| QrCode::new(link).ok()).flatten();
        let code = code.ok_or_else(|| ErrorCode::BadUrl.because("the link is too long to draw"))?;
        Ok(code.render::<svg::Color>().build())
    };
    draw().map_or_else(
        |error| refusal(error, visit.language),
        |picture| ([(CONTENT_TYPE, "image/svg+xml")], picture).into_response(),
    )
}
