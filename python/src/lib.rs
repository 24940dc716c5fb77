//! The Rust half of `mastermind_env`. Calls that are not in a hot loop take and give JSON, so that
//! serde checks every argument, and whatever is wrong with one is a `ValueError`.

mod arguments;
mod functions;
mod games;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::functions::{explain, key_pegs, puzzle, report, reward, solve};
    #[pymodule_export]
    use crate::games::{PyGame, PyTrial, trials};
}
