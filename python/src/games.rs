//! Games in play: the environments' and the suites'.

use mastermind_eval::{Answer, Episode, EvalError, Exam, Suite, Trial};
use mastermind_rules::{Board, KeyPegs, Named, Palette, Row, Secret, Settings};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::arguments::{keywords, read, refused};

/// The key pegs of a valid guess, whether it won, and whether the game is over.
type Stepped = (Option<(u8, u8)>, bool, bool);

type Rgb = (u8, u8, u8);

/// One game after another on a board.
#[pyclass(name = "Game", module = "mastermind_env._native")]
#[derive(Clone)]
pub(crate) struct PyGame(Episode);

fn secret_at(board: &Board, index: u64) -> Secret {
    Secret::from_entropy(board, u128::from(index).to_be_bytes())
}

impl PyGame {
    fn stepped(&self, earned: Result<Option<KeyPegs>, EvalError>) -> PyResult<Stepped> {
        let earned = earned.map_err(|cause| refused(format!("{cause}; call reset")))?;
        Ok((earned.map(|it| (it.black, it.white)), self.0.is_solved(), self.0.is_over()))
    }
}

#[pymethods]
impl PyGame {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        let board = keywords::<Settings>(json)?.board().map_err(refused)?;
        Episode::new(board, secret_at(&board, 0)).map(Self).map_err(refused)
    }

    #[getter]
    fn pegs(&self) -> u8 {
        self.0.board().pegs()
    }

    #[getter]
    fn letters(&self) -> String {
        self.0.board().ids().map(|id| self.0.board().letter(id)).collect()
    }

    #[getter]
    fn max_guesses(&self) -> usize {
        self.0.limit()
    }

    #[getter]
    fn fault(&self) -> Option<&str> {
        self.0.last_fault()
    }

    fn reset(&mut self, chance: u64) {
        self.0.restart(secret_at(self.0.board(), chance));
    }

    fn prompt(&self) -> String {
        self.0.prompt()
    }

    fn answer(&mut self, text: &Bound<PyAny>) -> PyResult<Stepped> {
        let text = text.extract::<&str>().map_err(|_| refused("an action must be text"))?;
        let earned = self.0.answer(text);
        self.stepped(earned)
    }

    /// Each peg is a place in `letters`, from 0.
    fn guess(&mut self, places: &Bound<PyAny>) -> PyResult<Stepped> {
        let (symbols, pegs) = (self.0.board().ids(), usize::from(self.pegs()));
        let is_action = |it: &Vec<u8>| {
            it.len() == pegs && it.iter().all(|&place| usize::from(place) < symbols.len())
        };
        let mut ids = places.extract().ok().filter(is_action).ok_or_else(|| {
            refused(format!(
                "an action must be {pegs} whole numbers from 0 to {}",
                symbols.len() - 1
            ))
        })?;
        ids.iter_mut().for_each(|place| *place += symbols.start());
        let earned = self.0.guess(&ids);
        self.stepped(earned)
    }

    /// The rows with each peg's red, green and blue. A symbol takes the colour of its place.
    fn colored_rows(&self) -> Vec<(Vec<Option<Rgb>>, u8, u8)> {
        let board = self.0.board();
        let palette = board.palette().copied().unwrap_or(Palette::first(board.colors()));
        let rgb = |&id: &u8| palette.color(id).map(|color| color.rgb().into());
        let colored = |Row { guess, key_pegs }: &Row| {
            (guess.ids().iter().map(rgb).collect(), key_pegs.black, key_pegs.white)
        };
        self.0.rows().iter().map(colored).collect()
    }

    fn skill(&self, py: Python) -> u8 {
        py.detach(|| self.0.last_skill())
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }
}

/// A game of a suite. It is replayed from its answers, so that samples may share it.
#[pyclass(name = "Trial", module = "mastermind_env._native", frozen)]
pub(crate) struct PyTrial(Trial);

impl PyTrial {
    fn after(&self, answers: &str) -> PyResult<Trial> {
        let mut trial = self.0.clone();
        for answer in read::<Vec<Answer>>(answers)? {
            trial.episode.take(answer).map_err(refused)?;
        }
        Ok(trial)
    }
}

#[pymethods]
impl PyTrial {
    /// `None` once the game is over.
    fn prompt(&self, answers: &str) -> PyResult<Option<String>> {
        let Trial { episode, .. } = self.after(answers)?;
        Ok((!episode.is_over()).then(|| episode.prompt()))
    }

    fn result(&self, py: Python, answers: &str, agent: &str) -> PyResult<String> {
        py.detach(|| serde_json::to_string(&self.after(answers)?.result(agent)).map_err(refused))
    }
}

#[derive(Deserialize)]
struct ExamWanted {
    suite: Named<Suite>,
    games: Option<usize>,
    key: Option<String>,
}

#[pyfunction]
pub(crate) fn trials(py: Python, json: &str) -> PyResult<Vec<PyTrial>> {
    py.detach(|| {
        let ExamWanted { suite, games, key } = read(json)?;
        let exam =
            Exam::new(suite.0, key.as_deref().unwrap_or(Exam::PUBLIC_KEY)).map_err(refused)?;
        Ok(exam.trials(games).map_err(refused)?.map(PyTrial).collect())
    })
}
