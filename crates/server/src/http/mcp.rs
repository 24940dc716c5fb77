//! MCP's Streamable HTTP transport, behind the same gate and limits as the API.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT, ALLOW, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Extension, Router};
use mastermind_service::{Caller, Error, Result, Service};
use mastermind_words::Language;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::Value;

use super::errors::{json, refusal, wrong_method};
use super::gate::{Received, Visit};
use super::metrics::Label;
use super::{App, api};
use crate::mcp::endpoints::ENDPOINTS;
use crate::mcp::jsonrpc::{self, Incoming};
use crate::mcp::{Mcp, Results};

type Transport = StreamableHttpService<Mcp, NeverSessionManager>;

pub(super) fn routes(service: &Arc<Service>) -> Router<Arc<App>> {
    let endpoint = |results| any(serve).layer(Extension(transport(service.clone(), results)));
    ENDPOINTS
        .into_iter()
        .fold(Router::new(), |all, (path, results)| all.route(path, endpoint(results)))
}

/// Stateless, so that any server behind a balancer can answer any request.
fn transport(service: Arc<Service>, results: Results) -> Arc<Transport> {
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        // The gate has checked the host and the origin.
        .disable_allowed_hosts();
    let mcp = Mcp::new(service, Caller::default(), results);
    Arc::new(Transport::new(move || Ok(mcp.clone()), Arc::default(), config))
}

async fn serve(
    State(app): State<Arc<App>>,
    Extension(transport): Extension<Arc<Transport>>,
    Extension(visit): Extension<Visit>,
    Extension(Received(body)): Extension<Received>,
    mut head: Parts,
) -> Response {
    if head.method != Method::POST {
        return ([(ALLOW, "POST")], wrong_method(head.method).await).into_response();
    }
    let body = match body {
        Ok(body) => body,
        Err(error) => return refusal(error, Language::english()),
    };
    match api::authenticate(&app, &visit).await {
        Ok(caller) => head.extensions.insert(caller),
        Err(refused) => return *refused,
    };
    // The SDK refuses `Accept: */*` and curl's content type, although it can answer both.
    head.headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    head.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    let response = match Incoming::read(&body) {
        Ok(Incoming::One(message)) => pass_on(&transport, head, &message).await,
        Ok(Incoming::Batch(messages)) => batch(&transport, &head, &messages)
            .await
            .unwrap_or_else(|error| refusal(error, Language::english())),
        Err(reply) => json(StatusCode::BAD_REQUEST, reply.to_string().into()),
    };
    (Extension(Label("mcp")), response).into_response()
}

async fn pass_on(transport: &Transport, head: Parts, message: &Value) -> Response {
    transport
        .handle(Request::from_parts(head, Body::from(message.to_string())))
        .await
        .into_response()
}

/// One after another, so that a batch may hold the moves of one game.
async fn batch(transport: &Transport, head: &Parts, messages: &[Value]) -> Result<Response> {
    let mut replies = Vec::new();
    for message in messages {
        let reply = pass_on(transport, head.clone(), message).await.into_body();
        let reply = to_bytes(reply, usize::MAX).await.map_err(Error::internal)?;
        if !reply.is_empty() && !jsonrpc::is_notification(message) {
            let read =
                serde_json::from_slice(&reply).ok().filter(|it: &Value| it.get("id").is_some());
            replies.push(read.unwrap_or_else(|| jsonrpc::invalid(message, "it cannot be served")));
        }
    }
    Ok(match replies[..] {
        [] => StatusCode::ACCEPTED.into_response(),
        _ => json(StatusCode::OK, Value::from(replies).to_string().into()),
    })
}
