use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use crate::StoreError;

/// Where a database is.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
    /// Nowhere: the games last as long as the process.
    Memory,
}

impl TryFrom<OsString> for Location {
    type Error = StoreError;

    fn try_from(text: OsString) -> Result<Self, StoreError> {
        // One letter would be a Windows drive.
        let is_scheme = |name: &str| {
            name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '+')
        };
        match text.to_str().and_then(|url| Some((url, url.split_once(":/")?))) {
            Some((url, ("postgres" | "postgresql", rest))) if rest.starts_with('/') => {
                Ok(Self::Postgres(url.to_owned()))
            }
            // It is not repeated, since it may hold a password.
            Some((_, (scheme, _))) if is_scheme(scheme) => Err(StoreError::unavailable(
                "a database is a file's path, or a URL that starts with postgres://",
            )),
            _ => Ok(Self::Sqlite(text.into())),
        }
    }
}

/// Leaves out a URL's user and options, where a password may be.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Memory => f.write_str("memory"),
            Self::Postgres(url) => {
                let Ok(config) = crate::engine::postgres_url::without_tls(url).parse() else {
                    return f.write_str("postgres://…");
                };
                let config: tokio_postgres::Config = config;
                let host = match config.get_hosts().first() {
                    Some(tokio_postgres::config::Host::Tcp(host)) => host,
                    _ => "",
                };
                write!(f, "postgres://{host}/{}", config.get_dbname().unwrap_or_default())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
