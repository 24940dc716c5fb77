//! The OpenAPI document.

use std::sync::{LazyLock, OnceLock};

use axum::http::Method;
use mastermind_service::args::Nothing;
use mastermind_service::views::ErrorBody;
use mastermind_service::{Caller, Result, Service, VERSION};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::operation::{Operation, Table, TokenUse};
use super::schema;

/// Each status that an error can have: the name of its response, an example, and its meaning.
const ERRORS: [(u16, &str, &str, &str); 10] = [
    (400, "BadRequest", "invalid_argument", "The request is malformed, or an argument is wrong."),
    (401, "Unauthorized", "unauthorized", "The credentials are missing, wrong or revoked."),
    (
        403,
        "Forbidden",
        "forbidden",
        "It is turned off or locked, or the origin, key or password is wrong.",
    ),
    (404, "NotFound", "not_found", "It does not exist, or it is somebody else's."),
    (408, "Timeout", "timeout", "The body arrived too slowly."),
    (409, "Conflict", "game_over", "The game, room or account is in no state that allows this."),
    (413, "TooLarge", "bad_body", "The body is over 64 KiB."),
    (
        429,
        "RateLimited",
        "rate_limited",
        "There were too many requests, wrong passwords or wrong codes.",
    ),
    (500, "Internal", "internal", "A fault in the server; its log has the detail."),
    (503, "Busy", "busy", "The solver's queue is full, or the database is away."),
];

/// A success of each operation, by its name, as `e2e/clients/test_openapi.py` records them.
static REPLIES: LazyLock<Value> =
    LazyLock::new(|| include_str!("replies.json").parse().expect("the examples are JSON"));

/// The document, with the server's URL as one caller reaches it.
#[derive(JsonSchema)]
#[schemars(with = "Map<String, Value>", inline, description = "")]
pub(super) struct Document {
    /// What is the same for every caller.
    common: &'static Value,
    servers: Value,
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = self.common.as_object().into_iter().flatten();
        serializer.collect_map(
            parts.map(|(name, part)| (name, if name == "servers" { &self.servers } else { part })),
        )
    }
}

pub(super) async fn document(
    table: Table,
    _: &Service,
    caller: &Caller,
    _: Nothing,
) -> Result<Document> {
    static COMMON: OnceLock<Value> = OnceLock::new();
    Ok(Document {
        common: COMMON.get_or_init(|| build(table)),
        servers: json!([{ "url": caller.site() }]),
    })
}

fn build(table: Table) -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let mut schemas =
        settings.with(|it| it.definitions_path = "/components/schemas".into()).into_generator();

    let mut paths = json!({});
    for operation in table {
        for (index, (method, path)) in operation.about.routes.iter().enumerate() {
            let verb = method.as_str().to_lowercase();
            let mut entry = describe(operation, method, path, &mut schemas);
            if index > 0 {
                entry["operationId"] = format!("{}_by_{verb}", operation.about.name).into();
            }
            paths[path][verb] = entry;
        }
    }
    let responses = error_responses(&mut schemas);
    let definitions = schemas.take_definitions(true).into_iter();
    let definitions: Map<_, _> = definitions.map(|(name, it)| (name, schema::output(it))).collect();

    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Mastermind API",
            "version": VERSION,
            "description": "Start a game with new_game, and send guesses until it is finished. \
                No account is needed. Later releases may add fields, enum values and routes, but \
                rename and remove none. The game operations are MCP tools at /mcp too. \
                The examples of replies cut long lists short.",
            "license": { "name": "MIT OR Apache-2.0", "identifier": "MIT OR Apache-2.0" },
        },
        "servers": [],
        "paths": paths,
        "components": {
            "schemas": definitions,
            "parameters": { "lang": {
                "name": "lang",
                "in": "query",
                "description": "The language of sentences and labels, such as es or es-MX; English if \
                    absent. It may be in the body instead. Codes, letters and names never change.",
                "schema": { "type": "string" },
            }},
            "responses": responses,
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
    })
}

