//! SVG from our own layout. Colours are plain attributes, which every viewer understands;
//! the classes beside them let the lesson's page repaint a picture for a dark screen.

mod frame;

use askama::Template;

pub(crate) use frame::Frame;

use super::render;
use crate::error::Result;
use crate::named::Named;
use crate::scene::layout::{Arrangement, Layout, PART_GAP, PlacedNode, Point};
use crate::scene::measure::Font;
use crate::scene::{Palette, Part, Role, Scene, Stroke};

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

/// One line of a node's label, placed from the middle of the node's top side.
struct Line<'a> {
    at: Point,
    part: Part,
    text: &'a str,
}

#[derive(Template)]
#[template(path = "picture/graph.svg")]
pub(crate) struct Picture<'a> {
    pub scene: Scene<'a>,
    pub layout: Layout,
}

impl<'a> Picture<'a> {
    pub fn of(scene: &Scene<'a>) -> Result<Self> {
        let layout = Layout::best(scene)?;
        Ok(Self { scene: scene.with_detail(layout.detail), layout })
    }

    /// A file that explains itself.
    pub fn standalone(&self) -> Result<String> {
        render(&self.with_heading())
    }

    pub(super) fn with_heading(&self) -> Frame<'_, Self> {
        let scene = &self.scene;
        self.frame().with_heading(scene.title(), &scene.legend(), &scene.notes())
    }

    /// The drawing alone, for a page that has its own caption.
    pub fn inline(&self) -> Result<String> {
        render(&self.frame())
    }

    fn frame(&self) -> Frame<'_, Self> {
        let scene = &self.scene;
        let name = scene.title().map_or_else(|| scene.name(), str::to_owned);
        let size = Point::new(self.layout.width, self.layout.height);
        Frame::new(
            scene.palette(),
            scene.words.voice.lang.name(),
            [name, scene.description()],
            self,
            size,
        )
    }

    fn lines<'n>(&self, node: &'n PlacedNode) -> Vec<Line<'n>> {
        let mut pen = Point::new(8 - node.rect.width / 2, 4);
        let place = |(part, text): &'n (Part, String)| {
            let font = Font::of(*part);
            let at = if self.layout.arrangement == Arrangement::Outline {
                let width = font.width(text);
                pen.x += width + PART_GAP;
                Point::new(pen.x - PART_GAP - width / 2, 16)
            } else {
                pen.y += font.line_height();
                Point::new(0, pen.y - 4)
            };
            Line { at, part: *part, text }
        };
        node.look.lines.iter().map(place).collect()
    }
}
