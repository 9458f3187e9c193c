//! Imports run one way.

use std::fs;
use std::path::Path;

/// A module may use those on earlier lines only.
const LAYERS: &str = "
    named count text example
    messages
    error
    score
    words
    row
    input
    game
    search
    tree
    draw
    teach
    request
    page check
    api
    cli";

fn layer(module: &str) -> usize {
    let found = LAYERS.lines().position(|line| line.split(' ').any(|name| name == module));
    found.unwrap_or_else(|| panic!("`{module}` has no place in LAYERS"))
}

/// The modules that a file names, outside its comments and its unit tests.
fn imports(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    paths
        .map(|path| path.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect())
        .collect()
}

fn upward_imports(module: &str, path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| upward_imports(module, &entry.unwrap().path())).collect();
    } else if path.extension().is_none_or(|extension| extension != "rs")
        || path.ends_with("tests.rs")
    {
        return Vec::new();
    }
    // A capital starts one of the library's public types, which any module may name.
    let mut used = imports(&fs::read_to_string(path).unwrap());
    used.retain(|other| {
        !other.starts_with(char::is_uppercase) && other != module && layer(other) >= layer(module)
    });
    used.into_iter().map(|other| format!("{} uses {other}", path.display())).collect()
}

#[test]
fn no_module_uses_one_beside_or_above_it() {
    let mut faults = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main"].contains(&module) {
            faults.extend(upward_imports(module, &path));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_check_sees_an_import_that_runs_upward() {
    let tree = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tree"));
    assert!(upward_imports("row", tree).iter().any(|fault| fault.ends_with("uses game")));
}

#[test]
fn trees_scenes_and_formats_know_no_span() {
    fn assert_spanless(path: &Path) {
        match fs::read_dir(path) {
            Ok(entries) => entries.for_each(|entry| assert_spanless(&entry.unwrap().path())),
            Err(_) => {
                let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
                assert!(
                    !source.contains("Span") && !source.contains(".span()"),
                    "{}",
                    path.display()
                );
            }
        }
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    ["tree", "draw/scene", "draw/layout", "draw/format"]
        .iter()
        .for_each(|module| assert_spanless(&source.join(module)));
}
