//! The JSON representation of positions and moves.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Value, json};

/// A position in JSON.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PositionFacts {
    Span([usize; 2]),
    Position(String),
}

/// A move in JSON.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum MoveFacts<'a> {
    Take {
        side: &'static str,
        count: usize,
        gain: i64,
        /// The sum of the numbers that this move removes.
        #[serde(skip)]
        sum: i64,
    },
    Named {
        r#move: Cow<'a, str>,
    },
}

impl MoveFacts<'_> {
    /// The move's short JSON form: the sum of the numbers taken, or the move's name.
    pub fn brief(&self) -> Value {
        match self {
            Self::Take { sum, .. } => json!(sum),
            Self::Named { r#move } => json!(r#move),
        }
    }
}

impl PositionFacts {
    /// The position as a single JSON value.
    pub fn brief(&self) -> Value {
        match self {
            Self::Span(span) => json!(span),
            Self::Position(label) => json!(label),
        }
    }
}
