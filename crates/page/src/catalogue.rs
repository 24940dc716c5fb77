//! A language's messages as the page loads them: parsed here, so that it needs no parser.
//!
//! `web/js/say.js` describes the JSON.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use mastermind_words::{Language, say};
use serde_json::{Map, Value, json};

const FIRST: &str = "page/first.ftl";
const NOTICES: &str = "page/notices.ftl";

/// What the first board needs.
pub(crate) fn first(language: Language) -> String {
    let mut messages = messages(language, |path| path == FIRST);
    messages.insert("language-direction".into(), language.say(&say!("language-direction")).into());
    messages.insert("language-locale".into(), language.say(&say!("language-locale")).into());
    Value::from(messages).to_string()
}

/// The other pages, and each language's own name for the switch.
pub(crate) fn rest(language: Language) -> String {
    let mut messages = messages(language, |path| path != FIRST && path != NOTICES);
    let name = |it: Language| (it.tag().to_owned(), it.say(&say!("language-name")).into());
    let names: Map<_, _> = Language::all().map(name).collect();
    messages.insert("language-name".into(), json!({ "by": { "$": "tag" }, "of": names }));
    Value::from(messages).to_string()
}

/// A message of the page that has no arguments.
pub(crate) fn plain(language: Language, id: &str) -> String {
    fn text(part: &Value) -> String {
        match part {
            Value::Array(parts) => parts.iter().map(text).collect(),
            _ => part.as_str().unwrap_or_default().to_owned(),
        }
    }
    messages(language, |path| path == NOTICES).get(id).map(text).unwrap_or_default()
}

/// For the engine on the device, which has English built in.
pub(crate) fn engine(language: Language) -> String {
    let files = language.files("language.ftl").chain(language.files("engine/"));
    files.flat_map(|(_, source)| [source, "\n"]).collect()
}

/// English stands in for any that the language lacks.
fn messages(language: Language, is_wanted: impl Fn(&str) -> bool) -> Map<String, Value> {
    let files = Language::english().files("page/").chain(language.files("page/"));
    let mut messages = Map::new();
    for (_, source) in files.filter(|(path, _)| is_wanted(path)) {
        for entry in fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|it| it.0).body {
            messages.extend(match entry {
                Entry::Message(it) => it.value.map(|value| (it.id.name.into(), pattern(&value))),
                Entry::Term(it) => Some((format!("-{}", it.id.name), pattern(&it.value))),
                _ => None,
            });
        }
    }
    messages
}

fn pattern(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Value::from(*value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    match &pattern.elements[..] {
        [only] => part(only),
        elements => elements.iter().map(part).collect(),
    }
}

fn placeable(expression: &Expression<&str>) -> Value {
    match expression {
        Expression::Inline(it) => inline(it),
        Expression::Select { selector, variants } => {
            let mut choice = json!({ "by": inline(selector) });
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                choice["of"][name] = pattern(&variant.value);
                if variant.default && name != "other" {
                    choice["else"] = name.into();
                }
            }
            choice
        }
    }
}

fn inline(expression: &InlineExpression<&str>) -> Value {
    use InlineExpression::*;
    match expression {
        StringLiteral { value } => unescape_unicode_to_string(value).into(),
        NumberLiteral { value } => (*value).into(),
        VariableReference { id } => json!({ "$": id.name }),
        MessageReference { id, .. } => json!({ "id": id.name }),
        TermReference { id, arguments, .. } => {
            let named = arguments.iter().flat_map(|it| &it.named);
            let with: Map<_, _> =
                named.map(|it| (it.name.name.into(), inline(&it.value))).collect();
            json!({ "id": format!("-{}", id.name), "with": with })
        }
        // CAPITAL is the only one that the page's messages may call.
        FunctionReference { arguments, .. } => {
            json!({ "capital": arguments.positional.first().map(inline) })
        }
        Placeable { expression } => placeable(expression),
    }
}
