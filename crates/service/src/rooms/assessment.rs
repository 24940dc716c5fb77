//! What pupils' attempts at a lesson's puzzles show, and no more than that.
//!
//! A puzzle needs its own technique and may use any earlier one. So trouble points at a technique
//! only if the pupil has none with those before it.

use jiff::{SignedDuration, Timestamp};
use mastermind_explain::{Lesson, Level};
use mastermind_store::{Assignment, Attempt, Seat};
use mastermind_words::Text;

use crate::Choice;
use crate::views::{
    Grasp, LessonReport, PupilReport, PupilTechnique, PuzzleOutcome, PuzzleReport, TeachNext,
    TechniqueReport,
};

/// One wrong answer may be a slip of the finger.
const SLIPS: u16 = 1;
/// One puzzle may go well or badly by chance.
const EVIDENCE: usize = 2;
const STUCK_AFTER: SignedDuration = SignedDuration::from_mins(3);
const AWAY_AFTER: SignedDuration = SignedDuration::from_mins(30);

pub(crate) fn attempt(seat: &Seat, index: usize) -> Attempt {
    seat.attempts.get(index).cloned().unwrap_or_default()
}

pub(crate) fn outcome(attempt: &Attempt) -> PuzzleOutcome {
    match attempt.solved {
        true if attempt.helped || attempt.copied => PuzzleOutcome::Helped,
        true if attempt.wrong_answers > SLIPS => PuzzleOutcome::Retried,
        true => PuzzleOutcome::Unaided,
        false if attempt.skipped => PuzzleOutcome::Skipped,
        false if *attempt == Attempt::default() => PuzzleOutcome::Untouched,
        false => PuzzleOutcome::Trying,
    }
}

pub(super) fn outcomes(lesson: &Assignment, seat: &Seat) -> Vec<PuzzleOutcome> {
    (0..lesson.tasks.len()).map(|index| outcome(&attempt(seat, index))).collect()
}

fn is_unaided(attempt: &Attempt) -> bool {
    outcome(attempt) == PuzzleOutcome::Unaided
}

/// An answer that was only copied from the projector is neither this nor unaided.
fn gave_trouble(attempt: &Attempt) -> bool {
    let stands_unsolved = !attempt.solved && (attempt.skipped || attempt.wrong_answers > 0);
    attempt.helped || attempt.wrong_answers > SLIPS || stands_unsolved
}

fn puzzles(lesson: &Assignment, seats: &[&Seat]) -> Vec<PuzzleReport> {
    let count = |index, test: fn(&Attempt) -> bool| {
        seats.iter().filter(|seat| test(&attempt(seat, index))).count()
    };
    let tasks = lesson.tasks.iter().enumerate();
    tasks
        .map(|(index, task)| PuzzleReport {
            number: index + 1,
            technique: task.kind.clone(),
            unaided: count(index, is_unaided),
            trouble: count(index, gave_trouble),
            shown: task.shown,
        })
        .collect()
}

/// The number of the first puzzle that gave the most pupils trouble.
pub(super) fn hardest(lesson: &Assignment, seats: &[&Seat]) -> Option<usize> {
    let puzzles = puzzles(lesson, seats).into_iter().filter(|puzzle| puzzle.trouble > 0);
    puzzles.rev().max_by_key(|puzzle| puzzle.trouble).map(|puzzle| puzzle.number)
}

/// `now` is nothing unless the lesson is under way.
pub(crate) fn report(lesson: &Assignment, seats: &[&Seat], now: Option<Timestamp>) -> LessonReport {
    let mut kinds: Vec<&str> = Vec::new();
    for task in &lesson.tasks {
        if !kinds.contains(&&*task.kind) {
            kinds.push(&task.kind);
        }
    }
    let pupils: Vec<_> = seats.iter().map(|seat| pupil(lesson, &kinds, seat, now)).collect();
    let technique = |(place, &kind): (usize, &&str)| {
        let with = |grasp| pupils.iter().filter(|it| it.techniques[place].grasp == grasp).count();
        TechniqueReport {
            technique: kind.to_owned(),
            puzzles: lesson.tasks.iter().filter(|task| task.kind == kind).count(),
            on_track: with(Grasp::OnTrack),
            needs_practice: with(Grasp::NeedsPractice),
        }
    };
    let techniques: Vec<_> = kinds.iter().enumerate().map(technique).collect();
    let teach_next = teach_next(&techniques, pupils.len());
    LessonReport { techniques, puzzles: puzzles(lesson, seats), pupils, teach_next }
}

fn pupil(lesson: &Assignment, kinds: &[&str], seat: &Seat, now: Option<Timestamp>) -> PupilReport {
    let (mut techniques, mut needs) = (Vec::new(), None);
    for &kind in kinds {
        let own = || seat.attempts.iter().zip(&lesson.tasks).filter(|(_, task)| task.kind == kind);
        let unaided = own().filter(|(attempt, _)| is_unaided(attempt)).count();
        let trouble = own().filter(|(attempt, _)| gave_trouble(attempt)).count();
        let grasp = match unaided + trouble {
            ..EVIDENCE => Grasp::TooFew,
            _ if unaided >= 2 * trouble => Grasp::OnTrack,
            _ if needs.is_some() => Grasp::Unclear,
            _ if trouble > unaided => Grasp::NeedsPractice,
            _ => Grasp::Mixed,
        };
        if grasp == Grasp::NeedsPractice {
            needs = Some(kind.to_owned());
        }
        techniques.push(PupilTechnique { technique: kind.to_owned(), unaided, trouble, grasp });
    }
    PupilReport {
        player: seat.name().to_owned(),
        outcomes: outcomes(lesson, seat),
        techniques,
        needs,
        stuck_on: now.and_then(|now| stuck_on(lesson, seat, now)),
    }
}

fn stuck_on(lesson: &Assignment, seat: &Seat, now: Timestamp) -> Option<usize> {
    let is_open = |attempt: &Attempt| !attempt.solved && !attempt.skipped;
    // They are at the last puzzle that they touched, or else at the next, or at one left behind.
    let (count, last) = (lesson.tasks.len(), seat.attempts.len().saturating_sub(1));
    let index = (last..count).chain(0..last).find(|&index| is_open(&attempt(seat, index)))?;
    let idle = now.duration_since(seat.active_at);
    let is_stuck = idle >= STUCK_AFTER || attempt(seat, index).wrong_answers > SLIPS;
    (is_stuck && idle < AWAY_AFTER).then_some(index + 1)
}

fn teach_next(techniques: &[TechniqueReport], class: usize) -> Option<TeachNext> {
    // A pupil needs practice with one technique at most.
    let behind: usize = techniques.iter().map(|it| it.needs_practice).sum();
    if behind > 0 && 4 * behind >= class {
        let weakest = techniques.iter().rev().max_by_key(|it| it.needs_practice)?;
        let technique = Some(weakest.technique.clone());
        return Some(TeachNext { technique, again: true, pupils: weakest.needs_practice });
    }
    let last = techniques.last().filter(|last| 2 * last.on_track > class)?;
    let next = after::<Lesson>(&last.technique).or_else(|| after::<Level>(&last.technique));
    Some(TeachNext { technique: next.map(str::to_owned), again: false, pupils: last.on_track })
}

/// What a report's technique, which is a lesson or a level, is called.
pub fn technique_label(name: &str) -> Option<Text> {
    Lesson::named(name).map(Lesson::label).or_else(|| Level::named(name).map(Level::label))
}

fn after<T: Choice>(name: &str) -> Option<&'static str> {
    T::ALL.iter().map(|it| it.name()).skip_while(|&it| it != name).nth(1)
}
