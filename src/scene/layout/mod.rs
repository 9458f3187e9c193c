//! Where everything in a picture goes, in whole pixels, and which arrangement reads best.

mod geometry;
mod outline;
mod pack;
mod tidy;
mod triangle;

pub(crate) use geometry::{Path, Point, Rect};

use super::measure::Font;
use super::{Detail, Direction, EdgeLook, NodeLook, Purpose, Scene};
use crate::count::grouped;
use crate::error::{Result, refuse};
use crate::tree::View;

pub(crate) const MARGIN: i32 = 12;

/// The width of a column of notes.
const COLUMN: i32 = 800;

/// Shrunk from this width to a column's, 12 px text is still 9 px.
const SHRINKABLE: i32 = COLUMN * 12 / 9;

/// The same for the 700 px between the margins of a sheet of paper.
pub(crate) const PRINTABLE: i32 = 700 * 12 / 9;

/// A laid-out picture keeps every label in memory, and no viewer could open a larger one.
const NODE_LIMIT: usize = 200_000;

const LABEL_HEIGHT: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Down,
    Right,
    /// One node to a line, indented under its parent. It suits trees that are both deep and wide.
    Outline,
}

pub(crate) struct PlacedNode {
    pub look: NodeLook,
    pub rect: Rect,
}

pub(crate) struct PlacedEdge {
    pub look: EdgeLook,
    pub from: usize,
    pub to: usize,
    pub path: Path,
    /// Of no size where the edge has no label.
    pub label: Rect,
}

/// Nodes and edges in the graph's own order, within `0..width` and `0..height`.
pub(crate) struct Layout {
    pub arrangement: Arrangement,
    pub detail: Detail,
    pub nodes: Vec<PlacedNode>,
    pub edges: Vec<PlacedEdge>,
    pub width: i32,
    pub height: i32,
}

impl Layout {
    /// The first arrangement that fits a column, or failing that one that stays legible when
    /// shrunk to it, or else the narrowest.
    pub fn best(scene: &Scene) -> Result<Self> {
        let size = scene.tree.graph.node_count().max(scene.tree.graph.edge_count());
        if size > NODE_LIMIT {
            refuse!(
                "this format has a limit of {} nodes or edges, and there are {}; use --max-nodes, or \
                 --format dot",
                grouped(NODE_LIMIT),
                grouped(size)
            );
        }
        let mut layout = Self::measure(&scene.with_detail(Detail::Normal));
        let (detail, way) = layout.try_candidates(scene);
        if (layout.detail, layout.arrangement) != (detail, way) {
            layout.adopt(scene, detail, way);
        }
        Ok(layout)
    }

    /// Adopts one candidate after another, and returns the one to keep.
    fn try_candidates(&mut self, scene: &Scene) -> (Detail, Arrangement) {
        let shrinkable = if on_paper(scene) { PRINTABLE } else { SHRINKABLE };
        let mut too_wide = Vec::new();
        for (detail, ways) in candidates(scene) {
            let round: Vec<_> =
                ways.iter().map(|&way| (self.adopt(scene, detail, way), (detail, way))).collect();
            let fits = |room| round.iter().find(|(width, _)| width + 2 * MARGIN <= room);
            if let Some(&(_, fitting)) = fits(COLUMN).or_else(|| fits(shrinkable)) {
                return fitting;
            }
            too_wide.extend(round);
        }
        too_wide.into_iter().min_by_key(|(width, _)| *width).expect("there is always a candidate").1
    }

    /// Changes to this detail and arrangement, and returns the width.
    fn adopt(&mut self, scene: &Scene, detail: Detail, arrangement: Arrangement) -> i32 {
        let scene = scene.with_detail(detail);
        if self.detail != detail {
            *self = Self::measure(&scene);
        }
        self.arrange(&scene, arrangement)
    }

