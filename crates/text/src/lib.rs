//! Bytes as text, for every file, pipe and request that is read.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// The bytes as UTF-8, without a byte-order mark. With one they may be UTF-16, as Windows
/// PowerShell and Excel save it. Other bytes pass unchanged, so `read_to_string` refuses them.
pub fn decoded<R: Read>(bytes: R) -> Decoded<R> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// The same for bytes that are all at hand. UTF-8 is spared the decoder's buffers.
pub fn whole(bytes: &[u8]) -> io::Result<Cow<'_, str>> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.strip_prefix('\u{feff}').unwrap_or(text).into()),
        Err(_) => io::read_to_string(decoded(bytes)).map(Cow::Owned),
    }
}
