//! A tree as textbooks draw it: level by level from the top, with straight edges.

use super::pack::{Centring, Extent, pack};
use super::rows::TRAIL_HEIGHT;
use super::{Arrangement, Detail, Layout, Metrics, PlacedEdge, PlacedNode, Point, Route};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Purpose, Quantity, Role, Scene, Stroke};
use crate::words::say;

/// Who moves at a level, written to its left.
#[derive(Clone)]
pub(crate) struct Caption {
    /// The start of the caption's first line.
    pub at: Point,
    /// The role of the level's nodes, which gives the caption its colour.
    pub role: Role,
    pub name: String,
    pub aim: Option<String>,
}

/// The most levels in a tree whose parents are centred over their children. A deeper tree keeps its
/// long paths straight instead.
const SHALLOW_LEVELS: usize = 8;

/// The extra gap below a level for each labelled edge of a node, beyond its first two.
const GAP_PER_EDGE: i32 = 12;

/// The number of edges beyond which the gap below a level stops growing.
const WIDEST_FAN: usize = 9;

/// The distance from the top of a level to its caption's baseline, beside a box and beside a
/// triangle.
const HIGH_BASELINE: i32 = 20;
const LOW_BASELINE: i32 = 28;

/// The gap between a caption and the tree.
const CAPTION_GAP: i32 = 12;

/// How far below its node a pruning bar crosses the edges. It is higher if they have labels.
const BAR_DROP: i32 = 26;
const BAR_DROP_ABOVE_LABELS: i32 = 9;

/// How far each end of a pruning bar extends beyond the outermost edge, and how much it slants.
const BAR_OVERHANG: i32 = 11;
const BAR_SLANT: i32 = 3;

pub(super) fn place(layout: &mut Layout, scene: &Scene) {
    let metrics = Metrics::of(scene);
    let depths = scene.tree.depths();
    let gaps = gaps_below(layout, &depths, &metrics);
    let tops = tops(layout, &depths, &gaps, if scene.has_trail { TRAIL_HEIGHT } else { 0 });
    let extents = extents(layout, &depths, &gaps, &metrics);
    let centring =
        if gaps.len() > SHALLOW_LEVELS { Centring::OverSpine } else { Centring::OverChildren };
    let positions = pack(scene.tree, &extents, metrics.node_gap, centring);

    layout.captions = captions(scene, &depths, &tops);
    let margin = layout.captions.iter().map(Caption::width).max().unwrap_or(0);
    for (i, node) in layout.nodes.iter_mut().enumerate() {
        node.rect = node.rect.at(margin + positions[i] + extent(node).left, tops[depths[i]]);
    }
    for edge in &mut layout.edges {
        let from = layout.nodes[edge.from].body();
        let to = layout.nodes[edge.to].body();
        let start = Point::new(from.centre().x, from.bottom());
        let end = Point::new(to.centre().x, to.y);
        edge.path = Route::straight(start, end);
        // All labels of a level lie on one line, below the tallest node above them.
        edge.label = edge.label.centred_on(crossing(&edge.path, end.y - metrics.label_rise));
    }
}

/// The edges grouped by their parent node.
fn families(layout: &Layout) -> impl Iterator<Item = &[PlacedEdge]> {
    layout.edges.chunk_by(|a, b| a.from == b.from)
}

/// The vertical gap below each level. A wider fan of labelled edges needs a larger gap, so that the
/// labels do not overlap.
fn gaps_below(layout: &Layout, depths: &[usize], metrics: &Metrics) -> Vec<i32> {
    let levels = depths.iter().max().map_or(0, |deepest| deepest + 1);
    let mut gaps = vec![metrics.level_gap; levels];
    for family in families(layout).filter(|family| family[0].label.width > 0) {
        let needed =
            metrics.level_gap + GAP_PER_EDGE * (family.len().clamp(2, WIDEST_FAN) as i32 - 2);
        let gap = &mut gaps[depths[family[0].from]];
        *gap = needed.max(*gap);
    }
    gaps
}

/// The y coordinate of the top of each level.
fn tops(layout: &Layout, depths: &[usize], gaps: &[i32], first: i32) -> Vec<i32> {
    let mut heights = vec![0; gaps.len()];
    for (node, &depth) in layout.nodes.iter().zip(depths) {
        heights[depth] = heights[depth].max(node.rect.height);
    }
    let mut tops = vec![first];
    for depth in 1..gaps.len() {
        tops.push(tops[depth - 1] + heights[depth - 1] + gaps[depth - 1]);
    }
    tops
}

/// How far a node reaches from the middle of its shape.
fn extent(node: &PlacedNode) -> Extent {
    let axis = node.body().centre().x;
    Extent { left: node.rect.x - axis, right: node.rect.right() - axis }
}

/// The horizontal space that each node needs, including the label of the edge that leads to it.
fn extents(layout: &Layout, depths: &[usize], gaps: &[i32], metrics: &Metrics) -> Vec<Extent> {
    let mut extents: Vec<Extent> = layout.nodes.iter().map(extent).collect();
    // Edges lie closer together at their labels than at their ends.
    for edge in &layout.edges {
        let gap = gaps[depths[edge.from]];
        let half = edge.label.width * gap / (gap - metrics.label_rise) / 2;
        extents[edge.to] = extents[edge.to].union(Extent::around(half));
    }
    for family in families(layout) {
        extents[family[0].to].left -= metrics.family_gap;
    }
    extents
}

