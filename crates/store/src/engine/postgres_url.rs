//! A `postgres://` URL, with libpq's TLS options that the driver does not know.

use percent_encoding::percent_decode_str;
use rustls_tokio_postgres::{
    MakeRustlsConnect, config_from_ca_cert, config_no_verify, config_webpki_roots,
};
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;

use crate::{Result, StoreError};

fn split(url: &str) -> (&str, impl Iterator<Item = &str>) {
    let (address, options) = url.split_once('?').unwrap_or((url, ""));
    (address, options.split('&'))
}

fn option(url: &str, name: &str) -> Option<String> {
    let value = split(url).1.find_map(|option| option.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}

pub(crate) fn without_tls(url: &str) -> String {
    let (address, options) = split(url);
    let is_ours =
        |option: &str| option.starts_with("sslmode=") || option.starts_with("sslrootcert=");
    format!("{address}?{}", options.filter(|option| !is_ours(option)).collect::<Vec<_>>().join("&"))
}

pub(super) fn parse(url: &str) -> Result<(Config, MakeRustlsConnect)> {
    let mut config: Config = without_tls(url).parse()?;
    let (mode, verify) = match option(url, "sslmode").as_deref() {
        Some("disable") => (SslMode::Disable, false),
        None | Some("allow" | "prefer") => (SslMode::Prefer, false),
        Some("require") => (SslMode::Require, false),
        Some("verify-ca" | "verify-full") => (SslMode::Require, true),
        Some(other) => return Err(StoreError::Unavailable(format!("unknown sslmode {other:?}"))),
    };
    config.ssl_mode(mode);
    if config.get_password().is_none()
        && let Ok(password) = std::env::var("PGPASSWORD")
    {
        config.password(password);
    }
    let tls = match option(url, "sslrootcert") {
        Some(path) => config_from_ca_cert(&path)
            .map_err(|error| StoreError::Unavailable(format!("{path}: {error}")))?,
        None if verify => config_webpki_roots(),
        None => config_no_verify(),
    };
    Ok((config, MakeRustlsConnect::new(tls)))
}
