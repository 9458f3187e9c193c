//! Runs a solution on as many of a judge's rows as its speed allows.

use std::time::Duration;

use super::attempt::Failing;
use super::judge::Case;
use super::program::Program;
use super::rows::{MEDIUM, spread};
use super::suite::Suite;
use crate::score::JudgeAnswer;

/// The total time that a function gets for the extra rows. Plain recursion would need minutes.
const TIME_FOR_EXTRAS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct AnswerSheet {
    pub answers: Vec<(Case, JudgeAnswer)>,
    pub first_failure: Option<(Case, Failing)>,
}

impl AnswerSheet {
    /// Runs a solution on a suite. A judge times each row separately, so a slow setup must not fail
    /// the solution.
    pub fn of(solution: &Program, suite: &Suite) -> Self {
        let mut sheet = Self::default();
        let mut left = suite.usual.clone();
        while sheet.first_failure.is_none() && !left.is_empty() {
            let answered = sheet.ask(solution, &left, solution.limits.patience);
            left = thinned(&left[answered..], answered / 4);
        }
        if sheet.first_failure.is_none() {
            sheet.ask(solution, &suite.extra, TIME_FOR_EXTRAS);
        }
        sheet
    }

    /// Runs the solution on these rows, and returns how many it answered.
    fn ask(&mut self, solution: &Program, cases: &[Case], patience: Duration) -> usize {
        let attempt = solution.attempt(cases, patience);
        let answered = attempt.answers.len();
        self.first_failure = attempt.first_failure(cases);
        self.answers.extend(cases.iter().cloned().zip(attempt.answers));
        answered
    }
}

/// Every long row, plus at most `most` of the others, evenly spread.
fn thinned(cases: &[Case], most: usize) -> Vec<Case> {
    let (short, long) = cases.split_at(cases.partition_point(|case| case.row.len() <= MEDIUM));
    spread(short, most.max(1)).chain(long).cloned().collect()
}
