//! What the page's HTML needs to know of the languages before any script runs.

use mastermind_words::Language;

use crate::catalogue;

const NO_LANGUAGES: &str = r#"name="languages" content="""#;

/// Lists the languages, and words in all of them each notice for a browser that runs no module.
pub(crate) fn with_languages(html: &str) -> String {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    let listed = format!(r#"name="languages" content="{}""#, tags.join(" "));
    let line = |line: &str| match notice(line) {
        Some(id) => Language::all().map(|language| paragraph(language, id)).collect(),
        None => line.replace(NO_LANGUAGES, &listed),
    };
    html.split_inclusive('\n').map(line).collect()
}

fn notice(line: &str) -> Option<&str> {
    line.trim().strip_prefix(r#"<p data-say-in-all=""#)?.strip_suffix(r#""></p>"#)
}

fn paragraph(language: Language, id: &str) -> String {
    let text = catalogue::plain(language, id).replace('&', "&amp;").replace('<', "&lt;");
    let direction = if language.is_rtl() { "rtl" } else { "ltr" };
    format!("<p lang=\"{}\" dir=\"{direction}\">{text}</p>\n", language.tag())
}
