//! Extracts the error message and the student's line from the output of a compiler or a crash.

use std::io;

use super::languages::{MissingTool, Toolchain};
use super::process::{DISK_LIMIT_MIB, OUTPUT_LIMIT_MIB, RunResult, Termination};
use super::source::{Source, regex};
use crate::text::shortened;

/// Why a solution did not build, start or finish. Its text is safe to print.
#[derive(Clone, Debug)]
pub(crate) struct ErrorReport {
    pub message: String,
    /// The number and the text of a line in the student's file.
    pub line: Option<(usize, String)>,
    /// Whether the cause is a tool or library that this machine lacks, but the judge may have.
    pub is_tool_missing: bool,
}

impl ErrorReport {
    pub(super) fn new(message: impl AsRef<str>) -> Self {
        Self { message: excerpt(message.as_ref(), 300), line: None, is_tool_missing: false }
    }

    /// A diagnosis from how the process ended, without any knowledge of the language.
    pub(super) fn of(result: &RunResult) -> Self {
        let last_words = result.err.lines().rfind(|line| !line.trim().is_empty());
        Self::new(match (result.termination, last_words) {
            (Termination::PrintedTooMuch, _) => {
                format!("It printed more than the limit of {OUTPUT_LIMIT_MIB} MiB.")
            }
            (Termination::WroteTooMuch, _) => {
                format!("It wrote more than the limit of {DISK_LIMIT_MIB} MiB of files.")
            }
            (Termination::OutOfMemory, _) => "It took too much memory to build.".to_owned(),
            (Termination::TimedOut | Termination::Slow, _) => {
                "It took too long to build.".to_owned()
            }
            (Termination::Exited(status), Some(words)) => {
                format!("It ended with {status}, after: {words}")
            }
            (Termination::Exited(status), None) if status.success() => {
                "It ended without giving an answer.".to_owned()
            }
            (Termination::Exited(status), None) => format!("It ended with {status}."),
        })
    }

    /// A diagnosis that uses the language's patterns. `saved` is the name of the student's file as
    /// the tools saw it.
    pub(super) fn within(
        result: &RunResult,
        toolchain: &Toolchain,
        saved: &str,
        source: &Source,
    ) -> Self {
        if !matches!(result.termination, Termination::Exited(_)) {
            return Self::of(result);
        }
        let find = |pattern: &str| {
            let pattern = regex(&pattern.replace("FILE", &regex_lite::escape(saved)));
            let found = pattern.captures(&result.err)?;
            found.iter().skip(1).flatten().next().map(|group| group.as_str())
        };
        let line = find(toolchain.line_number).and_then(|number| {
            let number: usize = number.parse().ok()?;
            Some((number, excerpt(source.text.lines().nth(number.checked_sub(1)?)?, 100)))
        });
        let lack =
            toolchain.missing_tools.iter().find_map(|lack| Self::for_lack(lack, &result.err));
        let complaint = || find(toolchain.complaint).map_or_else(|| Self::of(result), Self::new);
        Self { line, ..lack.unwrap_or_else(complaint) }
    }

    fn for_lack(lack: &MissingTool, printed: &str) -> Option<Self> {
        let mut what = String::new();
        regex(lack.sign).captures(printed)?.expand(lack.what, &mut what);
        let message = format!(
            "It needs something that is not installed here: {what}. The solution may still be correct."
        );
        Some(Self { is_tool_missing: true, ..Self::new(message) })
    }
}

impl From<io::Error> for ErrorReport {
    fn from(error: io::Error) -> Self {
        Self::new(format!("The system refused: {error}."))
    }
}

/// Untrusted text shortened to one line, without terminal control characters.
pub(super) fn excerpt(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    shortened(&line, most)
}
