//! MCP's Streamable HTTP transport, behind the same gate and limits as the API.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT, ALLOW, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method};
use axum::response::{IntoResponse, Response};
use mastermind_service::{Caller, Service};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use super::errors::{refusal, wrong_method};
use super::gate::{Label, Received, Visit};
use super::{App, api};
use crate::mcp::Mcp;

pub(super) type Transport = StreamableHttpService<Mcp, NeverSessionManager>;

/// Stateless, so that any server behind a balancer can answer any request.
pub(super) fn transport(service: Arc<Service>) -> Transport {
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        // The gate has checked the host and the origin.
        .disable_allowed_hosts();
    let mcp = Mcp { service, caller: Caller::default() };
    Transport::new(move || Ok(mcp.clone()), Arc::default(), config)
}

pub(super) async fn serve(
    State(app): State<Arc<App>>,
    Extension(visit): Extension<Visit>,
    Extension(Received(body)): Extension<Received>,
    mut head: Parts,
) -> Response {
    if head.method != Method::POST {
        return ([(ALLOW, "POST")], wrong_method(head.method).await).into_response();
    }
    let body = match body {
        Ok(body) => body,
        Err(error) => return refusal(error),
    };
    match api::authenticate(&app, &visit).await {
        Ok(caller) => head.extensions.insert(caller),
        Err(refused) => return *refused,
    };
    // The SDK refuses `Accept: */*` and curl's content type, although it can answer both.
    head.headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    let response = app.mcp.handle(Request::from_parts(head, Body::from(body))).await;
    (Extension(Label("mcp")), response).into_response()
}
