//! The functions for scripts, which give the engine's replies as JSON.

use std::path::PathBuf;

use jiff::Timestamp;
use mastermind_engine::args::{PuzzleChoice, Solve};
use mastermind_engine::{Error, Moment, Position, views};
use mastermind_eval::{AgentRun, Report};
use mastermind_rules::{Board, CodeError, KeyPegs, Settings};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::arguments::{keywords, read, refused};

/// Runs a function without the GIL.
fn call(py: Python, function: impl FnOnce() -> PyResult<Value> + Send) -> PyResult<String> {
    py.detach(|| Ok(function()?.to_string()))
}

#[pyfunction]
pub(crate) fn key_pegs(codes: &str, board: &str) -> PyResult<(u8, u8)> {
    let (secret, guess): (String, String) = read(codes)?;
    let board = match board {
        "{}" => widest(&secret)?,
        _ => keywords::<Settings>(board)?.board().map_err(refused)?,
    };
    let secret =
        board.parse_secret(&secret).map_err(|cause| refused(format!("secret: {cause}")))?;
    let guess = board.parse_guess(&guess).map_err(|cause| refused(format!("guess: {cause}")))?;
    let KeyPegs { black, white } = KeyPegs::of(secret, guess);
    Ok((black, white))
}

/// A board as long as this secret, with ten colours and the blank, which makes 0 a digit too.
fn widest(secret: &str) -> PyResult<Board> {
    let wide = Settings { colors: Some(10), allow_blanks: Some(true), ..Settings::default() };
    let pegs = match wide.board().map_err(refused)?.parse_secret(secret) {
        Err(CodeError::Length { given, .. }) => Some(given.try_into().unwrap_or(u8::MAX)),
        _ => None,
    };
    Settings { pegs, ..wide }.board().map_err(refused)
}

fn position(args: &Solve) -> PyResult<Position> {
    args.position().map_err(|unread| refused(Error::from(unread)))
}

#[pyfunction]
pub(crate) fn solve(py: Python, json: &str) -> PyResult<String> {
    call(py, || Ok(json!(keywords::<Solve>(json)?.solve().map_err(refused)?)))
}

#[pyfunction]
pub(crate) fn explain(py: Python, json: &str) -> PyResult<String> {
    call(py, || Ok(json!(views::Explained::of(&position(&keywords(json)?)?))))
}

#[pyfunction]
pub(crate) fn puzzle(py: Python, json: &str, entropy: [u8; 32]) -> PyResult<String> {
    call(py, || {
        let moment = Moment { now: Timestamp::now(), entropy };
        let posed = keywords::<PuzzleChoice>(json)?.pose(&moment).map_err(refused)?;
        let mut reply = json!(views::Puzzle::of(&posed));
        reply["answer"] = json!(views::Code::of(posed.puzzle.board(), posed.puzzle.answer()));
        Ok(reply)
    })
}

#[pyfunction]
pub(crate) fn reward(py: Python, json: &str, answer: &str) -> PyResult<String> {
    call(py, || {
        let Position { board, rows, skipped_lines } = position(&keywords(json)?)?;
        let reward = mastermind_eval::reward(&board, &rows, answer).map_err(refused)?;
        Ok(json!({ "reward": reward, "skipped_lines": skipped_lines }))
    })
}

#[pyfunction]
pub(crate) fn report(py: Python, json: &str) -> PyResult<String> {
    call(py, || {
        let paths: Vec<PathBuf> = read(json)?;
        let runs: Result<Vec<_>, _> = paths.iter().map(|path| AgentRun::read(path)).collect();
        Ok(json!(runs.and_then(|runs| Report::of(&runs)).map_err(refused)?))
    })
}
