//! Runs a solution on rows.
//!
//! A function's driver reads `rows.txt`, which has one row per line. Once the function is loaded,
//! the driver creates `answers.txt` and adds a line after each row. So a crash shows which row it
//! was on, and the solution's own output is never mistaken for an answer.

use std::time::Duration;

use super::error_report::ErrorReport;
use super::judge::{Case, Judge};
use super::process::{RunLimits, RunResult, Termination};
use super::program::Program;
use crate::score::JudgeAnswer;

#[derive(Clone)]
pub(super) enum Failing {
    Wrong(JudgeAnswer),
    Crashed(ErrorReport),
    TimedOut,
    OutOfMemory,
    /// The time ran out before the first row.
    NeverLoaded,
    NotRun(ErrorReport),
}

/// The answers to the first rows, and the failure that ended the run, if any. Stopping a slow
/// function is not a failure.
pub(super) struct Attempt {
    pub answers: Vec<JudgeAnswer>,
    stop: Option<Failing>,
}

impl Attempt {
    fn unanswered(stop: Failing) -> Self {
        Self { answers: Vec::new(), stop: Some(stop) }
    }

    pub fn first_failure(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        match cases.iter().zip(&self.answers).find(|(case, got)| !case.accepts(got)) {
            Some((case, got)) => Some((case.clone(), Failing::Wrong(got.clone()))),
            None => cases.get(self.answers.len()).cloned().zip(self.stop.clone()),
        }
    }
}

impl Program<'_> {
    /// Runs the solution on these rows. A function is stopped once it has been answering for
    /// `patience`.
    pub fn attempt(&self, cases: &[Case], patience: Duration) -> Attempt {
        if self.is_function() {
            self.call(cases, patience)
        } else {
            self.start_for_each(cases, |_, _| true)
        }
    }

    /// Runs the solution until its first failure on these rows.
    pub fn first_failure(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        let attempt = if self.is_function() {
            self.call(cases, self.limits.patience)
        } else {
            self.start_for_each(cases, Case::accepts)
        };
        attempt.first_failure(cases)
    }

    /// Runs the solution on a single row, and returns its failure, if any.
    pub fn failure_on(&self, case: &Case) -> Option<Failing> {
        self.first_failure(std::slice::from_ref(case)).map(|(_, failure)| failure)
    }

    fn call(&self, cases: &[Case], patience: Duration) -> Attempt {
        let rows: String = cases.iter().map(|case| line(&case.row)).collect();
        let written = self.folder.write("rows.txt", &rows).map_err(ErrorReport::from);
        let result =
            match written.and_then(|()| self.start("", RunLimits { patience, ..self.limits })) {
                Ok(result) => result,
                Err(report) => return Attempt::unanswered(Failing::NotRun(report)),
            };
        let Some(text) = &result.answers else {
            return Attempt::unanswered(match result.termination {
                Termination::TimedOut => Failing::NeverLoaded,
                Termination::OutOfMemory => Failing::OutOfMemory,
                _ => Failing::NotRun(self.report(&result)),
            });
        };
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let answers: Vec<_> = lines.take(cases.len()).map(Judge::read_returned).collect();
        let stop = cases.get(answers.len()).and_then(|next| match result.termination {
            Termination::Slow if !answers.is_empty() => None,
            // Memory that leaks over thousands of rows would never add up on the judge's few.
            Termination::OutOfMemory if !answers.is_empty() => self.failure_on(next),
            _ => Some(self.failure(&result)),
        });
        Attempt { answers, stop }
    }

    fn start_for_each(
        &self,
        cases: &[Case],
        go_on: impl Fn(&Case, &JudgeAnswer) -> bool,
    ) -> Attempt {
        let mut answers = Vec::new();
        for case in cases {
            let input = format!("{}\n{}", case.row.len(), line(&case.row));
            let got = match self.start(&input, self.limits) {
                Ok(result) if result.is_success() => Judge::read(&result.out),
                Ok(result) => return Attempt { answers, stop: Some(self.failure(&result)) },
                Err(report) => return Attempt { answers, stop: Some(Failing::NotRun(report)) },
            };
            let goes_on = go_on(case, &got);
            answers.push(got);
            if !goes_on {
                break;
            }
        }
        Attempt { answers, stop: None }
    }

    fn failure(&self, result: &RunResult) -> Failing {
        match result.termination {
            Termination::TimedOut | Termination::Slow => Failing::TimedOut,
            Termination::OutOfMemory => Failing::OutOfMemory,
            Termination::Exited(_) | Termination::PrintedTooMuch | Termination::WroteTooMuch => {
                let report = self.report(result);
                if report.is_tool_missing {
                    Failing::NotRun(report)
                } else {
                    Failing::Crashed(report)
                }
            }
        }
    }
}

fn line(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}
