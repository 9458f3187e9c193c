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

use std::ffi::OsStr;
use std::path::Path;

use super::error_report::ErrorReport;
use super::judge::{Judge, Signature, not_yet, problem_of};
use super::source::{Function, Source, Version};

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

/// The name of the built program. Windows needs the extension, and other systems ignore it.
pub(super) const BUILT: &str = "solution.exe";

/// The file that holds the name of the called function and, if known, its line.
pub(super) const CALLED: &str = "called.txt";

/// The placeholder for the memory limit, in the command that runs a solution.
pub(super) const MEMORY_MIB: &str = "MEMORY_MIB";

/// Commands that each build the solution, to be tried in order.
pub(super) type Build = Vec<Vec<String>>;

pub(super) struct Toolchain {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// A regular expression for a function's definition. Its two groups are the name and the
    /// parameters.
    definition: &'static str,
    /// Whether the language uses braces around classes and functions.
    has_braces: bool,
    /// The plan for calling a function, unless the file plainly does not have it.
    function: fn(&Source, Signature) -> Option<BuildPlan>,
    /// The plan for running the file as a whole program.
    program: fn(&Source) -> BuildPlan,
    pub environment: &'static [(&'static str, &'static str)],
    /// A regular expression for the error message in the output of a failed build or run. `FILE`
    /// stands for the student's file.
    pub complaint: &'static str,
    /// A regular expression for the student's line number in the output of a failed build or run.
    pub line_number: &'static str,
    /// A regular expression for the runtime's message about a failed allocation.
    pub out_of_memory: &'static str,
    pub missing_tools: &'static [MissingTool],
}

/// A tool or library that a judge has, but that this machine may lack.
pub(super) struct MissingTool {
    /// A regular expression that detects it in the output of a failed build or run.
    pub sign: &'static str,
    /// The name to report. `$1` stands for the first group of `sign`.
    pub what: &'static str,
}

/// The files to write, each as a name and a text, and the commands to run.
#[derive(Default)]
pub(super) struct BuildPlan {
    pub solution: (String, String),
    pub support: Vec<(String, String)>,
    pub build: Build,
    /// A build that differs from the judge's, but reports the line of a crash.
    pub build_to_trace: Option<Build>,
    /// A build for machines on which the sanitizer hangs.
    pub build_unsanitized: Option<Build>,
    pub run: Vec<String>,
    /// The command that runs the language's inspector, if it has one.
    pub inspect: Option<Vec<String>>,
    /// Whether several functions have the name that the judge calls.
    pub has_namesakes: bool,
    /// The definition that is run, if earlier ones were left out.
    pub last_version: Option<Version>,
}

/// The alternatives to try, in order, if a tool is not found.
pub(super) fn stand_ins(tool: &OsStr) -> &'static [&'static str] {
    match tool.to_str() {
        Some("py" | "python3") => &["python"],
        Some("cc") => &["gcc", "clang"],
        Some("c++") => &["g++", "clang++"],
        _ => &[],
    }
}

/// The name and contents of the `CALLED` file, for a language whose driver does not write it.
fn called(name: &str, function: &Function) -> (String, String) {
    file(CALLED, format!("{name} {}", function.line))
}

fn file(name: &str, text: impl Into<String>) -> (String, String) {
    (name.to_owned(), text.into())
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

impl Toolchain {
    /// The language that a code fence or a notebook names, such as `C++`, `py` or `python3`.
    pub fn named(language: &str) -> Option<&'static Self> {
        let language = language.to_lowercase();
        let language = language.trim_end_matches(char::is_numeric).trim_end_matches("lang");
        let fits =
            |it: &&Self| it.name.to_lowercase() == language || it.extensions.contains(&language);
        TOOLCHAINS.iter().find(fits)
    }

    pub fn of(path: &Path) -> Result<&'static Self, ErrorReport> {
        let extension = path.extension().unwrap_or_default();
        let fits = |toolchain: &&Self| {
            toolchain.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        TOOLCHAINS.iter().find(fits).ok_or_else(|| {
            let known: Vec<_> =
                TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
            ErrorReport::new(format!(
                "The file's name must end in one of .{}, .md or .ipynb. For a program in another language, use \
                 `gametree check -- COMMAND`.",
                known.join(", .")
            ))
        })
    }

    pub fn plan(&self, source: &Source, judge: Judge) -> Result<BuildPlan, ErrorReport> {
        let Some(signature) = judge.function() else { return Ok((self.program)(source)) };
        let name = signature.name;
        let last = self.has_braces.then(|| source.last_version(name, self.definition)).flatten();
        let (pruned, last_version) = last.unzip();
        let source = pruned.as_ref().unwrap_or(source);

        let is_named = !source.spellings(name).is_empty();
        let plan = is_named.then(|| (self.function)(source, signature)).flatten();
        let plan = plan.ok_or_else(|| no_function(source, judge, name))?;
        let has_namesakes = source.functions(name, self.definition).len() > 1;
        Ok(BuildPlan { has_namesakes, last_version, ..plan })
    }
}

fn no_function(source: &Source, judge: Judge, name: &str) -> ErrorReport {
    let advice = match problem_of(source).filter(|other| other.name != judge.name()) {
        Some(other) if Judge::of(other).is_none() => return ErrorReport::new(not_yet(other)),
        Some(other) => format!("It looks like a solution for --judge {}.", other.name),
        None => "For a program that reads standard input, add --judge atcoder-deque or \
                 --judge cses-removal."
            .to_owned(),
    };
    ErrorReport::new(format!("Found no function named {name}. {advice}"))
}