/// The point at which a straight edge crosses the height `y`.
fn crossing(&Route { start, end, .. }: &Route, y: i32) -> Point {
    let across = i64::from(end.x - start.x) * i64::from(y - start.y) / i64::from(end.y - start.y);
    Point::new(start.x + across as i32, y)
}

/// Whether levels get captions. In a small viewport, the triangles' shapes are enough, and the
/// margin goes to nodes.
fn has_captions(scene: &Scene) -> bool {
    let is_tight = scene.style.fit.is_some() && scene.detail != Detail::Normal;
    (scene.appearance.is_textbook_tree && !is_tight) || (scene.is_stage() && !scene.is_compact())
}

pub(super) fn captions(scene: &Scene, depths: &[usize], tops: &[i32]) -> Vec<Caption> {
    if !has_captions(scene) {
        return Vec::new();
    }
    let mut levels: Vec<Vec<Role>> = vec![Vec::new(); tops.len()];
    for (node, &depth) in scene.tree.graph.node_weights().zip(depths) {
        let role = scene.role_of(&node.state);
        let is_an_end = scene.game.is_over(node.state.position) && role != Role::Estimate;
        if !is_an_end && !levels[depth].contains(&role) {
            levels[depth].push(role);
        }
    }
    let caption = |(&top, roles): (&i32, Vec<Role>)| match roles[..] {
        [] => Caption::new(scene, top, Role::Position),
        [role] => Caption::new(scene, top, role),
        // If a level has several kinds of node, only their shapes can show who moves.
        _ => None,
    };
    tops.iter().zip(levels).filter_map(caption).collect()
}

impl Caption {
    fn new(scene: &Scene, top: i32, role: Role) -> Option<Self> {
        let words = &scene.words;
        let is_textbook_tree = scene.appearance.is_textbook_tree;
        let player = if let Role::ToMove(player) = role { Some(player) } else { None };
        let name = match player {
            _ if role == Role::Chance => say!(words, "caption-chance"),
            _ if role == Role::Estimate => say!(words, "caption-depth-limit"),
            // The node's shape already shows what the player aims for.
            _ if is_textbook_tree => words.name(player?).to_owned(),
            Some(player) => say!(words, "caption-moves", who = words.name(player)),
            None => say!(words, "caption-end"),
        };
        // Only minimax has one player maximize and the other minimize.
        let is_minimax = scene.style.purpose == Purpose::Stage(Quantity::MinimaxValue);
        let aim = player.filter(|_| is_minimax && !is_textbook_tree);
        let aim = aim.map(|player| say!(words, "caption-aim", player = player.number()));
        let is_low = is_textbook_tree && role != Role::Position;
        let baseline = if is_low { LOW_BASELINE } else { HIGH_BASELINE };
        Some(Self { at: Point::new(0, top + baseline), role, name, aim })
    }

    /// The width of the widest possible caption.
    pub(super) fn widest(scene: &Scene) -> i32 {
        let roles = scene.properties.stakes.seats().map(Role::ToMove).chain([Role::Position]);
        let roles = roles.chain(scene.properties.has_chance.then_some(Role::Chance));
        let roles = roles.chain(scene.properties.lookahead.map(|_| Role::Estimate));
        let captions = roles.filter_map(|role| Self::new(scene, 0, role));
        captions.filter(|_| has_captions(scene)).map(|caption| caption.width()).max().unwrap_or(0)
    }

    fn width(&self) -> i32 {
        let aim = self.aim.as_ref().map_or(0, |aim| Font::TEXT.width(aim));
        Font::VALUE.width(&self.name).max(aim) + CAPTION_GAP
    }
}

impl Layout {
    /// The end points of a bar across each run of pruned edges.
    pub fn bars(&self) -> Vec<[Point; 2]> {
        let is_pruned = |edge: &PlacedEdge| {
            self.arrangement == Arrangement::Levels
                && edge.look.stroke == Stroke::Unvisited
                && edge.path.is_straight()
                && self.nodes[edge.from].look.has_cutoff
        };
        let bar = |edges: &[PlacedEdge]| {
            let Route { start, end, .. } = edges[0].path;
            let drop =
                if edges[0].look.label.is_empty() { BAR_DROP } else { BAR_DROP_ABOVE_LABELS };
            let y = start.y + drop.min((end.y - start.y) / 2);
            let [first, last] =
                [&edges[0], &edges[edges.len() - 1]].map(|edge| crossing(&edge.path, y));
            [
                Point::new(first.x - BAR_OVERHANG, y + BAR_SLANT),
                Point::new(last.x + BAR_OVERHANG, y - BAR_SLANT),
            ]
        };
        let runs = self.edges.chunk_by(|a, b| a.from == b.from && is_pruned(a) == is_pruned(b));
        runs.filter(|run| is_pruned(&run[0])).map(bar).collect()
    }
}
