use mastermind_rules::Preset;
use mastermind_service::Choice;
use rmcp::ErrorData;
use rmcp::model::{CompleteRequestParams, CompletionInfo, GetPromptResult, PromptMessage, Role};
use serde_json::Value;

use crate::operations::{Arguments, PROMPTS};

const STRATEGY: &str = "To play Mastermind well, open with two colours in pairs, such as RROO. \
    Black plus white is how many of a guess's pegs are in the secret, so settle the colours first \
    and their places afterwards. Before each guess, test it against every earlier row: if it were \
    the secret, would that row have earned exactly the key pegs that it did? If not, think again. \
    Among the guesses that pass, prefer one whose answer will tell the remaining codes apart.";

pub(super) fn get(name: &str, arguments: &Arguments) -> Result<GetPromptResult, ErrorData> {
    let refuse = |message| ErrorData::invalid_params(message, None);
    let prompt = PROMPTS.iter().find(|prompt| prompt.name == name);
    let prompt = prompt.ok_or_else(|| refuse(format!("no prompt is named {name:?}")))?;
    let given = |name| {
        arguments.get(name).and_then(Value::as_str).map(str::trim).filter(|it| !it.is_empty())
    };

    let text = if prompt.name == "play" {
        let preset = given("preset").unwrap_or("classic").to_lowercase();
        if Preset::named(&preset).is_none() {
            return Err(refuse(format!("preset must be one of {}", Preset::names().join(", "))));
        }
        let player = given("player").map(|player| format!(" and player {player:?}"));
        format!(
            "Play a game of Mastermind. Call new_game with preset {preset:?}{}, then call guess \
             until the game is finished, giving your reasoning in a line before each guess. At \
             the end, report the secret and your score.\n\n{STRATEGY}",
            player.unwrap_or_default()
        )
    } else {
        STRATEGY.to_owned()
    };
    let messages = vec![PromptMessage::new_text(Role::User, text)];
    Ok(GetPromptResult::new(messages).with_description(prompt.description))
}

/// What a host offers while its user types an argument. Only a preset is one of a few choices.
pub(super) fn complete(request: &CompleteRequestParams) -> Result<CompletionInfo, ErrorData> {
    let is_preset =
        request.r#ref.as_prompt_name() == Some("play") && request.argument.name == "preset";
    let typed = request.argument.value.trim().to_lowercase();
    let names = Preset::names().into_iter().filter(|name| is_preset && name.starts_with(&typed));
    CompletionInfo::new(names.map(str::to_owned).collect())
        .map_err(|error| ErrorData::internal_error(error, None))
}
