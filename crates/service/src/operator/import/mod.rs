//! Reading an export in two passes, so that a bad line changes nothing and play goes on.
//!
//! The first pass checks every line and keeps a copy. It holds no lock, so the input may take as
//! long as it likes. The second stores the copy in pieces, between which others get to write.

mod lines;
mod present;
mod rooms;
mod stored;

use std::io::{Read, Seek, Write};

use lines::{Entry, Lines, Piece};
use mastermind_store::{Batch, Lock, Snapshot};
use present::Present;
use rooms::Rooms;
pub use stored::Imported;
use stored::store_entry;
use tempfile::SpooledTempFile;

use super::TransferError;
use crate::Service;

/// A longer input is copied to a file that has no name, and that only its owner could read.
const KEPT_IN_MEMORY: usize = 4 << 20;

impl Service {
    /// Stores nothing if any line is at fault. If the database fails midway, what has been stored
    /// stays, and the same import skips it and adds the rest.
    pub async fn import(&self, file: impl Read) -> Result<Imported, TransferError> {
        let (copy, mut rooms) = self.check_lines(file).await?;
        let (mut lines, mut imported) = (Lines::new(copy), Imported::default());
        let mut stored_lines = 0;
        let stored = async {
            while let Some(mut piece) = lines.next_piece(|_| Ok(()))? {
                piece.retain(|(_, entry)| entry.room().is_none());
                let locks = locks(&piece);
                imported =
                    self.store.write(locks, move |batch| store(batch, piece, imported)).await?;
                stored_lines = lines.read();
                self.store.give_way().await;
            }
            while let Some(piece) = rooms.next_piece() {
                let locks = locks(piece.iter().flat_map(|room| &room.entries));
                let store = move |batch: &mut Batch| {
                    let mut imported = imported;
                    let stored =
                        piece.into_iter().try_for_each(|it| it.store(batch, &mut imported));
                    stored.map(|()| imported)
                };
                imported = self.store.write(locks, store).await?;
                self.store.give_way().await;
            }
            Ok(())
        };
        match stored.await {
            Ok(()) => Ok(imported),
            Err(cause) => Err(TransferError::CutShort { stored_lines, cause: Box::new(cause) }),
        }
    }

    async fn check_lines(
        &self,
        file: impl Read,
    ) -> Result<(SpooledTempFile, Rooms), TransferError> {
        let (mut copy, mut rooms) = (SpooledTempFile::new(KEPT_IN_MEMORY), Rooms::default());
        let (mut lines, mut present) = (Lines::new(file), Present::default());
        let mut keep = |text: &[u8]| copy.write_all(text).map_err(TransferError::NoRoom);
        while let Some(piece) = lines.next_piece(&mut keep)? {
            rooms.gather(&piece);
            let check = move |snapshot: &mut Snapshot| {
                present.admit(snapshot, piece, &mut Imported::default()).map(|_| present)
            };
            present = self.store.read(check).await?;
        }
        copy.rewind()?;
        Ok((copy, rooms))
    }
}

fn locks<'a>(piece: impl IntoIterator<Item = &'a (usize, Entry)>) -> Vec<Lock> {
    let mut locks = vec![Lock::named("import", "")];
    for (_, entry) in piece {
        match entry {
            Entry::Account(account, ..) => locks.push(Lock::player(&account.player)),
            Entry::Console(_) => locks.push(Lock::named("console", "")),
            _ => locks.extend(entry.accounts().map(|account| Lock::acting_as(account, None))),
        }
        locks.extend(entry.room().map(Lock::room));
    }
    locks
}

fn store(
    batch: &mut Batch,
    piece: Piece,
    mut imported: Imported,
) -> Result<Imported, TransferError> {
    // The database may have changed since the first pass.
    for entry in Present::default().admit(batch, piece, &mut imported)? {
        store_entry(batch, entry)?;
    }
    Ok(imported)
}
