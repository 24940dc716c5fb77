//! No query or body makes the decoder panic. The input is a query, a line break and a body.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: &[u8]| {
    let (query, body) = input.split_at(input.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    mastermind_server::check_request(&String::from_utf8_lossy(query), body);
});
