//! C++.

use super::{BuildPlan, Source, Toolchain, c, file};
use crate::search::code::Language;

pub(super) const CPP: Toolchain =
    Toolchain { name: "C++", extensions: Language::Cpp.extensions(), function, program, ..c::C };

/// The folder's `bits/stdc++.h` stands in for GCC's, which Apple's compiler lacks.
const COMPILE: &str = "c++ -std=c++20 -idirafter .";

fn headers() -> (String, String) {
    file("bits/stdc++.h", include_str!("../../../templates/check/headers.h"))
}

fn function(source: &Source, name: &str) -> Option<BuildPlan> {
    let function = c::definition(source, name)?;
    // A method that is defined outside its class is declared inside it.
    let declared = source.find(&format!(r"\b(?:bool|int|string)\s+{}\s*\(", function.name));
    let at = declared.unwrap_or(function.at);
    let namespaces = source.around(at, r"\bnamespace\s+([\w:]+)\s*$");
    let classes = source.around(at, r"\b(?:class|struct)\s+(\w+)");
    let path = |names: &[&str]| [&namespaces[..], names].concat().join("::");
    let callee = match classes[..] {
        [] => path(&[function.name]),
        _ => format!("std::make_unique<class {}>()->{}", path(&classes), function.name),
    };
    let arguments = if function.parameters.contains("vector") || !function.parameters.contains(',')
    {
        "row"
    } else {
        "row.data(), row.size()"
    };
    let driver = include_str!("../../../templates/check/driver.cpp")
        .replace("CALL", &format!("{callee}({arguments})"));
    Some(BuildPlan {
        solution: file("solution.cpp", c::without_local_headers(source)),
        support: vec![file("driver.cpp", driver), headers()],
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
