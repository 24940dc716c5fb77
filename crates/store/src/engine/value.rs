use jiff::Timestamp;

use crate::{Result, StoreError};

#[derive(Debug)]
pub(crate) enum Value {
    Null,
    Int(i64),
    Text(String),
}

macro_rules! params {
    ($($param:expr),* $(,)?) => { vec![$($crate::engine::Value::from($param)),*] };
}
pub(crate) use params;

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(value: $integer) -> Self {
                Self::Int(value.into())
            }
        }
    )*};
}
from_integers!(i64, u32, bool);

impl From<Timestamp> for Value {
    fn from(time: Timestamp) -> Self {
        Self::Int(time.as_millisecond())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// One row of a result, read from left to right.
pub(crate) struct Columns(std::vec::IntoIter<Value>);

impl FromIterator<Value> for Columns {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        Self(Vec::from_iter(values).into_iter())
    }
}

impl Columns {
    pub(crate) fn int(&mut self) -> Result<i64> {
        match self.0.next() {
            Some(Value::Int(value)) => Ok(value),
            _ => Err(StoreError::unreadable("number")),
        }
    }

    pub(crate) fn flag(&mut self) -> Result<bool> {
        Ok(self.int()? != 0)
    }

    pub(crate) fn time(&mut self) -> Result<Timestamp> {
        Timestamp::from_millisecond(self.int()?).map_err(|_| StoreError::unreadable("time"))
    }

    pub(crate) fn text(&mut self) -> Result<String> {
        self.optional_text().ok_or_else(|| StoreError::unreadable("text"))
    }

    pub(crate) fn optional_text(&mut self) -> Option<String> {
        match self.0.next() {
            Some(Value::Text(text)) => Some(text),
            _ => None,
        }
    }
}
