use std::collections::HashMap;
use std::error::Error as _;
use std::time::Duration;

use futures_util::future::{try_join, try_join_all};
use tokio::runtime::Runtime;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Row, Statement};

use super::{Access, Columns, Connection, LOCK_TIMEOUT, Value, postgres_url};
use crate::{Result, StoreError};

/// How long the server may stay silent before it counts as lost.
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);

/// Identifies the advisory lock that writers take: "Mastermd" in ASCII.
const WRITER_LOCK: i64 = 0x4d61_7374_6572_6d64;

pub(super) struct Postgres {
    client: Client,
    statements: HashMap<String, Statement>,
    /// Statements wait here to travel with the next query, which saves a round trip each.
    unsent: Vec<(Statement, Vec<Value>)>,
    runtime: Runtime,
}

fn wait<T>(
    runtime: &Runtime,
    reply: impl Future<Output = Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    let reply = runtime.block_on(async { tokio::time::timeout(REPLY_TIMEOUT, reply).await });
    Ok(reply.map_err(|_| StoreError::unavailable("PostgreSQL does not answer"))??)
}

impl Postgres {
    pub(super) fn connect(url: &str) -> Result<Self> {
        let (config, tls) = postgres_url::parse(url)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(StoreError::unavailable)?;
        let (client, connection) = wait(&runtime, config.connect(tls))?;
        runtime.spawn(connection);
        // Every query has an index made for it. Statistics gathered while a table was small
        // would make the planner prefer a scan.
        let settings = format!(
            "SET lock_timeout = {}; SET enable_seqscan = off; SET enable_bitmapscan = off;
             SET jit = off",
            LOCK_TIMEOUT.as_millis()
        );
        wait(&runtime, client.batch_execute(&settings))?;
        Ok(Self { client, statements: HashMap::new(), unsent: Vec::new(), runtime })
    }

    fn prepare(&mut self, sql: &str) -> Result<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = wait(&self.runtime, self.client.prepare(&sql.replace('?', "$")))?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }

    /// Sends the waiting statements and then `last`, without pausing between them.
    fn send<T>(
        &mut self,
        last: impl AsyncFnOnce(&Client) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T> {
        let client = &self.client;
        let unsent = std::mem::take(&mut self.unsent);
        // The driver sends requests in the order in which they are first polled.
        let waiting = try_join_all(unsent.iter().map(|(statement, params)| async move {
            client.execute(statement, &bind(statement, params)).await
        }));
        Ok(wait(&self.runtime, try_join(waiting, last(client)))?.1)
    }
}

fn bind<'a>(statement: &Statement, params: &'a [Value]) -> Vec<&'a (dyn ToSql + Sync)> {
    let typed = params.iter().zip(statement.params());
    typed
        .map(|(param, kind)| match param {
            Value::Int(value) => value as &(dyn ToSql + Sync),
            Value::Text(text) => text,
            Value::Null if *kind == Type::INT8 => &None::<i64>,
            Value::Null => &None::<String>,
        })
        .collect()
}

fn columns(row: &Row) -> Columns {
    let value = |column: usize| -> Value {
        match *row.columns()[column].type_() {
            Type::INT8 => row.try_get::<_, i64>(column).ok().into(),
            _ => row.try_get::<_, String>(column).ok().into(),
        }
    };
    (0..row.len()).map(value).collect()
}

impl Connection for Postgres {
    fn begin(&mut self, access: Access) -> Result<()> {
        let begin = match access {
            Access::Read => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".to_owned(),
            // The timeout frees the lock if this process freezes or is cut off while holding it.
            Access::Write => format!(
                "BEGIN ISOLATION LEVEL READ COMMITTED;
                 SET LOCAL idle_in_transaction_session_timeout = '30s';
                 SELECT pg_advisory_xact_lock({WRITER_LOCK})"
            ),
        };
        self.send(async |client| client.batch_execute(&begin).await)
    }

    fn commit(&mut self) -> Result<()> {
        // After a failed statement, COMMIT rolls back, and `send` reports that failure.
        self.send(async |client| client.batch_execute("COMMIT").await)
    }

    fn define(&mut self, script: &str) -> Result<()> {
        let script = script
            .replace(" INTEGER", " BIGINT")
            .replace(" TEXT", " TEXT COLLATE \"C\"")
            .replace(" WITHOUT ROWID", "");
        self.send(async |client| client.batch_execute(&script).await)
    }

    fn execute(&mut self, sql: &str, params: Vec<Value>) -> Result<()> {
        let statement = self.prepare(sql)?;
        self.unsent.push((statement, params));
        if self.unsent.len() >= 256 { self.send(async |_| Ok(())) } else { Ok(()) }
    }

    fn query(&mut self, sql: &str, params: Vec<Value>) -> Result<Vec<Columns>> {
        let statement = self.prepare(sql)?;
        let params = bind(&statement, &params);
        let rows = self.send(async |client| client.query(&statement, &params).await)?;
        Ok(rows.iter().map(columns).collect())
    }

    fn table_names(&mut self) -> Result<Vec<Columns>> {
        self.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()", vec![])
    }
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        if error.code() == Some(&SqlState::LOCK_NOT_AVAILABLE) {
            return Self::Locked;
        }
        // A database error's detail can quote a row, and a row can hold a secret.
        Self::Unavailable(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}
