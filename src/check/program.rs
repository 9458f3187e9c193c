//! A solution that is built in a folder of its own, and can be asked about rows.
//!
//! A function's driver reads `rows.txt`, a row to a line. Once the function is loaded it creates
//! `answers.txt`, and adds a line after each row. So a crash shows which row it was on, and what
//! the solution prints is never taken for an answer.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::blame::Blame;
use super::judge::{Case, Judge};
use super::languages::{BUILT, BuildPlan, Toolchain};
use super::process::{self, Ended, Ending};
use super::source::Source;
use crate::row::judge::JudgeAnswer;

const ANSWERS: &str = "answers.txt";
const BUILD_LIMIT: Duration = Duration::from_secs(120);

/// What to check.
pub(crate) enum Submission {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

pub(super) struct Program<'a> {
    judge: Judge,
    limit: Duration,
    folder: TempDir,
    origin: Origin<'a>,
}

enum Origin<'a> {
    File { source: Source, toolchain: &'static Toolchain, plan: BuildPlan },
    Command(&'a [OsString]),
}

#[derive(Clone)]
pub(super) enum Failing {
    Wrong(JudgeAnswer),
    Crashed(Blame),
    TimedOut,
    /// The time ran out before the first row.
    NeverLoaded,
    NotRun(Blame),
}

/// The answers to the first rows, and why there are no more.
pub(super) struct Attempt {
    pub answers: Vec<JudgeAnswer>,
    stop: Option<Failing>,
}

impl Submission {
    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => {
                shell_words::join(words.iter().map(|word| word.to_string_lossy()))
            }
        }
    }
}

impl Attempt {
    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        match cases.iter().zip(&self.answers).find(|(case, got)| case.expected != **got) {
            Some((case, got)) => Some((case.clone(), Failing::Wrong(got.clone()))),
            None => cases.get(self.answers.len()).cloned().zip(self.stop.clone()),
        }
    }
}

impl<'a> Program<'a> {
    pub fn build(submission: &'a Submission, judge: Judge, limit: Duration) -> Result<Self, Blame> {
        let origin = match submission {
            Submission::Command(words) => Origin::Command(words),
            Submission::File(path) => {
                let source = Source::read(path)?;
                let toolchain = Toolchain::of(path)?;
                Origin::File { plan: toolchain.plan(&source, judge)?, source, toolchain }
            }
        };
        let folder = tempfile::Builder::new().prefix("gametree-").tempdir()?;
        let solution = Self { judge, limit, folder, origin };
        if let Origin::File { plan, .. } = &solution.origin {
            for (name, text) in [&plan.solution].into_iter().chain(&plan.support) {
                let path = solution.path(name);
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(path, text)?;
            }
            solution.compile(&plan.build)?;
        }
        Ok(solution)
    }

    /// Asks about all of these rows.
    pub fn run(&self, cases: &[Case]) -> Attempt {
        if self.is_function() { self.call(cases) } else { self.start_for_each(cases, |_, _| true) }
    }

    /// Asks about as few of these rows as it takes to find the first fault.
    pub fn first_fault(&self, cases: &[Case]) -> Option<(Case, Failing)> {
        let run = if self.is_function() {
            self.call(cases)
        } else {
            self.start_for_each(cases, |case, got| case.expected == *got)
        };
        run.first_fault(cases)
    }

    /// Repeats a crash in a build that can tell its line, if the language needs one for that.
    pub fn trace(&self, case: &Case) -> Option<Blame> {
        let Origin::File { plan, .. } = &self.origin else { return None };
        self.compile(plan.build_to_trace.as_ref()?).ok()?;
        match self.first_fault(std::slice::from_ref(case))? {
            (_, Failing::Crashed(blame)) => Some(blame),
            _ => None,
        }
    }

    /// Whether many rows cost no more starts than one.
    pub fn is_function(&self) -> bool {
        matches!(self.origin, Origin::File { .. }) && self.judge.function().is_some()
    }

    fn call(&self, cases: &[Case]) -> Attempt {
        let attempt = || -> Result<Attempt, Blame> {
            let rows: String = cases.iter().map(|case| line(&case.row)).collect();
            fs::write(self.path("rows.txt"), rows)?;
            let ended = self.start("")?;
            let timed_out = matches!(ended.ending, Ending::TimedOut);
            let Ok(bytes) = fs::read(self.path(ANSWERS)) else {
                let never_loaded =
                    Attempt { answers: Vec::new(), stop: Some(Failing::NeverLoaded) };
                return if timed_out { Ok(never_loaded) } else { Err(self.blame(&ended)) };
            };
            fs::remove_file(self.path(ANSWERS))?;
            let text = String::from_utf8_lossy(&bytes);
            let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            let answers: Vec<_> =
                lines.take(cases.len()).map(|line| self.judge.read(line)).collect();
            Ok(Attempt { stop: (answers.len() < cases.len()).then(|| self.fault(&ended)), answers })
        };
        attempt().unwrap_or_else(|blame| Attempt {
            answers: Vec::new(),
            stop: Some(Failing::NotRun(blame)),
        })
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

    fn compile(&self, words: &[String]) -> Result<(), Blame> {
        if words.is_empty() {
            return Ok(());
        }
        let mut ended = self.execute(words, "", BUILD_LIMIT)?;
        // Some compilers complain on standard output.
        ended.err += &ended.out;
        if ended.is_success() { Ok(()) } else { Err(self.blame(&ended)) }
    }

    fn start(&self, input: &str) -> Result<Ended, Blame> {
        match &self.origin {
            Origin::File { plan, .. } => self.execute(&plan.run, input, self.limit),
            Origin::Command(words) => self.execute(words, input, self.limit),
        }
    }

    fn execute(
        &self,
        words: &[impl AsRef<OsStr>],
        input: &str,
        limit: Duration,
    ) -> Result<Ended, Blame> {
        let program = words.first().map(AsRef::as_ref).unwrap_or_default();
        let mut command =
            Command::new(if program == BUILT { self.path(BUILT) } else { program.into() });
        command.args(words.iter().skip(1)).env("TMPDIR", self.folder.path());
        // A command stays in the user's folder, which the paths among its arguments start from.
        if let Origin::File { toolchain, .. } = &self.origin {
            command.current_dir(&self.folder).envs(toolchain.environment.iter().copied());
        }
        let ended = process::run(command, input, &self.path(ANSWERS), limit);
        ended.map_err(|error| match (error.kind(), &self.origin) {
            (ErrorKind::NotFound, Origin::File { toolchain, .. }) => Blame::new(format!(
                "{} needs `{}`, which was not found. Install it, or add its folder to PATH.",
                toolchain.name,
                program.display()
            )),
            _ => Blame::new(format!("`{}` cannot be started: {error}.", program.display())),
        })
    }

    fn fault(&self, ended: &Ended) -> Failing {
        match ended.ending {
            Ending::TimedOut => Failing::TimedOut,
            _ => Failing::Crashed(self.blame(ended)),
        }
    }

    fn blame(&self, ended: &Ended) -> Blame {
        match &self.origin {
            Origin::File { source, toolchain, plan } => {
                Blame::within(ended, toolchain, &plan.solution.0, source)
            }
            Origin::Command(_) => Blame::of(ended),
        }
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn line(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}
