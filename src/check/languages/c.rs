//! C, and what C++ shares with it.

use super::{
    BUILT, Build, BuildPlan, MissingTool, Signature, Source, Toolchain, called, file, words,
};

pub(super) const C: Toolchain = Toolchain {
    name: "C",
    extensions: &["c"],
    definition: r"(\w+)\s*\(([^(){};]*)\)\s*(?:const\s*|noexcept\s*|->[\w\s:]+)*\{",
    has_braces: true,
    function,
    program,
    environment: &[
        ("LC_ALL", "C"),
        // The quarantine holds freed memory, which would count against the solution.
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=16"),
        // ccache writes to the home folder.
        ("CCACHE_DISABLE", "1"),
    ],
    complaint: r"(error: .*)|(undefined reference.*)|what\(\): (.*)|ERROR: (AddressSanitizer: [\w-]+)",
    line_number: r"\bFILE:(\d+)",
    out_of_memory: r"std::bad_alloc|AddressSanitizer: (?:out.of.memory|allocator is out of memory)",
    missing_tools: &[GNU_LINKER],
};

/// The error from Microsoft's linker, which clang uses on Windows, when it mistakes the stack size
/// for a file name.
pub(super) const GNU_LINKER: MissingTool = MissingTool {
    sign: r"(?:LNK1181|lld-link: error).*1073741824",
    what: "a linker that knows --stack",
};

/// Flags for every build. Overflow wraps, so that all compilers give the same answers.
const ALWAYS: &str = "-w -Wfatal-errors -fwrapv";

/// Flags that stop at an out-of-bounds index and report its line, as LeetCode does. GCC for Windows
/// does not support this.
const SANITIZED: &str = if cfg!(windows) { "-O1" } else { "-O1 -g -fsanitize=address" };

/// The options to try for each linker that the system may have. They set a large stack, except on
/// Linux where it is inherited, and link the math library, except on Windows.
const LINKERS: &[&str] = if cfg!(target_os = "macos") {
    &["-lm -Wl,-stack_size,0x20000000"]
} else if cfg!(windows) {
    &["-Wl,--stack,1073741824", "-Wl,/STACK:1073741824"]
} else {
    &["-lm"]
};

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let function = source.function(signature.name, C.definition)?;
    let arguments = if signature.takes_a_number { "row[0]" } else { "row, size" };
    let driver = include_str!("../../../templates/check/driver.c")
        .replace("CALL", &format!("{}({arguments})", function.name));
    Some(BuildPlan {
        solution: file("solution.c", without_local_headers(source)),
        support: vec![file("driver.c", driver), called(function.name, &function)],
        ..driven("cc driver.c")
    })
}

fn program(source: &Source) -> BuildPlan {
    BuildPlan { solution: file("solution.c", &source.text), ..whole("cc solution.c") }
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

/// The plan for a whole program. AtCoder and CSES do not check indices, so the sanitizer is used
/// only after a crash.
pub(super) fn whole(compile: &str) -> BuildPlan {
    let compile = format!("{compile} -DONLINE_JUDGE");
    BuildPlan {
        build: build(&compile, "-O2"),
        build_to_trace: Some(build(&compile, SANITIZED)),
        run: words(BUILT),
        ..BuildPlan::default()
    }
}

fn build(compile: &str, options: &str) -> Build {
    let command = |linker| words(&format!("{compile} {ALWAYS} {linker} {options} -o {BUILT}"));
    LINKERS.iter().map(command).collect()
}
