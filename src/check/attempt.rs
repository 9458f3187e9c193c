//! Asks a solution about rows.
//!
//! A function's driver reads `rows.txt`, a row to a line. Once the function is loaded it creates
//! `answers.txt`, and adds a line after each row. So a crash shows which row it was on, and what
//! the solution prints is never taken for an answer.

use super::blame::Blame;
use super::judge::Case;
use super::process::{Ended, Ending};
use super::program::{ANSWERS, Program};
use crate::row::judge::JudgeAnswer;

#[derive(Clone)]
pub(super) enum Failing {
    Wrong(JudgeAnswer),
    Crashed(Blame),
    TimedOut,
    /// The time ran out before the first row.
    NeverLoaded,
    NotRun(Blame),
}

/// The answers to the first rows, and why there are no more. A slow function is stopped without fault.
pub(super) struct Attempt {
    pub answers: Vec<JudgeAnswer>,
    stop: Option<Failing>,
}

impl Attempt {
    fn unanswered(stop: Failing) -> Self {
        Self { answers: Vec::new(), stop: Some(stop) }
    }

    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        match cases.iter().zip(&self.answers).find(|(case, got)| case.expected != **got) {
            Some((case, got)) => Some((case.clone(), Failing::Wrong(got.clone()))),
            None => cases.get(self.answers.len()).cloned().zip(self.stop.clone()),
        }
    }
}

impl Program<'_> {
    /// Asks about all of these rows.
    pub fn attempt(&self, cases: &[Case]) -> Attempt {
        if self.is_function() { self.call(cases) } else { self.start_for_each(cases, |_, _| true) }
    }

    /// Asks about as few of these rows as it takes to find the first fault.
    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        let attempt = if self.is_function() {
            self.call(cases)
        } else {
            self.start_for_each(cases, |case, got| case.expected == *got)
        };
        attempt.first_fault(cases)
    }

    /// Asks about one row, with no other before it.
    pub fn fault_on(&self, case: &Case) -> Option<Failing> {
        self.first_fault(std::slice::from_ref(case)).map(|(_, fault)| fault)
    }

    fn call(&self, cases: &[Case]) -> Attempt {
        let rows: String = cases.iter().map(|case| line(&case.row)).collect();
        let ended = match self.write("rows.txt", &rows).and_then(|()| self.start("")) {
            Ok(ended) => ended,
            Err(blame) => return Attempt::unanswered(Failing::NotRun(blame)),
        };
        let Some(text) = self.take(ANSWERS) else {
            return Attempt::unanswered(match ended.ending {
                Ending::TimedOut => Failing::NeverLoaded,
                _ => Failing::NotRun(self.blame(&ended)),
            });
        };
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let answers: Vec<_> =
            lines.take(cases.len()).map(|line| self.judge.read_returned(line)).collect();
        let is_only_slow = matches!(ended.ending, Ending::Slow) && !answers.is_empty();
        let has_failed = answers.len() < cases.len() && !is_only_slow;
        Attempt { answers, stop: has_failed.then(|| self.fault(&ended)) }
    }

    fn start_for_each(
        &self,
        cases: &[Case],
        go_on: impl Fn(&Case, &JudgeAnswer) -> bool,
    ) -> Attempt {
        let mut answers = Vec::new();
        for case in cases {
            let got = match self.start(&format!("{}\n{}", case.row.len(), line(&case.row))) {
                Ok(ended) if ended.is_success() => self.judge.read(&ended.out),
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
        if matches!(ended.ending, Ending::TimedOut | Ending::Slow) {
            return Failing::TimedOut;
        }
        let blame = self.blame(ended);
        if blame.is_lack { Failing::NotRun(blame) } else { Failing::Crashed(blame) }
    }
}

fn line(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}
