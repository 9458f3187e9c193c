//! `gametree check`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use walkdir::WalkDir;

use crate::check::{self, Checker, Judge, Submission, report};
use crate::cli::args::{WithoutGuessing, choice};
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::output::Output;
use crate::cli::{note, progress, tell, wildcard};
use crate::error::{Error, Result, refuse};
use crate::text::printable;

const AFTER_HELP: &str = "\
Examples:
  gametree check mine.py
  gametree check mine.py --fix
  gametree check removal.cpp --judge cses-removal
  gametree check --judge atcoder-deque -- ruby deque.rb
  gametree check submissions/ -o marks.csv

This runs the code with your rights: it can read and change your files, and use the network. Check \
other people's code in a container, such as:
  docker run --rm --network none --memory 2g -v \"$PWD/submissions:/in:ro\" IMAGE gametree check /in";

/// Run your own solution, and find where it goes wrong
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(in crate::cli) struct CheckCommand {
    /// Solutions in Python, Java, C++, C, JavaScript, TypeScript, Go or Rust, or folders of them
    #[arg(value_name = "FILE_OR_FOLDER")]
    paths: Vec<PathBuf>,

    /// Any program that reads a count and the numbers from standard input, and prints the answer
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "paths")]
    command: Vec<OsString>,

    /// The problem that is solved [default: the one whose function the file has, or leetcode-486]
    #[arg(long, value_parser = WithoutGuessing(choice::<Judge>()))]
    judge: Option<Judge>,

    /// Show the edit that mends a Python function, and not only its line; the file is never changed
    #[arg(long)]
    fix: bool,

    /// How long one row may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq)]
enum ReportFormat {
    Text,
    Csv,
    Json,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("give a number of seconds above 0")
}

impl CheckCommand {
    pub fn run(self) -> CommandResult {
        let format = self.format()?;
        let submissions = self.submissions()?;
        // Status 1 would say that a solution is wrong.
        self.output.rehearse().map_err(Error::new)?;
        let checker = Checker::new(&submissions, self.judge, self.timeout)?;
        ctrlc::set_handler(check::interrupt).map_err(|error| Failure::Other(error.to_string()))?;
        let total = (submissions.len() > 1).then_some(submissions.len() as u64);
        let mut findings =
            progress::metered("checking", total, |meter| checker.verdicts(|| meter.add(1)));
        let task = "looking inside";
        if total.is_some() {
            progress::metered(task, total, |meter| {
                checker.add_clues(&mut findings, || meter.add(1))
            });
        } else {
            progress::timed(task, self.timeout, || checker.add_clues(&mut findings, || ()));
        }
        if check::is_interrupted() {
            return Err(Failure::Other("interrupted, so nothing was written".to_owned()));
        }
        match format {
            ReportFormat::Text => self.output.write_text(&report::text(&findings, self.fix)?),
            ReportFormat::Csv => self.output.write_text(&report::csv(&findings)?),
            ReportFormat::Json => self.output.write(|out| report::json(&findings, out)),
        }?;
        if self.output.path().is_some() {
            tell(&report::tally(&findings));
        }
        // A wrong solution is no error of this command, so there is nothing more to say.
        if !findings.iter().all(|finding| finding.verdict.is_pass()) {
            std::process::exit(1);
        }
        Ok(())
    }

    fn format(&self) -> Result<ReportFormat> {
        let formats =
            [("csv", ReportFormat::Csv), ("json", ReportFormat::Json), ("txt", ReportFormat::Text)];
        match (self.output.by_extension(&formats)?, self.json) {
            (None | Some(ReportFormat::Json), true) => Ok(ReportFormat::Json),
            (Some(_), true) => refuse!("--json needs a file whose name ends in .json"),
            (format, false) => Ok(format.unwrap_or(ReportFormat::Text)),
        }
    }

    fn expanded_paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for path in &self.paths {
            let matches =
                if wildcard::is_one(path) { wildcard::matching(path)? } else { Vec::new() };
            paths.extend(if matches.is_empty() { vec![path.clone()] } else { matches });
        }
        Ok(paths)
    }

    fn submissions(&self) -> Result<Vec<Submission>> {
        if !self.command.is_empty() {
            return Ok(vec![Submission::Command(self.command.clone())]);
        }
        if self.paths.is_empty() {
            refuse!(
                "there is nothing to check; give a file such as mine.py, a folder, or -- COMMAND"
            );
        }
        let mut files = Vec::new();
        for path in &self.expanded_paths()? {
            match path.metadata() {
                Ok(found) if found.is_dir() => files.extend(solutions_in(path)?),
                Ok(found) if found.is_file() => files.push(path.clone()),
                Ok(_) => refuse!("{} is neither a file nor a folder", shown(path)),
                Err(error) => refuse!("cannot read {}: {error}", shown(path)),
            }
        }
        files.iter().try_for_each(|file| self.output.spare(Some(file)))?;
        Ok(files.into_iter().map(Submission::File).collect())
    }
}

/// The source files in a folder and below it, by name. Nothing but hidden files goes unmentioned.
fn solutions_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
            Ok(entry) if entry.path().is_file() && check::is_source_file(entry.path()) => {
                files.push(entry.into_path());
            }
            Ok(entry) => note(&format!("passed over {}", shown(entry.path()))),
            Err(error) => note(&printable(&error.to_string())),
        }
    }
    if files.is_empty() {
        refuse!("{} holds no source file in a language that can be checked", shown(folder));
    }
    Ok(files)
}
