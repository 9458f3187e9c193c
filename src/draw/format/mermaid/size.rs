//! How much Mermaid will draw, and how large it comes out.

use petgraph::graph::NodeIndex;

use crate::draw::format::to_string;
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Part, Scene, Theme};
use crate::error::Result;
use crate::tree::root;

/// A diagram cannot raise either limit.
pub(crate) const EDGE_LIMIT: usize = 500;
const TEXT_LIMIT: usize = 50_000;

/// A host shrinks a diagram to its column, and the text must not fall below this size.
const COLUMN: i32 = 800;
const LEAST_FONT: i32 = 11;

/// Mermaid wraps longer lines.
const WIDEST_LINE: i32 = 200;

/// From one level's text to the next one's: padding, edges and their labels.
const LEVEL_GAP: i32 = 90;

/// Mermaid's settings, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub font: i32,
    pub spacing: i32,
    pub padding: i32,
}

impl Metrics {
    /// Left to itself, Mermaid draws the tree of four numbers twice as wide as a column.
    pub fn of(scene: &Scene) -> Self {
        match scene.style.theme {
            Theme::Plain => Self { font: 16, spacing: 50, padding: 15 },
            _ if scene.nature.is_textbook => Self { font: 13, spacing: 10, padding: 10 },
            _ if scene.is_terse() => Self { font: 13, spacing: 6, padding: 4 },
            _ => Self { font: 13, spacing: 16, padding: 8 },
        }
    }

    fn width(self, text: &str) -> i32 {
        Font { size: self.font, bold: false }.width(text).min(WIDEST_LINE)
    }
}

/// Which of Mermaid's limits the scene passes, if any.
pub(crate) fn excess(scene: &Scene) -> Result<Option<&'static str>> {
    if scene.tree.graph.edge_count() > EDGE_LIMIT {
        return Ok(Some("edges"));
    }
    let length = to_string(|out| super::write(scene, out))?.encode_utf16().count();
    Ok((length > TEXT_LIMIT).then_some("characters"))
}

pub(crate) fn reads_in_a_column(scene: &Scene) -> bool {
    size(scene).0 * LEAST_FONT <= COLUMN * Metrics::of(scene).font
}

/// The width and height of a diagram that grows down, as the roomiest version draws it.
/// It is an estimate, which `tests/readers/mermaid.test.js` holds against the real thing.
pub(crate) fn size(scene: &Scene) -> (i32, i32) {
    let (graph, metrics) = (&scene.tree.graph, Metrics::of(scene));
    let mut most_lines = vec![0; graph.node_count()];
    for (index, look) in scene.nodes() {
        let lines = &mut most_lines[usize::from(graph[index].depth)];
        *lines = (look.lines.len() as i32).max(*lines);
    }
    let levels = most_lines.into_iter().filter(|&lines| lines > 0);
    let height = levels.map(|lines| lines * metrics.font * 3 / 2 + LEVEL_GAP).sum::<i32>();

    let outline = outline(scene, metrics, root(), &mut vec![false; graph.node_count()]);
    let (left, right) = outline.into_iter().fold((0, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)));
    // Mermaid packs less tightly, and least so where a node has several parents.
    let percent = if scene.is_merged() { 150 } else { 115 };
    ((right - left) * percent / 100, height - LEVEL_GAP / 2)
}

/// How far each level of a subtree reaches to the left and the right of its root.
/// One that has been met before takes no more room.
fn outline(scene: &Scene, metrics: Metrics, node: NodeIndex, seen: &mut [bool]) -> Vec<(i32, i32)> {
    if std::mem::replace(&mut seen[node.index()], true) {
        return vec![(0, 0)];
    }
    let (mut below, mut last) = (Vec::<(i32, i32)>::new(), 0);
    for (edge, child) in scene.tree.children(node) {
        let mut levels = outline(scene, metrics, child, seen);
        let half = levels[0].1.max(label_width(metrics, &scene.edge(edge).label) / 2);
        levels[0] = (-half, half);
        last = below.iter().zip(&levels).map(|(old, new)| old.1 - new.0).max().unwrap_or(0);
        for (depth, (left, right)) in levels.into_iter().enumerate() {
            match below.get_mut(depth) {
                Some(level) => level.1 = last + right,
                None => below.push((last + left, last + right)),
            }
        }
    }
    let half = node_width(scene, metrics, node) / 2;
    let centred = below.into_iter().map(|(left, right)| (left - last / 2, right - last / 2));
    std::iter::once((-half, half)).chain(centred).collect()
}

fn node_width(scene: &Scene, metrics: Metrics, node: NodeIndex) -> i32 {
    let look = scene.node(node);
    let widths = look.lines.iter().map(|(part, text)| match part {
        Part::Board => metrics.font * text.chars().count() as i32,
        _ => metrics.width(text),
    });
    // Versions 12 and 13 have a least width, unless a directive takes it away.
    let least = if scene.style.theme == Theme::Plain { 120 } else { 0 };
    let slopes = if look.triangle.is_some() { 5 * metrics.font } else { 0 };
    widths.max().unwrap_or(0).max(least) + slopes + 4 * metrics.padding + metrics.spacing
}

fn label_width(metrics: Metrics, label: &str) -> i32 {
    metrics.width(label) + 16 + metrics.spacing
}
