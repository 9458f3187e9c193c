//! How much Mermaid will draw, and how large it comes out.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::format::to_string;
use crate::scene::measure::Font;
use crate::scene::{Part, Scene, Theme};
use crate::tree::root;

/// A diagram cannot raise either limit.
pub(crate) const EDGE_LIMIT: usize = 500;
const TEXT_LIMIT: usize = 50_000;

/// A host shrinks a diagram to its column, and the text must not fall below this size.
const COLUMN: i32 = 800;
const LEAST_FONT: i32 = 11;

/// Mermaid wraps longer lines.
const WIDEST_LINE: i32 = 200;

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
    let mut levels = vec![(0, 0); graph.node_count()];
    for (index, look) in scene.nodes() {
        let (nodes, lines) = &mut levels[usize::from(graph[index].depth)];
        (*nodes, *lines) = (*nodes + 1, (look.lines.len() as i32).max(*lines));
    }
    levels.retain(|&(nodes, _)| nodes > 0);
    let height = levels.iter().map(|(_, lines)| lines * metrics.font * 3 / 2 + 90).sum::<i32>();
    let width = if scene.is_merged() && scene.nature.tells_turns {
        // Merged levels share their children, so the fullest of them sets the width.
        let columns = levels.iter().map(|&(nodes, _)| nodes).max().unwrap_or(1);
        let labels = scene.edges().map(|(.., look)| 2 * label_width(metrics, &look.label));
        let nodes = graph.node_indices().map(|node| node_width(scene, metrics, node));
        columns * nodes.chain(labels).max().unwrap_or(0)
    } else {
        subtree_width(scene, metrics, root(), &mut vec![false; graph.node_count()])
    };
    (width, height - 50)
}

/// Subtrees stand side by side. One that has been met before takes no more room.
fn subtree_width(scene: &Scene, metrics: Metrics, node: NodeIndex, seen: &mut [bool]) -> i32 {
    if std::mem::replace(&mut seen[node.index()], true) {
        return 0;
    }
    let below = scene.tree.children(node).into_iter().map(|(edge, child)| {
        label_width(metrics, &scene.edge(edge).label)
            .max(subtree_width(scene, metrics, child, seen))
    });
    below.sum::<i32>().max(node_width(scene, metrics, node))
}

fn node_width(scene: &Scene, metrics: Metrics, node: NodeIndex) -> i32 {
    let look = scene.node(node);
    let widths = look.lines.iter().map(|(part, text)| match part {
        Part::Board => metrics.font * text.chars().count() as i32,
        _ => metrics.width(text),
    });
    // Version 13 has a least width, unless a directive takes it away.
    let least = if scene.style.theme == Theme::Plain { 100 } else { 0 };
    let slopes = if look.triangle.is_some() { 5 * metrics.font } else { 0 };
    widths.max().unwrap_or(0).max(least) + slopes + 4 * metrics.padding + metrics.spacing
}

fn label_width(metrics: Metrics, label: &str) -> i32 {
    metrics.width(label) + 16 + metrics.spacing
}
