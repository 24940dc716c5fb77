//! What happens to every request before it is routed, and to every reply after.

use std::net::IpAddr;
use std::time::Instant;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::header::{self, AUTHORIZATION};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use mastermind_engine::decode::language_of_query;
use mastermind_service::{Caller, ErrorCode, Result};
use mastermind_words::{Language, say};
use tower::ServiceExt;

use super::errors::refusal;
use super::metrics::Label;
use super::origins::{self, Sender};
use super::{App, body, cookie, passes, throttle};
use crate::mcp::endpoints;

pub(super) const MAX_HEAD_BYTES: usize = 32 << 10;

/// What the gate learnt about a request.
#[derive(Clone)]
pub(super) struct Visit {
    /// With the token that it presents, which has not been checked yet.
    pub(super) caller: Caller,
    /// Only for a request from the server's own page, whose reply may change the cookie.
    jar: Option<cookie::Jar>,
    pub(super) used_cookie: bool,
    /// The account for which the request is meant, if it says: a name, or none for a guest.
    meant_for: Option<String>,
    /// That of the query, until a route has read the body.
    pub(super) language: Language,
}

/// A request's whole body, or why there is none. The routes that take one report that.
#[derive(Clone)]
pub(super) struct Received(pub(super) Result<Bytes>);

impl Visit {
    /// Another tab can change the cookie under a page that still shows the earlier player.
    pub(super) fn check_player(&self, caller: Caller) -> Result<Caller> {
        match &self.meant_for {
            Some(name) if name != caller.account_name().unwrap_or_default() => {
                Err(ErrorCode::Unauthorized.because(say!("account-changed")))
            }
            _ => Ok(caller),
        }
    }

    pub(super) fn set_cookie(&self, app: &App, response: &mut Response, token: Option<&str>) {
        if let Some(jar) = &self.jar {
            // A public host may have other applications, which should not be sent the token.
            let prefix = app.config.public_url.as_ref().map(|_| app.config.prefix());
            let path = prefix.filter(|prefix| !prefix.is_empty()).unwrap_or("/");
            jar.set(response, token, path);
        }
    }
}

pub(super) async fn handle(app: &App, router: Router, peer: IpAddr, request: Request) -> Response {
    let started = Instant::now();
    let client = throttle::client_address(peer, request.headers(), app.config.trust_proxy);
    // Even a refused request is read to its end, or its connection could not be used again.
    let (mut head, body) = request.into_parts();
    let body = body::read(body).await;
    let is_read = body.is_ok();
    head.extensions.insert(Received(body));
    let language = language_of_query(head.uri.query().unwrap_or_default());
    let request = Request::from_parts(head, Body::empty());
    let mut response = admit(app, router, client, request, language)
        .await
        .unwrap_or_else(|error| refusal(error, language));

    let headers = response.headers_mut();
    if !is_read {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let Label(operation) = response.extensions().get().copied().unwrap_or(Label("other"));
    let (status, elapsed) = (response.status().as_u16(), started.elapsed());
    tracing::debug!(operation, status, micros = elapsed.as_micros() as u64, %client, "request");
    if app.config.metrics {
        app.metrics.count(operation, status, elapsed);
    }
    response
}

async fn admit(
    app: &App,
    router: Router,
    client: IpAddr,
    mut request: Request,
    language: Language,
) -> Result<Response> {
    if head_bytes(&request) > MAX_HEAD_BYTES {
        let close = [(header::CONNECTION, "close")];
        return Ok((StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, close).into_response());
    }
    let host = origins::host(app, &request)?;
    let source = origins::source(app, request.headers(), &host)?;
    let site = app.config.public_site().unwrap_or_else(|| {
        let scheme = request.headers().get("x-forwarded-proto").filter(|_| app.config.trust_proxy);
        let scheme = if scheme.is_some_and(|scheme| scheme == "https") { "https" } else { "http" };
        format!("{scheme}://{host}{}", app.config.prefix())
    });
    let mut guest = Caller::remote(client, site);
    let linked_host = app.config.public_url.as_ref().map_or(host.host(), |url| &url.host);
    if origins::names_own_machine(linked_host) {
        let shared = app.network.address().map(|it| format!("http://{it}{}", app.config.prefix()));
        guest = guest.on_loopback(shared);
    }
    if throttle::is_anonymous(&app.config, &request) {
        guest = guest.behind_proxy();
    }
    let visit = visit(app, guest, request.headers(), &source, language);
    request.extensions_mut().insert(visit);

    let refuse = |error| refusal(error, language);
    let mut response = if request.method() != Method::OPTIONS {
        route(app, router, client, request).await.unwrap_or_else(refuse)
    } else if request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD) {
        (StatusCode::NO_CONTENT, origins::preflight(request.headers())).into_response()
    } else if request.uri() == "*" {
        StatusCode::NO_CONTENT.into_response()
    } else {
        route(app, router, client, request).await.map_or_else(refuse, offered_methods)
    };
    if let Sender::Allowed(origin) = source {
        origins::share(response.headers_mut(), origin);
    }
    Ok(response)
}

