//! Lays out a tree on a grid, for forms: each leaf gets a column, and each node spans the columns
//! of its leaves.

use std::ops::Range;

use crate::tree::Tree;

/// The columns of each node.
pub(crate) fn spans(tree: &Tree) -> Vec<Range<usize>> {
    let graph = &tree.graph;
    let mut widths = vec![1; graph.node_count()];
    for parent in graph.node_indices().rev() {
        let leaves: usize = graph.neighbors(parent).map(|child| widths[child.index()]).sum();
        widths[parent.index()] = leaves.max(1);
    }
    let mut spans: Vec<_> = widths.iter().map(|&width| 0..width).collect();
    for parent in graph.node_indices() {
        let mut next = spans[parent.index()].start;
        for (_, child) in tree.children(parent) {
            spans[child.index()] = next..next + widths[child.index()];
            next += widths[child.index()];
        }
    }
    spans
}
