//! What a check finds.

use std::time::Duration;

use super::clues::Clues;
use super::document::Embedding;
use super::error_report::ErrorReport;
use super::judge::{Case, Judge};
use super::source::Version;
use crate::misconception::Misconception;
use crate::score::JudgeAnswer;

pub(crate) struct Finding {
    /// The file or the command, as the user gave it.
    pub name: String,
    pub judge: Judge,
    pub verdict: Verdict,
    /// How many rows the solution answered, correctly or not.
    pub rows: usize,
    pub notes: Vec<Note>,
    pub clues: Clues,
}

pub(crate) enum Verdict {
    Passed,
    Wrong {
        smallest: WrongAnswer,
        /// A second wrong answer on a row that is easy to trace, if the smallest row is not.
        easy: Option<WrongAnswer>,
        mistakes: Vec<Misconception>,
    },
    /// The solution fails this row only after it has run on other rows.
    WrongAfterOthers(WrongAnswer),
    Crashed {
        case: Case,
        report: ErrorReport,
    },
    TimedOut {
        /// The row that was running, or `None` if the time ran out before the first row.
        case: Option<Case>,
        limit: Duration,
    },
    OutOfMemory {
        case: Case,
        limit_mib: u64,
    },
    NotRun(ErrorReport),
}

pub(crate) struct WrongAnswer {
    pub case: Case,
    pub got: JudgeAnswer,
}

/// Something about how a solution was checked that the user may not expect.
pub(crate) enum Note {
    /// The names of the files' functions chose the judge.
    OtherJudge,
    /// The code is a part of a larger document.
    Embedded(Embedding),
    /// The file holds several versions of the solution.
    LastVersion(Version),
    /// Several functions have the judge's name.
    Called {
        name: String,
        line: Option<usize>,
    },
    FewerRows {
        all: usize,
    },
    Unsanitized,
}

impl Finding {
    pub(super) fn new(name: String, judge: Judge, verdict: Verdict) -> Self {
        Self { name, judge, verdict, rows: 0, notes: Vec::new(), clues: Clues::default() }
    }
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong { .. } | Self::WrongAfterOthers(_) => "wrong",
            Self::Crashed { .. } => "crashed",
            Self::TimedOut { .. } => "timed-out",
            Self::OutOfMemory { .. } => "out-of-memory",
            Self::NotRun(_) => "not-run",
        }
    }

    /// The smallest row on which the solution failed.
    pub fn case(&self) -> Option<&Case> {
        match self {
            Self::Wrong { smallest: wrong, .. } | Self::WrongAfterOthers(wrong) => {
                Some(&wrong.case)
            }
            Self::Crashed { case, .. } | Self::OutOfMemory { case, .. } => Some(case),
            Self::TimedOut { case, .. } => case.as_ref(),
            Self::Passed | Self::NotRun(_) => None,
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Passed)
    }
}