    /// Whether a reader that does its own layout should be told to grow the picture rightward.
    pub fn should_grow_right(scene: &Scene) -> bool {
        let tree = scene.tree;
        match scene.style.direction {
            Direction::Auto if tree.view == View::Dag => false,
            Direction::Auto if tree.graph.node_count() > 1_000 => true,
            Direction::Auto => {
                let mut layout = Self::measure(scene);
                let down = layout.arrange(scene, Arrangement::Down);
                // Such readers put a label beside its edge, which doubles the width of a level.
                down > SHRINKABLE && 3 * layout.arrange(scene, Arrangement::Right) / 2 < down
            }
            direction => direction == Direction::Right,
        }
    }

    /// Gives every node and label its size, but no place yet.
    fn measure(scene: &Scene) -> Self {
        let nodes = scene.nodes().map(|(_, look)| PlacedNode { look, rect: Rect::default() });
        let edges = scene.edges().map(|(from, to, look)| {
            let label = match look.label.as_str() {
                "" => Rect::default(),
                text => Rect::sized(Font::TEXT.width(text) + 8, LABEL_HEIGHT),
            };
            PlacedEdge { look, from: from.index(), to: to.index(), path: Path::default(), label }
        });
        let (nodes, edges) = (nodes.collect(), edges.collect());
        Self {
            arrangement: Arrangement::Down,
            detail: scene.detail,
            nodes,
            edges,
            width: 0,
            height: 0,
        }
    }

    /// Places everything, and returns the width.
    fn arrange(&mut self, scene: &Scene, arrangement: Arrangement) -> i32 {
        self.arrangement = arrangement;
        for node in &mut self.nodes {
            node.rect = node_size(&node.look, arrangement, self.detail);
        }
        match (scene.tree.view, arrangement) {
            (View::Dag, _) => triangle::place(self, scene),
            (_, Arrangement::Outline) => outline::place(self, scene.tree),
            _ => tidy::place(self, scene.tree),
        }
        let labels = self.edges.iter().map(|edge| edge.label);
        let rects = self.nodes.iter().map(|node| node.rect).chain(labels);
        let corners = rects.map(|rect| Point::new(rect.right(), rect.bottom()));
        let points = corners.chain(self.edges.iter().map(|edge| edge.path.reach()));
        (self.width, self.height) =
            points.fold((0, 0), |(w, h), point| (w.max(point.x), h.max(point.y)));
        self.width
    }
}

/// What to try, from the most to the least telling.
fn candidates(scene: &Scene) -> Vec<(Detail, &'static [Arrangement])> {
    use Arrangement::{Down, Outline, Right};
    let ways: &[Arrangement] = match scene.style.direction {
        Direction::Auto if scene.tree.view != View::Dag => &[Down, Right],
        Direction::Auto | Direction::Down => &[Down],
        Direction::Right => &[Right],
    };
    let mut candidates = vec![(Detail::Normal, ways)];
    if scene.tree.view == View::Dag {
        candidates.extend([(Detail::Brief, ways), (Detail::Bare, ways)]);
        return candidates;
    }
    if scene.tree.is_folded() && scene.style.purpose == Purpose::Diagram {
        candidates.push((Detail::Brief, ways));
    }
    if on_paper(scene) {
        candidates.push((Detail::Bare, ways));
    }
    if scene.style.direction == Direction::Auto {
        candidates.push((Detail::Normal, &[Outline]));
    }
    candidates
}

fn on_paper(scene: &Scene) -> bool {
    matches!(scene.style.purpose, Purpose::Exercise | Purpose::Key)
}

/// The gap between the parts of a label that is set on one line.
pub(crate) const PART_GAP: i32 = 10;

fn node_size(look: &NodeLook, arrangement: Arrangement, detail: Detail) -> Rect {
    let widths = look.lines.iter().map(|(part, text)| Font::of(*part).width(text));
    if arrangement == Arrangement::Outline {
        return Rect::sized(widths.map(|width| width + PART_GAP).sum::<i32>() + 6, 24);
    }
    let heights = look.lines.iter().map(|(part, _)| Font::of(*part).line_height());
    let padding = if detail == Detail::Bare { 7 } else { 14 };
    Rect::sized(widths.max().unwrap_or(0).max(24) + padding, heights.sum::<i32>() + 8)
}
