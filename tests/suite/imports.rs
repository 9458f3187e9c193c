//! Imports run one way.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// A module may use those on earlier lines only.
const LAYERS: &str = "
    named count rng text example
    messages
    error
    score
    words misconception
    row
    input
    game
    search find
    tree
    draw::scene
    draw::layout
    draw::format
    draw::table draw::step draw::fit
    teach::lesson teach::practice
    request
    page check
    api
    cli";

/// The name and the line of the layer that a path such as `draw::scene::Theme` lies in.
fn layer(path: &str) -> Option<(&'static str, usize)> {
    let holds_it = |name: &&str| format!("{path}::").starts_with(&format!("{name}::"));
    let mut lines = LAYERS.lines().zip(0..);
    lines.find_map(|(names, line)| Some((names.split_whitespace().find(holds_it)?, line)))
}

/// Each file's module, and its code outside comments and unit tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|extension| extension != "rs") || path.ends_with("tests.rs")
        {
            continue;
        }
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let names = inside.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
        let text = fs::read_to_string(&path).unwrap();
        let code = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
        sources.push((names.collect::<Vec<_>>().join("::"), code.join("\n")));
    }
    assert!(sources.len() > 100);
    sources
}

/// The code with every `a::{b, c}` written out as `a::b, a::c`, the innermost first.
fn without_groups(code: &str) -> String {
    let group = Regex::new(r"([\w:]+)::\{([^{}]*)\}").unwrap();
    let mut code = code.to_owned();
    while let Some(found) = group.captures(&code) {
        let items = found[2].split(',').map(str::trim).filter(|item| !item.is_empty());
        let paths: Vec<_> = items.map(|item| format!("{}::{item}", &found[1])).collect();
        code.replace_range(found.get(0).unwrap().range(), &paths.join(", "));
    }
    code
}

/// The paths that begin with `crate` or `super`, each from the crate's root.
fn imports(module: &str, code: &str) -> Vec<String> {
    let code = Regex::new(r"pub\([^)]*\)").unwrap().replace_all(code, "");
    let code = without_groups(&code);
    let resolve = |path: &str| {
        let mut names: Vec<&str> = module.split("::").collect();
        for name in path.split("::") {
            match name {
                "crate" => names.clear(),
                "super" => drop(names.pop()),
                _ => names.push(name),
            }
        }
        names.join("::")
    };
    let path = Regex::new(r"\b(crate|super)::[\w:]*").unwrap();
    path.find_iter(&code).map(|found| resolve(found.as_str())).collect()
}

/// A path outside all layers, such as `crate::Diagram` or `crate::*`, hides what it leads to.
fn upward_imports(module: &str, code: &str) -> Vec<String> {
    let mut paths = imports(module, code);
    paths.retain(|path| match (layer(module), layer(path)) {
        (Some(own), Some(other)) => other != own && other.1 >= own.1,
        _ => true,
    });
    paths
}

#[test]
fn no_module_uses_one_beside_or_above_it() {
    for (module, code) in sources().iter().filter(|(module, _)| module != "lib") {
        assert_eq!(upward_imports(module, code), [""; 0], "in {module}");
    }
}

#[test]
fn an_upward_import_is_seen_however_it_is_written() {
    for (code, seen) in [
        ("use crate::cli::Job;", &["cli::Job"][..]),
        ("use crate::{score::Player, cli};", &["cli"]),
        (
            "use crate::{\n    draw::{format::{svg, dot}, scene},\n};",
            &["draw::format::svg", "draw::format::dot"],
        ),
        ("use super::super::layout::Layout;", &["draw::layout::Layout"]),
        ("let link = super::super::super::page::Link::default();", &["page::Link::default"]),
        ("use crate::Diagram;", &["Diagram"]),
        ("use crate::*;", &[""]),
        ("use super::{Scene, style::Theme}; pub(crate) use crate::tree::View;", &[]),
    ] {
        assert_eq!(upward_imports("draw::scene::legend", code), seen, "{code}");
    }
}

/// `find` and `check` are commands about games on a row, and `api` has their public types. Any other
/// code above `game` may make a row of numbers and write one, and no more.
#[test]
fn no_code_above_the_games_knows_a_row_from_any_other_game() {
    let about_rows = ["lib", "row", "game::row", "game::catalogue", "find", "check", "api"];
    let harmless = ["row::Row", "row::joined", "row::rules::TaskRows", "row::solve::Order"];
    let mut checked = 0;
    for (module, code) in sources() {
        if about_rows.iter().any(|start| module.starts_with(start)) {
            continue;
        }
        let mut paths = imports(&module, &code);
        paths.retain(|path| path.starts_with("row::") && !harmless.contains(&path.as_str()));
        assert!(paths.is_empty() && !code.contains(".span()"), "{module} uses {paths:?}");
        checked += 1;
    }
    assert!(checked > 100);
}
