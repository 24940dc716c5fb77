//! Why no code fits some rows, and how to mend them.

use std::collections::HashSet;

use mastermind_rules::{Board, KeyPegs, Row};

use crate::budget::{Budget, Exhausted};
use crate::field::Field;
use crate::pegs::pegs_of;
use crate::split::answers;

/// The passes for sifting the rows, and again for mending them.
const WORK: u64 = 4_000_000;

/// Rows that cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// Rows, from 1, that conflict by themselves, and no longer do without any one of them. They
    /// are what is left after dropping rows, last first, while the rest still conflict.
    pub turns: Vec<usize>,
    /// Every change to one row's key pegs that makes the whole history possible. There may be
    /// none. A swap of black and white comes first, then the smallest change, then the one that
    /// leaves the most codes.
    pub fixes: Vec<Fix>,
    /// Whether the work fitted its budget. If not, `turns` still conflict and each fix still
    /// works, but some of the turns may be needless and some fixes missing.
    pub exact: bool,
}

/// Other key pegs for one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// The row, from 1.
    pub turn: usize,
    /// What it may have earned instead.
    pub key_pegs: KeyPegs,
    /// How many codes would then fit every row.
    pub remaining: u64,
    /// Whether this is the row's own key pegs, with black and white the other way round.
    pub swapped: bool,
}

/// What is wrong with these rows, or `None` when some code fits them all.
///
/// It applies each different row twice to a set of codes that is never listed. The rest of its work
/// has a budget, of about two hints.
///
/// ```
/// use mastermind_rules::{KeyPegs, Preset, Row};
///
/// let board = Preset::Classic.board();
/// let row = Row { guess: board.code(&[1, 1, 2, 2])?, key_pegs: KeyPegs { black: 3, white: 1 } };
/// let conflict = mastermind_solver::conflict(&board, &[row]).unwrap();
/// assert_eq!(conflict.turns, [1]);
/// assert_eq!(conflict.fixes[0].key_pegs, KeyPegs { black: 2, white: 1 });
/// # Ok::<(), mastermind_rules::CodeError>(())
/// ```
pub fn conflict(board: &Board, rows: &[Row]) -> Option<Conflict> {
    conflict_within(board, rows, Budget::new(WORK))
}

fn conflict_within(board: &Board, rows: &[Row], budget: Budget) -> Option<Conflict> {
    let everything = Field::new(board);
    // A row that follows from those before it is dropped while they are all still there.
    let (mut field, mut seen) = (everything.clone(), HashSet::new());
    let suspects = (1..).zip(rows).filter(|&(_, row)| seen.insert(row) && field.narrow(row));
    let suspects: Vec<Turn> = suspects.collect();
    if !field.is_empty() {
        return None;
    }
    let (mut sifting, mut mending) = (budget, budget);
    let culprits = culprits(&everything, &suspects, &mut sifting);
    let turns: Vec<_> = culprits.iter().map(|&(turn, _)| turn).collect();

    // Changing any other row would leave the culprits in conflict.
    let others = (1..).zip(rows).filter(|(turn, _)| turns.binary_search(turn).is_err());
    let rest = everything.after(others.map(|(_, row)| row));
    let mut fixes = Vec::new();
    let mended = find_fixes(rest, &culprits, board, &mut fixes, &mut mending);
    let order = |KeyPegs { black, white }| u64::from(black) << 8 | u64::from(white);
    fixes.sort_by_cached_key(|fix| (fix.turn as u64) << 16 | order(fix.key_pegs));
    fixes.sort_by_cached_key(|fix| !fix.remaining);
    fixes.sort_by_cached_key(|fix| {
        let (given, fixed) = (rows[fix.turn - 1].key_pegs, fix.key_pegs);
        let change = |given: u8, fixed| u64::from(given.abs_diff(fixed));
        let distance = change(given.black, fixed.black) + change(given.white, fixed.white);
        u64::from(!fix.swapped) << 16 | distance
    });
    Some(Conflict { turns, fixes, exact: sifting.left() > 0 && mended.is_ok() })
}

type Turn<'a> = (usize, &'a Row);

fn after(field: &Field, turns: &[Turn], budget: &mut Budget) -> Result<Field, Exhausted> {
    // This pays for the copy, and for asking whether it is empty.
    budget.spend(field.row_work())?;
    let mut field = field.clone();
    for (_, row) in turns {
        budget.spend(field.row_work())?;
        field.narrow(row);
    }
    Ok(field)
}

/// The turns that are needed to empty a field, given that all of them together do. Those that the
/// budget leaves unsifted are all kept.
///
/// Halving (Junker's QuickXplain) gives the same turns as dropping them one by one, last first.
fn culprits<'a>(field: &Field, turns: &[Turn<'a>], budget: &mut Budget) -> Vec<Turn<'a>> {
    if field.is_empty() {
        return Vec::new();
    }
    if turns.len() == 1 {
        return turns.to_vec();
    }
    let mut needed = |turns: &[Turn<'a>], given: &[Turn]| match after(field, given, budget) {
        Ok(field) => culprits(&field, turns, budget),
        Err(Exhausted) => turns.to_vec(),
    };
    let (early, late) = turns.split_at(turns.len() / 2);
    let late = needed(late, early);
    [needed(early, &late), late].concat()
}

/// For each turn, the answers that its guess gets from the codes that fit all the other turns.
fn find_fixes(
    field: Field,
    turns: &[Turn],
    board: &Board,
    fixes: &mut Vec<Fix>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    if let [(turn, row)] = *turns {
        let split = field.split(pegs_of(row.guess));
        let possible =
            answers(board.pegs().into()).zip(split.parts()).filter(|(_, size)| **size > 0);
        fixes.extend(possible.map(|(key_pegs, &size)| Fix {
            turn,
            key_pegs,
            remaining: size.into(),
            swapped: (key_pegs.white, key_pegs.black) == (row.key_pegs.black, row.key_pegs.white),
        }));
    } else if !field.is_empty() {
        let (early, late) = turns.split_at(turns.len() / 2);
        find_fixes(after(&field, late, budget)?, early, board, fixes, budget)?;
        find_fixes(after(&field, early, budget)?, late, board, fixes, budget)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use mastermind_rules::Preset;

    use super::*;

    #[test]
    fn whatever_the_budget_the_turns_conflict_and_the_fixes_work() {
        let board = Preset::Classic.board();
        let row = |&(guess, black, white): &(&str, u8, u8)| Row {
            guess: board.parse_guess(guess).unwrap(),
            key_pegs: KeyPegs { black, white },
        };
        let given =
            [("5555", 1, 0), ("1122", 0, 0), ("6666", 1, 0), ("3334", 1, 0), ("1123", 2, 0)];
        let rows: Vec<_> = given.iter().map(row).collect();
        let whole = conflict(&board, &rows).unwrap();
        assert_eq!((&whole.turns[..], whole.exact), (&[2, 5][..], true));

        let within = |passes| conflict_within(&board, &rows, Budget::new(passes)).unwrap();
        assert_eq!((within(0).turns.len(), within(0).exact), (5, false));
        for found in (0..10_000).step_by(50).map(within) {
            let named: Vec<_> = found.turns.iter().map(|turn| rows[turn - 1]).collect();
            assert_eq!(crate::count(&board, &named), 0);
            assert!(found.fixes.iter().all(|fix| whole.fixes.contains(fix)));
            assert!(!found.exact || found == whole);
        }
    }
}
