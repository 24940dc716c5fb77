//! A script as it is sent. Its types and comments would be a fifth of a first visit.

/// Drops the indentation, and the comments that begin a line. Every line keeps its number.
///
/// This is no parser, so it would change a template string of several lines. `pages.spec.js` holds
/// every script that is sent against its source.
pub(crate) fn without_comments(source: &str) -> String {
    let mut is_comment = false;
    let mut script = String::new();
    for mut line in source.lines().map(str::trim_start) {
        is_comment |= line.starts_with("/**");
        if is_comment {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            (is_comment, line) = (rest.is_none(), rest.unwrap_or_default());
        }
        script.extend([if line.starts_with("//") { "" } else { line }, "\n"]);
    }
    script
}
