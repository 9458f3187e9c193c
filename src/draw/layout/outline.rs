//! Lays out a tree with one node per line, each indented under its parent, like folders on a disk.

use super::{Layout, Point, Route};
use crate::tree::Tree;

const INDENT: i32 = 22;
const LINE_HEIGHT: i32 = 30;

/// How far from the start of a node's line the edges to its children leave it.
const HOOK_OFFSET: i32 = 8;

/// The radius of the corner at which an edge turns towards its node.
const CORNER_RADIUS: i32 = 8;

/// The length of edge that is visible between a label and its node.
const STUB: i32 = 10;

pub(super) fn place(layout: &mut Layout, tree: &Tree) {
    // The point where the edges to each node's children start: under the start of its line.
    let mut hooks = vec![Point::default(); layout.nodes.len()];
    for (line, visit) in (0..).zip(tree.walk()) {
        let mut x = visit.depth as i32 * INDENT;
        let y = line * LINE_HEIGHT;
        let node = &mut layout.nodes[visit.node.index()].rect;
        let middle = y + node.height / 2;
        hooks[visit.node.index()] = Point::new(x + HOOK_OFFSET, middle);
        if let Some(edge) = visit.edge.map(|edge| &mut layout.edges[edge.index()]) {
            edge.label = edge.label.at(x, middle - edge.label.height / 2);
            x = edge.label.right() + STUB;
            let hook = hooks[edge.from];
            let turn = Point::new(hook.x, middle);
            let curve = [
                Point::new(hook.x, middle - CORNER_RADIUS),
                turn,
                turn,
                Point::new(hook.x + CORNER_RADIUS, middle),
            ];
            let end = Point::new(x, middle);
            edge.path = Route { start: hook, curve, corner: end, end, onward: Vec::new() };
        }
        *node = node.at(x, y);
    }
}
