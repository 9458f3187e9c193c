//! Detects unsupported ways of writing a tree, so that the error can name them.

use crate::error::remark;
use crate::input::Diagnostic;
use crate::input::marks::{filled_lines, head, is_blank};

pub(super) fn refuse(text: &str) -> Result<(), Diagnostic> {
    let mut edges = 0;
    for (at, line) in filled_lines(head(text), 0) {
        edges += usize::from(is_an_edge(line));
        let is_a_fork = line.contains('/') && line.contains('\\');
        let kind = if line.starts_with("EFG 2") {
            "gambit-not-first"
        } else if is_a_fork && line.chars().all(|c| is_blank(c) || "/\\|_-".contains(c)) {
            "leaves-drawing"
        } else if edges > 1 {
            "leaves-arrow"
        } else {
            continue;
        };
        return Err(Diagnostic::new(at..at + line.len(), remark!(kind)));
    }
    Ok(())
}

/// Whether a line is an edge, such as `A -> B` in Graphviz or `A --> B` in Mermaid.
fn is_an_edge(line: &str) -> bool {
    let arrow = line.split_once("->").or_else(|| line.split_once('→'));
    let is_one_name = |from: &str| {
        from.trim_end_matches([' ', '-']).chars().all(|c| c.is_alphanumeric() || "_\"".contains(c))
    };
    arrow.is_some_and(|(from, _)| !from.is_empty() && is_one_name(from))
}
