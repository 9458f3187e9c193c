//! Rust. The driver goes at the end of the student's file, where it sees private items too.

use super::{BUILT, BuildPlan, MissingTool, Signature, Source, Toolchain, called, file, words};
use crate::check::source::regex;
use crate::search::code::Language;

pub(super) const RUST: Toolchain = Toolchain {
    name: "Rust",
    extensions: Language::Rust.extensions(),
    definition: r"\bfn\s+(\w+)\s*(?:<[^>]*>)?\(([^()]*)\)",
    has_braces: true,
    function,
    program: |source| plan(source.text.clone()),
    environment: &[("RUST_BACKTRACE", "0")],
    complaint: r"(?m)^(error\b.*)|panicked at .*\n(.*)|^fatal runtime error: (stack overflow)",
    line_number: r"\bFILE:(\d+)",
    out_of_memory: r"memory allocation of \d+ bytes failed",
    missing_tools: &[
        MissingTool {
            sign: r"`--edition` must be one of|edition 2024 is unstable",
            what: "Rust 1.85 or later",
        },
        MissingTool {
            sign: r"`let` expressions in this position are unstable",
            what: "Rust 1.88 or later, for a `let` chain",
        },
        MissingTool {
            sign: r"error[^\n]*`(proconio|itertools|ac_library|num|rand)\b",
            what: "the crate $1",
        },
    ],
};

/// The judges' edition, and then the one for older compilers and older solutions.
const EDITIONS: [&str; 2] = ["2024", "2021"];

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let function = source.function(signature.name, RUST.definition)?;
    let mut path = source.around(function.at, r"\b(?:mod|impl)\s+(\w+)\s*$");
    let (receiver, row) = function.parameters.split_once(':')?;
    let callee = if regex(r"\bself\b").is_match(receiver) {
        format!("{} {{}}.{}", path.join("::"), function.name)
    } else {
        path.push(function.name);
        path.join("::")
    };
    let argument = if signature.takes_a_number {
        "row[0]"
    } else if row.contains('&') {
        "&mut row"
    } else {
        "row"
    };
    let number = regex(r"\b[iu](?:32|64|size)\b").find(row).map_or("i32", |found| found.as_str());
    let driver = include_str!("../../../templates/check/driver.rs")
        .replace("NUMBER", number)
        .replace("CALL", &format!("{callee}({argument})"));

    let code = source
        .replace(r"(?m)^(?:pub\s+)?use\s+(?:crate|super)::(?:\w+::)*(?:Solution|\*)\s*;", "")
        .replace(r"\bfn\s+main\b", "fn own_main");
    let has_struct = code.find(r"\bstruct\s+Solution\b").is_some();
    let solution = if has_struct { "" } else { "pub struct Solution;" };
    let text = format!("{}\n{solution}\n{driver}", code.text);
    Some(BuildPlan { support: vec![called(&callee, &function)], ..plan(text) })
}

fn plan(text: String) -> BuildPlan {
    let build = |edition| {
        words(&format!("rustc --edition {edition} -O --cap-lints allow -o {BUILT} solution.rs"))
    };
    BuildPlan {
        solution: file("solution.rs", text),
        build: EDITIONS.map(build).into(),
        run: words(BUILT),
        ..BuildPlan::default()
    }
}
