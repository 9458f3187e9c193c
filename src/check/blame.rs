//! Extracts the error message and the student's line from the output of a compiler or a crash.

use std::io;

use super::languages::{Lack, Toolchain};
use super::process::{DISK_LIMIT_MIB, Ended, Ending, OUTPUT_LIMIT_MIB};
use super::source::{Source, regex};
use crate::text::shortened;

/// Why a solution did not build, start or finish. Its text is safe to print.
#[derive(Clone, Debug)]
pub(crate) struct Blame {
    pub message: String,
    /// The number and the text of a line in the student's file.
    pub line: Option<(usize, String)>,
    /// Whether the cause is a tool or library that this machine lacks, but the judge may have.
    pub is_lack: bool,
}

impl Blame {
    pub(super) fn new(message: impl AsRef<str>) -> Self {
        Self { message: excerpt(message.as_ref(), 300), line: None, is_lack: false }
    }

    /// A diagnosis from how the process ended, without any knowledge of the language.
    pub(super) fn of(ended: &Ended) -> Self {
        let last_words = ended.err.lines().rfind(|line| !line.trim().is_empty());
        Self::new(match (ended.ending, last_words) {
            (Ending::PrintedTooMuch, _) => {
                format!("It printed more than the limit of {OUTPUT_LIMIT_MIB} MiB.")
            }
            (Ending::WroteTooMuch, _) => {
                format!("It wrote more than the limit of {DISK_LIMIT_MIB} MiB of files.")
            }
            (Ending::OutOfMemory, _) => "It took too much memory to build.".to_owned(),
            (Ending::TimedOut | Ending::Slow, _) => "It took too long to build.".to_owned(),
            (Ending::Exited(status), Some(words)) => {
                format!("It ended with {status}, after: {words}")
            }
            (Ending::Exited(status), None) if status.success() => {
                "It ended without giving an answer.".to_owned()
            }
            (Ending::Exited(status), None) => format!("It ended with {status}."),
        })
    }

    /// A diagnosis that uses the language's patterns. `saved` is the name of the student's file as
    /// the tools saw it.
    pub(super) fn within(
        ended: &Ended,
        toolchain: &Toolchain,
        saved: &str,
        source: &Source,
    ) -> Self {
        if !matches!(ended.ending, Ending::Exited(_)) {
            return Self::of(ended);
        }
        let find = |pattern: &str| {
            let pattern = regex(&pattern.replace("FILE", &regex_lite::escape(saved)));
            let found = pattern.captures(&ended.err)?;
            found.iter().skip(1).flatten().next().map(|group| group.as_str())
        };
        let line = find(toolchain.place).and_then(|number| {
            let number: usize = number.parse().ok()?;
            Some((number, excerpt(source.text.lines().nth(number.checked_sub(1)?)?, 100)))
        });
        let lack = toolchain.lacks.iter().find_map(|lack| Self::for_lack(lack, &ended.err));
        let complaint = || find(toolchain.complaint).map_or_else(|| Self::of(ended), Self::new);
        Self { line, ..lack.unwrap_or_else(complaint) }
    }

    fn for_lack(lack: &Lack, printed: &str) -> Option<Self> {
        let mut what = String::new();
        regex(lack.sign).captures(printed)?.expand(lack.what, &mut what);
        let message = format!(
            "It needs something that is not installed here: {what}. The solution may still be correct."
        );
        Some(Self { is_lack: true, ..Self::new(message) })
    }
}

impl From<io::Error> for Blame {
    fn from(error: io::Error) -> Self {
        Self::new(format!("The system refused: {error}."))
    }
}

/// Untrusted text shortened to one line, without terminal control characters.
pub(super) fn excerpt(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    shortened(&line, most)
}
