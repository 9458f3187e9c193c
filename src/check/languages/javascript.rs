//! JavaScript, on Node.js.

use super::{BuildPlan, MissingTool, Signature, Source, Toolchain, file, words};

pub(super) const JAVASCRIPT: Toolchain = Toolchain {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    definition: r"(\w+)\s*(?:=\s*(?:function\s*)?)?\(([^()]*)\)\s*(?::\s*\w+\s*)?(?:\{|=>)",
    has_braces: true,
    function,
    program,
    environment: &[("NO_COLOR", "1")],
    complaint: r"(?m)^(\w*Error\b.*)|(error TS\d+: .*)",
    line_number: r"\bFILE[:(](\d+)",
    out_of_memory: "heap out of memory|Array buffer allocation failed",
    missing_tools: &[
        MissingTool { sign: r"Error: (?:_ is not defined|Cannot access '_')", what: "lodash" },
        MissingTool {
            sign: r"Error: (\w*Queue|Deque) is not defined",
            what: "the judge's class $1",
        },
        MissingTool { sign: r"Cannot find module '([^']+)'", what: "the package $1" },
    ],
};

/// The command that starts Node.js. Its stack size is in KiB, and must fit in the system's stack.
const NODE: &str = if cfg!(windows) {
    "node --stack-size=3900 --max-old-space-size=MEMORY_MIB --enable-source-maps"
} else {
    "node --stack-size=60000 --max-old-space-size=MEMORY_MIB --enable-source-maps"
};

pub(super) fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let imports = r#"(?m)^[ \t]*import\b[^;'"(]*['"][^'"\n]*['"]"#;
    let exports = r"(?m)^[ \t]*export\s*(?:\{[^}]*\}|default\b|\b)";
    let script = source.replace(r"\A#!.*", "").replace(imports, "").replace(exports, "");
    let hook = include_str!("../../../templates/check/hook.cjs").replace('\n', " ");
    Some(BuildPlan {
        solution: file("solution.js", hook + &script.text),
        support: vec![
            file("driver.cjs", include_str!("../../../templates/check/driver.cjs")),
            package(),
        ],
        run: words(&format!(
            "{NODE} driver.cjs {} {}",
            signature.form(),
            source.spellings(signature.name).join(" ")
        )),
        ..BuildPlan::default()
    })
}

pub(super) fn program(source: &Source) -> BuildPlan {
    BuildPlan {
        solution: file("solution.js", &source.text),
        support: vec![package()],
        run: words(&format!("{NODE} solution.js")),
        ..BuildPlan::default()
    }
}

/// An empty `package.json`, which stops Node.js from using one in a parent folder.
fn package() -> (String, String) {
    file("package.json", "{}")
}
