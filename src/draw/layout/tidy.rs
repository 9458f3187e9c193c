//! A tree in levels, growing down or to the right.
//!
//! An edge's label sits just above the node that it leads to, and the two are packed as one,
//! so no label can meet another.

use super::pack::{Extent, pack};
use super::{Arrangement, LABEL_HEIGHT, Layout, Path, Point, Rect};
use crate::tree::Tree;

/// The room between levels in which edges bend.
const BEND: i32 = 26;

/// The bit of edge that shows between a label and its node.
const STUB: i32 = 9;

const ABOVE: i32 = LABEL_HEIGHT + STUB;

pub(super) fn place(layout: &mut Layout, tree: &Tree) {
    let down = layout.arrangement == Arrangement::Down;
    let mut widths: Vec<i32> = layout.nodes.iter().map(|node| node.rect.width).collect();
    for edge in &layout.edges {
        widths[edge.to] = widths[edge.to].max(edge.label.width);
    }
    let depths: Vec<usize> = tree.graph.node_weights().map(|node| node.depth.into()).collect();
    let heights: Vec<i32> = layout.nodes.iter().map(|node| node.rect.height).collect();

    // Where each level starts and ends, along the way that the tree grows.
    let mut levels = vec![(0, 0); depths.iter().max().map_or(0, |deepest| deepest + 1)];
    for (i, &depth) in depths.iter().enumerate() {
        levels[depth].1 = levels[depth].1.max(if down { heights[i] } else { widths[i] });
    }
    for depth in 1..levels.len() {
        let start = levels[depth - 1].1 + BEND + if down { ABOVE } else { 0 };
        levels[depth] = (start, start + levels[depth].1);
    }

    // Edges without labels go straight into the side of their nodes.
    let is_bare = !down && layout.edges.iter().all(|edge| edge.look.label.is_empty());
    let above = if is_bare { 0 } else { ABOVE };
    let extent = |i: usize| -> Extent {
        match down {
            true => (-widths[i] / 2, widths[i] - widths[i] / 2),
            false => (-heights[i] / 2 - if i > 0 { above } else { 0 }, heights[i] - heights[i] / 2),
        }
    };
    let places = pack(
        tree,
        &(0..depths.len()).map(extent).collect::<Vec<_>>(),
        if down { 6 } else { 8 },
        tree.is_folded(),
    );

    for (i, node) in layout.nodes.iter_mut().enumerate() {
        let (start, _) = levels[depths[i]];
        node.rect = match down {
            true => node.rect.at(places[i] - node.rect.width / 2, start),
            false => node.rect.centred_on(Point::new(start + widths[i] / 2, places[i])),
        };
    }
    for edge in &mut layout.edges {
        let (parent, child) = (layout.nodes[edge.from].rect, layout.nodes[edge.to].rect);
        let end = match is_bare {
            true => Point::new(child.x, child.centre().y),
            false => Point::new(child.centre().x, child.y),
        };
        edge.label = edge.label.at(end.x - edge.label.width / 2, end.y - above);
        let level_end = levels[depths[edge.from]].1;
        let path = match down {
            true => bend(parent, level_end, edge.label),
            false => bend(parent.flipped(), level_end, edge.label.flipped()).flipped(),
        };
        edge.path = Path { end, ..path };
    }
}

/// From below the parent to the middle of the label, bending only in the room between the levels.
fn bend(parent: Rect, level_end: i32, label: Rect) -> Path {
    let (from, to) = (parent.centre().x, label.centre().x);
    let halfway = level_end + BEND / 2;
    let curve = [(from, level_end), (from, halfway + 4), (to, halfway - 4), (to, level_end + BEND)];
    Path {
        start: Point::new(from, parent.bottom()),
        corner: label.centre(),
        end: label.centre(),
        ..Path::curve(curve.map(|(x, y)| Point::new(x, y)))
    }
}
