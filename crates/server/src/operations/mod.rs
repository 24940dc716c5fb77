//! The table of operations, and what derives from it whatever the transport.

mod catalog;
mod csv;
mod openapi;
mod operation;
mod schema;
mod table;
mod text;

pub(crate) use catalog::{PROMPTS, RESOURCES, tools};
pub(crate) use mastermind_engine::decode::Arguments;
use mastermind_service::{ErrorCode, Result};
pub(crate) use operation::{Operation, Reply, TokenUse, Voice};
pub(crate) use table::{OPERATIONS, find};

/// The arguments in a query and a body.
pub(crate) fn arguments(query: &str, body: &[u8]) -> Result<Arguments> {
    let body = mastermind_text::whole(body);
    let body = body.map_err(|_| ErrorCode::InvalidJson.because("the body is not UTF-8"))?;
    mastermind_engine::decode::arguments(query, &body)
}

/// Decodes a request for every operation without running any, and counts those that accept it.
/// This is the fuzzer's way in.
#[doc(hidden)]
pub fn check_request(query: &str, body: &[u8]) -> usize {
    let Ok(arguments) = arguments(query, body) else { return 0 };
    OPERATIONS.iter().filter(|operation| operation.accepts(arguments.clone())).count()
}
