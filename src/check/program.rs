//! A solution that is built in a folder of its own, and can be started there.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::process::Command;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error_report::ErrorReport;
use super::folder::WorkFolder;
use super::judge::Judge;
use super::languages::{BUILT, Build, BuildPlan, MEMORY_MIB, stand_ins};
use super::process::{self, RunLimits, RunResult, Termination};
use super::sandbox::Permissions;
use super::source::regex;
use super::submission::{SourceFile, Submission};

const BUILD_LIMITS: RunLimits = RunLimits::new(Duration::from_secs(120), 2048);

/// The file that an inspector writes.
const REPLY: &str = "reply.json";

/// How all the solutions of one check are run.
pub(super) struct Runner {
    pub judge: Judge,
    pub limits: RunLimits,
    pub is_sandboxed: bool,
    /// Compilers share this folder, so that Go builds its standard library only once.
    pub cache: WorkFolder,
}

pub(super) struct Program<'a> {
    pub judge: Judge,
    pub limits: RunLimits,
    pub folder: WorkFolder,
    runner: &'a Runner,
    origin: Origin<'a>,
}

enum Origin<'a> {
    File { file: &'a SourceFile, plan: Box<BuildPlan> },
    Command(&'a [OsString]),
}

/// What a process is: a compiler, which runs none of the student's code, or the solution.
#[derive(Clone, Copy)]
enum ProcessKind {
    Compiler,
    Solution(RunLimits),
}

impl<'a> Program<'a> {
    pub fn build(submission: &'a Submission, runner: &'a Runner) -> Result<Self, ErrorReport> {
        let Runner { judge, limits, .. } = *runner;
        let origin = match submission {
            Submission::Command(words) => Origin::Command(words),
            Submission::File { contents, .. } => {
                let file = contents.as_ref().map_err(ErrorReport::clone)?;
                Origin::File { plan: Box::new(file.toolchain.plan(&file.source, judge)?), file }
            }
        };
        let program = Self { judge, limits, folder: WorkFolder::new()?, runner, origin };
        if let Some(plan) = program.plan() {
            for (name, text) in [&plan.solution].into_iter().chain(&plan.support) {
                program.folder.write(name, text)?;
            }
            program.compile(&plan.build)?;
        }
        Ok(program)
    }

    pub fn plan(&self) -> Option<&BuildPlan> {
        let Origin::File { plan, .. } = &self.origin else { return None };
        Some(plan)
    }

    /// Whether the solution is a function, so that one process can answer many rows.
    pub fn is_function(&self) -> bool {
        self.plan().is_some() && self.judge.function().is_some()
    }

    pub fn is_sandboxed(&self) -> bool {
        self.runner.is_sandboxed
    }

    /// Rebuilds the solution with an alternative build, if its plan has that one.
    pub fn rebuild(&self, way: fn(&BuildPlan) -> &Option<Build>) -> bool {
        let build = self.plan().and_then(|plan| way(plan).as_ref());
        build.is_some_and(|build| self.compile(build).is_ok())
    }

    pub fn start(&self, input: &str, limits: RunLimits) -> Result<RunResult, ErrorReport> {
        let kind = ProcessKind::Solution(limits);
        let (file, plan) = match &self.origin {
            Origin::File { file, plan } => (file, plan),
            Origin::Command(words) => return self.execute(words, input, kind),
        };
        let memory = limits.memory_mib.to_string();
        let words: Vec<_> = plan.run.iter().map(|word| word.replace(MEMORY_MIB, &memory)).collect();
        let mut result = self.execute(&words, input, kind)?;
        // A runtime may give up on an allocation before the memory is in use.
        let has_last_words =
            matches!(result.termination, Termination::Exited(_)) && !result.err.is_empty();
        if has_last_words && regex(file.toolchain.out_of_memory).is_match(&result.err) {
            result.termination = Termination::OutOfMemory;
        }
        Ok(result)
    }

    /// Sends a request to the language's inspector. Returns `None` if there is no inspector or the
    /// request fails.
    pub fn inspect<T: DeserializeOwned>(&self, request: &Value) -> Option<T> {
        let inspector = self.plan()?.inspect.as_ref()?;
        self.folder.remove(REPLY).ok()?;
        self.execute(inspector, &request.to_string(), ProcessKind::Solution(self.limits)).ok()?;
        serde_json::from_str(&self.folder.read(REPLY)?).ok()
    }

    pub fn report(&self, result: &RunResult) -> ErrorReport {
        match &self.origin {
            Origin::File { file, plan } => {
                ErrorReport::within(result, file.toolchain, &plan.solution.0, &file.source)
            }
            Origin::Command(_) => ErrorReport::of(result),
        }
    }

    /// Tries each build command until one succeeds. If all fail, it reports the first error that is
    /// not just an unknown compiler option.
    fn compile(&self, build: &Build) -> Result<(), ErrorReport> {
        let mut complaint: Option<ErrorReport> = None;
        for words in build {
            let mut result = self.execute(words, "", ProcessKind::Compiler)?;
            if result.is_success() {
                return Ok(());
            }
            // Some compilers complain on standard output.
            result.err += &result.out;
            if complaint.as_ref().is_none_or(|earlier| earlier.is_tool_missing) {
                complaint = Some(self.report(&result));
            }
        }
        complaint.map_or(Ok(()), Err)
    }

    fn execute(
        &self,
        words: &[impl AsRef<OsStr>],
        input: &str,
        kind: ProcessKind,
    ) -> Result<RunResult, ErrorReport> {
        let tool = words.first().map(AsRef::as_ref).unwrap_or_default();
        let run = |tool: &OsStr| {
            let mut command = self.command(tool);
            command.args(words.iter().skip(1));
            self.run(command, input, kind)
        };
        let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        let mut result = run(tool);
        if let Origin::File { file, .. } = &self.origin {
            for stand_in in stand_ins(tool) {
                if result.as_ref().is_err_and(is_missing) {
                    result = run(stand_in.as_ref());
                }
            }
            if result.as_ref().is_err_and(is_missing) {
                return Err(ErrorReport::new(format!(
                    "{} needs `{}`, which was not found. Install it, or add its folder to PATH.",
                    file.toolchain.name,
                    tool.display()
                )));
            }
        }
        result.map_err(|error| {
            ErrorReport::new(format!("`{}` cannot be started: {error}.", tool.display()))
        })
    }

    fn run(&self, command: Command, input: &str, kind: ProcessKind) -> io::Result<RunResult> {
        let own = self.folder.path();
        let (limits, permissions) = match kind {
            ProcessKind::Compiler => (
                BUILD_LIMITS,
                Permissions { folders: &[own, self.runner.cache.path()], is_compiler: true },
            ),
            ProcessKind::Solution(limits) => {
                (limits, Permissions { folders: &[own], is_compiler: false })
            }
        };
        process::run(
            command,
            input,
            &self.folder,
            limits,
            self.is_sandboxed().then_some(permissions),
        )
    }

    fn command(&self, tool: &OsStr) -> Command {
        let program = if tool == BUILT { self.folder.file(BUILT) } else { tool.into() };
        let mut command = Command::new(program);
        command.env("TMPDIR", self.folder.path());
        // A command stays in the user's folder, which the paths among its arguments start from.
        if let Origin::File { file, .. } = &self.origin {
            command.current_dir(self.folder.path()).env("GOCACHE", self.runner.cache.path());
            command.envs(file.toolchain.environment.iter().copied());
        }
        command
    }
}
