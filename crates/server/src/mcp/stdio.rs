//! MCP on standard input and output.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use mastermind_service::{Caller, Service};
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, ClientRequest, GetExtensions, ServerJsonRpcMessage,
};
use rmcp::service::ServerInitializeError;
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use serde_json::{Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot, watch};

use super::jsonrpc::{self, Incoming};
use super::{Mcp, Results};
use crate::operations;

const MAX_LINE_BYTES: u64 = 4 << 20;

/// A client may write this many lines before it reads a reply.
const LINES_AHEAD: usize = 10_000;

/// A call that may wait for others' moves keeps its turn this long, in which it ends if it need not.
const GRACE: Duration = Duration::from_millis(200);

/// Speaks MCP on standard input and output until the input ends.
pub fn serve_stdio(
    service: Service,
    caller: Caller,
    results: Results,
) -> Pin<Box<dyn Future<Output = io::Result<()>> + Send>> {
    // An `async fn` is compiled in its caller's crate, which would build all of the SDK again.
    Box::pin(serve(service, caller, results))
}

async fn serve(service: Service, caller: Caller, results: Results) -> io::Result<()> {
    let (sender, lines) = mpsc::channel(LINES_AHEAD);
    std::thread::spawn(move || read_lines(&sender));
    let transport = InOrder {
        lines,
        messages: VecDeque::new(),
        batches: Vec::new(),
        turn: Arc::default(),
        waiters: watch::Sender::new(()),
        is_broken: false,
    };
    match Mcp::new(Arc::new(service), caller, results).serve(transport).await {
        Ok(running) => running.waiting().await.map(drop).map_err(io::Error::other),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        // Unwrapped, so that the caller can tell a closed pipe.
        Err(ServerInitializeError::TransportError { error, .. }) => {
            Err(error.error.downcast().map_or_else(io::Error::other, |error| *error))
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

fn read_lines(lines: &mpsc::Sender<Result<Incoming, Value>>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let read = match input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64 {
            0 => return Ok(()),
            MAX_LINE_BYTES if !line.ends_with(b"\n") => {
                input.skip_until(b'\n')?;
                Err(jsonrpc::invalid(&Value::Null, "a line must be shorter than 4 MiB"))
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => Incoming::read(&line),
        };
        lines.blocking_send(read).map_err(io::Error::other)?;
    }
}

/// Hands over one request at a time, and the end of the input only after the last. Only a call
/// that waits lets others pass.
///
/// The SDK alone runs requests side by side and abandons them five seconds after the input ends,
/// so a piped script's calls could overtake each other, overfill the solver's queue or be lost.
struct InOrder {
    lines: mpsc::Receiver<Result<Incoming, Value>>,
    /// What is left of the last line.
    messages: VecDeque<ClientJsonRpcMessage>,
    batches: Vec<OpenBatch>,
    /// Held by the request that is being handled.
    turn: Arc<Mutex<()>>,
    /// Has a receiver for each request that may give up its turn before it ends.
    waiters: watch::Sender<()>,
    /// Nobody reads the output any more.
    is_broken: bool,
}

#[derive(Default)]
struct OpenBatch {
    /// The ids of the requests that have no reply yet.
    waiting: Vec<Value>,
    replies: Vec<Value>,
}

impl InOrder {
    /// It blocks, which keeps lines whole when the SDK drops a future. Nothing else has to run.
    fn write(&mut self, reply: &Value) -> io::Result<()> {
        let written = io::stdout().write_all(format!("{reply}\n").as_bytes());
        written.inspect_err(|_| self.is_broken = true)
    }

    fn take_in(&mut self, line: Result<Incoming, Value>) -> io::Result<()> {
        let (messages, is_batch) = match line {
            Ok(Incoming::One(message)) => (vec![message], false),
            Ok(Incoming::Batch(messages)) => (messages, true),
            Err(refusal) => return self.write(&refusal),
        };
        let mut batch = OpenBatch::default();
        for message in messages {
            match serde_json::from_value(message.clone()) {
                Ok(read) => {
                    if let ClientJsonRpcMessage::Request(request) = &read {
                        batch.waiting.push(json!(request.id));
                    }
                    self.messages.push_back(read);
                }
                Err(_) if jsonrpc::is_notification(&message) => {}
                Err(_) => batch.replies.push(jsonrpc::invalid(&message, "it is no MCP message")),
            }
        }
        if is_batch {
            return self.settle(batch);
        }
        batch.replies.iter().try_for_each(|refusal| self.write(refusal))
    }

    fn settle(&mut self, batch: OpenBatch) -> io::Result<()> {
        if !batch.waiting.is_empty() {
            self.batches.push(batch);
        } else if !batch.replies.is_empty() {
            self.write(&batch.replies.into())?;
        }
        Ok(())
    }

    /// The request `id` has ended: with a reply, or without one if it was cancelled.
    fn end(&mut self, id: &Value, reply: Option<Value>) -> io::Result<()> {
        let found = self.batches.iter().enumerate().find_map(|(index, batch)| {
            Some((index, batch.waiting.iter().position(|waiting| waiting == id)?))
        });
        let Some((index, place)) = found else {
            return reply.iter().try_for_each(|reply| self.write(reply));
        };
        let mut batch = self.batches.remove(index);
        batch.waiting.remove(place);
        batch.replies.extend(reply);
        self.settle(batch)
    }

    /// A request's extensions are dropped when its handler ends, even by a panic.
    fn give_turn(&self, request: &mut ClientRequest, turn: OwnedMutexGuard<()>) {
        let may_wait = matches!(request, ClientRequest::CallToolRequest(call)
            if operations::find(&call.params.name).is_some_and(|tool| tool.about.waits));
        if may_wait {
            let (running, ended) = oneshot::channel::<()>();
            request.extensions_mut().insert(Arc::new((running, self.waiters.subscribe())));
            tokio::spawn(async move {
                let _ = tokio::time::timeout(GRACE, ended).await;
                drop(turn);
            });
        } else {
            request.extensions_mut().insert(Arc::new(turn));
        }
    }
}

impl Transport<RoleServer> for InOrder {
    type Error = io::Error;

    fn send(
        &mut self,
        reply: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let reply = json!(reply);
        std::future::ready(self.end(&reply["id"].clone(), Some(reply)))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let turn = self.turn.clone().lock_owned().await;
        while self.messages.is_empty() && !self.is_broken {
            let Some(line) = self.lines.recv().await else {
                self.waiters.closed().await;
                return None;
            };
            self.take_in(line).ok()?;
        }
        let mut message = self.messages.pop_front()?;
        if let ClientJsonRpcMessage::Request(call) = &mut message {
            self.give_turn(&mut call.request, turn);
        } else if let ClientJsonRpcMessage::Notification(notice) = &message
            && let ClientNotification::CancelledNotification(cancelled) = &notice.notification
        {
            self.end(&json!(cancelled.params.request_id), None).ok()?;
        }
        Some(message)
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
