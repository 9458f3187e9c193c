//! Lays out the graph of positions of a game on a row, with one level for each length. Taking from
//! both ends makes a triangle, and taking from one end a single column.

use std::collections::BTreeSet;

use super::{Detail, Layout, Point, Rect, Route};
use crate::draw::scene::Scene;
use crate::game::Lattice;

/// The horizontal gap between two nodes, and the same with the shortest labels.
const NODE_GAP: i32 = 10;
const BARE_NODE_GAP: i32 = 3;

/// The space that an edge's label keeps from a node or from the other label of its column.
const LABEL_GAP: i32 = 8;

/// The vertical space between two levels, besides the labels. Edges that cross levels need more.
const BEND: i32 = 26;
const LONG_BEND: i32 = 40;

/// The gap between two lanes of edges beside a single column.
const LANE_GAP: i32 = 10;

/// How far from the middle of a node's side an edge attaches, so that edges do not share a point.
const ANCHOR_OFFSET: i32 = 6;

/// How much further an edge bows outward for each level that it goes down, up to a limit.
const BOW_PER_LEVEL: i32 = 6;
const MOST_BOWED_LEVELS: i32 = 6;

/// Places all nodes and edges. It computes a top-down layout, and flips it if the picture grows to
/// the right.
pub(super) fn place(layout: &mut Layout, scene: &Scene) {
    if scene.is_tangled() {
        // The edges are too dense for a reader to match labels to them, so drop the labels.
        for edge in &mut layout.edges {
            edge.look.label.clear();
            edge.label = Rect::default();
        }
    }
    let arrangement = layout.arrangement;
    let spacing = Spacing::of(layout, scene);
    let levels = levels(scene);
    let rects = spacing.nodes(layout, scene, &levels);
    for edge in &mut layout.edges {
        let route =
            spacing.route(rects[edge.from], rects[edge.to], levels[edge.to] - levels[edge.from]);
        edge.label = arrangement.turned(arrangement.turned(edge.label).centred_on(route.middle()));
        edge.path = arrangement.turned_route(route);
    }
    for (node, rect) in layout.nodes.iter_mut().zip(rects) {
        node.rect = arrangement.turned(rect);
    }
}

/// Each node's level, counting only the levels that are drawn.
fn levels(scene: &Scene) -> Vec<i32> {
    let nodes = scene.tree.graph.node_weights();
    let own: Vec<i32> = nodes.map(|node| scene.game.coordinates(node.state.position).0).collect();
    let drawn = BTreeSet::from_iter(own.iter().copied());
    own.iter().map(|&level| drawn.range(..level).count() as i32).collect()
}

/// The spacing of the lattice, and the largest node and label that must fit in it.
struct Spacing {
    is_triangle: bool,
    column: i32,
    level: i32,
    node: Rect,
    label: Rect,
}

impl Spacing {
    fn of(layout: &Layout, scene: &Scene) -> Self {
        let turned = |rect| layout.arrangement.turned(rect);
        let nodes = || layout.nodes.iter().map(|node| turned(node.rect));
        let node = largest(nodes());
        let label = largest(layout.edges.iter().map(|edge| turned(edge.label)));
        let gap = if layout.detail == Detail::Bare { BARE_NODE_GAP } else { NODE_GAP };
        // The root has no neighbour, so it may be wider than a column.
        let column = (largest(nodes().skip(1)).width + gap).max(2 * label.width + LABEL_GAP);
        // If positions do not determine the turn, edges cross several levels and need more space to
        // bend.
        let bend = if scene.properties.position_determines_turn { BEND } else { LONG_BEND };
        let is_triangle = scene.properties.lattice == Some(Lattice::Triangle);
        Self { is_triangle, column, level: node.height + label.height + bend, node, label }
    }

    fn nodes(&self, layout: &Layout, scene: &Scene, levels: &[i32]) -> Vec<Rect> {
        let across = |position| scene.game.coordinates(position).1;
        let mut rects = Vec::new();
        for (i, node) in scene.tree.graph.node_weights().enumerate() {
            let position = node.state.position;
            let is_on_the_axis = !self.is_triangle || scene.game.is_over(position);
            let half_columns = if is_on_the_axis {
                0
            } else {
                across(position) - across(scene.tree.top().position)
            };
            let centre = Point::new(
                half_columns * self.column / 2,
                levels[i] * self.level + self.node.height / 2,
            );
            rects.push(layout.arrangement.turned(layout.nodes[i].rect).centred_on(centre));
        }
        let left = rects.iter().map(|rect| rect.x).min().unwrap_or(0).min(-self.label.width / 2);
        let room_to_bow = if scene.is_tangled() { self.column / 2 } else { 0 };
        rects.iter_mut().for_each(|rect| rect.x += room_to_bow - left);
        rects
    }

    /// The route of an edge that goes down this many levels.
    fn route(&self, from: Rect, to: Rect, levels: i32) -> Route {
        if levels == 1 {
            straight(from, to)
        } else if self.is_triangle {
            bowed(from, to, levels, self.column)
        } else {
            // Each length of move gets a lane of its own beside the column.
            let lanes = (levels - 1) * (self.label.width + LANE_GAP);
            arc(from, to, self.node.width / 2 + lanes - self.label.width / 2 + LABEL_GAP)
        }
    }
}

fn largest(rects: impl Iterator<Item = Rect>) -> Rect {
    rects.fold(Rect::default(), |a, b| Rect::sized(a.width.max(b.width), a.height.max(b.height)))
}

fn straight(from: Rect, to: Rect) -> Route {
    let lean = (to.centre().x - from.centre().x).signum() * ANCHOR_OFFSET;
    let start = Point::new(from.centre().x + lean, from.bottom());
    let end = Point::new(to.centre().x - lean, to.y);
    Route::straight(start, end)
}

/// A route that curves outward, to avoid the nodes on the straight line.
fn bowed(from: Rect, to: Rect, levels: i32, column: i32) -> Route {
    let [start, _, _, end] = straight(from, to).curve;
    let side = if end.x < start.x { -1 } else { 1 };
    let bow = side * (column / 2 + BOW_PER_LEVEL * levels.min(MOST_BOWED_LEVELS));
    let third = |n: i32| {
        Point::new(start.x + (end.x - start.x) * n / 3 + bow, start.y + (end.y - start.y) * n / 3)
    };
    Route::curve([start, third(1), third(2), end])
}

/// A route that leaves and enters nodes at their sides, and is at most `reach` from the column's
/// axis.
fn arc(from: Rect, to: Rect, reach: i32) -> Route {
    let start = Point::new(from.right(), from.centre().y + ANCHOR_OFFSET);
    let end = Point::new(to.right(), to.centre().y - ANCHOR_OFFSET);
    // The middle of a cubic Bézier curve is at (start + 6 × control + end) / 8.
    let x = (8 * (from.centre().x + reach) - start.x - end.x) / 6;
    Route::curve([start, Point::new(x, start.y), Point::new(x, end.y), end])
}
