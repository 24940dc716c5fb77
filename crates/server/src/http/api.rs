//! The operations as HTTP routes.

use std::sync::Arc;

use axum::extract::rejection::RawPathParamsRejection;
use axum::extract::{RawPathParams, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use axum::{Extension, Router};
use mastermind_engine::decode;
use mastermind_service::{Caller, Error, ErrorCode, Result};

use super::App;
use super::errors::{json, refusal};
use super::gate::{Received, Visit};
use super::metrics::Label;
use super::passes::room_key;
use crate::operations::{self, Arguments, OPERATIONS, Operation, TokenUse, Voice};

type PathParams = Result<RawPathParams, RawPathParamsRejection>;

pub(super) fn routes() -> Router<Arc<App>> {
    let mut router = Router::new();
    for operation in OPERATIONS.iter() {
        for (method, path) in &operation.about.routes {
            let handler = move |State(app): State<Arc<App>>,
                                Extension(visit),
                                params,
                                Extension(body),
                                request: Request| async move {
                let arguments = arguments(operation, params, request, body);
                let mut response = serve(&app, operation, visit, arguments).await;
                response.extensions_mut().insert(Label(operation.about.name));
                response
            };
            let method =
                MethodFilter::try_from(method.clone()).expect("the table has plain methods");
            router = router.route(path, on(method, handler));
        }
    }
    router
}

/// Checks the caller's token. A refusal clears the cookie if that is where the token was.
pub(super) async fn authenticate(app: &App, visit: &Visit) -> Result<Caller, Box<Response>> {
    app.service.authenticate(visit.caller.clone()).await.map_err(|error| {
        let is_stale_cookie = visit.used_cookie && error.code == ErrorCode::Unauthorized;
        if let Error { cause: Some(cause), .. } = &error {
            tracing::error!(cause, "a token could not be checked");
        }
        let mut response = refusal(error, visit.language);
        if is_stale_cookie {
            visit.set_cookie(app, &mut response, None);
        }
        Box::new(response)
    })
}

async fn serve(
    app: &App,
    operation: &Operation,
    mut visit: Visit,
    arguments: Result<Arguments>,
) -> Response {
    let arguments = arguments.and_then(|mut arguments| {
        visit.language = decode::language(&mut arguments)?;
        Ok(arguments)
    });
    let credentials = operation.about.credentials;
    let caller = match credentials {
        TokenUse::LogsIn | TokenUse::LogsOut => visit.caller.clone(),
        _ => match authenticate(app, &visit).await {
            Ok(caller) => match visit.check_player(caller) {
                Ok(caller) => caller,
                Err(error) => return refusal(error, visit.language),
            },
            Err(refused) => return *refused,
        },
    };
    let caller = caller.speaking(visit.language);
    let call = async { operation.call(&app.service, caller, arguments?, Voice::Json).await };
    let reply = match call.await {
        Ok(reply) => reply,
        Err(error) => return refusal(error, visit.language),
    };
    if let Some(media_type) = operation.about.media_type {
        return ([(CONTENT_TYPE, media_type)], reply.text).into_response();
    }
    let login = (credentials == TokenUse::LogsIn).then(|| reply.value());
    let mut response = json(operation.about.status, reply.json);
    match credentials {
        TokenUse::LogsIn => {
            visit.set_cookie(app, &mut response, login.unwrap_or_default()["token"].as_str())
        }
        TokenUse::LogsOut | TokenUse::EndsAccount => visit.set_cookie(app, &mut response, None),
        TokenUse::Optional | TokenUse::Required => {}
    }
    response
}

fn arguments(
    operation: &Operation,
    params: PathParams,
    request: Request,
    Received(body): Received,
) -> Result<Arguments> {
    let body = body?;
    let params = params.map_err(|_| ErrorCode::BadUrl.because("the path is not valid UTF-8"))?;
    let mut arguments = operations::arguments(request.uri().query().unwrap_or_default(), &body)?;
    arguments.extend(params.iter().map(|(name, value)| (name.to_owned(), value.into())));
    if let Some(key) = room_key(request.headers())
        && operation.input["properties"].get("key").is_some()
    {
        arguments.entry("key").or_insert_with(|| key.into());
    }
    Ok(arguments)
}
