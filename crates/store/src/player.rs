use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::Result;
use crate::engine::Columns;

/// A guest or an account. Two are the same player whatever the letter case or Unicode form of
/// their names, but a guest is never an account.
#[derive(Clone, Debug)]
pub struct Player {
    key: String,
    name: String,
}

impl Player {
    pub fn guest(name: &str) -> Self {
        Self::new('~', name)
    }

    pub fn account(name: &str) -> Self {
        Self::new('@', name)
    }

    /// The guest who gave no name, and who inherits the games of removed players.
    pub fn anonymous() -> Self {
        Self::guest("Anonymous")
    }

    fn new(kind: char, name: &str) -> Self {
        // Unicode's compatibility caseless match (D146), without joiners and variation selectors,
        // which would let two names look the same.
        let folded = name.nfd().default_case_fold().nfkd().default_case_fold().nfkc();
        let visible =
            folded.filter(|c| !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'));
        Self { key: std::iter::once(kind).chain(visible).collect(), name: name.to_owned() }
    }

    pub(crate) fn read(row: &mut Columns) -> Result<Self> {
        Ok(Self { key: row.text()?, name: row.text()? })
    }

    /// What all spellings of this player have in common.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_account(&self) -> bool {
        self.key.starts_with('@')
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
