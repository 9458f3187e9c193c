//! C, and what C++ shares with it.

use super::{BUILT, BuildPlan, Source, Toolchain, file, words};
use crate::check::source::Function;

pub(super) const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    function,
    program,
    environment: &[("LC_ALL", "C"), ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")],
    complaint: r"(error: .*)|(undefined reference.*)|what\(\): (.*)|ERROR: (AddressSanitizer: [\w-]+)",
    place: r"\bFILE:(\d+)",
};

/// Overflow wraps, so that it gives the same answers with every compiler.
const ALWAYS: &str = "-w -Wfatal-errors -fwrapv";

/// Like LeetCode, stop at a bad index and tell its line. GCC for Windows cannot.
const WATCHFUL: &str = if cfg!(windows) { "-O1" } else { "-O1 -g -fsanitize=address" };

fn function(source: &Source, name: &str) -> Option<BuildPlan> {
    let function = definition(source, name)?;
    let driver =
        include_str!("../../../templates/check/driver.c").replace("FUNCTION", function.name);
    Some(BuildPlan {
        solution: file("solution.c", without_local_headers(source)),
        support: vec![file("driver.c", driver)],
        ..driven("cc driver.c -lm")
    })
}

fn program(source: &Source) -> BuildPlan {
    BuildPlan { solution: file("solution.c", &source.text), ..whole("cc solution.c -lm") }
}

pub(super) fn definition<'a>(source: &'a Source, name: &str) -> Option<Function<'a>> {
    source.function(name, r"(\w+)\s*\(([^(){};]*)\)\s*(?:const\s*|noexcept\s*|->[\w\s:]+)*\{")
}

pub(super) fn without_local_headers(source: &Source) -> String {
    source.replace(r#"#\s*include\s*"[^"\n]*""#, "").text
}

pub(super) fn driven(compile: &str) -> BuildPlan {
    let build = words(&format!("{compile} {ALWAYS} {WATCHFUL} -o {BUILT}"));
    BuildPlan { build, run: words(BUILT), ..BuildPlan::default() }
}

/// AtCoder and CSES let a bad index pass, so here it matters only once the program has crashed.
pub(super) fn whole(compile: &str) -> BuildPlan {
    let watchful = driven(compile);
    let build = words(&format!("{compile} {ALWAYS} -O2 -o {BUILT}"));
    BuildPlan { build, build_to_trace: Some(watchful.build), ..watchful }
}
