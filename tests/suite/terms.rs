//! Readers see the terms that they know from LeetCode and their textbook.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::docs::pages;
use crate::support::gametree;
use crate::usage::commands;

/// Each term to avoid, with the one to write instead.
const AVOIDED: [(&str, &str); 14] = [
    (r"cuts?|skip(s|ped)?", "prune or ignore"),
    (r"recursion with a cache", "memoization"),
    (r"(in|into|the) one array", "the space-optimized DP"),
    (r"values? to go", "best lead"),
    (r"final difference", "minimax value"),
    (r"(odd|even|at|each|from) places?", "index"),
    (r"estimates?", "evaluation function"),
    (r"lookahead|horizon", "depth limit"),
    (r"at work", "current"),
    (r"Take from (either end|the front)|Score what remains", "the problem's title"),
    (r"press (it|a|the|Next|Export|Present)", "click"),
    (r"mend(s|ed)?|slips?|faults?", "fix, mistake or bug"),
    (r"stands (once|twice|alone)", "is used once"),
    (r"(wins on|gets) at least as much", "wins ties"),
];

/// The avoided terms in a text, apart from code, flags, and Fluent's names and selectors.
fn avoided_in(text: &str) -> Vec<String> {
    let markdown = r"```.*?```|`[^`]*`|\]\([^)]*\)";
    let help = r"--[\w-]+( <\w+>)?|\[possible\s+values:[^\]]*\]";
    let fluent = r"\$\w+|^[\w-]+ =|\{ [\w-]+ \}|^ *\*?\[[\w-]+\]";
    let names = Regex::new(&format!("(?sm){markdown}|{help}|{fluent}")).unwrap();
    let prose = names.replace_all(text, " ");
    let advise = |(term, better): (&str, &str)| {
        let found = Regex::new(&format!(r"(?i)\b({term})\b")).unwrap().find(&prose)?;
        Some(format!("`{}`: write {better}", found.as_str()))
    };
    AVOIDED.into_iter().filter_map(advise).collect()
}

fn assert_plain(path: &Path) {
    let found = avoided_in(&fs::read_to_string(path).unwrap());
    assert!(found.is_empty(), "{}: {found:?}", path.display());
}

#[test]
fn the_messages_use_the_readers_terms() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/lang/en");
    fs::read_dir(folder).unwrap().for_each(|file| assert_plain(&file.unwrap().path()));
}

#[test]
fn the_docs_use_the_readers_terms() {
    pages().iter().for_each(|page| assert_plain(page));
}

#[test]
fn the_help_uses_the_readers_terms() {
    for command in commands().into_iter().chain([String::new()]) {
        let found = avoided_in(&gametree(&format!("{command} --help")).ok());
        assert!(found.is_empty(), "{command}: {found:?}");
    }
}

#[test]
fn a_term_is_found_in_prose_but_not_in_a_name() {
    assert_eq!(avoided_in("step-cut = Cut at C."), ["`Cut`: write prune or ignore"]);
    assert!(avoided_in("step-cut = Use --cut, `estimate` or { $cut }.").is_empty());
}
