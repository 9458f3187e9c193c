//! Asks a solution about as many of a judge's rows as its speed allows.

use super::attempt::Failing;
use super::judge::Case;
use super::program::Program;
use super::rows::{MEDIUM, spread};
use crate::row::judge::JudgeAnswer;

pub(super) struct AnswerSheet {
    pub answers: Vec<JudgeAnswer>,
    pub first_fault: Option<(Case, Failing)>,
}

impl AnswerSheet {
    /// A judge times each row alone, so it accepts a solution that is slow to set itself up.
    pub fn of(solution: &Program, cases: &[Case]) -> Self {
        let mut answers = Vec::new();
        let mut left = cases.to_vec();
        loop {
            let attempt = solution.attempt(&left);
            let first_fault = attempt.first_fault(&left);
            let answered = attempt.answers.len();
            answers.extend(attempt.answers);
            if first_fault.is_some() || answered == left.len() {
                return Self { answers, first_fault };
            }
            left = thinned(&left[answered..], answered / 4);
        }
    }
}

/// Every long row, and so many of the others, evenly spread.
fn thinned(cases: &[Case], most: usize) -> Vec<Case> {
    let (short, long) = cases.split_at(cases.partition_point(|case| case.row.len() <= MEDIUM));
    spread(short, most.max(1)).chain(long).cloned().collect()
}
