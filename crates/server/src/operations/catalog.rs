//! What the server offers, as lists.

use std::sync::OnceLock;

use mastermind_service::args::Nothing;
use mastermind_service::{Caller, Feature, NAME, Result, Service, VERSION};
use rmcp::model::ProtocolVersion;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::operation::{Effect, Operation, Table};
use super::schema;

type Object = Map<String, Value>;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tool {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    input_schema: Object,
    output_schema: Object,
    annotations: Annotations,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Annotations {
    title: &'static str,
    read_only_hint: bool,
    destructive_hint: bool,
    idempotent_hint: bool,
    open_world_hint: bool,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Resource {
    /// A template if it has braces.
    pub(crate) uri: &'static str,
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) mime_type: &'static str,
    /// The operation whose reply it is.
    #[serde(skip)]
    pub(crate) operation: &'static str,
}

pub(crate) const RESOURCES: [Resource; 3] = [
    Resource {
        uri: "mastermind://rules",
        name: "rules",
        description: "The rules, the notation and a sound strategy.",
        mime_type: "text/markdown",
        operation: "rules",
    },
    Resource {
        uri: "mastermind://scores",
        name: "scores",
        description: "The scoreboard.",
        mime_type: "application/json",
        operation: "get_scores",
    },
    Resource {
        uri: "mastermind://games/{game_id}",
        name: "game",
        description: "One game, as get_game returns it.",
        mime_type: "application/json",
        operation: "get_game",
    },
];

#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct Prompt {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) arguments: &'static [PromptArgument],
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct PromptArgument {
    name: &'static str,
    description: &'static str,
    required: bool,
}

pub(crate) const PROMPTS: [Prompt; 2] = [
    Prompt {
        name: "play",
        description: "Play one game of Mastermind to its end.",
        arguments: &[
            PromptArgument {
                name: "player",
                description: "The name for the scoreboard.",
                required: false,
            },
            PromptArgument {
                name: "preset",
                description: "The board; classic by default.",
                required: false,
            },
        ],
    },
    Prompt { name: "strategy", description: "How to choose good guesses.", arguments: &[] },
];

fn offered(table: Table, service: &Service) -> impl Iterator<Item = &'static Operation> {
    table.iter().filter(|operation| operation.about.feature.is_none_or(|it| service.offers(it)))
}

fn object(schema: Value) -> Object {
    if let Value::Object(object) = schema { object } else { Object::new() }
}

/// The schemas take milliseconds to make, so each is made once.
pub(crate) fn tools(table: Table, service: &Service) -> Vec<&'static Tool> {
    static TOOLS: [OnceLock<Vec<Tool>>; 2] = [const { OnceLock::new() }; 2];
    let has_debug = service.offers(Feature::Debug);
    let all = TOOLS[usize::from(has_debug)].get_or_init(|| all_tools(table, has_debug));
    all.iter().filter(|tool| offered(table, service).any(|it| it.about.name == tool.name)).collect()
}

fn all_tools(table: Table, has_debug: bool) -> Vec<Tool> {
    let tool = |operation: &Operation| {
        let (about, effect) = (&operation.about, operation.about.effect?);
        let mut input = schema::tool_input(&operation.input);
        if !has_debug {
            input["properties"].as_object_mut()?.shift_remove("debug");
        }
        Some(Tool {
            name: about.name,
            title: about.title,
            description: about.description,
            input_schema: object(input),
            output_schema: object(schema::tool_output(operation.output)),
            annotations: Annotations {
                title: about.title,
                read_only_hint: effect == Effect::Reads,
                destructive_hint: effect == Effect::Ends,
                idempotent_hint: effect != Effect::Adds,
                open_world_hint: false,
            },
        })
    };
    table.iter().filter_map(tool).collect()
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Catalog {
    server: McpServer,
    tools: Vec<&'static Tool>,
    resources: Vec<Resource>,
    prompts: Vec<Prompt>,
    /// The HTTP route of each tool.
    rest: Vec<ToolRoute>,
}

#[derive(Serialize, JsonSchema)]
struct McpServer {
    name: &'static str,
    version: &'static str,
    mcp_endpoint: String,
    transport: &'static str,
    /// The newest first.
    protocol_versions: Vec<String>,
    authentication: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct ToolRoute {
    tool: &'static str,
    method: String,
    path: String,
}

/// The path part of the server's URL.
fn prefix(caller: &Caller) -> &str {
    let authority = caller.site().split_once("://").map_or("", |(_, rest)| rest);
    authority.find('/').map_or("", |slash| &authority[slash..])
}

pub(super) async fn catalog(
    table: Table,
    service: &Service,
    caller: &Caller,
    _: Nothing,
) -> Result<Catalog> {
    let route = |operation: &Operation| {
        let (method, path) = &operation.about.routes[0];
        let path = format!("{}{path}", prefix(caller));
        ToolRoute { tool: operation.about.name, method: method.to_string(), path }
    };
    Ok(Catalog {
        server: McpServer {
            name: NAME,
            version: VERSION,
            mcp_endpoint: format!("{}/mcp", caller.site()),
            transport: "streamable-http",
            protocol_versions: ProtocolVersion::KNOWN_VERSIONS
                .iter()
                .rev()
                .map(|v| v.to_string())
                .collect(),
            authentication: "none needed; Authorization: Bearer TOKEN plays as an account",
        },
        tools: tools(table, service),
        resources: RESOURCES.to_vec(),
        prompts: PROMPTS.to_vec(),
        rest: offered(table, service)
            .filter(|operation| operation.about.effect.is_some())
            .map(route)
            .collect(),
    })
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Index {
    name: &'static str,
    version: &'static str,
    docs: String,
    openapi: String,
    tools: String,
    mcp: String,
    /// Each is a method and a path.
    endpoints: Vec<String>,
}

pub(super) async fn index(
    table: Table,
    service: &Service,
    caller: &Caller,
    _: Nothing,
) -> Result<Index> {
    let link = |path| format!("{}{path}", caller.site());
    let routes = offered(table, service).flat_map(|operation| &operation.about.routes);
    Ok(Index {
        name: NAME,
        version: VERSION,
        docs: link("/docs"),
        openapi: link("/api/openapi.json"),
        tools: link("/api/tools"),
        mcp: link("/mcp"),
        endpoints: routes
            .map(|(method, path)| format!("{method} {}{path}", prefix(caller)))
            .collect(),
    })
}
