//! The login cookie.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;

const NAME: &str = "mastermind_token";
/// 400 days, the longest that browsers keep a cookie.
const LIFETIME_S: u32 = 400 * 24 * 60 * 60;

pub(super) fn token(headers: &HeaderMap) -> Option<&str> {
    // Read as bytes: another site's cookie on this host may not be ASCII.
    let pairs =
        headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&b| b == b';'));
    let mut pairs = pairs.filter_map(|pair| std::str::from_utf8(pair).ok()?.trim().split_once('='));
    pairs.find(|(name, value)| *name == NAME && !value.is_empty()).map(|(_, value)| value)
}

/// Sets the cookie to `token`, or clears it.
pub(super) fn set(response: &mut Response, token: Option<&str>, path: &str, secure: bool) {
    let cookie = format!(
        "{NAME}={}; Path={path}; Max-Age={}; HttpOnly; SameSite=Lax{}",
        token.unwrap_or_default(),
        token.map_or(0, |_| LIFETIME_S),
        if secure { "; Secure" } else { "" },
    );
    if let Ok(cookie) = HeaderValue::try_from(cookie) {
        response.headers_mut().insert(SET_COOKIE, cookie);
    }
}
