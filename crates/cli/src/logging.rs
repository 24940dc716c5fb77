use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Logs to standard error: lines for a person at a terminal, else one JSON object per line.
pub(crate) fn start(level: LevelFilter) {
    // Libraries stay silent at every level: they would log queries and requests, secrets and all.
    let ours = Targets::new().with_target("mastermind", level);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let lines = if io::stderr().is_terminal() {
        lines.boxed()
    } else {
        lines.json().flatten_event(true).boxed()
    };
    tracing_subscriber::registry().with(lines).with(ours).init();
}
