//! The HTTP server. A request passes `listener`, then `gate`, then one of the routes.

mod api;
mod assets;
mod body;
mod cookie;
mod errors;
mod explorer;
mod file;
mod folder;
mod gate;
mod listener;
mod mcp;
mod metrics;
mod network;
mod origins;
mod passes;
mod port;
mod qr_code;
mod socket;
mod throttle;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
pub use listener::Server;
use mastermind_service::Service;
pub use network::reachable;
pub use port::{listen, listen_on_free_port};

use crate::Hosting;

/// What every request shares.
struct App {
    service: Arc<Service>,
    config: Hosting,
    on_loopback: bool,
    network: network::Network,
    throttle: Option<throttle::Throttle>,
    metrics: metrics::Metrics,
    files: file::Cache,
}

fn router(app: &Arc<App>) -> Router {
    let files = Router::new()
        .route("/docs", get(explorer::page))
        .route("/docs/{file}", get(explorer::file))
        .route("/qr-code.svg", get(qr_code::serve))
        .fallback(assets::serve);
    let mut router = api::routes().merge(mcp::routes(&app.service)).merge(files);
    if app.config.metrics {
        router = router.route("/metrics", get(metrics::serve));
    }
    router.method_not_allowed_fallback(errors::wrong_method).with_state(app.clone())
}
