//! Writes SVG from our own layout. Colours are plain attributes, which every viewer supports.
//! Classes are added so that the page can restyle a picture in dark mode.

mod document;
mod table;

use askama::Template;

pub(crate) use document::SvgDocument;
pub(crate) use table::{TableDrawing, TableEntry};

use super::render;
use crate::draw::layout::{Layout, MARGIN, PlacedEdge, PlacedNode, Point, SQUARE};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{LineKind, NodeLook, Palette, Phase, Role, Scene, Stroke, Symbol};
use crate::error::Result;
use crate::named::Named;

const BADGE_HEIGHT: i32 = 14;
pub(crate) const PILL_HEIGHT: i32 = 18;

/// How a node's box is drawn.
pub(crate) struct Shape {
    pub fill: &'static str,
    pub border: &'static str,
    pub radius: i32,
    pub dashes: &'static str,
}

impl Shape {
    pub fn of(role: Role, palette: &Palette, height: i32) -> Self {
        let paint = palette.node(role);
        let radius = match role {
            Role::Chance => height / 2,
            _ if role.is_round() => (height / 2).min(15),
            _ => 1,
        };
        let dashes = if role.is_dashed() { "3 3" } else { "none" };
        Self { fill: paint.fill, border: paint.border, radius, dashes }
    }
}

/// How an edge is drawn.
pub(crate) struct Pen {
    pub colour: &'static str,
    pub width: f32,
    pub dashes: &'static str,
}

impl Pen {
    pub fn of(stroke: Stroke, palette: &Palette) -> Self {
        let (width, dashes) = match stroke {
            Stroke::Plain => (1.0, "none"),
            Stroke::Best => (4.0, "none"),
            Stroke::AlsoBest => (1.8, "none"),
            Stroke::Greedy => (2.6, "6 4"),
            Stroke::Unvisited => (1.0, "2 3"),
        };
        Self { colour: palette.stroke(stroke), width, dashes }
    }
}

#[derive(Template)]
#[template(path = "picture/graph.svg")]
pub(crate) struct Drawing<'a> {
    pub scene: Scene<'a>,
    pub layout: Layout,
    /// The attributes that make each node a button in the page.
    pub handles: Vec<Handle>,
    pub stub_changes: Vec<String>,
}

pub(crate) struct Handle {
    /// The node's path, in link syntax.
    pub way: String,
    pub is_picked: bool,
    /// Whether this is the current node, which the step's sentence describes.
    pub is_current: bool,
    /// Whether Tab focuses this node. Only one node is a tab stop, and the arrow keys reach the
    /// others.
    pub is_tab_stop: bool,
}

impl<'a> Drawing<'a> {
    pub fn of(scene: &Scene<'a>) -> Result<Self> {
        Ok(Self::laid_out(scene, Layout::best(scene)?))
    }

    pub fn laid_out(scene: &Scene<'a>, layout: Layout) -> Self {
        Self { scene: layout.shown(scene), layout, handles: Vec::new(), stub_changes: Vec::new() }
    }

    /// A complete SVG file, with its title, legend and notes.
    pub fn standalone(&self) -> Result<String> {
        render(&self.with_heading())
    }

    pub fn with_heading(&self) -> SvgDocument<'_, Self> {
        let scene = &self.scene;
        let document = match scene.style.fit {
            Some(fit) => self.document().within(fit.width - 2 * MARGIN),
            None => self.document(),
        };
        document.with_heading(scene.title(), &scene.legend(), &scene.notes())
    }

    /// The colour of a level's caption.
    fn tint(&self, role: Role) -> &'static str {
        self.scene.palette().node(role).border
    }

    fn shape(&self, node: &PlacedNode) -> Shape {
        let shape = Shape::of(node.look.role, self.scene.palette(), node.body().height);
        // The labels in a step's picture leave no space for large corner radii.
        let radius = match self.scene.is_stage() && node.look.symbol.is_none() {
            true => shape.radius.min(if self.scene.is_compact() { 8 } else { 11 }),
            // SVG limits the vertical radius to half the height, so a wide circle becomes an ellipse.
            false if node.symbol() == Some(Symbol::Chance) => node.body().width / 2,
            false => shape.radius,
        };
        Shape { radius, ..shape }
    }

    /// The colour inside a node.
    fn fill(&self, look: &NodeLook, shape: &Shape) -> &'static str {
        let palette = self.scene.palette();
        match look.phase {
            _ if look.lit && !look.role.is_solid() => palette.glow,
            Phase::Waiting => palette.paper,
            _ => shape.fill,
        }
    }

    /// Whether an edge leads to a call in progress and has no other highlight.
    fn is_calling(&self, edge: &PlacedEdge) -> bool {
        edge.look.stroke == Stroke::Plain
            && self.layout.nodes[edge.to].look.phase == Phase::OnThePath
    }

    /// Whether an edge's label is drawn. If levels are close, a pruning badge replaces the labels
    /// of the pruned moves.
    fn has_a_plain_label(&self, edge: &PlacedEdge) -> bool {
        let from = &self.layout.nodes[edge.from];
        let is_close = edge.label.y <= from.body().bottom() + BADGE_HEIGHT;
        let is_under_a_badge = from.look.badge.is_some() && is_close;
        !edge.look.label.is_empty() && !edge.look.is_mistake && !is_under_a_badge
    }

    fn document(&self) -> SvgDocument<'_, Self> {
        let scene = &self.scene;
        let name = scene.title().map_or_else(|| scene.name(), str::to_owned);
        let size = Point::new(self.layout.width, self.layout.height);
        SvgDocument::new(
            scene.palette(),
            scene.words.voice.lang.name(),
            [name, scene.description()],
            self,
            size,
        )
    }
}

impl PlacedNode {
    /// The lines between a board's squares, as path data.
    fn grid(&self) -> Option<String> {
        let (columns, rows) = self.board()?;
        let left = -columns * SQUARE / 2;
        let width = columns * SQUARE;
        let height = rows * SQUARE;
        let upright =
            (1..columns).map(|i| format!("M{},{}v{height}", left + i * SQUARE, self.inset));
        Some(
            upright
                .chain((1..rows).map(|i| format!("M{left},{}h{width}", self.inset + i * SQUARE)))
                .collect(),
        )
    }
}

/// The width of the coloured box around a label.
pub(crate) fn pill_width(text: &str) -> i32 {
    Font::TEXT.width(text) + 8
}

/// The middle of each square of a board's row.
fn squares(row: &str) -> impl Iterator<Item = (i32, char)> {
    let first = (1 - row.chars().count() as i32) * SQUARE / 2;
    (0..).map(move |i| first + i * SQUARE).zip(row.chars()).filter(|(_, mark)| *mark != '·')
}
