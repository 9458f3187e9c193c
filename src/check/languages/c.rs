//! C, and what C++ shares with it.

use super::{BUILT, BuildPlan, Source, Toolchain, called, file, words};

pub(super) const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    definition: r"(\w+)\s*\(([^(){};]*)\)\s*(?:const\s*|noexcept\s*|->[\w\s:]+)*\{",
    function,
    program,
    environment: &[("LC_ALL", "C"), ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")],
    complaint: r"(error: .*)|(undefined reference.*)|what\(\): (.*)|ERROR: (AddressSanitizer: [\w-]+)",
    place: r"\bFILE:(\d+)",
    lacks: &[],
};

/// Overflow wraps, so that it gives the same answers with every compiler.
const ALWAYS: &str = "-w -Wfatal-errors -fwrapv";

/// Like LeetCode, stop at a bad index and tell its line. GCC for Windows cannot.
const SANITIZED: &str = if cfg!(windows) { "-O1" } else { "-O1 -g -fsanitize=address" };

/// On Linux a program inherits the size of its stack. Elsewhere the linker sets it.
const LARGE_STACK: &str = if cfg!(target_os = "macos") {
    "-Wl,-stack_size,0x20000000"
} else if cfg!(windows) {
    "-Wl,--stack,1073741824"
} else {
    ""
};

fn function(source: &Source, name: &str) -> Option<BuildPlan> {
    let function = source.function(name, C.definition)?;
    let driver =
        include_str!("../../../templates/check/driver.c").replace("FUNCTION", function.name);
    Some(BuildPlan {
        solution: file("solution.c", without_local_headers(source)),
        support: vec![file("driver.c", driver), called(function.name, &function)],
        ..driven("cc driver.c -lm")
    })
}

fn program(source: &Source) -> BuildPlan {
    BuildPlan { solution: file("solution.c", &source.text), ..whole("cc solution.c -lm") }
}

pub(super) fn without_local_headers(source: &Source) -> String {
    source.replace(r#"#\s*include\s*"[^"\n]*""#, "").text
}

pub(super) fn driven(compile: &str) -> BuildPlan {
    BuildPlan {
        build: build(compile, SANITIZED),
        build_unsanitized: Some(build(compile, "-O1")),
        run: words(BUILT),
        ..BuildPlan::default()
    }
}

/// AtCoder and CSES let a bad index pass, so here it matters only once the program has crashed.
pub(super) fn whole(compile: &str) -> BuildPlan {
    let compile = format!("{compile} -DONLINE_JUDGE");
    BuildPlan {
        build: build(&compile, "-O2"),
        build_to_trace: Some(build(&compile, SANITIZED)),
        run: words(BUILT),
        ..BuildPlan::default()
    }
}

fn build(compile: &str, options: &str) -> Vec<String> {
    words(&format!("{compile} {ALWAYS} {LARGE_STACK} {options} -o {BUILT}"))
}
