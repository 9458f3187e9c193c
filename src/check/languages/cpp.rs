//! C++.

use super::{BuildPlan, MissingTool, Signature, Source, Toolchain, c, called, file};
use crate::search::code::Language;

pub(super) const CPP: Toolchain = Toolchain {
    name: "C++",
    extensions: Language::Cpp.extensions(),
    function,
    program,
    missing_tools: &[
        c::GNU_LINKER,
        MissingTool { sign: r"error: '?atcoder/", what: "AtCoder's ac-library" },
        MissingTool {
            sign: r"expected (?:identifier before 'this'|parameter declarator)[^\n]*\n[^\n]*\bthis\b",
            what: "GCC 14 or clang 18, for `this` as a parameter",
        },
    ],
    ..c::C
};

/// The compile command. `c++2b` is the judges' C++23, under the name that older compilers also
/// know. The folder's `bits/stdc++.h` replaces GCC's, which Apple's compiler lacks.
const COMPILE: &str = "c++ -std=c++2b -idirafter .";

fn headers() -> (String, String) {
    file("bits/stdc++.h", include_str!("../../../templates/check/headers.h"))
}

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    let function = source.function(signature.name, CPP.definition)?;
    let namespaces = source.around(function.at, r"\bnamespace\s+([\w:]+)\s*$");
    let mut classes = source.around(function.at, r"\b(?:class|struct)\s+(\w+)");
    classes.extend(source.qualifier(function.at));
    let path = |names: &[&str]| [&namespaces[..], names].concat().join("::");
    let name = path(&[&classes[..], &[function.name]].concat());
    let callee = match classes[..] {
        [] => name.clone(),
        _ => format!("std::make_unique<class {}>()->{}", path(&classes), function.name),
    };
    let arguments = if signature.takes_a_number {
        "row[0]"
    } else if function.parameters.contains("vector") || !function.parameters.contains(',') {
        "row"
    } else {
        "row.data(), row.size()"
    };
    let driver = include_str!("../../../templates/check/driver.cpp")
        .replace("CALL", &format!("{callee}({arguments})"));
    Some(BuildPlan {
        solution: file("solution.cpp", c::without_local_headers(source)),
        support: vec![file("driver.cpp", driver), headers(), called(&name, &function)],
        ..c::driven(&format!("{COMPILE} driver.cpp"))
    })
}

fn program(source: &Source) -> BuildPlan {
    BuildPlan {
        solution: file("solution.cpp", &source.text),
        support: vec![headers()],
        ..c::whole(&format!("{COMPILE} solution.cpp"))
    }
}
