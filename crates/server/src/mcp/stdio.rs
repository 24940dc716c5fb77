//! MCP on standard input and output.

use std::io;
use std::sync::Arc;

use mastermind_service::{Caller, Service};
use rmcp::model::{ClientJsonRpcMessage, GetExtensions, ServerJsonRpcMessage};
use rmcp::service::ServerInitializeError;
use rmcp::transport::Transport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{RoleServer, ServiceExt};
use tokio::io::AsyncReadExt;
use tokio::sync::{Mutex, watch};

use super::Mcp;

/// Speaks MCP on standard input and output until the input ends.
pub async fn serve_stdio(service: Service, caller: Caller) -> io::Result<()> {
    let (input, output) = rmcp::transport::stdio();
    // The SDK drops a last line that has no line break.
    let lines = AsyncRwTransport::new_server(input.chain(&b"\n"[..]), output);
    let transport = InOrder { lines, turn: Arc::default(), writes: watch::Sender::new(()) };
    match (Mcp { service: Arc::new(service), caller }).serve(transport).await {
        Ok(running) => running.waiting().await.map(drop).map_err(io::Error::other),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        // Unwrapped, so that the caller can tell a closed pipe.
        Err(ServerInitializeError::TransportError { error, .. }) => {
            Err(error.error.downcast().map_or_else(io::Error::other, |error| *error))
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Hands over one request at a time, and the end of the input only after the last reply.
///
/// The SDK alone runs requests side by side and abandons them five seconds after the input ends,
/// so a piped script's calls could overtake each other, overfill the solver's queue or be lost.
struct InOrder<T> {
    lines: T,
    /// Held by the request that is being handled.
    turn: Arc<Mutex<()>>,
    /// Has a receiver for each reply that is not written yet.
    writes: watch::Sender<()>,
}

impl<T: Transport<RoleServer>> Transport<RoleServer> for InOrder<T> {
    type Error = T::Error;

    fn send(
        &mut self,
        reply: ServerJsonRpcMessage,
    ) -> impl Future<Output = Result<(), T::Error>> + Send + 'static {
        let (write, unwritten) = (self.lines.send(reply), self.writes.subscribe());
        async move {
            let outcome = write.await;
            drop(unwritten);
            outcome
        }
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let turn = self.turn.clone().lock_owned().await;
        let mut message = self.lines.receive().await;
        match &mut message {
            // The extensions are dropped when the handler ends, even by a panic.
            Some(ClientJsonRpcMessage::Request(call)) => {
                call.request.extensions_mut().insert(Arc::new(turn));
            }
            Some(_) => {}
            None => self.writes.closed().await,
        }
        message
    }

    async fn close(&mut self) -> Result<(), T::Error> {
        self.lines.close().await
    }
}
