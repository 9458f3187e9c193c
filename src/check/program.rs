//! A solution that is built in a folder of its own, and can be started there.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::TempDir;

use super::blame::Blame;
use super::judge::Judge;
use super::languages::{BUILT, BuildPlan, Toolchain, stand_ins};
use super::process::{self, Ended, TimeLimit};
use super::source::Source;
use super::submission::Submission;

pub(super) const ANSWERS: &str = "answers.txt";
const BUILD_LIMIT: TimeLimit = TimeLimit::of(Duration::from_secs(120));

pub(super) struct Program<'a> {
    pub judge: Judge,
    pub limit: TimeLimit,
    folder: TempDir,
    origin: Origin<'a>,
}

enum Origin<'a> {
    File { source: Source, toolchain: &'static Toolchain, plan: Box<BuildPlan> },
    Command(&'a [OsString]),
}

impl<'a> Program<'a> {
    pub fn build(
        submission: &'a Submission,
        judge: Judge,
        limit: TimeLimit,
    ) -> Result<Self, Blame> {
        let origin = match submission {
            Submission::Command(words) => Origin::Command(words),
            Submission::File(path) => {
                let source = Source::read(path)?;
                let toolchain = Toolchain::of(path)?;
                Origin::File { plan: Box::new(toolchain.plan(&source, judge)?), source, toolchain }
            }
        };
        let folder = tempfile::Builder::new().prefix("gametree-").tempdir()?;
        let program = Self { judge, limit, folder, origin };
        if let Some(plan) = program.plan() {
            for (name, text) in [&plan.solution].into_iter().chain(&plan.support) {
                program.write(name, text)?;
            }
            program.compile(&plan.build)?;
        }
        Ok(program)
    }

    pub fn plan(&self) -> Option<&BuildPlan> {
        let Origin::File { plan, .. } = &self.origin else { return None };
        Some(plan)
    }

    /// Whether many rows cost no more starts than one.
    pub fn is_function(&self) -> bool {
        self.plan().is_some() && self.judge.function().is_some()
    }

    /// Builds it anew in another way, if its plan has that way.
    pub fn rebuild(&self, way: fn(&BuildPlan) -> &Option<Vec<String>>) -> bool {
        let build = self.plan().and_then(|plan| way(plan).as_ref());
        build.is_some_and(|build| self.compile(build).is_ok())
    }

    pub fn start(&self, input: &str) -> Result<Ended, Blame> {
        match &self.origin {
            Origin::File { plan, .. } => self.execute(&plan.run, input, self.limit),
            Origin::Command(words) => self.execute(words, input, self.limit),
        }
    }

    /// Asks its inspector, if its language has one. A request that fails gets no reply.
    pub fn inspect<T: DeserializeOwned>(&self, request: &Value) -> Option<T> {
        self.execute(self.plan()?.inspect.as_ref()?, &request.to_string(), self.limit).ok()?;
        serde_json::from_str(&self.take("reply.json")?).ok()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Blame> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, text)?)
    }

    /// Reads a file that a run has left, and removes it, so that the next run starts without.
    pub fn take(&self, name: &str) -> Option<String> {
        let bytes = fs::read(self.path(name)).ok()?;
        fs::remove_file(self.path(name)).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn blame(&self, ended: &Ended) -> Blame {
        match &self.origin {
            Origin::File { source, toolchain, plan } => {
                Blame::within(ended, toolchain, &plan.solution.0, source)
            }
            Origin::Command(_) => Blame::of(ended),
        }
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

    fn execute(
        &self,
        words: &[impl AsRef<OsStr>],
        input: &str,
        limit: TimeLimit,
    ) -> Result<Ended, Blame> {
        let tool = words.first().map(AsRef::as_ref).unwrap_or_default();
        let run = |tool: &OsStr| {
            let mut command = self.command(tool);
            command.args(words.iter().skip(1));
            process::run(command, input, &self.path(ANSWERS), limit)
        };
        let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        let mut ended = run(tool);
        if let Origin::File { toolchain, .. } = &self.origin {
            for stand_in in stand_ins(tool) {
                if ended.as_ref().is_err_and(is_missing) {
                    ended = run(stand_in.as_ref());
                }
            }
            if ended.as_ref().is_err_and(is_missing) {
                return Err(Blame::new(format!(
                    "{} needs `{}`, which was not found. Install it, or add its folder to PATH.",
                    toolchain.name,
                    tool.display()
                )));
            }
        }
        ended.map_err(|error| {
            Blame::new(format!("`{}` cannot be started: {error}.", tool.display()))
        })
    }

    fn command(&self, tool: &OsStr) -> Command {
        let mut command = Command::new(if tool == BUILT { self.path(BUILT) } else { tool.into() });
        command.env("TMPDIR", self.folder.path());
        // A command stays in the user's folder, which the paths among its arguments start from.
        if let Origin::File { toolchain, .. } = &self.origin {
            command.current_dir(&self.folder).envs(toolchain.environment.iter().copied());
        }
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}
