//! Python 3. The driver finds the function itself.

use super::{BuildPlan, Source, Toolchain, file, words};
use crate::search::code::Language;

pub(super) const PYTHON: Toolchain = Toolchain {
    name: "Python",
    extensions: Language::Python.extensions(),
    function,
    program,
    environment: &[("PYTHONUTF8", "1"), ("PYTHON_COLORS", "0")],
    // A traceback ends with the innermost call.
    complaint: r"(?s).*\n([\w.]*(?:Error|Exception|Iteration)\b[^\n]*)",
    place: r#"(?s).*FILE", line (\d+)"#,
};

const TOOL: &str = if cfg!(windows) { "python" } else { "python3" };

fn function(source: &Source, name: &str) -> Option<BuildPlan> {
    Some(BuildPlan {
        support: vec![file("driver.py", include_str!("../../../templates/check/driver.py"))],
        run: words(&format!("{TOOL} driver.py {name}")),
        ..program(source)
    })
}

fn program(source: &Source) -> BuildPlan {
    let run = words(&format!("{TOOL} solution.py"));
    BuildPlan { solution: file("solution.py", &source.text), run, ..BuildPlan::default() }
}
