use std::sync::LazyLock;

use crate::views::{Path, PathStage};

/// A stage of the path by its id, or by its place from 1.
pub(super) fn stage(name: &str) -> Option<&'static PathStage> {
    static PATH: LazyLock<Path> = LazyLock::new(Path::whole);
    let by_place = || PATH.stages.get(name.trim().parse::<usize>().ok()?.checked_sub(1)?);
    PATH.stages.iter().find(|stage| stage.id.eq_ignore_ascii_case(name.trim())).or_else(by_place)
}
