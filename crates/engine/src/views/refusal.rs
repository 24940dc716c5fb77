//! A refusal, as every transport sends it.

use mastermind_words::Text;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Error, ErrorCode, Offer};

/// The body of every error.
#[derive(Serialize, JsonSchema)]
pub struct ErrorBody {
    error: ErrorDetail,
}

#[derive(Serialize, JsonSchema)]
struct ErrorDetail {
    /// The HTTP status.
    status: u16,
    code: ErrorCode,
    /// What is wrong, for a person or a model to read.
    message: Text,
    /// The argument at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    param: Option<String>,
    /// Present where other arguments are known to be taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    offers: Option<Vec<Offer>>,
}

impl ErrorBody {
    pub fn of(error: &Error) -> Self {
        let Error { code, message, param, offers, .. } = error.clone();
        let offers = Some(offers.into_vec()).filter(|offers| !offers.is_empty());
        Self { error: ErrorDetail { status: code.status(), code, message, param, offers } }
    }
}
