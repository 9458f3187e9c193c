//! Computes where everything in a picture goes, in whole pixels, and chooses the most legible
//! arrangement.

mod annotation;
pub(crate) mod columns;
mod geometry;
mod layered;
mod levels;
mod metrics;
mod node;
mod outline;
mod pack;
mod rows;
mod tidy;
mod triangle;
mod viewport;

pub(crate) use annotation::AnnotationPlacement;
use annotation::PlacedAnnotation;
pub(crate) use geometry::{Point, Rect, Route};
use levels::Caption;
use metrics::{COLUMN, Metrics};
pub(crate) use node::{PlacedNode, SQUARE};
pub(crate) use pack::{Extent, packed_width};
use rows::Stub;
pub(crate) use rows::{MoveRow, RowGrid};
pub(crate) use viewport::Viewport;

use super::scene::measure::Font;
use super::scene::{Detail, Direction, EdgeLook, Scene};
use crate::count::grouped;
use crate::error::{Result, fail};
use crate::tree::Capacity;

pub(crate) const MARGIN: i32 = 12;

/// The widest picture whose 12 px text is still 9 px when it is shrunk to a column.
const SHRINKABLE: i32 = COLUMN * 12 / 9;

/// The most nodes and edges. A layout keeps every label in memory, and no viewer could open a
/// larger picture.
pub(crate) const CAPACITY: Capacity = Capacity::of(200_000);

/// The most slots in a layered picture. An edge needs one slot for each layer that it crosses.
const SLOT_LIMIT: usize = 1_000_000;

const LABEL_HEIGHT: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Down,
    Right,
    /// Top-down, with straight edges and space for triangles.
    Levels,
    /// One node per line, indented under its parent. This suits trees that are both deep and wide.
    Outline,
}

impl Arrangement {
    /// Converts a rectangle between top-down coordinates and this arrangement's coordinates.
    fn turned(self, rect: Rect) -> Rect {
        if self == Self::Right { rect.flipped() } else { rect }
    }

    fn turned_route(self, route: Route) -> Route {
        if self == Self::Right { route.flipped() } else { route }
    }
}

#[derive(Clone)]
pub(crate) struct PlacedEdge {
    pub look: EdgeLook,
    pub from: usize,
    pub to: usize,
    pub path: Route,
    /// The label's rectangle, which is empty if the edge has no label.
    pub label: Rect,
}

/// Nodes and edges in the graph's own order, within `0..width` and `0..height`.
#[derive(Clone)]
pub(crate) struct Layout {
    pub arrangement: Arrangement,
    pub detail: Detail,
    pub nodes: Vec<PlacedNode>,
    pub edges: Vec<PlacedEdge>,
    pub captions: Vec<Caption>,
    pub stubs: Vec<Stub>,
    pub annotations: Vec<PlacedAnnotation>,
    pub width: i32,
    pub height: i32,
}

impl Layout {
    /// Chooses the first arrangement that fits a column. If none does, it takes one that stays
    /// legible when shrunk, or else the narrowest.
    pub fn best(scene: &Scene) -> Result<Self> {
        if scene.is_merged()
            && scene.properties.lattice.is_none()
            && layered::size(scene.tree) > SLOT_LIMIT
        {
            fail!("too-tangled", limit = grouped(SLOT_LIMIT));
        }
        let mut layout = Self::measure(scene);
        let (detail, way) = layout.try_candidates(scene);
        if (layout.detail, layout.arrangement) != (detail, way) {
            layout.adopt(scene, detail, way);
        }
        Ok(layout)
    }

