//! Clients' addresses, which are stored only as keyed digests.

use std::net::IpAddr;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::engine::{Columns, Connection, params};
use crate::{Policy, Result, Snapshot, StoreError, values};

const NAME: &str = "address key";

/// One database's own, so a digest means nothing elsewhere. It is in no export.
pub struct AddressKey(String);

impl AddressKey {
    /// A client without an address is a process on this machine.
    pub fn digest(&self, address: Option<IpAddr>) -> String {
        let address = address.map_or("local".to_owned(), |address| address.to_string());
        HEXLOWER.encode(&Sha256::digest(format!("{} {address}", self.0))[..10])
    }
}

/// A step to format 3.
pub(crate) fn draw_key(connection: &mut dyn Connection, _: Policy) -> Result<()> {
    let mut key = [0; 16];
    getrandom::fill(&mut key).map_err(StoreError::unavailable)?;
    connection.execute(values::SET_VALUE, params![NAME, HEXLOWER.encode(&key)])
}

impl Snapshot<'_> {
    pub fn address_key(&mut self) -> Result<AddressKey> {
        let key = self.first(values::GET_VALUE, params![NAME], Columns::text)?;
        key.map(AddressKey).ok_or_else(|| StoreError::unreadable(NAME))
    }
}