/// The HTTP library's own limit holds only for a head that arrives in pieces.
fn head_bytes(request: &Request) -> usize {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let line = request.method().as_str().len() + target + "  HTTP/1.1\r\n\r\n".len();
    let fields = request.headers().iter();
    line + fields
        .map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len())
        .sum::<usize>()
}

/// No route takes `OPTIONS`, but each one's refusal lists the methods that it does take.
fn offered_methods(refusal: Response) -> Response {
    match refusal.headers().get(header::ALLOW).and_then(|methods| methods.to_str().ok()) {
        Some(methods) => (StatusCode::NO_CONTENT, [(header::ALLOW, format!("{methods},OPTIONS"))])
            .into_response(),
        None => refusal,
    }
}

fn visit(
    app: &App,
    guest: Caller,
    headers: &HeaderMap,
    source: &Sender,
    language: Language,
) -> Visit {
    // Basic is left to a proxy in front. Anything else is meant for us, and must not pass as a guest.
    let authorization = headers.get(AUTHORIZATION).map(|value| value.to_str().unwrap_or_default());
    let bearer = authorization.and_then(|value| match value.split_once(' ') {
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("basic") => None,
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Some(token.trim()),
        _ => Some(value),
    });
    let owns_cookie = *source == Sender::Own && !origins::is_explorer(app, headers);
    let jar = owns_cookie.then(|| cookie::Jar::read(headers, guest.site()));
    let cookie = jar.as_ref().and_then(|jar| jar.token.as_deref()).filter(|_| bearer.is_none());
    let caller = match bearer.or(cookie) {
        Some(token) => guest.presenting(token),
        None => guest,
    };
    let meant_for = headers.get("mastermind-player").and_then(|fields| {
        let account = form_urlencoded::parse(fields.as_bytes()).find(|(key, _)| key == "account");
        account.map(|(_, name)| name.into_owned())
    });
    Visit { caller, used_cookie: cookie.is_some(), jar, meant_for, language }
}

async fn route(
    app: &App,
    router: Router,
    client: IpAddr,
    mut request: Request,
) -> Result<Response> {
    let (uri, prefix) = (request.uri(), app.config.prefix());
    let query = || uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    // The page's links are relative, so its own URL must end in a slash.
    if !prefix.is_empty() && uri.path() == prefix {
        return Ok(Redirect::temporary(&format!("{prefix}/{}", query())).into_response());
    }
    let bare = uri.path().strip_prefix(prefix).filter(|rest| rest.starts_with('/'));
    let path = match bare.unwrap_or(uri.path()).trim_end_matches('/') {
        "" => "/",
        path => path,
    };
    // The page's files are exempt: a whole class may share one address.
    if let Some(throttle) = &app.throttle
        && (path.starts_with("/api") || endpoints::serves(path))
    {
        let body = request.extensions().get().and_then(|Received(body)| body.as_deref().ok());
        let body = body.unwrap_or_default();
        let seat = passes::seat(&app.service, path, &request, body);
        (0..endpoints::requests(path, body)).try_for_each(|_| throttle.admit(client, seat))?;
    }
    if path != uri.path() {
        let plain = Uri::try_from(format!("{path}{}", query()));
        *request.uri_mut() =
            plain.map_err(|_| ErrorCode::BadUrl.because("the URL is malformed"))?;
    }
    let Ok(response) = router.oneshot(request).await;
    Ok(response)
}
