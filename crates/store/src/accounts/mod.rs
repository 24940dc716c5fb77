//! Accounts and their tokens.

mod records;

use std::collections::HashMap;

use crate::engine::{Columns, Value, params};
use crate::{Batch, Player, Result, Snapshot, StoreError};
pub use records::{Account, Token};

macro_rules! select_accounts {
    ($rest:literal) => {
        concat!("SELECT player, name, password_hash, created_at FROM accounts ", $rest)
    };
}

/// Not a join, which a plan made while the tables were empty might start from the wrong end.
pub(crate) const ACCOUNTS_OF_TOKENS: &str = "SELECT player,
    (SELECT name FROM accounts WHERE accounts.player = tokens.player),
    (SELECT password_hash FROM accounts WHERE accounts.player = tokens.player),
    (SELECT created_at FROM accounts WHERE accounts.player = tokens.player),
    token_hash FROM tokens WHERE token_hash";

/// A row of that: a token's hash, and its account.
pub(crate) fn read_login(row: &mut Columns) -> Result<(String, Account)> {
    let account = read_account(row)?;
    Ok((row.text()?, account))
}

fn read_account(row: &mut Columns) -> Result<Account> {
    Ok(Account { player: row.player()?, password_hash: row.text()?, created_at: row.time()? })
}

impl Snapshot<'_> {
    pub fn account(&mut self, player: &Player) -> Result<Option<Account>> {
        self.first(select_accounts!("WHERE player = ?1"), params![player.key()], read_account)
    }

    pub fn account_of_token(&mut self, hash: &str) -> Result<Option<Account>> {
        if let Some(account) = self.known.logins.get(hash) {
            return Ok(Some(account.clone()));
        }
        let sql =
            select_accounts!("WHERE player = (SELECT player FROM tokens WHERE token_hash = ?1)");
        self.first(sql, params![hash], read_account)
    }

    pub(crate) fn accounts_of_tokens(
        &mut self,
        hashes: Vec<String>,
    ) -> Result<HashMap<String, Account>> {
        let hashes = vec![Value::Texts(hashes)];
        Ok(self.readable("accounts", ACCOUNTS_OF_TOKENS, hashes, read_login)?.into_iter().collect())
    }

    /// The accounts that these players have.
    pub fn accounts_of(&mut self, players: &[Player]) -> Result<Vec<Account>> {
        let keys = Value::Texts(players.iter().map(|player| player.key().to_owned()).collect());
        self.all(select_accounts!("WHERE player"), vec![keys], read_account)
    }

    /// Those of the hashes that belong to a token.
    pub fn tokens_among(&mut self, hashes: Vec<String>) -> Result<Vec<String>> {
        let sql = "SELECT token_hash FROM tokens WHERE token_hash";
        self.all(sql, vec![Value::Texts(hashes)], Columns::text)
    }

    /// Visits every account, by name.
    pub fn each_account<E: From<StoreError>>(
        &mut self,
        visit: impl FnMut(&mut Self, Account) -> Result<(), E>,
    ) -> Result<(), E> {
        let sql = select_accounts!("WHERE player > ?1 ORDER BY player LIMIT ?2");
        self.each("accounts", (sql, "".into()), read_account, visit)
    }

    /// An account's tokens and logins, the newest first. One whose time is spoiled is listed: it
    /// still opens the account, so it must stay revocable.
    pub fn tokens(&mut self, player: &Player) -> Result<Vec<Token>> {
        self.all(
            "SELECT token_hash, name, created_at FROM tokens WHERE player = ?1
             ORDER BY created_at DESC, token_hash",
            params![player.key()],
            |row| {
                let (hash, name) = (row.text()?, row.optional_text());
                Ok(Token { hash, name, created_at: row.time().unwrap_or_default() })
            },
        )
    }
}

impl Batch<'_> {
    /// Stores a new account, or the new password of an existing one.
    pub fn save_account(&mut self, account: &Account) -> Result<()> {
        let Account { player, password_hash, created_at } = account;
        self.known.logins.retain(|_, known| known.player != *player);
        self.execute(
            "INSERT INTO accounts (player, name, password_hash, created_at) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (player) DO UPDATE SET password_hash = ?3",
            params![player.key(), player.name(), password_hash.as_str(), *created_at],
        )
    }

    pub fn insert_token(&mut self, player: &Player, token: &Token) -> Result<()> {
        self.execute(
            "INSERT INTO tokens (token_hash, player, name, created_at) VALUES (?1, ?2, ?3, ?4)",
            params![token.hash.as_str(), player.key(), token.name.as_deref(), token.created_at],
        )
    }

    pub fn delete_token(&mut self, hash: &str) -> Result<()> {
        self.known.logins.remove(hash);
        self.execute("DELETE FROM tokens WHERE token_hash = ?1", params![hash])
    }
}
