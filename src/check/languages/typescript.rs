//! TypeScript, which `tsc` turns into JavaScript without checking its types.

use super::javascript::{self, JAVASCRIPT};
use super::{BuildPlan, Toolchain, file, words};
use crate::search::code::Language;

pub(super) const TYPESCRIPT: Toolchain = Toolchain {
    name: "TypeScript",
    extensions: Language::TypeScript.extensions(),
    function: |source, signature| javascript::function(source, signature).map(compiled),
    program: |source| compiled(javascript::program(source)),
    ..JAVASCRIPT
};

const TOOL: &str = if cfg!(windows) { "tsc.cmd" } else { "tsc" };

fn compiled(plan: BuildPlan) -> BuildPlan {
    let options = "--noCheck --target es2022 --module commonjs --inlineSourceMap --pretty false";
    let build = vec![words(&format!("{TOOL} {options} solution.ts"))];
    BuildPlan { solution: file("solution.ts", plan.solution.1), build, ..plan }
}
