//! A tree as textbooks draw it: level by level from the top, with straight edges.

use super::pack::{Extent, pack};
use super::{Layout, Path, Point};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Part, Purpose, Scene, Stroke};
use crate::score::Player;
use crate::words::say;

/// How far the middle of an edge's label is above the node that it leads to.
const ABOVE: i32 = 16;

/// Who moves at a level, written to its left.
pub(crate) struct Caption {
    /// Where its first line starts.
    pub at: Point,
    pub player: Option<Player>,
    pub name: String,
    pub aim: Option<String>,
}

pub(super) fn place(layout: &mut Layout, scene: &Scene) {
    let tree = scene.tree;
    let depths: Vec<usize> = tree.graph.node_weights().map(|node| node.depth.into()).collect();
    let mut heights = vec![0; depths.iter().max().map_or(0, |deepest| deepest + 1)];
    for (node, &depth) in layout.nodes.iter().zip(&depths) {
        heights[depth] = heights[depth].max(node.rect.height);
    }
    let gap = match scene.style.purpose {
        _ if scene.nature.is_textbook => 54,
        Purpose::Stage => 38,
        _ => 44,
    };
    // The more labelled edges fan out, the more room they need to part before their labels.
    let mut gaps = vec![gap; heights.len()];
    for family in
        layout.edges.chunk_by(|a, b| a.from == b.from).filter(|family| family[0].label.width > 0)
    {
        let level = &mut gaps[depths[family[0].from]];
        *level = (*level).max(gap + 12 * (family.len().clamp(2, 9) as i32 - 2));
    }
    let mut tops = vec![0];
    heights
        .iter()
        .zip(&gaps)
        .for_each(|(height, gap)| tops.push(tops[tops.len() - 1] + height + gap));

    let extent = |node: &super::PlacedNode| -> Extent {
        let axis = node.body().centre().x;
        (node.rect.x - axis, node.rect.right() - axis)
    };
    let mut extents: Vec<Extent> = layout.nodes.iter().map(extent).collect();
    // Edges lie closer together at their labels than at their ends.
    for edge in &layout.edges {
        let (gap, (left, right)) = (gaps[depths[edge.from]], extents[edge.to]);
        let half = edge.label.width * gap / (gap - ABOVE) / 2;
        extents[edge.to] = (left.min(-half), right.max(half));
    }
    // A textbook's tree leaves more room between families than within one.
    for family in
        layout.edges.chunk_by(|a, b| a.from == b.from).filter(|_| scene.nature.is_textbook)
    {
        extents[family[0].to].0 -= 12;
    }
    let places =
        pack(tree, &extents, if scene.nature.is_textbook { 6 } else { 5 }, heights.len() > 8);

    layout.captions = captions(scene, &depths, &tops);
    let width = |caption: &Caption| {
        Font::VALUE
            .width(&caption.name)
            .max(caption.aim.as_ref().map_or(0, |aim| Font::TEXT.width(aim)))
            + 12
    };
    let margin = layout.captions.iter().map(width).max().unwrap_or(0);
    for (i, node) in layout.nodes.iter_mut().enumerate() {
        node.rect = node.rect.at(margin + places[i] + extent(node).0, tops[depths[i]]);
    }
    for edge in &mut layout.edges {
        let (from, to) = (layout.nodes[edge.from].body(), layout.nodes[edge.to].body());
        let (start, end) =
            (Point::new(from.centre().x, from.bottom()), Point::new(to.centre().x, to.y));
        edge.path = Path::straight(start, end);
        // All labels of a level lie on one line, below the tallest node above them.
        edge.label = edge.label.centred_on(crossing(&edge.path, end.y - ABOVE));
    }
}

/// Where a straight edge is at this height.
fn crossing(&Path { start, end, .. }: &Path, y: i32) -> Point {
    let across = i64::from(end.x - start.x) * i64::from(y - start.y) / i64::from(end.y - start.y);
    Point::new(start.x + across as i32, y)
}

fn captions(scene: &Scene, depths: &[usize], tops: &[i32]) -> Vec<Caption> {
    let (words, staged) = (&scene.words, scene.style.purpose == Purpose::Stage);
    if !staged && !scene.nature.is_textbook {
        return Vec::new();
    }
    let mut movers = vec![None; tops.len() - 1];
    for (node, &depth) in scene.tree.graph.node_weights().zip(depths) {
        if !scene.game.is_over(node.state.position) {
            movers[depth] = Some(node.state.mover);
        }
    }
    let caption = |(&top, player): (&i32, Option<Player>)| {
        let (name, aim) = match player {
            Some(player) if scene.nature.is_textbook => (words.name(player).to_owned(), None),
            Some(player) => {
                let aim = say!(words, "caption-aim", player = player.number());
                let shows_aim = !scene.style.values_to_go;
                (say!(words, "caption-moves", who = words.name(player)), shows_aim.then_some(aim))
            }
            None if scene.nature.is_textbook => return None,
            None => (say!(words, "caption-end"), None),
        };
        Some(Caption {
            at: Point::new(0, top + if aim.is_some() || player.is_none() { 20 } else { 28 }),
            player,
            name,
            aim,
        })
    };
    tops.iter().zip(movers).filter_map(caption).collect()
}

impl Layout {
    /// A bar across the edges that each cut skips.
    pub fn bars(&self) -> Vec<[Point; 2]> {
        let edges = self.edges.iter().filter(|_| self.arrangement == super::Arrangement::Levels);
        let cut: Vec<_> = edges
            .filter(|edge| {
                edge.look.stroke == Stroke::Unvisited && self.nodes[edge.from].look.has(Part::Cut)
            })
            .collect();
        let bar = |edges: &[&super::PlacedEdge]| {
            let y = edges[0].path.start.y + if edges[0].look.label.is_empty() { 26 } else { 9 };
            let [first, last] =
                [edges[0], edges[edges.len() - 1]].map(|edge| crossing(&edge.path, y));
            [Point::new(first.x - 11, y + 3), Point::new(last.x + 11, y - 3)]
        };
        cut.chunk_by(|a, b| a.from == b.from).map(bar).collect()
    }
}
