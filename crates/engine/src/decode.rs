//! Arguments as clients really send them, read by the schema that documents them.

use mastermind_words::{Language, Text, say};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Error, ErrorCode, Result};

pub type Arguments = Map<String, Value>;

/// A query and a body together. The body is JSON whatever its content type claims.
pub fn arguments(query: &str, body: &str) -> Result<Arguments> {
    let invalid = |problem| ErrorCode::InvalidJson.because(format!("the body {problem}"));
    let json = if body.trim_ascii().is_empty() { "null" } else { body };
    let mut arguments = match serde_json::from_str(json) {
        Ok(Value::Object(arguments)) => arguments,
        Ok(Value::Null) => Map::new(),
        Ok(_) => return Err(invalid("must be a JSON object".to_owned())),
        Err(error) if error.to_string().starts_with("recursion limit") => {
            return Err(invalid("is nested more than 127 levels deep".to_owned()));
        }
        Err(error) => return Err(invalid(format!("is not valid JSON: {error}"))),
    };
    // A form sends its empty fields too.
    for (name, value) in form_urlencoded::parse(query.as_bytes()).filter(|pair| !pair.1.is_empty())
    {
        arguments.entry(name).or_insert_with(|| value.into());
    }
    Ok(arguments)
}

/// Takes out `lang`, which every route has: the language in which to word the reply.
pub fn language(arguments: &mut Arguments) -> Result<Language> {
    let named = match arguments.shift_remove("lang") {
        None | Some(Value::Null) => Some(Language::english()),
        Some(tag) if tag == "" => Some(Language::english()),
        Some(tag) => tag.as_str().and_then(Language::named),
    };
    named.ok_or_else(|| none_of("lang", Language::all().map(Language::tag)))
}

/// The language in which to refuse a request whose arguments have not been read, or cannot be.
pub fn language_of_query(query: &str) -> Language {
    let tag = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "lang");
    tag.and_then(|(_, tag)| Language::named(&tag)).unwrap_or_default()
}

/// Reads arguments by their type's [`input`](crate::schema::input) schema.
pub fn typed<A: DeserializeOwned>(schema: &Value, arguments: Arguments) -> Result<A> {
    let arguments = object(schema, arguments, "").map_err(|mut error| {
        // A fault deep inside an argument is that argument's.
        error.param.iter_mut().for_each(|path| path.truncate(path.find('[').unwrap_or(path.len())));
        error
    })?;
    serde_json::from_value(arguments)
        .map_err(|error| ErrorCode::InvalidArgument.because(error.to_string()))
}

fn object(schema: &Value, mut fields: Arguments, prefix: &str) -> Result<Value> {
    let known = &schema["properties"];
    let required = || schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    // Models fill in the optional arguments that they do not want with empty text.
    let is_optional = |name: &str| known.get(name).is_some() && required().all(|it| it != name);
    fields.retain(|name, value| !(value.is_null() || (value == "" && is_optional(name))));
    for (name, value) in &mut fields {
        let Some(schema) = known.get(name) else { return Err(unknown(known, prefix, name)) };
        *value = coerce(schema, value.take(), &format!("{prefix}{name}"))?;
    }
    if let Some(name) = required().find(|name| !fields.contains_key(*name)) {
        return Err(Error::missing(&format!("{prefix}{name}")));
    }
    Ok(fields.into())
}

fn unknown(known: &Value, prefix: &str, name: &str) -> Error {
    let path: String = prefix.chars().chain(name.chars().take(40)).collect();
    let known: Vec<_> = known.as_object().into_iter().flatten().map(|(name, _)| &**name).collect();
    let choices = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
    let message = format!("{path:?} is not an argument here; the arguments are: {choices}");
    ErrorCode::UnknownArgument.because(message).at(&path)
}

fn none_of<'a>(param: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let choices = Text::commas(names.map(str::to_owned));
    Error::invalid(param, say!("argument-one-of", param = param.to_owned(), choices))
}

fn coerce(schema: &Value, value: Value, path: &str) -> Result<Value> {
    // Only a program sends the wrong type, so that is told in English.
    let refuse = |expected: &str| Error::invalid(path, format!("{path} must be {expected}"));
    // Of several forms the first is text, which stands for any single value.
    let forms = schema["anyOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice);
    let list = forms.iter().find(|form| form["type"] == "array");
    let schema = list.filter(|_| value.is_array()).unwrap_or(&forms[0]);

    match (schema["type"].as_str(), value) {
        (Some("integer"), value) => {
            let (min, max) = (schema["minimum"].as_i64(), schema["maximum"].as_i64());
            let (min, max) = (min.unwrap_or(i64::MIN), max.unwrap_or(i64::MAX));
            let number = integer(&value).filter(|number| (min..=max).contains(number));
            number.map(Value::from).ok_or_else(|| {
                let (param, min, max) = (path.to_owned(), min.to_string(), max.to_string());
                Error::invalid(path, say!("argument-whole-number", param, min, max))
            })
        }
        (Some("boolean"), value) => {
            boolean(&value).map(Value::from).ok_or_else(|| refuse("true or false"))
        }
        (Some("string"), value) => match schema["enum"].as_array() {
            Some(choices) => choice(choices, &value)
                .ok_or_else(|| none_of(path, choices.iter().filter_map(Value::as_str))),
            None => text(value).ok_or_else(|| match (list, forms) {
                (Some(_), _) => refuse("text or a list"),
                (None, [_]) => refuse("text"),
                (None, _) => refuse("text, or a whole number that fits in 64 bits"),
            }),
        },
        // Some MCP hosts send a list as the JSON that spells it.
        (Some("array"), Value::String(json)) => match serde_json::from_str(&json) {
            Ok(items @ Value::Array(_)) => coerce(schema, items, path),
            _ => Err(refuse("a list")),
        },
        (Some("array"), Value::Array(items)) => {
            let item = |(index, item)| coerce(&schema["items"], item, &format!("{path}[{index}]"));
            items.into_iter().enumerate().map(item).collect()
        }
        (Some("array"), _) => Err(refuse("a list")),
        (_, Value::Object(fields)) => object(schema, fields, &format!("{path}.")),
        _ => Err(refuse("an object")),
    }
}

fn integer(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    // Past 2⁵³ a float has lost digits.
    (number.fract() == 0.0 && number.abs() < 2f64.powi(53)).then_some(number as i64)
}

fn boolean(value: &Value) -> Option<bool> {
    let word = value.as_str().map(|word| word.trim().to_ascii_lowercase());
    match (value.as_bool(), word.as_deref(), integer(value)) {
        (Some(true), ..) | (_, Some("true" | "yes" | "on"), _) | (.., Some(1)) => Some(true),
        (Some(false), ..) | (_, Some("false" | "no" | "off"), _) | (.., Some(0)) => Some(false),
        _ => None,
    }
}

fn text(value: Value) -> Option<Value> {
    match &value {
        Value::String(_) => Some(value),
        Value::Number(number) if !number.is_f64() => Some(number.to_string().into()),
        _ => Some(integer(&value)?.to_string().into()),
    }
}

fn choice(choices: &[Value], value: &Value) -> Option<Value> {
    let given = value.as_str()?.trim();
    let is_meant =
        |choice: &&Value| choice.as_str().is_some_and(|name| name.eq_ignore_ascii_case(given));
    choices.iter().find(is_meant).cloned()
}
