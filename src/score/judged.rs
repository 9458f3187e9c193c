//! The answers that online judges expect.

use std::fmt;

use serde::Serialize;

/// An online judge's problem, with the answer for one input.
#[derive(Clone, Debug)]
pub(crate) struct Judged {
    /// The problem's name, such as `leetcode-486`. It is the suffix of the problem's messages.
    pub problem: &'static str,
    pub answer: JudgeAnswer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum JudgeAnswer {
    Truth(bool),
    Number(i64),
    /// A winner's name, or whatever else a solution gave.
    Text(String),
}

impl fmt::Display for JudgeAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
