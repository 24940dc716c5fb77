//! Lists the catalogues, so that a new language needs no change to the code.

use std::env::{var, var_os};
use std::path::Path;

fn main() {
    let is_live =
        var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some() && var_os("MASTERMIND_LANGUAGES").is_some();
    println!("cargo::rerun-if-env-changed=MASTERMIND_LANGUAGES");
    println!("cargo::rerun-if-changed={}", if is_live { "build.rs" } else { "languages" });

    // Every visitor downloads the page's engine, which is given any other language when asked for it.
    let is_small = var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let is_needed = |name: &str| {
        name.starts_with("en/engine/") || name == "en/language.ftl" || name.ends_with("/pasted.ftl")
    };
    let root = Path::new(&var_os("CARGO_MANIFEST_DIR").unwrap()).join("languages");
    let mut list = String::new();
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with(".ftl") && !is_live && (!is_small || is_needed(&name)) {
            // Comments are for translators.
            let source = std::fs::read_to_string(&path).unwrap();
            let lines: Vec<_> = source.lines().filter(|line| !line.starts_with('#')).collect();
            list += &format!("({name:?}, {:?}),\n", lines.join("\n"));
        }
    }
    let out = Path::new(&var_os("OUT_DIR").unwrap()).join("files.rs");
    std::fs::write(out, format!("&[{list}]")).unwrap();
}
