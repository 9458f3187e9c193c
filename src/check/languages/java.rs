//! Java. The driver finds the method itself, in whichever class has it.

use super::{BuildPlan, MissingTool, Signature, Source, Toolchain, file, words};
use crate::search::code::Language;

pub(super) const JAVA: Toolchain = Toolchain {
    name: "Java",
    extensions: Language::Java.extensions(),
    definition: r"(\w+)\s*\(([^(){};]*)\)\s*(?:throws[\w\s,]+)?\{",
    has_braces: true,
    function,
    program,
    environment: &[],
    complaint: r#"\.java:\d+: (.*)|Exception in thread "main" (.*)"#,
    line_number: r"\bFILE:(\d+)",
    out_of_memory: "OutOfMemoryError",
    missing_tools: &[MissingTool {
        sign: r"symbol: +(?:class Test|method assert[A-Z])|org\.junit",
        what: "JUnit",
    }],
};

const PACKAGE: &str = r"\bpackage\s+[\w.]+\s*;";
const TYPE: &str = r"\b(?:class|interface|enum|record)\s+([\w$]+)";
const JAVAC: &str =
    "javac -encoding UTF-8 -nowarn -proc:none -J-Duser.language=en -J-XX:-UsePerfData -cp .";

/// The command that starts the JVM. Without a heap limit, it lets garbage grow to a quarter of the
/// machine's memory.
const JAVA_VM: &str = "java -Xss64m -XmxMEMORY_MIBm -XX:+UseSerialGC -XX:-UsePerfData \
                       -XX:-OmitStackTraceInFastThrow -Djava.io.tmpdir=. -cp .";

fn function(source: &Source, signature: Signature) -> Option<BuildPlan> {
    // Imports that do not start with `java` are of the student's project, which is not here.
    let foreign = r"\bimport\s+(?:static\s+[^j\s][\w.*]*|[^j\s][\w*]*\.[\w.*]+)\s*;";
    let source = in_a_class(source.replace(PACKAGE, "").replace(foreign, ""), signature.name);
    let imports = include_str!("../../../templates/check/imports.java").replace('\n', " ");
    let saved = file_name(&source);
    let spellings = source.spellings(signature.name).join(" ");
    Some(BuildPlan {
        solution: file(&saved, imports + &source.text),
        support: vec![
            file("GametreeDriver.java", include_str!("../../../templates/check/driver.java")),
            file("javafx/util/Pair.java", include_str!("../../../templates/check/pair.java")),
        ],
        build: vec![words(&format!("{JAVAC} {saved} GametreeDriver.java"))],
        run: words(&format!("{JAVA_VM} GametreeDriver {} {spellings}", signature.form())),
        ..BuildPlan::default()
    })
}

fn program(source: &Source) -> BuildPlan {
    let source = source.replace(PACKAGE, "");
    let saved = file_name(&source);
    let main = source.find(r"\bvoid\s+main\s*\(").map(|at| source.around(at, TYPE).join("$"));
    BuildPlan {
        solution: file(&saved, &source.text),
        build: vec![words(&format!("{JAVAC} {saved}"))],
        run: words(&format!("{JAVA_VM} -DONLINE_JUDGE=true {}", main.as_deref().unwrap_or("Main"))),
        ..BuildPlan::default()
    }
}

/// Puts a class around methods that were copied without theirs.
fn in_a_class(source: Source, name: &str) -> Source {
    let function = source.function(name, JAVA.definition);
    if function.is_none_or(|function| !source.around(function.at, TYPE).is_empty()) {
        return source;
    }
    let last_import =
        source.groups(r"\bimport\s[^;]*(;)").last().map(|(semicolon, _)| semicolon + 1);
    let (imports, methods) = source.text.split_at(last_import.unwrap_or(0));
    Source::new(format!("{imports}class Solution {{ {methods}\n}}"))
}

/// The name for the source file, which Java requires to match its public class.
fn file_name(source: &Source) -> String {
    let public = source.groups(&format!(r"\bpublic\s+(?:final\s+|abstract\s+)?{TYPE}"));
    let outermost = public.iter().find(|(at, _)| source.around(*at, TYPE).is_empty());
    format!("{}.java", outermost.map_or("Solution", |(_, name)| name))
}
