//! What surrounds a drawing in an SVG file: its title, legend and notes, stacked above it.

use askama::Template;

use super::{Pen, Shape};
use crate::draw::layout::{MARGIN, Point};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{LegendEntry, Outline, Palette, Role, Sample, Symbol};

/// The minimum width in pixels of a line of heading text, even above a tiny drawing.
const LEAST_WIDTH: i32 = 440;
const WIDEST_TEXT: i32 = 776;
const SAMPLE_WIDTH: i32 = 36;

const TORN: &str = "m2,-8h24v16l-4,-4l-4,4l-4,-4l-4,4l-4,-4l-4,4z";
const HEXAGON: &str = "m0,0l6,-7h16l6,7l-6,7h-16z";
const TRAPEZOID: &str = "m6,-7h16l6,14h-28z";

struct HeadingLine {
    at: Point,
    font: Font,
    text: String,
}

/// A sample shape or line in the legend, positioned by the middle of its left side.
enum Swatch {
    Node(Point, Shape),
    /// A shape that has its own outline, given as path data.
    Outlined(Point, Shape, &'static str),
    Edge(Point, Pen, bool),
}

/// The SVG root element, with everything except the drawing.
#[derive(Template)]
#[template(path = "picture/document.svg")]
pub(crate) struct SvgDocument<'a, Content: Template> {
    palette: &'static Palette,
    lang: &'static str,
    name: String,
    description: String,
    drawing: &'a Content,
    drawing_size: Point,
    text_width: i32,
    widest_text: i32,
    heading_height: i32,
    lines: Vec<HeadingLine>,
    swatches: Vec<Swatch>,
}

impl<'a, Content: Template> SvgDocument<'a, Content> {
    pub fn new(
        palette: &'static Palette,
        lang: &'static str,
        [name, description]: [String; 2],
        drawing: &'a Content,
        size: Point,
    ) -> Self {
        let lines = Vec::new();
        let swatches = Vec::new();
        Self {
            palette,
            lang,
            name,
            description,
            drawing,
            drawing_size: size,
            text_width: 0,
            widest_text: WIDEST_TEXT,
            heading_height: 0,
            lines,
            swatches,
        }
    }

    /// Widens the heading, up to the width of a column, so that these lines are not wrapped. Call
    /// it before adding the heading.
    pub fn with_room_for(self, lines: &[String]) -> Self {
        let text_width = lines.iter().map(|line| Font::TEXT.width(line) + 8).max().unwrap_or(0);
        Self { text_width, ..self }
    }

    /// Limits the heading to this width. Call it before adding the heading.
    pub fn within(self, width: i32) -> Self {
        Self { widest_text: width.min(WIDEST_TEXT), ..self }
    }

    pub fn with_heading(
        mut self,
        title: Option<&str>,
        legend: &[LegendEntry],
        notes: &[String],
    ) -> Self {
        if title.is_none() && legend.is_empty() && notes.is_empty() {
            return self;
        }
        let widest_entry = legend.iter().map(entry_width).max().unwrap_or(0);
        let wanted = self.text_width.max(self.drawing_size.x);
        self.text_width = wanted.max(LEAST_WIDTH).min(self.widest_text).max(widest_entry);
        if let Some(title) = title {
            self.add_paragraph(title, Font::TITLE);
            self.heading_height += 6;
        }
        self.add_legend(legend);
        for note in notes {
            self.add_paragraph(note, Font::TEXT);
        }
        self.heading_height += 14;
        self
    }

    fn add_legend(&mut self, legend: &[LegendEntry]) {
        let mut x = 0;
        for entry in legend {
            if x + entry_width(entry) > self.text_width {
                x = 0;
                self.heading_height += 22;
            }
            let at = Point::new(MARGIN + x, MARGIN + self.heading_height + 9);
            self.swatches.push(self.swatch(at, entry));
            let at = Point::new(at.x + SAMPLE_WIDTH, at.y + 4);
            self.lines.push(HeadingLine { at, font: Font::TEXT, text: entry.text.clone() });
            x += entry_width(entry) + 18;
        }
        self.heading_height += if legend.is_empty() { 0 } else { 24 };
    }

    fn swatch(&self, at: Point, entry: &LegendEntry) -> Swatch {
        let shape = |role| Shape::of(role, self.palette, 14);
        match entry.sample {
            Sample::Node(Role::Estimate) => Swatch::Outlined(at, shape(Role::Estimate), TORN),
            Sample::Node(role) => match role.outline() {
                Outline::Square | Outline::Round => Swatch::Node(at, shape(role)),
                Outline::Hexagon => Swatch::Outlined(at, shape(role), HEXAGON),
                Outline::Trapezoid => Swatch::Outlined(at, shape(role), TRAPEZOID),
            },
            Sample::Symbol(kind) => Swatch::Outlined(at, shape(kind.role()), outline(kind)),
            Sample::Edge(stroke) => {
                Swatch::Edge(at, Pen::of(stroke, self.palette), entry.has_dot())
            }
        }
    }

    fn add_paragraph(&mut self, text: &str, font: Font) {
        for text in font.wrap(text, self.text_width) {
            let at = Point::new(MARGIN, MARGIN + self.heading_height + font.size);
            self.lines.push(HeadingLine { at, font, text });
            self.heading_height += font.line_height() + 2;
        }
    }

    pub fn width(&self) -> i32 {
        self.drawing_size.x.max(self.text_width) + 2 * MARGIN
    }

    pub fn height(&self) -> i32 {
        self.heading_height + self.drawing_size.y + 2 * MARGIN
    }

    fn drawing_origin(&self) -> Point {
        Point::new((self.width() - self.drawing_size.x) / 2, MARGIN + self.heading_height)
    }
}

fn outline(kind: Symbol) -> &'static str {
    match kind {
        Symbol::Max => "m14,-8l10,16h-20z",
        Symbol::Min => "m14,8l10,-16h-20z",
        Symbol::Chance => "m6,0a8,8 0 0 1 16,0a8,8 0 0 1 -16,0z",
    }
}

fn entry_width(entry: &LegendEntry) -> i32 {
    SAMPLE_WIDTH + Font::TEXT.width(&entry.text)
}
