//! Runs a student's solution on many rows, finds the smallest that it gets wrong, and says where.

mod answers;
mod attempt;
mod clues;
mod diagnose;
mod document;
mod error_report;
mod examine;
mod folder;
mod judge;
mod languages;
mod process;
mod program;
pub(crate) mod report;
mod rows;
mod sandbox;
mod shrink;
mod source;
mod submission;
mod suite;
mod usage;
mod verdict;

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use submission::Submission;
pub(crate) use verdict::{Finding, Verdict};

use crate::error::{Error, Result};
use crate::game::catalogue::Problem;
use clues::Clues;
use folder::WorkFolder;
use judge::Judge;
use process::RunLimits;
use program::{Program, Runner};
use suite::Suite;
use verdict::Note;

pub(crate) struct CheckSettings {
    /// The problem. The default is the one that most of the files are written for.
    pub problem: Option<&'static Problem>,
    /// How long one row may take.
    pub timeout: Duration,
    pub memory_mib: u64,
    pub is_sandboxed: bool,
}

pub(crate) struct Checker<'a> {
    submissions: &'a [Submission],
    runner: Runner,
    suite: Suite,
    /// Whether the files' function names, rather than the user, selected a judge other than the
    /// default.
    is_judge_a_surprise: bool,
}

/// Whether this system can run solutions in a sandbox.
pub(crate) fn has_sandbox() -> bool {
    sandbox::is_available()
}

/// The judge of the `chosen` problem, or else of the one that most of the files are written for.
fn judge_for(submissions: &[Submission], chosen: Option<&'static Problem>) -> Result<Judge> {
    let problems: Vec<_> = match chosen {
        Some(problem) => vec![problem],
        None => submissions.iter().filter_map(Submission::problem).collect(),
    };
    let votes: Vec<Judge> = problems.iter().copied().filter_map(Judge::of).collect();
    match problems.first() {
        Some(problem) if votes.is_empty() => Err(Error::new(judge::not_yet(problem))),
        _ => Ok(Judge::most_common(&votes)),
    }
}

impl<'a> Checker<'a> {
    pub fn new(submissions: &'a [Submission], settings: &CheckSettings) -> Result<Self> {
        let judge = judge_for(submissions, settings.problem)?;
        let is_program =
            matches!(submissions, [Submission::Command(_)]) || judge.function().is_none();
        // AtCoder gives a program 1 GiB. A function needs far less.
        #[cfg(unix)]
        process::grant_stack(if is_program { 1 << 30 } else { 128 << 20 });

        // A whole program starts anew for each row, so it gets far fewer than a function.
        let quota = if is_program { rows::FOR_A_PROGRAM } else { rows::FOR_A_FUNCTION };
        let cache = WorkFolder::new()
            .map_err(|error| Error::new(format!("cannot make a temporary folder: {error}")))?;
        let limits = RunLimits::new(settings.timeout, settings.memory_mib);
        let runner = Runner { judge, limits, is_sandboxed: settings.is_sandboxed, cache };
        let is_judge_a_surprise = settings.problem.is_none() && judge != Judge::USUAL;
        Ok(Self { submissions, runner, suite: Suite::new(judge, &quota)?, is_judge_a_surprise })
    }

    /// Checks every solution, calling `done` after each one.
    pub fn findings(&self, done: impl FnMut()) -> Vec<Finding> {
        on_each_core(self.submissions, |submission| self.finding(submission), done)
    }

    fn finding(&self, submission: &Submission) -> Finding {
        let name = submission.name();
        let mut finding = match Program::build(submission, &self.runner) {
            Ok(solution) => self.examine(name, solution),
            Err(error_report) => {
                Finding::new(name, self.runner.judge, Verdict::NotRun(error_report))
            }
        };
        let judge = self.is_judge_a_surprise.then_some(Note::OtherJudge);
        let embedding = submission.embedding().map(Note::Embedded);
        finding.notes.splice(0..0, judge.into_iter().chain(embedding));
        finding
    }

    /// Finds a solution's verdict, and then inspects it for up to one more time limit.
    fn examine(&self, name: String, mut solution: Program) -> Finding {
        let mut finding = examine::examine(name, &solution, &self.suite);
        solution.limits.deadline = Instant::now().checked_add(solution.limits.each);
        finding.clues = Clues::find(&solution, &finding.verdict, &self.suite).unwrap_or_default();
        finding
    }
}

/// Maps a function over items on all cores, and returns the results in order. After Ctrl-C, the
/// last ones are missing.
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
