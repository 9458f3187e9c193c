//! Runs a student's solution on many rows, finds the smallest that it gets wrong, and says where.

mod answers;
mod attempt;
mod blame;
mod clues;
mod diagnose;
mod examine;
mod judge;
mod languages;
mod process;
mod program;
pub(crate) mod report;
mod rows;
mod shrink;
mod source;
mod submission;
mod verdict;

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

pub(crate) use judge::Judge;
pub(crate) use languages::is_source_file;
pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use submission::Submission;
pub(crate) use verdict::{Finding, Verdict};

use crate::error::Result;
use clues::Clues;
use judge::Case;
use process::TimeLimit;
use program::Program;
use verdict::Note;

pub(crate) struct Checker<'a> {
    /// Each with the judge that it is held to.
    entries: Vec<(&'a Submission, Judge)>,
    is_judge_given: bool,
    /// How long one row may take.
    limit: Duration,
    /// Each judge's, from the smallest row to the largest.
    cases: Vec<(Judge, Vec<Case>)>,
}

impl<'a> Checker<'a> {
    /// Without a judge, each file gets the one whose function it has.
    pub fn new(
        submissions: &'a [Submission],
        judge: Option<Judge>,
        limit: Duration,
    ) -> Result<Self> {
        let judge_of = |it: &Submission| judge.or_else(|| it.judge()).unwrap_or(Judge::USUAL);
        let entries: Vec<_> = submissions.iter().map(|it| (it, judge_of(it))).collect();
        let is_program = matches!(submissions, [Submission::Command(_)])
            || judge.is_some_and(|judge| judge.function().is_none());
        // AtCoder gives a program 1 GiB. A function needs far less.
        #[cfg(unix)]
        process::grant_stack(if is_program { 1 << 30 } else { 128 << 20 });

        // A whole program starts anew for each row, so it gets far fewer than a function.
        let quota = if is_program { rows::FOR_A_PROGRAM } else { rows::FOR_A_FUNCTION };
        let mut cases = Vec::new();
        for &(_, judge) in &entries {
            if cases.iter().all(|(known, _)| *known != judge) {
                let rows = rows::to_try(judge, &quota).into_iter();
                cases.push((judge, rows.map(|row| judge.case(row)).collect::<Result<_>>()?));
            }
        }
        Ok(Self { entries, is_judge_given: judge.is_some(), limit, cases })
    }

    /// Calls `done` after each solution.
    pub fn verdicts(&self, done: impl FnMut()) -> Vec<Finding> {
        let verdict = |&(submission, judge): &(&Submission, Judge)| {
            let name = submission.name();
            let mut finding = match Program::build(submission, judge, TimeLimit::of(self.limit)) {
                Ok(solution) => examine::examine(name, &solution, self.cases(judge)),
                Err(blame) => Finding::new(name, judge, Verdict::NotRun(blame)),
            };
            if !self.is_judge_given && judge != Judge::USUAL {
                finding.notes.insert(0, Note::OtherJudge);
            }
            finding
        };
        on_each_core(&self.entries, verdict, done)
    }

    /// Looks inside the solutions that allow it, for one more time limit each.
    pub fn add_clues(&self, findings: &mut [Finding], done: impl FnMut()) {
        let clues = |&(submission, finding): &(&Submission, &Finding)| {
            let limit =
                TimeLimit { each: self.limit, deadline: Instant::now().checked_add(self.limit) };
            let is_open = submission.can_be_inspected(finding.judge);
            let solution =
                is_open.then(|| Program::build(submission, finding.judge, limit).ok())??;
            Clues::find(&solution, &finding.verdict, self.cases(finding.judge))
        };
        let submissions = self.entries.iter().map(|&(submission, _)| submission);
        let all = on_each_core(&submissions.zip(&*findings).collect::<Vec<_>>(), clues, done);
        for (finding, clues) in findings.iter_mut().zip(all) {
            finding.clues = clues.unwrap_or_default();
        }
    }

    fn cases(&self, judge: Judge) -> &[Case] {
        self.cases.iter().find(|(known, _)| *known == judge).map_or(&[], |(_, cases)| cases)
    }
}

/// The results in order. After Ctrl-C, the last ones are missing.
fn on_each_core<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut done: impl FnMut(),
) -> Vec<R> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next().filter(|_| !is_interrupted());
    let (sender, receiver) = channel();
    let work = &work;
    let mut results: Vec<(usize, R)> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        for sender in std::iter::repeat_n(sender, cores) {
            let mut queue = std::iter::from_fn(next);
            scope.spawn(move || queue.try_for_each(|(i, item)| sender.send((i, work(item))).ok()));
        }
        receiver.iter().inspect(|_| done()).collect()
    });
    results.sort_by_key(|(i, _)| *i);
    results.into_iter().map(|(_, result)| result).collect()
}
