//! Choosing the puzzles that a room sets.

use mastermind_explain::Lesson;
use mastermind_store::{Assignment, Task};
use mastermind_words::{Text, say};

use super::stages::stage;
use crate::args::{NewRoom, PuzzleChoice, Settings};
use crate::views::{PathStage, PuzzleArguments};
use crate::{Caller, Choice, Error, ErrorCode, Named, Posed, Result, Service, moment};

const USUAL_PUZZLES: usize = 6;

fn conflict(param: &str, message: impl Into<Text>) -> Error {
    ErrorCode::InvalidConfig.because(message).at(param)
}

fn task(Posed { puzzle, seed, .. }: Posed) -> Task {
    Task { board: *puzzle.board(), kind: puzzle.difficulty().name().to_owned(), seed, shown: false }
}

fn of_stage(name: &str, args: &NewRoom) -> Result<Assignment> {
    let unknown =
        || Error::invalid("stage", "stage must be the id or the place of one in /api/path");
    let PathStage { id, puzzles, .. } = stage(name).ok_or_else(unknown)?;
    if args.board != Settings::default() {
        return Err(conflict("stage", "a stage has its own boards; give no settings"));
    }
    let too_many = || Error::invalid("puzzles", say!("room-stage-too-short", most = puzzles.len()));
    let chosen =
        puzzles.get(..args.puzzles.map_or(puzzles.len(), usize::from)).ok_or_else(too_many)?;
    let task = |puzzle: &PuzzleArguments| {
        let kind = puzzle.lesson.map_or(puzzle.level.unwrap_or_default().name(), |it| it.0.name());
        let (board, seed) = (puzzle.choice().board.board()?, puzzle.seed.clone());
        Ok(Task { board, kind: kind.to_owned(), seed, shown: false })
    };
    let tasks = chosen.iter().map(task).collect::<Result<_>>()?;
    Ok(Assignment { topic: ("stage".to_owned(), (*id).to_owned()), tasks })
}

impl Service {
    /// The puzzles that a new room is to set, unless it is for a race.
    pub(crate) async fn assignment(
        &self,
        caller: &Caller,
        args: &NewRoom,
    ) -> Result<Option<Assignment>> {
        let sources = [
            ("lesson", args.lesson.is_some()),
            ("level", args.level.is_some()),
            ("stage", args.stage.is_some()),
            ("secrets", args.secrets.is_some()),
            ("rounds", args.rounds.is_some_and(|rounds| rounds != 1)),
        ];
        let mut given = sources.into_iter().filter_map(|(name, given)| given.then_some(name));
        let by = match (given.next(), given.next()) {
            (None | Some("secrets" | "rounds"), _) if args.puzzles.is_none() => return Ok(None),
            (None | Some("secrets" | "rounds"), _) => {
                return Err(conflict("puzzles", "puzzles needs a lesson, a level or a stage"));
            }
            (Some(by), None) => by,
            (Some(by), Some(other)) => {
                return Err(conflict(other, format!("{other} cannot be combined with {by}")));
            }
        };
        let (topic, lessons) = match (&args.stage, args.lesson, args.level.unwrap_or_default()) {
            (Some(stage), ..) => return of_stage(stage, args).map(Some),
            (_, Some(Named(lesson)), _) => (lesson.name(), vec![lesson]),
            (.., Named(level)) => (
                level.name(),
                Lesson::ALL.iter().copied().filter(|it| it.level() == level).collect(),
            ),
        };
        let blame = |error: Error| match error.param.as_deref() {
            Some("count") => Error::invalid("puzzles", say!("room-too-few-puzzles")),
            Some("lesson" | "seed") => error.at(by),
            _ => error,
        };
        let tasks = self.tasks(caller, args, lessons).await.map_err(blame)?;
        Ok(Some(Assignment { topic: (by.to_owned(), topic.to_owned()), tasks }))
    }

    /// As many puzzles for each lesson that the board has. Each is a job of its own, so that others
    /// get their turn in between.
    async fn tasks(
        &self,
        caller: &Caller,
        args: &NewRoom,
        lessons: Vec<Lesson>,
    ) -> Result<Vec<Task>> {
        let (mut begun, mut refusal) = (Vec::new(), None);
        for lesson in lessons {
            let (board, lesson) = (args.board.clone(), Some(Named(lesson)));
            let mut series =
                PuzzleChoice { board, lesson, ..PuzzleChoice::default() }.series(&moment()?)?;
            let begin = move || series.next_different().map(|first| (first, series));
            match self.solver.run(caller, begin).await? {
                Ok(first) => begun.push(first),
                Err(error) => refusal = Some(error),
            }
        }
        let kinds = begun.len();
        if let Some(refusal) = refusal.filter(|_| kinds == 0) {
            return Err(refusal);
        }
        let count = args.puzzles.map_or(USUAL_PUZZLES.max(2 * kinds), usize::from);
        let mut tasks = Vec::new();
        for (place, (first, mut series)) in begun.into_iter().enumerate() {
            let (end, mut next) = ((count * (place + 1)).div_ceil(kinds), Some(first));
            while tasks.len() < end {
                if next.is_none() {
                    let make = move || series.try_next().map(|next| (next, series));
                    (next, series) = self.solver.run(caller, make).await??;
                }
                tasks.extend(next.take().map(task));
            }
        }
        Ok(tasks)
    }
}
