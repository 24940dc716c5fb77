//! A pupil's work on a room's puzzles.

use std::sync::Arc;

use mastermind_explain::{Difficulty, Lesson, Level, Puzzle};
use mastermind_store::{Attempt, Batch, Lock, Seat, Task};
use mastermind_words::say;
use sha2::{Digest, Sha256};

use super::rooms::{current, wrong_key};
use crate::args::{AnswerInRoom, PuzzleOfRoom};
use crate::caller::hash_token;
use crate::rooms::{Race, Role, assessment, rounds};
use crate::views::{self, AnswerCheck, Code, DONE, Done, RoomPuzzle, WorkedPuzzle};
use crate::{Caller, Choice, Error, ErrorCode, Posed, Result, Service, clock};

fn pose(Task { board, kind, seed, .. }: Task) -> Result<Posed> {
    let kind = Lesson::named(&kind).map(Difficulty::from).or(Level::named(&kind).map(Into::into));
    let kind = kind.ok_or_else(|| Error::internal("a room's puzzle is of no known kind"))?;
    let puzzle = Puzzle::new(&board, kind, &seed).map_err(Error::internal)?;
    Ok(Posed { puzzle, seed, daily: None })
}

/// One puzzle, as the holder of a key has asked for it.
struct Opened {
    race: Arc<Race>,
    key: String,
    index: usize,
    posed: Arc<Posed>,
}

impl Opened {
    /// Nothing for the host.
    fn attempt(&self) -> Option<Attempt> {
        let Role::Player(own) = self.race.role(Some(&self.key))? else { return None };
        Some(assessment::attempt(&own.seat, self.index))
    }
}

impl Service {
    pub async fn room_puzzle(&self, caller: &Caller, args: PuzzleOfRoom) -> Result<RoomPuzzle> {
        let opened = self.open_puzzle(caller, &args).await?;
        let (outcome, puzzle) =
            (assessment::outcome(&opened.attempt().unwrap_or_default()), &opened.posed.puzzle);
        Ok(RoomPuzzle {
            number: args.number,
            puzzle: views::Puzzle { seed: None, ..views::Puzzle::of(&opened.posed) },
            outcome,
            answer: outcome.is_solved().then(|| Code::of(puzzle.board(), puzzle.answer())),
        })
    }

    pub async fn answer_in_room(&self, caller: &Caller, args: AnswerInRoom) -> Result<AnswerCheck> {
        let opened = self.open_puzzle(caller, &args.puzzle).await?;
        let check = AnswerCheck::of(&opened.posed, &args.guess)?;
        let guess = args.guess.guess(opened.posed.puzzle.board())?;
        let (solved, digest) = (check.solved, Sha256::digest(guess.ids()));
        let digest = u32::from_be_bytes(digest.as_chunks().0[0]);
        let judge = move |attempt: &mut Attempt, task: &Task| {
            if solved {
                (attempt.solved, attempt.copied) = (true, task.shown);
            } else if attempt.last_wrong != digest {
                (attempt.wrong_answers, attempt.last_wrong) =
                    (attempt.wrong_answers.saturating_add(1), digest);
            }
            attempt.skipped = false;
        };
        self.note(&opened, judge).await.map(|()| check)
    }

    /// It costs a pupil nothing once the puzzle is solved, or the lesson is over.
    pub async fn help_in_room(&self, caller: &Caller, args: PuzzleOfRoom) -> Result<WorkedPuzzle> {
        let opened = self.open_puzzle(caller, &args).await?;
        let (posed, seen, index) = (opened.posed.clone(), opened.race.room.clone(), opened.index);
        let worked = self.solver.run(caller, move || WorkedPuzzle::of(&posed)).await?;
        if opened.attempt().is_none() {
            let lock = [Lock::room(seen.id.code)];
            let show = move |batch: &mut Batch| {
                let mut room = current(batch, &seen)?;
                room.lesson.iter_mut().for_each(|lesson| lesson.tasks[index].shown = true);
                rounds::save(batch, &mut room)
            };
            self.store.write(lock, show).await?;
        } else if seen.under_way {
            self.note(&opened, |attempt, _| attempt.helped = true).await?;
        }
        Ok(worked)
    }

    pub async fn skip_in_room(&self, caller: &Caller, args: PuzzleOfRoom) -> Result<Done> {
        let opened = self.open_puzzle(caller, &args).await?;
        self.note(&opened, |attempt, _| attempt.skipped = true).await.map(|()| DONE)
    }

    async fn open_puzzle(&self, caller: &Caller, args: &PuzzleOfRoom) -> Result<Opened> {
        let race = self.enter(caller, &args.code, Some(&args.key)).await?;
        let (room, index) = (&race.room, usize::from(args.number).wrapping_sub(1));
        self.door.remember_key(room.id.code, &args.key);
        let no_lesson = || ErrorCode::WrongMode.because(say!("room-not-a-lesson"));
        let tasks = &room.lesson.as_ref().ok_or_else(no_lesson)?.tasks;
        let task = tasks.get(index).cloned().ok_or_else(|| {
            ErrorCode::NotFound.because(say!("room-no-puzzle", count = tasks.len())).at("number")
        })?;
        if room.round == 0 && !matches!(race.role(Some(&args.key)), Some(Role::Host)) {
            return Err(ErrorCode::Forbidden.because(say!("room-lesson-not-started")));
        }
        let posed = match self.set_puzzles.get(&(room.id, index)) {
            Some(posed) => posed,
            None => Arc::new(self.solver.run(caller, move || pose(task)).await??),
        };
        self.set_puzzles.put((room.id, index), posed.clone());
        Ok(Opened { race, key: args.key.clone(), index, posed })
    }

    /// Changes a pupil's attempt. A puzzle counts as it was first solved.
    async fn note(
        &self,
        opened: &Opened,
        change: impl FnOnce(&mut Attempt, &Task) + Send + 'static,
    ) -> Result<()> {
        let Some(Role::Player(own)) = opened.race.role(Some(&opened.key)) else {
            return Err(ErrorCode::Forbidden
                .because("only a pupil can do this; give a seat_key")
                .at("key"));
        };
        let (seen, index, hash) =
            (opened.race.room.clone(), opened.index, hash_token(opened.key.trim()));
        let (player, lock) = (own.seat.player.clone(), [Lock::room(seen.id.code)]);
        let write = move |batch: &mut Batch| {
            let mut room = current(batch, &seen)?;
            let has_key = |seat: &Seat| seat.key_hashes.contains(&hash);
            let mut seat = match batch.seat(room.id, &player)?.filter(has_key) {
                Some(seat) => seat,
                // The host may just have renamed it.
                None => batch.seats(&[room.id])?.into_iter().find(has_key).ok_or_else(wrong_key)?,
            };
            if assessment::attempt(&seat, index).solved {
                return Ok(());
            }
            let is_open = room.under_way && !rounds::is_overdue(&room);
            let Some(lesson) = room.lesson.as_ref().filter(|_| is_open) else {
                return Err(ErrorCode::GameOver.because(say!("room-lesson-over")));
            };
            seat.attempts.resize(seat.attempts.len().max(index + 1), Attempt::default());
            change(&mut seat.attempts[index], &lesson.tasks[index]);
            seat.active_at = clock::now();
            batch.save_seat(&seat)?;
            rounds::save(batch, &mut room)
        };
        self.store.write(lock, write).await
    }
}
