//! Runs a student's solution on many rows, and finds the smallest that it gets wrong.

mod blame;
mod diagnose;
mod judge;
mod languages;
mod process;
mod program;
pub(crate) mod report;
mod rows;
mod shrink;
mod source;
mod verdict;

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::time::Duration;

pub(crate) use judge::Judge;
pub(crate) use languages::is_source_file;
pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use program::Submission;
pub(crate) use verdict::{Finding, Verdict};

use crate::error::Result;
use judge::Case;
use program::{Failing, Program};

pub(crate) struct Checker {
    judge: Judge,
    /// How long one run of a solution may take.
    limit: Duration,
    /// From the smallest row to the largest.
    cases: Vec<Case>,
}

impl Checker {
    /// A whole program starts anew for each row, so it gets far fewer than a function.
    pub fn new(judge: Judge, limit: Duration, is_command: bool) -> Result<Self> {
        let is_program = is_command || judge.function().is_none();
        let quota = if is_program { rows::FOR_A_PROGRAM } else { rows::FOR_A_FUNCTION };
        let rows = rows::to_try(judge, &quota).into_iter();
        Ok(Self { judge, limit, cases: rows.map(|row| judge.case(row)).collect::<Result<_>>()? })
    }

    /// Checks one solution on each core at a time, and calls `done` after each.
    pub fn check_all(&self, submissions: &[Submission], mut done: impl FnMut()) -> Vec<Finding> {
        let queue = Mutex::new(submissions.iter().enumerate());
        let next = || queue.lock().ok()?.next().filter(|_| !is_interrupted());
        let (sender, receiver) = channel();
        let mut findings: Vec<(usize, Finding)> = std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
            for sender in std::iter::repeat_n(sender, cores) {
                let mut queue = std::iter::from_fn(next);
                scope.spawn(move || {
                    queue.try_for_each(|(i, submission)| {
                        sender.send((i, self.check(submission))).ok()
                    })
                });
            }
            receiver.iter().inspect(|_| done()).collect()
        });
        findings.sort_by_key(|(i, _)| *i);
        findings.into_iter().map(|(_, finding)| finding).collect()
    }

    fn check(&self, submission: &Submission) -> Finding {
        let (verdict, rows) = match Program::build(submission, self.judge, self.limit) {
            Ok(solution) => self.examine(&solution),
            Err(blame) => (Verdict::NotRun(blame), 0),
        };
        Finding { name: submission.name(), verdict, rows }
    }

    /// The verdict, and how many rows the solution answered.
    fn examine(&self, solution: &Program) -> (Verdict, usize) {
        let run = solution.run(&self.cases);
        let rows = run.answers.len();
        let Some((case, fault)) = run.first_fault(&self.cases) else {
            return (Verdict::Passed, rows);
        };
        // A fault that needs the rows before it cannot be shrunk.
        let can_shrink = matches!(fault, Failing::Wrong(_) | Failing::Crashed(_));
        let right_alone = can_shrink && solution.first_fault(std::slice::from_ref(&case)).is_none();
        let (case, fault) = if can_shrink && !right_alone {
            shrink::smallest(solution, self.judge, case, fault)
        } else {
            (case, fault)
        };
        let verdict = match fault {
            Failing::Wrong(got) => {
                // Answers that depend on earlier rows can match a mistake only by accident.
                let answers = if right_alone { &[] } else { &run.answers[..] };
                let mistakes = diagnose::mistakes(self.judge, &self.cases, answers);
                Verdict::Wrong { case, got, mistakes, right_alone }
            }
            Failing::Crashed(blame) => {
                Verdict::Crashed { blame: solution.trace(&case).unwrap_or(blame), case }
            }
            Failing::TimedOut => Verdict::TimedOut { case: Some(case), limit: self.limit },
            Failing::NeverLoaded => Verdict::TimedOut { case: None, limit: self.limit },
            Failing::NotRun(blame) => Verdict::NotRun(blame),
        };
        (verdict, rows)
    }
}
