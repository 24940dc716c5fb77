//! The `--database` flag.

use std::ffi::OsString;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use mastermind_service::{Location, Options, Service};
use mastermind_words::say;

use crate::failure::{self, reason};
use crate::terminal::note;
use crate::usage;

#[derive(Clone, Default, clap::Args)]
pub(crate) struct Database {
    /// A SQLite file or a postgres:// URL [default: mastermind.db in your data directory]
    #[arg(long, env = "MASTERMIND_DATABASE", hide_env_values = true, value_name = "PATH|URL")]
    #[arg(global = true, value_hint = clap::ValueHint::FilePath)]
    database: Option<OsString>,
}

impl Database {
    pub(crate) fn is_default(&self) -> bool {
        self.database.as_ref().is_none_or(|given| given.is_empty())
    }

    pub(crate) fn location(&self) -> Result<Location> {
        if let Some(given) = self.database.clone().filter(|_| !self.is_default()) {
            return Location::try_from(given).map_err(|error| usage::wrong(error.to_string()));
        }
        let folders =
            etcetera::choose_base_strategy().context("no data directory; give --database")?;
        Ok(Location::Sqlite(folders.data_dir().join("mastermind").join("mastermind.db")))
    }

    pub(crate) async fn open(&self, options: Options) -> Result<Service> {
        let location = self.location()?;
        let service = Service::open(&location, options).await;
        service.map_err(|error| {
            let location = location.to_string();
            failure::because(say!("console-cannot-open", location, reason = reason(error)))
        })
    }

    /// For commands that expect games to be there, where a new file may be a mistyped path.
    pub(crate) async fn open_to_read(&self) -> Result<Service> {
        let location = self.location()?;
        let is_new = matches!(&location, Location::Sqlite(path) if !path.exists());
        let service = self.open(Options::default()).await?;
        if is_new {
            note(say!("console-new-database", location = location.to_string()));
        }
        Ok(service)
    }
}
