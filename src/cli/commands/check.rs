//! `gametree check`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use walkdir::WalkDir;

use crate::check::{self, CheckSettings, Checker, Submission, report};
use crate::cli::args::{WithoutGuessing, one_of};
use crate::cli::failure::{CommandResult, Failure, shown};
use crate::cli::output::Output;
use crate::cli::{note, progress, tell, wildcard};
use crate::error::{Error, Result, refuse};
use crate::game::catalogue::{Entry, GAMES, Reader, Setup};
use crate::text::printable;

const AFTER_HELP: &str = "\
Examples:
  gametree check mine.py
  gametree check mine.py --fix
  gametree check removal.cpp --judge cses-removal
  gametree check --judge atcoder-deque -- ruby deque.rb
  gametree check submissions/ -o marks.csv

On Linux and macOS, files run in a sandbox: they can read your files, but not change them or use the \
network. A command after -- runs with your permissions.";

/// The smallest memory limit. A runtime such as the JVM cannot start with less.
const LEAST_MEMORY_MIB: u64 = 32;

/// The largest memory limit. A larger number was probably meant as bytes.
const MOST_MEMORY_MIB: u64 = 1 << 20;

/// Test your own solution, and find the smallest input on which it fails
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(in crate::cli) struct CheckCommand {
    /// Solutions in Python, Java, C++, C, JavaScript, TypeScript, Go or Rust, also in Markdown or a notebook, or folders of them
    #[arg(value_name = "FILE_OR_FOLDER")]
    paths: Vec<PathBuf>,

    /// Any program that reads a count and the numbers from standard input, and prints the answer
    #[arg(last = true, value_name = "COMMAND", conflicts_with = "paths")]
    command: Vec<OsString>,

    /// The problem that the solutions are for [default: the one that most of the files are written for, or leetcode-486]
    #[arg(long, value_parser = WithoutGuessing(one_of(&problems())))]
    judge: Option<&'static Entry>,

    /// Show the edit that fixes a Python function, not just its line number; the file is never changed
    #[arg(long)]
    fix: bool,

    /// The time limit for one input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// The memory limit for a solution: a number of MiB, or a size such as 512M or 4G
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = mebibytes)]
    memory: u64,

    /// Run the files without the sandbox, with your own permissions
    #[arg(long)]
    no_sandbox: bool,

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

fn problems() -> Vec<&'static Entry> {
    GAMES.iter().copied().filter(|game| matches!(game.reader, Reader::Problem(_))).collect()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("give a number of seconds above 0")
}

fn mebibytes(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let factor = match &unit.to_lowercase()[..] {
        "" | "m" | "mb" | "mib" => Some(1.0),
        "g" | "gb" | "gib" => Some(1024.0),
        _ => None,
    };
    let size = number.trim().parse::<f64>().ok().zip(factor).map(|(it, factor)| it * factor);
    let allowed = LEAST_MEMORY_MIB as f64..=MOST_MEMORY_MIB as f64;
    let size = size.filter(|size| allowed.contains(size)).map(|size| size as u64);
    size.ok_or_else(|| {
        format!("give a size from {LEAST_MEMORY_MIB}M to {}G, such as 512M", MOST_MEMORY_MIB >> 10)
    })
}

impl CheckCommand {
    pub fn run(self) -> CommandResult {
        let format = self.format()?;
        let submissions = self.submissions()?;
        // Status 1 would say that a solution is wrong.
        self.output.dry_run().map_err(Error::new)?;
        let settings = CheckSettings {
            problem: self.judge.and_then(|game| Setup::of(game).problem()),
            timeout: self.timeout,
            memory_mib: self.memory,
            is_sandboxed: self.is_sandboxed(submissions.len())?,
        };
        ctrlc::set_handler(check::interrupt).map_err(|error| Failure::Other(error.to_string()))?;
        let total = (submissions.len() > 1).then_some(submissions.len() as u64);
        let findings = progress::metered("checking", total, |meter| {
            Checker::new(&submissions, &settings).map(|it| it.findings(|| meter.add(1)))
        })?;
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
        // A wrong solution is not an error of this command, so exit without another message.
        if !findings.iter().all(|finding| finding.verdict.is_pass()) {
            std::process::exit(1);
        }
        Ok(())
    }

    /// Whether to run the files in the sandbox. If there is no sandbox, only a single file runs
    /// without `--no-sandbox`.
    fn is_sandboxed(&self, files: usize) -> Result<bool> {
        if !self.command.is_empty() {
            return Ok(false);
        }
        if self.no_sandbox {
            note(
                "without the sandbox, the code runs with your permissions, and no edits are tried",
            );
        } else if check::has_sandbox() {
            return Ok(true);
        } else if files > 1 {
            refuse!(
                "this system has no sandbox, so these {files} files could change your files and use \
                 the network; check them in a container, or add --no-sandbox if you trust them"
            );
        } else {
            note(
                "this system has no sandbox, so the code runs with your permissions, and no edits are tried",
            );
        }
        Ok(false)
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
                Ok(found) if found.is_file() => files.push(Submission::file(path)),
                Ok(_) => refuse!("{} is neither a file nor a folder", shown(path)),
                Err(error) => refuse!("cannot read {}: {error}", shown(path)),
            }
        }
        files.iter().try_for_each(|file| self.output.spare(file.path()))?;
        Ok(files)
    }
}

/// The solutions in a folder and its subfolders, sorted by name. Every other file is reported,
/// unless it is hidden.
fn solutions_in(folder: &Path) -> Result<Vec<Submission>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
            Ok(entry) if let Some(file) = Submission::in_a_folder(entry.path()) => files.push(file),
            Ok(entry) => note(&format!("ignored {}", shown(entry.path()))),
            Err(error) => note(&printable(&error.to_string())),
        }
    }
    if files.is_empty() {
        refuse!("{} holds no source file in a language that can be checked", shown(folder));
    }
    Ok(files)
}
