//! Python 3. The driver finds the function itself.

use super::{BuildPlan, MissingTool, Signature, Source, Toolchain, file, words};
use crate::search::code::Language;

pub(super) const PYTHON: Toolchain = Toolchain {
    name: "Python",
    extensions: Language::Python.extensions(),
    definition: r"(?m)^[ \t]*def\s+(\w+)\s*\(([^)]*)\)",
    has_braces: false,
    function,
    program,
    environment: &[("PYTHONUTF8", "1"), ("PYTHON_COLORS", "0")],
    // A traceback ends with the innermost call.
    complaint: r"(?s).*\n([\w.]*(?:Error|Exception|Iteration)\b[^\n]*)",
    line_number: r#"(?s).*FILE", line (\d+)"#,
    out_of_memory: r"\nMemoryError\b",
    missing_tools: &[
        MissingTool {
            sign: r"\b(list|dict|set|tuple)\[.*\nTypeError: 'type' object is not subscriptable",
            what: "Python 3.9 or later, for $1[…] outside a type hint",
        },
        MissingTool {
            sign: r"'(?:int|str)' object has no attribute '(bit_count|removeprefix|removesuffix)'",
            what: "Python 3.10 or later, for $1",
        },
        MissingTool {
            sign: r"(zip|bisect\w*)\(\) takes no keyword|invalid keyword argument for (bisect\w*)\(",
            what: "Python 3.10 or later, for this argument of $1$2",
        },
        MissingTool {
            sign: r"\n +match .*:\n +\^\nSyntaxError: invalid syntax",
            what: "Python 3.10 or later, for `match`",
        },
        MissingTool { sign: r"No module named '(\w+)", what: "the module $1" },
        MissingTool {
            sign: r"name '(xrange|raw_input|long)' is not",
            what: "Python 2, for its $1",
        },
        MissingTool {
            sign: r"(?:call to|attribute) '(print|maxint)'",
            what: "Python 2, for its $1",
        },
        MissingTool {
            sign: "CappedRecursionError",
            what: "the deep recursion of the judge's Python 3.11",
        },
    ],
};

/// The Python command. On Windows, `python` may only open the Microsoft Store.
const TOOL: &str = if cfg!(windows) { "py" } else { "python3" };

macro_rules! scripts {
    ($($name:literal),*) => {
        vec![$(file($name, include_str!(concat!("../../../templates/check/python/", $name)))),*]
    };
}

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let called = format!("{} {}", signature.form(), source.spellings(signature.name).join(" "));
    Some(BuildPlan {
        solution: file("solution.py", dedented(&source.text)),
        support: scripts![
            "judge.py",
            "pypyjit.py",
            "driver.py",
            "inspector.py",
            "watch.py",
            "fix.py",
            "edits.py"
        ],
        inspect: Some(words(&format!("{TOOL} inspector.py {called}"))),
        run: words(&format!("{TOOL} driver.py {called}")),
        ..BuildPlan::default()
    })
}

/// Removes the indentation from a method that was copied without its class.
fn dedented(text: &str) -> String {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let first = text.lines().find(is_code).unwrap_or_default();
    let indentation = &first[..first.len() - first.trim_start().len()];
    text.split_inclusive('\n').map(|line| line.strip_prefix(indentation).unwrap_or(line)).collect()
}

fn program(source: &Source) -> BuildPlan {
    BuildPlan {
        solution: file("solution.py", &source.text),
        support: scripts!["judge.py", "pypyjit.py", "program.py"],
        run: words(&format!("{TOOL} program.py")),
        ..BuildPlan::default()
    }
}
