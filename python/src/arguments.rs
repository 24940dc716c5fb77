//! Python's arguments, which arrive as JSON.

use mastermind_engine::{decode, schema};
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

pub(crate) fn refused(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    let value: serde_json::Value = serde_json::from_str(json).map_err(refused)?;
    serde_path_to_error::deserialize(value).map_err(refused)
}

/// Reads keywords as the HTTP API reads its arguments.
pub(crate) fn keywords<A: DeserializeOwned + JsonSchema>(json: &str) -> PyResult<A> {
    decode::typed(&schema::input::<A>(), read(json)?).map_err(refused)
}
