//! One row of the table, with its types erased.

use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;

use axum::http::{Method, StatusCode};
use mastermind_engine::decode::{self, Arguments};
use mastermind_engine::schema;
use mastermind_service::{Caller, Error, Feature, Result, Service};
use mastermind_words::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// What an operation does with the caller's token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenUse {
    /// A guest is welcome, but a wrong token is refused.
    Optional,
    Required,
    /// Ignores the token, and issues a new one.
    LogsIn,
    /// Revokes the token without checking it.
    LogsOut,
    /// Needs the token, and leaves it revoked.
    EndsAccount,
}

/// What a tool does to the world, which MCP hosts use to decide when to ask their user.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Reads,
    Adds,
    Ends,
}

/// Whether a reply is wanted in words too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Voice {
    Json,
    JsonAndText,
}

pub(crate) struct Reply {
    pub(crate) json: Vec<u8>,
    pub(crate) text: String,
}

impl Reply {
    pub(crate) fn value(&self) -> Value {
        serde_json::from_slice(&self.json).unwrap_or_default()
    }
}

type Pending = Pin<Box<dyn Future<Output = Result<Reply>> + Send>>;
type Run = dyn Fn(Arc<Service>, Caller, Arguments, Voice) -> Result<Pending> + Send + Sync;

pub(crate) struct About {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) description: &'static str,
    pub(crate) routes: Vec<(Method, &'static str)>,
    pub(crate) status: StatusCode,
    pub(crate) credentials: TokenUse,
    pub(crate) feature: Option<Feature>,
    /// A guest may call it even on a server that requires a login.
    open: bool,
    /// It may wait for what others do.
    pub(crate) waits: bool,
    /// Set if it is an MCP tool.
    pub(crate) effect: Option<Effect>,
    /// Set if the reply is a file, and not JSON.
    pub(crate) media_type: Option<&'static str>,
    /// Arguments as JSON, for the documentation.
    pub(crate) example: Option<&'static str>,
}

/// Every operation, as those that describe them are given it.
pub(crate) type Table = &'static [Operation];

pub(crate) struct Operation {
    pub(crate) about: About,
    pub(crate) input: Value,
    pub(crate) output: fn(&mut SchemaGenerator) -> Schema,
    accepts: fn(&Value, Arguments) -> bool,
    run: Box<Run>,
}

impl Operation {
    pub(crate) async fn call(
        &self,
        service: &Arc<Service>,
        caller: Caller,
        arguments: Arguments,
        voice: Voice,
    ) -> Result<Reply> {
        if !self.about.open {
            service.admit(&caller)?;
        }
        let operation = (self.run)(service.clone(), caller.clone(), arguments, voice)?;
        let reply = caller.request(operation).await;
        if let Err(Error { code, cause: Some(cause), .. }) = &reply {
            tracing::error!(operation = self.about.name, %code, cause, "operation failed");
        }
        reply
    }

    pub(super) fn accepts(&self, arguments: Arguments) -> bool {
        (self.accepts)(&self.input, arguments)
    }
}

/// An [`Operation`] being described, while its types are still known.
pub(super) struct Draft<F, A, V> {
    about: About,
    function: F,
    text: Option<fn(&V) -> String>,
    file: Option<fn(&V, Language) -> String>,
    arguments: PhantomData<A>,
}

impl<F, A, V, R> Draft<F, A, V>
where
    F: Fn(Arc<Service>, Caller, A) -> R + Send + Sync + 'static,
    R: Future<Output = Result<V>> + Send + 'static,
    A: DeserializeOwned + JsonSchema + 'static,
    V: Serialize + JsonSchema + 'static,
{
    pub(super) fn new(name: &'static str, function: F) -> Self {
        let about = About {
            name,
            title: "",
            description: "",
            routes: Vec::new(),
            status: StatusCode::OK,
            credentials: TokenUse::Optional,
            feature: None,
            open: false,
            waits: false,
            effect: None,
            media_type: None,
            example: None,
        };
        Self { about, function, text: None, file: None, arguments: PhantomData }
    }

    /// The first route is the documented one, and any other is an alias.
    pub(super) fn route(mut self, method: Method, path: &'static str) -> Self {
        self.about.routes.push((method, path));
        self
    }

    pub(super) fn created(mut self) -> Self {
        self.about.status = StatusCode::CREATED;
        self
    }

    pub(super) fn credentials(mut self, credentials: TokenUse) -> Self {
        self.about.credentials = credentials;
        self
    }

    pub(super) fn open(mut self) -> Self {
        self.about.open = true;
        self
    }

    pub(super) fn waits(mut self) -> Self {
        self.about.waits = true;
        self
    }

    pub(super) fn needs(mut self, feature: Feature) -> Self {
        self.about.feature = Some(feature);
        self
    }

    pub(super) fn example(mut self, json: &'static str) -> Self {
        self.about.example = Some(json);
        self
    }

    /// Makes it an MCP tool, whose result reads as `text`.
    pub(super) fn tool(mut self, effect: Effect, text: fn(&V) -> String) -> Self {
        self.about.effect = Some(effect);
        self.text = Some(text);
        self
    }

    /// Makes the reply a file with this `text`.
    pub(super) fn file(
        mut self,
        media_type: &'static str,
        text: fn(&V, Language) -> String,
    ) -> Self {
        self.about.media_type = Some(media_type);
        self.file = Some(text);
        self
    }

    pub(super) fn about(self, title: &'static str, description: &'static str) -> Operation {
        let Self { about, function, text, file, .. } = self;
        let input = schema::input::<A>();
        let expected = input.clone();
        let run = move |service, caller: Caller, arguments, voice| -> Result<Pending> {
            let language = caller.language();
            let view = function(service, caller, decode::typed(&expected, arguments)?);
            Ok(Box::pin(async move {
                let view = view.await?;
                if let Some(file) = file {
                    return Ok(Reply { json: Vec::new(), text: file(&view, language) });
                }
                let text = text.filter(|_| voice == Voice::JsonAndText).map(|text| text(&view));
                let mut json = Vec::with_capacity(2048);
                language
                    .speak(|| serde_json::to_writer(&mut json, &view))
                    .map_err(Error::internal)?;
                Ok(Reply { json, text: text.unwrap_or_default() })
            }))
        };
        Operation {
            about: About { title, description, ..about },
            input,
            output: SchemaGenerator::subschema_for::<V>,
            accepts: |expected, arguments| decode::typed::<A>(expected, arguments).is_ok(),
            run: Box::new(run),
        }
    }
}
