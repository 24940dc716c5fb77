//! The operations as MCP tools and resources.

pub(crate) mod endpoints;
pub(crate) mod jsonrpc;
mod prompts;
mod stdio;

use std::sync::{Arc, OnceLock};

use axum::http::request::Parts;
use mastermind_service::views::ErrorBody;
use mastermind_service::{Caller, Error, ErrorCode, NAME, Service, VERSION};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, CompleteRequestParams, CompleteResult,
    ContentBlock, GetPromptRequestParams, GetPromptResponse, Implementation, ListPromptsResult,
    ListResourceTemplatesResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
    ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, Resource,
    ResourceContents, ResourceTemplate, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use stdio::serve_stdio;

use crate::operations::{self, Arguments, Operation, PROMPTS, RESOURCES, Reply, Voice};

type Context = RequestContext<RoleServer>;
type Page = Option<PaginatedRequestParams>;

const INSTRUCTIONS: &str = "Mastermind: find a hidden row of coloured pegs. Call new_game, then \
    guess with its game_id until the game is finished. Each guess earns a black for every peg in \
    the right place and a white for every further peg of a right colour. The rules tool has the \
    details and a strategy.";

/// What a tool's result holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Results {
    /// A short text, and the HTTP body as structured content.
    Structured,
    /// The text alone. Given both, some hosts show their model only the far longer body.
    Compact,
}

#[derive(Clone)]
pub(crate) struct Mcp {
    service: Arc<Service>,
    /// Who calls over standard input. Over HTTP each request carries its own caller.
    caller: Caller,
    results: Results,
    /// Made when it is first asked for.
    tools: Arc<OnceLock<Result<Vec<rmcp::model::Tool>, ErrorData>>>,
}

impl Mcp {
    pub(crate) fn new(service: Arc<Service>, caller: Caller, results: Results) -> Self {
        Self { service, caller, results, tools: Arc::default() }
    }

    fn describe_tools(&self) -> Result<Vec<rmcp::model::Tool>, ErrorData> {
        let mut tools: Vec<rmcp::model::Tool> =
            as_protocol(operations::tools(&operations::OPERATIONS, &self.service))?;
        // A tool that has this schema must give structured content.
        if self.results == Results::Compact {
            tools.iter_mut().for_each(|tool| tool.output_schema = None);
        }
        Ok(tools)
    }

    async fn call(
        &self,
        operation: &Operation,
        arguments: Arguments,
        context: &Context,
    ) -> Result<Reply, Error> {
        let caller = match context.extensions.get::<Parts>().and_then(|http| http.extensions.get())
        {
            Some(caller) => Caller::clone(caller),
            // Checked each time, so that revoking the token reaches a running process.
            None => self.service.authenticate(self.caller.clone()).await?,
        };
        let call = operation.call(&self.service, caller, arguments, Voice::JsonAndText);
        // The SDK only signals that the client has cancelled or gone; the work is ours to drop.
        let cancelled = || Err(ErrorCode::Timeout.because("the call was cancelled"));
        context.ct.run_until_cancelled(call).await.unwrap_or_else(cancelled)
    }
}

/// The catalog's entries are already in the protocol's shape.
fn as_protocol<T: DeserializeOwned>(entries: impl Serialize) -> Result<Vec<T>, ErrorData> {
    let converted = serde_json::to_value(entries).and_then(serde_json::from_value);
    converted.map_err(|error| ErrorData::internal_error(error.to_string(), None))
}

/// Every list fits on one page, so no cursor is one of ours.
fn first_page(page: Page) -> Result<(), ErrorData> {
    match page.and_then(|page| page.cursor).filter(|cursor| !cursor.is_empty()) {
        Some(_) => Err(ErrorData::invalid_params("the list has no page for this cursor", None)),
        None => Ok(()),
    }
}

