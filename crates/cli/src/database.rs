//! The `--database` flag.

use std::ffi::OsString;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use mastermind_service::{Location, Options, Service};

#[derive(Clone, Default, clap::Args)]
pub(crate) struct Database {
    /// A SQLite file or a postgres:// URL [default: mastermind.db in your data directory]
    #[arg(long, env = "MASTERMIND_DATABASE", hide_env_values = true, value_name = "PATH|URL")]
    database: Option<OsString>,
}

impl Database {
    pub(crate) fn location(&self) -> Result<Location> {
        if let Some(given) = self.database.clone().filter(|given| !given.is_empty()) {
            return Ok(given.into());
        }
        let folders =
            etcetera::choose_base_strategy().context("no data directory; give --database")?;
        Ok(Location::Sqlite(folders.data_dir().join("mastermind").join("mastermind.db")))
    }

    pub(crate) async fn open(&self, options: Options) -> Result<Service> {
        let location = self.location()?;
        let service = Service::open(&location, options).await;
        service.with_context(|| format!("cannot open the database {location}"))
    }
}
