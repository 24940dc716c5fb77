use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use mastermind_service::views::ErrorBody;
use mastermind_service::{Error, ErrorCode};
use mastermind_words::Language;

pub(super) fn json(status: StatusCode, body: Vec<u8>) -> Response {
    (status, [(CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}

pub(super) fn refusal(error: Error, language: Language) -> Response {
    let body = language.speak(|| serde_json::to_vec(&ErrorBody::of(&error))).unwrap_or_default();
    let status = StatusCode::from_u16(error.code.status()).expect("it has three digits");
    let mut response = json(status, body);
    if let Some(seconds) = error.retry_after_s {
        response.headers_mut().insert(RETRY_AFTER, seconds.into());
    }
    if error.code == ErrorCode::Unauthorized {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

pub(super) fn no_route() -> Response {
    refusal(
        ErrorCode::NotFound.because("there is nothing at this path; GET /api lists the routes"),
        Language::english(),
    )
}

/// The router adds `Allow`.
pub(super) async fn wrong_method(method: Method) -> Response {
    refusal(
        ErrorCode::MethodNotAllowed.because(format!("this path does not take {method}; see Allow")),
        Language::english(),
    )
}
