//! All of a device's games as a file, which is an export with the page's progress at its head.

use std::collections::HashMap;

use mastermind_engine::ErrorCode;
use mastermind_engine::archive::fault;
use mastermind_engine::views::GameSummary;
use mastermind_words::say;
use serde::Serialize;
use serde_json::Value;

use crate::device::{Device, Entry, Line};
use crate::reply::Result;

#[derive(Serialize)]
pub(crate) struct Loaded {
    /// Games that were new here, or further on than here.
    added: usize,
    known: usize,
    progress: Value,
    /// The file's games as they now stand here, for the page's list.
    games: Vec<GameSummary>,
}

impl Device {
    /// It leaves out lines that are damaged, since they would keep the whole file from loading.
    pub(crate) fn saved(&self, progress: Value) -> Result<String> {
        let lines = self.all_lines()?.iter().filter(|line| Entry::read(line).is_ok()).cloned();
        let lines = [Line::Device { progress }.written()].into_iter().chain(lines);
        Ok(lines.map(|line| line + "\n").collect())
    }

    /// Stores nothing if any line is at fault, and never takes back a move that was made here.
    pub(crate) fn load(&mut self, file: &str) -> Result<Loaded> {
        let mut here: HashMap<_, _> = self.entries()?.into_iter().map(|it| (it.id(), it)).collect();
        let mut lines = file.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let refusal = |problem| ErrorCode::InvalidArgument.because(problem);
        let progress = match lines.next().map(|(line, _)| Line::read(line)) {
            Some(Ok(Line::Device { progress })) => progress,
            Some(Err(cause)) => Err(refusal(say!("file-unloadable", cause = fault(cause))))?,
            _ => Err(refusal(say!("file-foreign")))?,
        };
        let mut loaded = Loaded { added: 0, known: 0, progress, games: Vec::new() };
        for (line, number) in lines {
            let entry = Entry::read(line);
            let entry = entry.map_err(|cause| {
                refusal(say!("rows-at-line", number = number.to_string(), cause = fault(cause)))
            })?;
            let (entry, is_game) = match entry {
                Entry::Game(record) => (Entry::Game(record.unranked()), true),
                challenge => (challenge, false),
            };
            let id = entry.id();
            if here.get(&id).is_none_or(|known| continues(&entry, known)) {
                self.store(&entry);
                here.insert(id, entry);
                loaded.added += usize::from(is_game);
            } else {
                loaded.known += usize::from(is_game);
            }
            if let Some(Entry::Game(record)) = here.get(&id) {
                loaded.games.push(GameSummary::of(record));
            }
        }
        Ok(loaded)
    }
}

fn continues(entry: &Entry, known: &Entry) -> bool {
    let (Entry::Game(record), Entry::Game(known)) = (entry, known) else { return false };
    record.game.moves().strip_prefix(known.game.moves()).is_some_and(|more| !more.is_empty())
}
