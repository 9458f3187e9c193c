//! SVG from our own layout. Colours are plain attributes, which every viewer understands;
//! the classes beside them let the lesson's page repaint a picture for a dark screen.

mod document;
mod table;

use askama::Template;

pub(crate) use document::SvgDocument;
pub(crate) use table::{TableDrawing, TableEntry};

use super::render;
use crate::draw::layout::{Layout, MARGIN, PlacedNode, Point, SQUARE};
use crate::draw::scene::{LineKind, Palette, Role, Scene, Stroke};
use crate::error::Result;
use crate::named::Named;
use crate::score::Player;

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
        let radius = if role.is_round() { (height / 2).min(15) } else { 1 };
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
    /// In the page, what pressing each node sets, and the node that the reader has picked.
    pub handles: Vec<String>,
    pub picked: Option<usize>,
}

impl<'a> Drawing<'a> {
    pub fn of(scene: &Scene<'a>) -> Result<Self> {
        Ok(Self::laid_out(scene, Layout::best(scene)?))
    }

    pub fn laid_out(scene: &Scene<'a>, layout: Layout) -> Self {
        Self { scene: layout.shown(scene), layout, handles: Vec::new(), picked: None }
    }

    /// A file that explains itself.
    pub fn standalone(&self) -> Result<String> {
        render(&self.with_heading())
    }

    pub fn with_heading(&self) -> SvgDocument<'_, Self> {
        let scene = &self.scene;
        let Some(fit) = scene.style.fit else {
            return self.document().with_heading(scene.title(), &scene.legend(), &scene.notes());
        };
        let document = self.document().within(fit.width - 2 * MARGIN);
        if fit.has_legend {
            document.with_heading(scene.title(), &scene.legend(), &scene.notes())
        } else {
            document.with_heading(scene.title(), &[], &[])
        }
    }

    /// The colour of a level's caption.
    fn tint(&self, player: Option<Player>) -> &'static str {
        let palette = self.scene.palette();
        player.map_or(palette.ink, |player| palette.node(Role::ToMove(player)).border)
    }

    /// The drawing alone, for a page that has its own caption.
    pub fn inline(&self) -> Result<String> {
        render(&self.document())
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
        let upright = (1..columns).map(|i| format!("M{},4v{height}", left + i * SQUARE));
        Some(
            upright
                .chain((1..rows).map(|i| format!("M{left},{}h{width}", 4 + i * SQUARE)))
                .collect(),
        )
    }
}

/// The middle of each square of a board's row.
fn squares(row: &str) -> impl Iterator<Item = (i32, char)> {
    let first = (1 - row.chars().count() as i32) * SQUARE / 2;
    (0..).map(move |i| first + i * SQUARE).zip(row.chars()).filter(|(_, mark)| *mark != '·')
}
