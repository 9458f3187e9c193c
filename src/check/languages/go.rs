//! Go.

use super::{BUILT, BuildPlan, MissingTool, Signature, Source, Toolchain, called, file, words};
use crate::search::code::Language;

pub(super) const GO: Toolchain = Toolchain {
    name: "Go",
    extensions: Language::Go.extensions(),
    definition: r"\bfunc\s+(\w+)\s*\(([^()]*)\)",
    has_braces: true,
    function,
    program,
    environment: &[("GO111MODULE", "off")],
    complaint: r"(?m)\.go:\d+:\d+: (.*)|^((?:panic|fatal error): .*)",
    line_number: r"\bFILE:(\d+)",
    out_of_memory: "runtime: out of memory",
    missing_tools: &[
        MissingTool {
            sign: r#"cannot find package "(cmp|maps|slices)""#,
            what: "Go 1.21 or later, for the package $1",
        },
        MissingTool { sign: r#"cannot find package "([^"]+)""#, what: "the package $1" },
    ],
};

/// The packages that the judge imports automatically for a solution that uses them.
const PACKAGES: [&str; 9] =
    ["cmp", "fmt", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings"];

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let function = source.function(signature.name, GO.definition)?;
    let argument = if signature.takes_a_number { "row[0]" } else { "row" };
    let driver = include_str!("../../../templates/check/driver.go")
        .replace("CALL", &format!("{}({argument})", function.name));

    // Go refuses an import that is not used.
    let is_missing = |package: &&str| {
        let name = package.trim_start_matches("math/");
        source.find(&format!(r"\b{name}\.[A-Z]")).is_some()
            && !source.text.contains(&format!("\"{package}\""))
    };
    let imports =
        PACKAGES.into_iter().filter(is_missing).map(|name| format!("import \"{name}\"; "));
    let code = source.replace(r"\bpackage\s+\w+;?", "").replace(r"\bfunc\s+main\b", "func _");
    let text = format!("package main; {}{}", imports.collect::<String>(), code.text);
    let mut plan = plan(source, text, vec![file("driver.go", driver)]);
    plan.support.push(called(function.name, &function));
    Some(plan)
}

fn program(source: &Source) -> BuildPlan {
    plan(source, source.text.clone(), Vec::new())
}

fn plan(source: &Source, text: String, mut support: Vec<(String, String)>) -> BuildPlan {
    // The judges have `max` and `min` built in, which Go has only since 1.21.
    for (name, sign) in [("max", ">"), ("min", "<")] {
        let is_called = source.find(&format!(r"\b{name}\(")).is_some();
        if is_called && source.find(&format!(r"(?m)^(?:func|var)\s+{name}\b")).is_none() {
            let template = include_str!("../../../templates/check/extreme.go");
            support.push((
                format!("{name}.go"),
                template.replace("NAME", name).replace("BEATS", sign),
            ));
        }
    }
    let mut build = words(&format!("go build -o {BUILT} solution.go"));
    build.extend(support.iter().map(|(name, _)| name.clone()));
    BuildPlan {
        solution: file("solution.go", text),
        support,
        build: vec![build],
        run: words(BUILT),
        ..BuildPlan::default()
    }
}
