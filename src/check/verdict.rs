//! What a check finds.

use std::time::Duration;

use super::blame::Blame;
use super::judge::Case;
use crate::row::judge::JudgeAnswer;
use crate::row::misconception::Misconception;

pub(crate) struct Finding {
    /// The file or the command, as the user gave it.
    pub name: String,
    pub verdict: Verdict,
    /// How many rows it answered, rightly or not.
    pub rows: usize,
}

pub(crate) enum Verdict {
    Passed,
    Wrong {
        case: Case,
        got: JudgeAnswer,
        mistakes: Vec<Misconception>,
        /// Whether it gets this row right when it has seen no other.
        right_alone: bool,
    },
    Crashed {
        case: Case,
        blame: Blame,
    },
    TimedOut {
        /// `None` if the time ran out before the first row.
        case: Option<Case>,
        limit: Duration,
    },
    NotRun(Blame),
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong { .. } => "wrong",
            Self::Crashed { .. } => "crashed",
            Self::TimedOut { .. } => "timed-out",
            Self::NotRun(_) => "not-run",
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Passed)
    }
}
