//! The puzzles that accounts, and the console, have solved.

use mastermind_engine::args::Earned;

use crate::engine::{Columns, params};
use crate::values::{GET_VALUE, SET_VALUE};
use crate::{Batch, Player, Progress, Result, Snapshot, SolvedPuzzle, StoreError};

/// The console is one player, as it is for the daily code.
const CONSOLE: &str = "console progress";

fn read_earned(row: &mut Columns) -> Result<Earned> {
    Earned::unpacked(&row.text()?).ok_or_else(|| StoreError::unreadable("progress"))
}

impl Snapshot<'_> {
    pub fn progress(&mut self, player: &Player) -> Result<Progress> {
        let unpack = |word: &str| SolvedPuzzle {
            id: word.trim_end_matches('?').to_owned(),
            helped: word.ends_with('?'),
        };
        let read = |row: &mut Columns| {
            let puzzles = row.text()?.split_whitespace().map(unpack).collect();
            Ok(Progress { puzzles, earned: read_earned(row)? })
        };
        let sql = "SELECT solved, earned FROM progress WHERE player = ?1";
        Ok(self.readable("progress", sql, params![player.key()], read)?.pop().unwrap_or_default())
    }

    pub fn console_progress(&mut self) -> Result<Earned> {
        Ok(self.first(GET_VALUE, params![CONSOLE], read_earned)?.unwrap_or_default())
    }
}

impl Batch<'_> {
    pub fn save_progress(&mut self, player: &Player, progress: &Progress) -> Result<()> {
        let pack = |it: &SolvedPuzzle| [&*it.id, if it.helped { "? " } else { " " }].concat();
        let solved: String = progress.puzzles.iter().map(pack).collect();
        self.execute(
            "INSERT INTO progress (player, solved, earned) VALUES (?1, ?2, ?3)
             ON CONFLICT (player) DO UPDATE SET solved = ?2, earned = ?3",
            params![player.key(), solved, progress.earned.packed()],
        )
    }

    pub fn save_console_progress(&mut self, earned: &Earned) -> Result<()> {
        self.execute(SET_VALUE, params![CONSOLE, earned.packed()])
    }
}