impl ServerHandler for Mcp {
    fn get_info(&self) -> ServerConfig {
        let offers =
            ServerCapabilities::builder().enable_tools().enable_resources().enable_prompts();
        ServerConfig::new(offers.enable_completions().build())
            .with_server_info(Implementation::new(NAME, VERSION).with_title("Mastermind"))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(&self, page: Page, _: Context) -> Result<ListToolsResult, ErrorData> {
        first_page(page)?;
        self.tools
            .get_or_init(|| self.describe_tools())
            .clone()
            .map(ListToolsResult::with_all_items)
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = operations::find(&request.name).filter(|it| it.about.effect.is_some());
        let unknown =
            || ErrorData::invalid_params(format!("no tool is named {:?}", request.name), None);
        let outcome =
            self.call(tool.ok_or_else(unknown)?, request.arguments.unwrap_or_default(), &context);
        let result = match outcome.await {
            Ok(reply) => {
                let body = (self.results == Results::Structured).then(|| reply.value());
                let mut result = CallToolResult::success(vec![ContentBlock::text(reply.text)]);
                result.structured_content = body;
                result
            }
            // No structured content: some clients hold even an error's against the output schema.
            Err(Error { code, message, .. }) => CallToolResult::error(vec![ContentBlock::text(
                format!("Error ({code}): {message}"),
            )]),
        };
        Ok(result.into())
    }

    async fn list_resources(
        &self,
        page: Page,
        _: Context,
    ) -> Result<ListResourcesResult, ErrorData> {
        first_page(page)?;
        let fixed: Vec<_> = RESOURCES.iter().filter(|it| !it.uri.contains('{')).collect();
        as_protocol::<Resource>(fixed).map(ListResourcesResult::with_all_items)
    }

    async fn list_resource_templates(
        &self,
        page: Page,
        _: Context,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        first_page(page)?;
        let templates = RESOURCES.iter().filter(|it| it.uri.contains('{')).map(|it| {
            let template = ResourceTemplate::new(it.uri, it.name);
            template.with_description(it.description).with_mime_type(it.mime_type)
        });
        Ok(ListResourceTemplatesResult::with_all_items(templates.collect()))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        context: Context,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let uri = request.uri;
        let missing = |message| {
            ErrorData::resource_not_found(message, Some(serde_json::json!({ "uri": uri })))
        };
        let found = RESOURCES.iter().find_map(|it| {
            Some((it.mime_type, operations::find(it.operation)?, match_uri(it.uri, &uri)?))
        });
        let (mime_type, operation, arguments) =
            found.ok_or_else(|| missing("there is no such resource".to_owned()))?;
        let text = match self.call(operation, arguments, &context).await {
            Ok(reply) if mime_type == "application/json" => reply.value().to_string(),
            Ok(reply) => reply.text,
            Err(Error { code: ErrorCode::NotFound, message, .. }) => {
                return Err(missing(message.to_string()));
            }
            Err(error) => {
                let body = serde_json::to_value(ErrorBody::of(&error)).ok();
                return Err(ErrorData::internal_error(error.message.to_string(), body));
            }
        };
        let contents = ResourceContents::text(text, uri).with_mime_type(mime_type);
        Ok(ReadResourceResult::new(vec![contents]).into())
    }

    async fn list_prompts(&self, page: Page, _: Context) -> Result<ListPromptsResult, ErrorData> {
        first_page(page)?;
        as_protocol(PROMPTS).map(ListPromptsResult::with_all_items)
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: Context,
    ) -> Result<GetPromptResponse, ErrorData> {
        prompts::get(&request.name, &request.arguments.unwrap_or_default()).map(Into::into)
    }

    async fn complete(
        &self,
        request: CompleteRequestParams,
        _: Context,
    ) -> Result<CompleteResult, ErrorData> {
        prompts::complete(&request).map(CompleteResult::new)
    }

    /// No log messages are sent, which suits every level.
    #[expect(deprecated, reason = "clients of the 2025 revisions still ask")]
    async fn set_level(
        &self,
        _: rmcp::model::SetLevelRequestParams,
        _: Context,
    ) -> Result<(), ErrorData> {
        Ok(())
    }
}

/// The arguments that `uri` gives to a template, which may end in one `{name}`.
fn match_uri(template: &str, uri: &str) -> Option<Arguments> {
    let Some((start, name)) = template.split_once('{') else {
        return (template == uri).then(Arguments::new);
    };
    let argument = (name.trim_end_matches('}').to_owned(), uri.strip_prefix(start)?.into());
    Some(Arguments::from_iter([argument]))
}
