use data_encoding::HEXLOWER;

use crate::{Error, Result};

/// Bytes from the operating system.
pub(crate) fn bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}

/// 256 random bits as text.
pub(crate) fn key() -> Result<String> {
    Ok(HEXLOWER.encode(&bytes::<32>()?))
}
