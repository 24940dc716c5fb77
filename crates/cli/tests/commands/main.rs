//! The real binary, driven through pipes.

mod backup;
mod chat_server;
mod endpoint;
mod eval;
#[cfg(debug_assertions)]
mod languages;
mod play;
mod program;
mod reasoning;
mod rows;
mod solve;
mod support;
mod tables;
mod transfer;
mod turns;
