use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use mastermind_service::{ErrorCode, Result};
use mastermind_words::say;

const MAX_BYTES: usize = 64 << 10;
const TIMEOUT: Duration = Duration::from_secs(10);

/// A request's whole body, if it is small and prompt enough.
pub(super) async fn read(body: Body) -> Result<Bytes> {
    let too_large = || ErrorCode::BadBody.because(say!("server-body-too-large"));
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(TIMEOUT, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err(ErrorCode::InvalidJson.because("the body broke off before its end")),
        Err(_) => Err(ErrorCode::Timeout.because(say!("server-body-too-slow"))),
    }
}
