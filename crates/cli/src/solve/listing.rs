//! `solve --all`. There may be millions of codes, so they are written as they are found.

use std::io::{self, BufWriter, Write};

use mastermind_service::Position;
use mastermind_service::views::Solution;
use mastermind_solver::remaining;
use serde::{Serialize, Serializer};

use super::answer::Answer;
use crate::language::spoken;
use crate::terminal::{note, pieces};

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    solution: &'a Solution,
    #[serde(serialize_with = "every_code")]
    codes: &'a Position,
}

impl Answer {
    pub(super) fn list(&self, json: bool) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if json {
            let listed = Listed { solution: &self.solution, codes: &self.position };
            spoken().speak(|| serde_json::to_writer_pretty(&mut out, &listed))?;
            writeln!(out)?;
        } else {
            pieces::rows(&self.position).for_each(note);
            note(&self.solution.message);
            letters(&self.position).try_for_each(|code| writeln!(out, "{code}"))?;
        }
        out.flush()
    }
}

fn letters(Position { board, rows, .. }: &Position) -> impl Iterator<Item = String> {
    remaining(board, rows).map(|code| board.letters(code))
}

fn every_code<S: Serializer>(position: &&Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(letters(position))
}
