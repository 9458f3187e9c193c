//! How each language is built and run. Its driver is in `templates/check/`.
//!
//! Whatever is added to a student's file goes on its first line or after its last, so that the
//! tools' line numbers are the student's own.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

use std::path::Path;

use super::blame::Blame;
use super::judge::Judge;
use super::source::Source;
use crate::named::Named;

static TOOLCHAINS: [Toolchain; 8] = [
    python::PYTHON,
    java::JAVA,
    cpp::CPP,
    c::C,
    javascript::JAVASCRIPT,
    typescript::TYPESCRIPT,
    go::GO,
    rust::RUST,
];

/// What a compiler builds. Windows needs the extension, and the other systems do not mind it.
pub(super) const BUILT: &str = "solution.exe";

pub(super) struct Toolchain {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The plan for calling the function with this name, unless the file plainly has none.
    function: fn(&Source, &str) -> Option<BuildPlan>,
    /// The plan for running the file as a whole program.
    program: fn(&Source) -> BuildPlan,
    pub environment: &'static [(&'static str, &'static str)],
    /// Finds the complaint in what a failed build or run prints. `FILE` is the student's file.
    pub complaint: &'static str,
    /// Finds the number of the student's line there.
    pub place: &'static str,
}

/// The files to write, each a name and a text, and the commands to give.
#[derive(Default)]
pub(super) struct BuildPlan {
    pub solution: (String, String),
    pub support: Vec<(String, String)>,
    pub build: Vec<String>,
    /// A build that is unlike the judge's, but can tell the line of a crash.
    pub build_to_trace: Option<Vec<String>>,
    pub run: Vec<String>,
}

fn file(name: &str, text: impl Into<String>) -> (String, String) {
    (name.to_owned(), text.into())
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

pub(crate) fn is_source_file(path: &Path) -> bool {
    Toolchain::of(path).is_ok()
}

impl Toolchain {
    pub fn of(path: &Path) -> Result<&'static Self, Blame> {
        let extension = path.extension().unwrap_or_default();
        let fits = |toolchain: &&Self| {
            toolchain.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        TOOLCHAINS.iter().find(fits).ok_or_else(|| {
            let known: Vec<_> =
                TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
            Blame::new(format!(
                "The file's name must end in one of .{}. For a program in another language, use \
                 `gametree check -- COMMAND`.",
                known.join(", .")
            ))
        })
    }

    pub fn plan(&self, source: &Source, judge: Judge) -> Result<BuildPlan, Blame> {
        let is_named = |name: &&str| !source.spellings(name).is_empty();
        let Some(name) = judge.function() else { return Ok((self.program)(source)) };
        Some(name).filter(is_named).and_then(|name| (self.function)(source, name)).ok_or_else(
            || {
                let fits = |other: &&Judge| {
                    **other != judge && other.function().filter(is_named).is_some()
                };
                let advice = match Judge::ALL.iter().find(fits) {
                    Some(other) => {
                        format!("It looks like a solution for --judge {}.", other.name())
                    }
                    None => {
                        "For a program that reads standard input, add --judge atcoder-deque or \
                         --judge cses-removal."
                            .to_owned()
                    }
                };
                Blame::new(format!("Found no function named {name}. {advice}"))
            },
        )
    }
}