    /// Lays out each candidate in turn, and returns the best one.
    fn try_candidates(&mut self, scene: &Scene) -> (Detail, Arrangement) {
        let mut too_wide = Vec::new();
        for (detail, ways) in candidates(scene) {
            let round: Vec<_> =
                ways.iter().map(|&way| (self.adopt(scene, detail, way), (detail, way))).collect();
            let fits = |viewport| round.iter().find(|(width, _)| width + 2 * MARGIN <= viewport);

            if let Some(&(_, fitting)) =
                fits(Metrics::of(scene).widest).or_else(|| fits(SHRINKABLE))
            {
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

    /// The scene at this layout's level of detail.
    pub fn shown<'a>(&self, scene: &Scene<'a>) -> Scene<'a> {
        let mut scene = scene.with_detail(self.detail);
        scene.shows_triangles &= self.arrangement == Arrangement::Levels;
        scene
    }

    /// Keeps the positions, but takes the labels and strokes from another step of the same scene.
    pub fn relabelled(mut self, scene: &Scene) -> Self {
        self.nodes.iter_mut().zip(scene.nodes()).for_each(|(node, (_, look))| node.look = look);
        self.edges.iter_mut().zip(scene.edges()).for_each(|(edge, (.., look))| edge.look = look);
        self
    }

    /// Whether a renderer with its own layout, such as Mermaid, should grow the picture to the
    /// right.
    pub fn should_grow_right(scene: &Scene) -> bool {
        let tree = scene.tree;
        match scene.style.direction {
            Direction::Auto
                if scene.is_merged() || scene.style.fit.is_some() || scene.is_stage() =>
            {
                false
            }
            Direction::Auto if tree.graph.node_count() > 1_000 => true,
            Direction::Auto => {
                let mut layout = Self::measure(scene);
                let down = layout.arrange(scene, downward(scene));
                // Such renderers put a label beside its edge, which doubles the width of a level.
                down > SHRINKABLE && 3 * layout.arrange(scene, Arrangement::Right) / 2 < down
            }
            direction => direction == Direction::Right,
        }
    }

    /// Computes the size of every node and label, without positioning them.
    fn measure(scene: &Scene) -> Self {
        let nodes = scene.nodes().map(|(_, look)| PlacedNode::new(look));
        let padding = Metrics::of(scene).label_padding;
        let edges = scene.edges().map(|(from, to, look)| {
            let label = match look.label.as_str() {
                "" => Rect::default(),
                text => Rect::sized(Font::TEXT.width(text) + padding, LABEL_HEIGHT),
            };
            PlacedEdge { look, from: from.index(), to: to.index(), path: Route::default(), label }
        });
        let nodes = nodes.collect();
        let edges = edges.collect();
        Self {
            arrangement: Arrangement::Down,
            detail: scene.detail,
            nodes,
            edges,
            captions: Vec::new(),
            stubs: Vec::new(),
            annotations: Vec::new(),
            width: 0,
            height: 0,
        }
    }

    /// Measures the nodes of a picture in levels, without positioning them.
    fn sized(scene: &Scene) -> Self {
        let mut layout = Self::measure(scene);
        layout.size_nodes(scene, Arrangement::Levels);
        layout
    }

    fn size_nodes(&mut self, scene: &Scene, arrangement: Arrangement) {
        self.arrangement = arrangement;
        let metrics = match arrangement {
            Arrangement::Levels => Metrics::of(scene),
            _ => Metrics::DIAGRAM,
        };
        self.nodes.iter_mut().for_each(|node| node.measure(arrangement, self.detail, &metrics));
    }

    /// Places everything, and returns the width.
    fn arrange(&mut self, scene: &Scene, arrangement: Arrangement) -> i32 {
        self.size_nodes(scene, arrangement);
        self.captions.clear();
        match (scene.is_merged(), scene.properties.lattice, arrangement) {
            (true, Some(_), _) => triangle::place(self, scene),
            (true, None, _) => layered::place(self, scene.tree),
            (.., Arrangement::Outline) => outline::place(self, scene.tree),
            (.., Arrangement::Levels) => levels::place(self, scene),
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

/// The top-down arrangement for a scene. Short labels sit on straight edges, and long ones above
/// their nodes.
fn downward(scene: &Scene) -> Arrangement {
    let is_short = scene.is_terse() || scene.appearance.names_moves;
    if is_short && !scene.is_merged() { Arrangement::Levels } else { Arrangement::Down }
}

/// The arrangements to try, from the most detailed to the least.
fn candidates(scene: &Scene) -> Vec<(Detail, Vec<Arrangement>)> {
    let is_fixed = scene.style.fit.is_some() || scene.is_stage();
    let ways = match scene.style.direction {
        Direction::Auto if !scene.is_merged() && !is_fixed => {
            vec![downward(scene), Arrangement::Right]
        }
        Direction::Auto | Direction::Down => vec![downward(scene)],
        Direction::Right => vec![Arrangement::Right],
    };
    let is_foldable = scene.tree.is_folded() && !scene.is_stage();
    let details = [
        (scene.detail, true),
        (Detail::Brief, !is_fixed && (scene.is_merged() || is_foldable)),
        (Detail::Bare, !is_fixed && scene.is_merged()),
    ];
    let details = details.into_iter().filter(|(_, applies)| *applies);
    let outline = scene.style.direction == Direction::Auto && !scene.is_merged() && !is_fixed;
    let outline = outline.then(|| (Detail::Normal, vec![Arrangement::Outline]));
    details.map(|(detail, _)| (detail, ways.clone())).chain(outline).collect()
}
