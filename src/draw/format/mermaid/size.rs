//! How much Mermaid will draw, and how large it comes out.

use petgraph::graph::NodeIndex;

use crate::draw::format::to_string;
use crate::draw::layout::{Extent, Rect, packed_width};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{LineKind, Scene, Theme};
use crate::error::Result;

/// Mermaid's limit on edges, which a diagram cannot raise. The same holds for its limit on
/// characters.
pub(crate) const EDGE_LIMIT: usize = 500;
const TEXT_LIMIT: usize = 50_000;

/// The width in pixels of a typical column of text. A host shrinks a wider diagram to fit it.
const COLUMN: i32 = 800;
const LEAST_FONT: i32 = 11;

/// The width in pixels at which Mermaid wraps a line of text.
const WIDEST_LINE: i32 = 200;

/// The distance in pixels from one level's text to the next level's: padding, edges and their
/// labels.
const LEVEL_GAP: i32 = 90;

/// Mermaid's settings, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub font: i32,
    pub spacing: i32,
    pub padding: i32,
}

impl Settings {
    /// Compact settings for a scene. With its defaults, Mermaid draws the tree of four numbers
    /// twice as wide as a column.
    pub fn of(scene: &Scene) -> Self {
        match scene.style.theme {
            Theme::Plain => Self { font: 16, spacing: 50, padding: 15 },
            _ if scene.appearance.is_textbook_tree => Self { font: 13, spacing: 10, padding: 10 },
            _ if scene.is_terse() => Self { font: 13, spacing: 6, padding: 4 },
            _ => Self { font: 13, spacing: 16, padding: 8 },
        }
    }

    fn width(self, text: &str) -> i32 {
        Font { size: self.font, bold: false }.width(text).min(WIDEST_LINE)
    }
}

/// Which of Mermaid's limits the scene exceeds, if any.
pub(crate) fn excess(scene: &Scene) -> Result<Option<&'static str>> {
    if scene.tree.graph.edge_count() > EDGE_LIMIT {
        return Ok(Some("edges"));
    }
    let length = to_string(|out| super::write(scene, out))?.encode_utf16().count();
    Ok((length > TEXT_LIMIT).then_some("characters"))
}

pub(crate) fn reads_in_a_column(scene: &Scene) -> bool {
    size(scene).width * LEAST_FONT <= COLUMN * Settings::of(scene).font
}

/// The approximate size of a top-down diagram, in the Mermaid version that draws it largest.
/// `tests/readers/mermaid.test.js` compares it with real renderings.
pub(crate) fn size(scene: &Scene) -> Rect {
    let graph = &scene.tree.graph;
    let settings = Settings::of(scene);
    let mut most_lines = vec![0; graph.node_count()];
    for (index, look) in scene.nodes() {
        let lines = &mut most_lines[usize::from(graph[index].depth)];
        *lines = (look.lines.len() as i32).max(*lines);
    }
    let levels = most_lines.into_iter().filter(|&lines| lines > 0);
    let height = levels.map(|lines| lines * settings.font * 3 / 2 + LEVEL_GAP).sum::<i32>();

    // Mermaid packs less tightly, and least so where a node has several parents.
    let percent = if scene.is_merged() { 150 } else { 115 };
    Rect::sized(width(scene, settings) * percent / 100, height - LEVEL_GAP / 2)
}

/// The width of the tightly packed tree. A node that was visited before needs space only for its
/// edge's label.
fn width(scene: &Scene, settings: Settings) -> i32 {
    let mut extents = Vec::new();
    let mut children: Vec<Vec<usize>> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    for (i, visit) in scene.tree.walk().enumerate() {
        let own = if visit.again { 0 } else { node_width(scene, settings, visit.node) };
        let label = visit
            .edge
            .map_or(0, |edge| label_width(settings, &super::label(scene, &scene.edge(edge))));
        extents.push(Extent::around(own.max(label) / 2));
        children.push(Vec::new());
        ancestors.truncate(visit.depth);
        if let Some(&parent) = ancestors.last() {
            children[parent].push(i);
        }
        ancestors.push(i);
    }
    packed_width(&children, &extents)
}

fn node_width(scene: &Scene, settings: Settings, node: NodeIndex) -> i32 {
    let look = scene.node(node);
    let widths = look.lines.iter().map(|(part, text)| match part {
        LineKind::Board => settings.font * text.chars().count() as i32,
        _ => settings.width(text),
    });
    // Versions 12 and 13 have a minimum node width, unless a directive removes it.
    let least = if scene.style.theme == Theme::Plain { 120 } else { 0 };
    let slopes = if look.symbol.is_some() { 5 * settings.font } else { 0 };
    widths.max().unwrap_or(0).max(least) + slopes + 4 * settings.padding + settings.spacing
}

fn label_width(settings: Settings, label: &str) -> i32 {
    settings.width(label) + 16 + settings.spacing
}
