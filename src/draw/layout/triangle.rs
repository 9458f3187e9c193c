//! Merged positions: one level for each length, with the left move to the left.
//! Taking from both ends makes a triangle, and taking from one a single column.

use std::collections::BTreeSet;

use super::{Arrangement, Detail, Layout, Path, Point, Rect};
use crate::draw::scene::Scene;
use crate::game::Lattice;

pub(super) fn place(layout: &mut Layout, scene: &Scene) {
    // Work as if the picture grew down, and flip it afterwards if it does not.
    let flip = layout.arrangement == Arrangement::Right;
    let turned = |rect: Rect| if flip { rect.flipped() } else { rect };
    let (is_triangle, even) =
        (scene.properties.lattice == Some(Lattice::Triangle), scene.properties.tells_turns);
    let positions: Vec<_> =
        scene.tree.graph.node_weights().map(|node| node.state.position).collect();
    let places: Vec<_> =
        positions.iter().map(|&position| scene.game.coordinates(position)).collect();
    let mut rects: Vec<Rect> = layout.nodes.iter().map(|node| turned(node.rect)).collect();
    if scene.is_tangled() {
        // No label could be told from its neighbours.
        for edge in &mut layout.edges {
            (edge.look.label, edge.label) = (String::new(), Rect::default());
        }
    }
    let label = largest(layout.edges.iter().map(|edge| turned(edge.label)));
    let node = largest(rects.iter().copied());
    let gap = if layout.detail == Detail::Bare { 3 } else { 10 };

    // The root has no neighbour, so it may be wider than a column.
    let column = (largest(rects.iter().skip(1).copied()).width + gap).max(2 * label.width + 8);
    let levels: Vec<i32> =
        BTreeSet::from_iter(places.iter().map(|place| place.0)).into_iter().collect();
    let level = |i: usize| levels.partition_point(|&level| level < places[i].0) as i32;
    let step = node.height + label.height + if even { 26 } else { 40 };
    let middle = |i: usize| match is_triangle && !scene.game.is_over(positions[i]) {
        true => places[i].1 - places[0].1,
        false => 0,
    };
    for (i, rect) in rects.iter_mut().enumerate() {
        *rect =
            rect.centred_on(Point::new(middle(i) * column / 2, level(i) * step + node.height / 2));
    }
    let left = rects.iter().map(|rect| rect.x).min().unwrap_or(0).min(-label.width / 2);
    let room = if scene.is_tangled() { column / 2 } else { 0 };
    rects.iter_mut().for_each(|rect| rect.x += room - left);

    for edge in &mut layout.edges {
        let (from, to) = (rects[edge.from], rects[edge.to]);
        let levels = level(edge.to) - level(edge.from);
        let path = match levels {
            1 => straight(from, to),
            _ if is_triangle => bowed(from, to, levels, column),
            // Each length of move gets a lane of its own beside the column.
            _ => arc(
                from,
                to,
                node.width / 2 + (levels - 1) * (label.width + 10) - label.width / 2 + 8,
            ),
        };
        edge.label = turned(turned(edge.label).centred_on(path.middle()));
        edge.path = if flip { path.flipped() } else { path };
    }
    for (node, rect) in layout.nodes.iter_mut().zip(rects) {
        node.rect = turned(rect);
    }
}

fn largest(rects: impl Iterator<Item = Rect>) -> Rect {
    rects.fold(Rect::default(), |a, b| Rect::sized(a.width.max(b.width), a.height.max(b.height)))
}

fn straight(from: Rect, to: Rect) -> Path {
    let lean = (to.centre().x - from.centre().x).signum() * 6;
    let start = Point::new(from.centre().x + lean, from.bottom());
    let end = Point::new(to.centre().x - lean, to.y);
    Path::straight(start, end)
}

/// Bows outward, to pass the nodes that lie on the straight way.
fn bowed(from: Rect, to: Rect, levels: i32, column: i32) -> Path {
    let [start, _, _, end] = straight(from, to).curve;
    let side = if end.x < start.x { -1 } else { 1 };
    let bow = side * (column / 2 + 6 * levels.min(6));
    let third = |n: i32| {
        Point::new(start.x + (end.x - start.x) * n / 3 + bow, start.y + (end.y - start.y) * n / 3)
    };
    Path::curve([start, third(1), third(2), end])
}

/// Leaves and enters by the side, and is `reach` from the column's axis at its furthest.
fn arc(from: Rect, to: Rect, reach: i32) -> Path {
    let start = Point::new(from.right(), from.centre().y + 6);
    let end = Point::new(to.right(), to.centre().y - 6);
    let x = (8 * (from.centre().x + reach) - start.x - end.x) / 6;
    Path::curve([start, Point::new(x, start.y), Point::new(x, end.y), end])
}
