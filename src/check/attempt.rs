//! Runs a solution on rows.
//!
//! A function's driver reads `rows.txt`, which has one row per line. Once the function is loaded,
//! the driver creates `answers.txt` and adds a line after each row. So a crash shows which row it
//! was on, and the solution's own output is never mistaken for an answer.

use std::time::Duration;

use super::blame::Blame;
use super::judge::{Case, Judge};
use super::process::{Ended, Ending, RunLimits};
use super::program::Program;
use crate::row::judge::JudgeAnswer;

#[derive(Clone)]
pub(super) enum Failing {
    Wrong(JudgeAnswer),
    Crashed(Blame),
    TimedOut,
    OutOfMemory,
    /// The time ran out before the first row.
    NeverLoaded,
    NotRun(Blame),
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

    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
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
    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        let attempt = if self.is_function() {
            self.call(cases, self.limits.patience)
        } else {
            self.start_for_each(cases, Case::accepts)
        };
        attempt.first_fault(cases)
    }

    /// Runs the solution on a single row, and returns its failure, if any.
    pub fn fault_on(&self, case: &Case) -> Option<Failing> {
        self.first_fault(std::slice::from_ref(case)).map(|(_, fault)| fault)
    }

    fn call(&self, cases: &[Case], patience: Duration) -> Attempt {
        let rows: String = cases.iter().map(|case| line(&case.row)).collect();
        let written = self.folder.write("rows.txt", &rows).map_err(Blame::from);
        let ended =
            match written.and_then(|()| self.start("", RunLimits { patience, ..self.limits })) {
                Ok(ended) => ended,
                Err(blame) => return Attempt::unanswered(Failing::NotRun(blame)),
            };
        let Some(text) = &ended.answers else {
            return Attempt::unanswered(match ended.ending {
                Ending::TimedOut => Failing::NeverLoaded,
                Ending::OutOfMemory => Failing::OutOfMemory,
                _ => Failing::NotRun(self.blame(&ended)),
            });
        };
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let answers: Vec<_> = lines.take(cases.len()).map(Judge::read_returned).collect();
        let stop = cases.get(answers.len()).and_then(|next| match ended.ending {
            Ending::Slow if !answers.is_empty() => None,
            // Memory that leaks over thousands of rows would never add up on the judge's few.
            Ending::OutOfMemory if !answers.is_empty() => self.fault_on(next),
            _ => Some(self.fault(&ended)),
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
                Ok(ended) if ended.is_success() => Judge::read(&ended.out),
                Ok(ended) => return Attempt { answers, stop: Some(self.fault(&ended)) },
                Err(blame) => return Attempt { answers, stop: Some(Failing::NotRun(blame)) },
            };
            let goes_on = go_on(case, &got);
            answers.push(got);
            if !goes_on {
                break;
            }
        }
        Attempt { answers, stop: None }
    }

    fn fault(&self, ended: &Ended) -> Failing {
        match ended.ending {
            Ending::TimedOut | Ending::Slow => Failing::TimedOut,
            Ending::OutOfMemory => Failing::OutOfMemory,
            Ending::Exited(_) | Ending::PrintedTooMuch | Ending::WroteTooMuch => {
                let blame = self.blame(ended);
                if blame.is_lack { Failing::NotRun(blame) } else { Failing::Crashed(blame) }
            }
        }
    }
}

fn line(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}
