//! Prints the page's files that are made from the catalogues, as JSON by path, for `scripts/site`.

use serde_json::{Map, Value};

fn main() {
    let made =
        mastermind_page::paths().filter(|it| it.starts_with("words/") || it.ends_with(".html"));
    let files = made.filter_map(|path| {
        let text = String::from_utf8(mastermind_page::file(&path)?.data.into()).ok()?;
        Some((path.into_owned(), text.into()))
    });
    println!("{}", Value::from(files.collect::<Map<_, _>>()));
}