fn describe(
    operation: &Operation,
    method: &Method,
    path: &str,
    schemas: &mut SchemaGenerator,
) -> Value {
    let about = &operation.about;
    let example: Value = about.example.and_then(|json| json.parse().ok()).unwrap_or_default();
    let mut body = operation.input.clone();
    let mut parameters = take_parameters(&mut body, method, path, &example);
    parameters.push(json!({ "$ref": "#/components/parameters/lang" }));

    let (media_type, schema) = match about.media_type {
        Some(full) => (full.split(';').next().unwrap_or(full), json!({ "type": "string" })),
        None => ("application/json", (operation.output)(schemas).to_value()),
    };
    let mut responses = json!({ about.status.as_str(): {
        "description": about.status.canonical_reason(),
        "content": { media_type: { "schema": schema, "example": REPLIES[about.name] } },
    }});
    for (status, name, ..) in ERRORS {
        let applies = match status {
            404 => path.contains('{') || matches!(about.name, "new_game" | "own_attempt"),
            408 | 413 => method != Method::GET,
            409 => {
                method != Method::GET
                    || matches!(about.name, "review" | "room_puzzle" | "room_results")
            }
            _ => true,
        };
        if applies {
            responses[status.to_string()] =
                json!({ "$ref": format!("#/components/responses/{name}") });
        }
    }
    let mut entry = json!({
        "operationId": about.name,
        "summary": about.title,
        "description": about.description,
        "tags": ["mastermind"],
        "security": match about.credentials {
            TokenUse::Optional | TokenUse::LogsOut => json!([{}, { "token": [] }]),
            TokenUse::Required | TokenUse::EndsAccount => json!([{ "token": [] }]),
            TokenUse::LogsIn => json!([]),
        },
        "parameters": parameters,
        "responses": responses,
    });
    if body["properties"] != json!({}) {
        entry["requestBody"] = json!({
            "required": body["required"].as_array().is_some_and(|names| !names.is_empty()),
            "content": { "application/json": { "schema": body, "example": example } },
        });
    }
    entry
}

/// Moves out of `body` the arguments that travel in the URL.
fn take_parameters(body: &mut Value, method: &Method, path: &str, example: &Value) -> Vec<Value> {
    let in_path = |name: &str| path.contains(&format!("{{{name}}}"));
    let flat = schema::tool_input(body);
    let is_needed =
        |name: &str| flat["required"].as_array().is_some_and(|it| it.contains(&name.into()));
    let mut parameters = Vec::new();
    for (name, schema) in flat["properties"].as_object().into_iter().flatten() {
        if !in_path(name) && method != Method::GET {
            continue;
        }
        let mut parameter = json!({
            "name": name,
            "in": if in_path(name) { "path" } else { "query" },
            "required": in_path(name) || is_needed(name),
            "description": schema["description"],
            "schema": schema,
        });
        if let Some(example) = example.get(name) {
            parameter["example"] = example.clone();
        }
        parameters.push(parameter);
        body["properties"].as_object_mut().map(|properties| properties.shift_remove(name));
    }
    if let Some(Value::Array(required)) = body.get_mut("required") {
        required.retain(|name| !name.as_str().is_some_and(in_path));
    }
    parameters
}

fn error_responses(schemas: &mut SchemaGenerator) -> Map<String, Value> {
    let schema = schemas.subschema_for::<ErrorBody>();
    let response = |(status, name, code, meaning): (u16, &str, &str, &str)| {
        let example = json!({ "error": { "status": status, "code": code, "message": meaning } });
        let mut response = json!({
            "description": meaning,
            "content": { "application/json": { "schema": schema, "example": example } },
        });
        if matches!(status, 429 | 503) {
            let seconds =
                json!({ "description": "Seconds to wait.", "schema": { "type": "integer" } });
            response["headers"] = json!({ "Retry-After": seconds });
        }
        (name.to_owned(), response)
    };
    ERRORS.into_iter().map(response).collect()
}
