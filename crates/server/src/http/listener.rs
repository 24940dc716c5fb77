//! Connections: accepting them, bounding them, and draining them at the end.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::Request;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use mastermind_engine::decode::language_of_query;
use mastermind_service::{ErrorCode, Service};
use mastermind_words::say;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use super::errors::refusal;
use super::metrics::Metrics;
use super::network::Network;
use super::socket::Socket;
use super::throttle::Throttle;
use super::{App, gate, router};
use crate::Hosting;

/// For a request's head to arrive, and for a client to take any of its reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// For a connection past the limit to send its request and be told so.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
    router: Router,
}

impl Server {
    pub fn new(listener: TcpListener, service: Service, config: Hosting) -> io::Result<Self> {
        // Many systems start a process with room for only 1,024 sockets and files.
        if let Err(error) =
            rlimit::increase_nofile_limit(2 * u64::from(config.max_connections) + 256)
        {
            tracing::warn!(%error, "the limit on open files could not be raised");
        }
        let service = Arc::new(service);
        let app = Arc::new(App {
            on_loopback: listener.local_addr()?.ip().is_loopback(),
            network: Network::new(listener.local_addr()?),
            throttle: config.rate_limit.map(Throttle::new),
            metrics: Metrics::new(),
            files: Default::default(),
            service,
            config,
        });
        Ok(Self { listener, router: router(&app), app })
    }

    /// Serves until `stop` completes, and then lets the requests under way finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let (graceful, mut stop) = (GracefulShutdown::new(), pin!(stop));
        let mut housekeeping = tokio::time::interval(Duration::from_secs(60));
        loop {
            tokio::select! {
                () = &mut stop => break,
                _ = housekeeping.tick() => self.app.throttle.iter().for_each(Throttle::forget_idle_clients),
                accepted = self.listener.accept() => match accepted {
                    Ok((stream, peer)) => self.spawn(stream, peer.ip(), graceful.watcher()),
                    Err(error) => {
                        // Usually the process is out of files, which takes a moment to pass.
                        tracing::error!(%error, "a connection could not be accepted");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                },
            }
        }
        drop(self.listener);
        self.app.service.release_waiters();
        tracing::info!(connections = self.app.metrics.connections.get(), "stopping");
        if tokio::time::timeout(DRAIN_TIMEOUT, graceful.shutdown()).await.is_err() {
            tracing::warn!("some requests did not finish in time");
        }
    }

    fn spawn(&self, stream: TcpStream, peer: IpAddr, watcher: Watcher) {
        let (app, router) = (self.app.clone(), self.router.clone());
        if app.metrics.connections.get() >= app.config.max_connections.into() {
            tokio::spawn(tokio::time::timeout(REFUSAL_TIMEOUT, turn_away(stream)));
            return;
        }
        let counted = Counted::new(app.clone());
        let socket = Socket::new(stream);
        let mut stream = TimeoutWriter::new(socket.clone());
        let service = service_fn(move |request: Request<_>| {
            let (app, router, socket) = (counted.app(), router.clone(), socket.clone());
            async move {
                tokio::select! {
                    biased;
                    reply = gate::handle(&app, router, peer, request.map(Body::new)) => Ok(reply),
                    gone = socket.hung_up() => Err(gone),
                }
            }
        });
        stream.set_timeout(Some(CLIENT_TIMEOUT));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(CLIENT_TIMEOUT)
            .max_buf_size(gate::MAX_HEAD_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(Box::pin(stream)), service);
        tokio::spawn(watcher.watch(connection));
    }
}

/// Counts one open connection for as long as it lives, even through a panic.
struct Counted(Arc<App>);

impl Counted {
    fn new(app: Arc<App>) -> Self {
        app.metrics.connections.inc();
        Self(app)
    }

    fn app(&self) -> Arc<App> {
        self.0.clone()
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.metrics.connections.dec();
    }
}

async fn turn_away(stream: TcpStream) -> hyper::Result<()> {
    let busy = ErrorCode::Busy.because(say!("server-too-many-connections")).retry_after(1);
    let service = service_fn(|request: Request<_>| {
        let language = language_of_query(request.uri().query().unwrap_or_default());
        std::future::ready(Ok::<_, Infallible>(refusal(busy.clone(), language)))
    });
    http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service).await
}
