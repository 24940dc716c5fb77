//! The catalogues' files, each by a path such as `es/engine/rules.ftl`.

type Files = &'static [(&'static str, &'static str)];

const BUILT_IN: Files = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(not(debug_assertions))]
pub(crate) fn all() -> Files {
    BUILT_IN
}

/// A debug build can read them from a folder instead, for translators and for tests.
#[cfg(debug_assertions)]
pub(crate) fn all() -> Files {
    use std::path::Path;

    fn read(folder: &Path, prefix: &str, files: &mut Vec<(&'static str, &'static str)>) {
        for entry in folder.read_dir().expect("MASTERMIND_LANGUAGES names a folder").flatten() {
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                read(&entry.path(), &format!("{name}/"), files);
            } else if name.ends_with(".ftl") {
                let source = std::fs::read_to_string(entry.path()).expect("a catalogue is UTF-8");
                files.push((name.leak(), source.leak()));
            }
        }
    }

    static FILES: std::sync::LazyLock<Files> = std::sync::LazyLock::new(|| {
        let at_build = option_env!("MASTERMIND_LANGUAGES").map(Into::into);
        let Some(folder) = std::env::var_os("MASTERMIND_LANGUAGES").or(at_build) else {
            return BUILT_IN;
        };
        let mut files = Vec::new();
        read(Path::new(&folder), "", &mut files);
        files.sort();
        files.leak()
    });
    *FILES
}
