use jiff::Timestamp;

use crate::Player;

#[derive(Clone)]
pub struct Account {
    pub player: Player,
    pub password_hash: String,
    pub created_at: Timestamp,
}

/// What is kept of a token, which cannot be used as one.
#[derive(Clone)]
pub struct Token {
    pub hash: String,
    /// A program's token has a name, and a login has none.
    pub name: Option<String>,
    pub created_at: Timestamp,
}
