//! Lays out a tree in levels, growing down or to the right.
//!
//! An edge's label sits just above the node that it leads to, and the two are packed as one, so
//! labels never overlap.

use std::ops::Range;

use super::pack::{Centring, Extent, pack};
use super::{Arrangement, LABEL_HEIGHT, Layout, Point, Rect, Route};
use crate::tree::Tree;

/// The gap between two levels, in which the edges bend.
const BEND: i32 = 26;

/// The length of edge that is visible between a label and its node.
const STUB: i32 = 9;

/// The gap between neighbouring nodes, in a tree that grows down.
const HORIZONTAL_GAP: i32 = 6;

/// The gap between neighbouring nodes, in a tree that grows to the right.
const VERTICAL_GAP: i32 = 8;

/// How far each control point of a bend goes past its middle, which keeps the ends vertical.
const OVERSHOOT: i32 = 4;

/// The distance from the top of a label to the top of its node.
const LABEL_OFFSET: i32 = LABEL_HEIGHT + STUB;

pub(super) fn place(layout: &mut Layout, tree: &Tree) {
    let depths = tree.depths();
    if layout.arrangement == Arrangement::Down {
        grow_down(layout, tree, &depths);
    } else {
        grow_right(layout, tree, &depths);
    }
}

fn grow_down(layout: &mut Layout, tree: &Tree, depths: &[usize]) {
    let heights: Vec<i32> = layout.nodes.iter().map(|node| node.rect.height).collect();
    let levels = levels(depths, &heights, BEND + LABEL_OFFSET);
    let extents: Vec<Extent> = widths(layout).into_iter().map(centred_extent).collect();
    let positions = pack(tree, &extents, HORIZONTAL_GAP, centring(tree));

    for (i, node) in layout.nodes.iter_mut().enumerate() {
        node.rect = node.rect.at(positions[i] - node.rect.width / 2, levels[depths[i]].start);
    }
    for edge in &mut layout.edges {
        let parent = layout.nodes[edge.from].rect;
        let child = layout.nodes[edge.to].rect;
        let end = Point::new(child.centre().x, child.y);
        edge.label = edge.label.at(end.x - edge.label.width / 2, end.y - LABEL_OFFSET);
        edge.path = Route { end, ..bend(parent, levels[depths[edge.from]].end, edge.label) };
    }
}

fn grow_right(layout: &mut Layout, tree: &Tree, depths: &[usize]) {
    // Edges without labels go straight into the side of their nodes.
    let is_bare = layout.edges.iter().all(|edge| edge.look.label.is_empty());
    let above = if is_bare { 0 } else { LABEL_OFFSET };
    let widths = widths(layout);
    let levels = levels(depths, &widths, BEND);
    let mut extents: Vec<Extent> =
        layout.nodes.iter().map(|node| centred_extent(node.rect.height)).collect();
    extents[1..].iter_mut().for_each(|extent| extent.left -= above);
    let positions = pack(tree, &extents, VERTICAL_GAP, centring(tree));

    for (i, node) in layout.nodes.iter_mut().enumerate() {
        let middle = levels[depths[i]].start + widths[i] / 2;
        node.rect = node.rect.centred_on(Point::new(middle, positions[i]));
    }
    for edge in &mut layout.edges {
        let parent = layout.nodes[edge.from].rect;
        let child = layout.nodes[edge.to].rect;
        let end = if is_bare {
            Point::new(child.x, child.centre().y)
        } else {
            Point::new(child.centre().x, child.y)
        };
        edge.label = edge.label.at(end.x - edge.label.width / 2, end.y - above);
        let path = bend(parent.flipped(), levels[depths[edge.from]].end, edge.label.flipped());
        edge.path = Route { end, ..path.flipped() };
    }
}

/// The width of each node, or of the label above it if that is wider.
fn widths(layout: &Layout) -> Vec<i32> {
    let mut widths: Vec<i32> = layout.nodes.iter().map(|node| node.rect.width).collect();
    for edge in &layout.edges {
        widths[edge.to] = widths[edge.to].max(edge.label.width);
    }
    widths
}

/// The range of each level along the direction in which the tree grows, given each node's size.
fn levels(depths: &[usize], sizes: &[i32], gap: i32) -> Vec<Range<i32>> {
    let mut levels = vec![0..0; depths.iter().max().map_or(0, |deepest| deepest + 1)];
    for (&depth, &size) in depths.iter().zip(sizes) {
        levels[depth].end = levels[depth].end.max(size);
    }
    for depth in 1..levels.len() {
        let start = levels[depth - 1].end + gap;
        levels[depth] = start..start + levels[depth].end;
    }
    levels
}

fn centred_extent(size: i32) -> Extent {
    Extent { left: -size / 2, right: size - size / 2 }
}

fn centring(tree: &Tree) -> Centring {
    if tree.is_folded() { Centring::OverSpine } else { Centring::OverChildren }
}

/// The route from the bottom of the parent to the middle of the label. It bends only in the gap
/// between the levels.
fn bend(parent: Rect, level_end: i32, label: Rect) -> Route {
    let from = parent.centre().x;
    let to = label.centre().x;
    let halfway = level_end + BEND / 2;
    let curve = [
        (from, level_end),
        (from, halfway + OVERSHOOT),
        (to, halfway - OVERSHOOT),
        (to, level_end + BEND),
    ];
    Route {
        start: Point::new(from, parent.bottom()),
        corner: label.centre(),
        end: label.centre(),
        ..Route::curve(curve.map(|(x, y)| Point::new(x, y)))
    }
}
