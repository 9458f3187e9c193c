//! How large a node is, and where each line of its label goes.

use super::{Arrangement, Metrics, Point, Rect};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Detail, LineKind, NodeLook, Outline, Symbol};

/// The gap between the parts of a label that is set on one line.
const PART_GAP: i32 = 10;

/// The side of a board's square.
pub(crate) const SQUARE: i32 = 16;

/// The smallest width and height that a box reserves for its text.
const LEAST_TEXT: Point = Point::new(24, 16);

/// The total horizontal and vertical padding of a box.
const BOX_PADDING: Point = Point::new(14, 8);

/// The total horizontal padding of a one-line box in levels, and of a box with the shortest labels.
const ONE_LINE_PADDING: i32 = 10;
const BARE_PADDING: i32 = 7;

/// The height of a box in an outline, and the distance from its top to its text's baseline.
const OUTLINE_HEIGHT: i32 = 24;
const OUTLINE_BASELINE: i32 = 16;

/// The space before the first part of a label in an outline, and after the last.
const OUTLINE_PADDING: i32 = 8;

/// The gap between a triangle or circle and the text beside it.
pub(super) const TEXT_GAP: i32 = 4;

/// The space after the text to the right of a triangle or circle.
const TRAILING_GAP: i32 = 10;

/// The distance from the baseline of a line of text to its bottom.
pub(super) const DESCENT: i32 = 4;

const TRIANGLE_HEIGHT: i32 = 48;
const LEAST_TRIANGLE_WIDTH: i32 = 56;

/// The total horizontal padding of the value in a triangle, and of that in a circle.
const TRIANGLE_PADDING: i32 = 20;
const CIRCLE_PADDING: i32 = 12;

/// The space between a circle and what it is drawn around or next to.
const CIRCLE_MARGIN: i32 = 2;

/// The baselines of text in a triangle's upper half, and of a value and a name in its lower half.
const UPPER_BASELINE: i32 = 18;
const LOWER_VALUE_BASELINE: i32 = TRIANGLE_HEIGHT - 6;
const LOWER_NAME_BASELINE: i32 = TRIANGLE_HEIGHT - 8;

/// How far below a circle's centre the baselines of its value and its name are.
const CIRCLE_VALUE_DROP: i32 = 5;
const CIRCLE_NAME_DROP: i32 = 4;

/// The largest diameter of a chance node's circle. Around a longer number, it grows only in width.
const LARGEST_CIRCLE: i32 = 72;

/// How far a slanted side of a hexagon or a trapezoid reaches sideways.
const SLANT: i32 = 9;

/// The depth of the teeth on the zigzag edge of a node at the depth limit. They are twice as wide.
const TEAR: i32 = 4;

#[derive(Clone)]
pub(crate) struct PlacedNode {
    pub look: NodeLook,
    /// The bounding box of the shape and all its text.
    pub rect: Rect,
    /// The width of the text beside a triangle or circle, on the left and on the right.
    beside: (i32, i32),
    arrangement: Arrangement,
    value_font: Font,
    /// The space above a box's first line.
    pub inset: i32,
}

impl TextLine<'_> {
    /// The text before, in and after a bold part that is less than the whole line.
    pub fn around_the_bold(&self) -> Option<[&str; 3]> {
        let bold = self.part.bold(self.text).filter(|_| !self.font.bold)?;
        Some([&self.text[..bold.start], &self.text[bold.clone()], &self.text[bold.end..]])
    }
}

/// One line of a label, positioned relative to the top centre of the node's shape.
pub(crate) struct TextLine<'a> {
    pub at: Point,
    pub part: LineKind,
    pub font: Font,
    /// Which point of the text `at` is: its "start", "middle" or "end".
    pub anchor: &'static str,
    pub text: &'a str,
}

impl PlacedNode {
    pub(super) fn new(look: NodeLook) -> Self {
        let rect = Rect::default();
        let arrangement = Arrangement::Down;
        Self { look, rect, beside: (0, 0), arrangement, value_font: Font::VALUE, inset: 0 }
    }

    /// The kind of triangle or circle to draw. It is `None` unless the picture is in levels, since
    /// other arrangements draw boxes.
    pub fn symbol(&self) -> Option<Symbol> {
        self.look.symbol.filter(|_| self.arrangement == Arrangement::Levels)
    }

    /// The bounding box of the shape alone.
    pub fn body(&self) -> Rect {
        let (left, right) = self.beside;
        let width = self.rect.width - left - right;
        let height = match self.symbol() {
            Some(Symbol::Chance) => width.min(LARGEST_CIRCLE),
            Some(_) => TRIANGLE_HEIGHT,
            None => self.rect.height,
        };
        Rect { x: self.rect.x + left, y: self.rect.y, width, height }
    }

    /// The distance from the centre of the shape to the farther side of the node.
    pub(super) fn reach(&self) -> i32 {
        let middle = self.body().centre().x;
        (middle - self.rect.x).max(self.rect.right() - middle)
    }

    /// Moves the node so that the top centre of its shape is at `point`.
    pub(super) fn hang_from(&mut self, point: Point) {
        self.rect = self.rect.at(point.x - (self.body().centre().x - self.rect.x), point.y);
    }

    fn font(&self, part: LineKind) -> Font {
        match part {
            LineKind::Value => self.value_font,
            LineKind::Tuple(_) | LineKind::Pending => Font { bold: false, ..self.value_font },
            LineKind::Position if self.symbol().is_some() => Font { bold: true, ..Font::TEXT },
            _ => Font::TEXT,
        }
    }

    fn width_of(&self, (part, text): &(LineKind, String)) -> i32 {
        match part {
            LineKind::Board if self.arrangement != Arrangement::Outline => {
                SQUARE * text.chars().count() as i32
            }
            _ if let Some(bold) = part.bold(text) => {
                let font = self.font(*part);
                let [plain, heavy] =
                    [font, Font { bold: true, ..font }].map(|it| it.width(&text[bold.clone()]));
                font.width(text) - plain + heavy
            }
            _ => self.font(*part).width(text),
        }
    }

    pub(super) fn measure(&mut self, arrangement: Arrangement, detail: Detail, metrics: &Metrics) {
        self.arrangement = arrangement;
        self.value_font = metrics.value_font;
        let across = match (arrangement, detail) {
            (_, Detail::Bare) => BARE_PADDING,
            (Arrangement::Levels, _) if self.look.lines.len() == 1 => ONE_LINE_PADDING,
            _ => BOX_PADDING.x,
        };
        let mut padding = metrics.box_padding.unwrap_or(Point::new(across, BOX_PADDING.y));
        let is_slanted = matches!(self.look.role.outline(), Outline::Hexagon | Outline::Trapezoid);
        padding.x += if is_slanted { 2 * SLANT } else { 0 };
        self.inset = padding.y / 2;
        self.beside = (0, 0);
        if arrangement == Arrangement::Outline {
            let lines = self.look.lines.iter();
            let width: i32 = lines.map(|line| self.width_of(line) + PART_GAP).sum();
            let text = width.max(LEAST_TEXT.x) - PART_GAP;
            self.rect = Rect::sized(text + 2 * OUTLINE_PADDING, OUTLINE_HEIGHT);
        } else if let Some(kind) = self.symbol() {
            self.measure_symbol(kind);
        } else if self.look.symbol == Some(Symbol::Chance) {
            let text = self.text_size();
            let diameter = (text.x * text.x + text.y * text.y).isqrt() + 2 * CIRCLE_MARGIN;
            self.rect = Rect::sized(diameter, diameter.min(LARGEST_CIRCLE));
            self.inset = (self.rect.height - text.y) / 2;
        } else {
            let text = self.text_size();
            let tear = if self.look.is_at_depth_limit { TEAR } else { 0 };
            self.rect = Rect::sized(text.x + padding.x, text.y + padding.y + tear);
        }
    }

    /// The width and height of the label's lines, stacked vertically.
    fn text_size(&self) -> Point {
        let heights = self.look.lines.iter().map(|(part, _)| self.font(*part).line_height());
        Point::new(self.widest(|_| true).max(LEAST_TEXT.x), heights.sum::<i32>().max(LEAST_TEXT.y))
    }

    /// Sizes a triangle or circle, with the value inside, the name to the left, and other lines to
    /// the right.
    fn measure_symbol(&mut self, kind: Symbol) {
        let value = self.widest(LineKind::is_value);
        let name = self.widest(|part| part == LineKind::Position) + TEXT_GAP;
        // A triangle leaves a corner free for its name.
        let (body, left) = match kind {
            Symbol::Chance => ((value + CIRCLE_PADDING).max(TRIANGLE_HEIGHT), name + CIRCLE_MARGIN),
            _ => {
                let body = (value * 3 / 2 + TRIANGLE_PADDING).max(LEAST_TRIANGLE_WIDTH);
                (body, (name - body / 4).max(0))
            }
        };
        let beside = self.widest(is_beside);
        let right = if beside > 0 { TEXT_GAP + beside + TRAILING_GAP } else { 0 };
        self.beside = (left, right);
        self.rect = Rect::sized(left + body + right, 0);
        let remarks = self.look.lines.iter().filter(|line| is_beside(line.0)).count() as i32;
        self.rect.height = self.body().height.max(remarks * Font::TEXT.line_height());
    }

    fn widest(&self, wanted: impl Fn(LineKind) -> bool) -> i32 {
        let lines = self.look.lines.iter().filter(|line| wanted(line.0));
        lines.map(|line| self.width_of(line)).max().unwrap_or(0)
    }

    pub fn lines(&self) -> impl Iterator<Item = TextLine<'_>> {
        let top = if self.symbol().is_some() { 0 } else { self.inset };
        let mut pen = Point::new(OUTLINE_PADDING - self.body().width / 2, top);
        let placed = self.look.lines.iter().map(move |line @ (part, text)| {
            let (at, anchor) = match self.symbol() {
                Some(kind) => self.by_a_symbol(kind, *part, &mut pen),
                None => (self.in_a_box(line, &mut pen), "middle"),
            };
            TextLine { at, part: *part, font: self.font(*part), anchor, text }
        });
        placed.filter(|line| !line.text.is_empty())
    }

    /// The position of a box's next line, which goes below the previous one or, in an outline,
    /// beside it.
    fn in_a_box(&self, line: &(LineKind, String), pen: &mut Point) -> Point {
        if self.arrangement == Arrangement::Outline {
            let width = self.width_of(line);
            pen.x += width + PART_GAP;
            return Point::new(pen.x - PART_GAP - width / 2, OUTLINE_BASELINE);
        }
        let font = self.font(line.0);
        pen.y += font.line_height();
        Point::new(0, pen.y - font.size / 3)
    }

    fn by_a_symbol(&self, kind: Symbol, part: LineKind, pen: &mut Point) -> (Point, &'static str) {
        let body = self.body();
        let half = body.width / 2;
        let beside_tip = -half / 2 - TEXT_GAP;
        // A triangle has its value in its wide half, and its name beside the narrow one.
        let (value, name) = match kind {
            Symbol::Max => (LOWER_VALUE_BASELINE, Point::new(beside_tip, UPPER_BASELINE)),
            Symbol::Min => (UPPER_BASELINE, Point::new(beside_tip, LOWER_NAME_BASELINE)),
            Symbol::Chance => {
                let centre = body.height / 2;
                let name = Point::new(-half - CIRCLE_MARGIN - TEXT_GAP, centre + CIRCLE_NAME_DROP);
                (centre + CIRCLE_VALUE_DROP, name)
            }
        };
        if part.is_value() {
            (Point::new(0, value), "middle")
        } else if part == LineKind::Position {
            (name, "end")
        } else {
            pen.y += self.font(part).line_height();
            (Point::new(half + TEXT_GAP, pen.y - DESCENT), "start")
        }
    }

    /// The number of columns and rows of the node's board, if it shows one.
    pub fn board(&self) -> Option<(i32, i32)> {
        let rows = || self.look.lines.iter().filter(|(part, _)| *part == LineKind::Board);
        let columns = rows().map(|(_, text)| text.chars().count()).max()?;
        (self.arrangement != Arrangement::Outline)
            .then_some((columns as i32, rows().count() as i32))
    }

    /// The corners of the node's shape, relative to its top centre, unless it is a rectangle or round.
    pub fn corners(&self) -> Option<Vec<Point>> {
        let half = self.body().width / 2;
        if self.look.is_at_depth_limit {
            return Some(torn_box(half, self.rect.height));
        } else if self.look.symbol.is_none() {
            return slanted_box(self.look.role.outline(), half, self.rect.height);
        }
        let (tip, base) = match self.symbol()? {
            Symbol::Max => (0, TRIANGLE_HEIGHT),
            Symbol::Min => (TRIANGLE_HEIGHT, 0),
            Symbol::Chance => return None,
        };
        Some(vec![Point::new(0, tip), Point::new(half, base), Point::new(-half, base)])
    }
}

fn slanted_box(outline: Outline, half: i32, height: i32) -> Option<Vec<Point>> {
    let inner = half - SLANT;
    let middle = height / 2;
    let corners = match outline {
        Outline::Square | Outline::Round => return None,
        Outline::Hexagon => vec![
            (-inner, 0),
            (inner, 0),
            (half, middle),
            (inner, height),
            (-inner, height),
            (-half, middle),
        ],
        Outline::Trapezoid => vec![(-inner, 0), (inner, 0), (half, height), (-half, height)],
    };
    Some(corners.into_iter().map(|(x, y)| Point::new(x, y)).collect())
}

fn torn_box(half: i32, height: i32) -> Vec<Point> {
    let strokes = (half / TEAR).max(1) * 2;
    let tooth = |i: i32| Point::new(half - 2 * half * i / strokes, height - i % 2 * TEAR);
    [Point::new(-half, 0), Point::new(half, 0)]
        .into_iter()
        .chain((0..=strokes).map(tooth))
        .collect()
}

/// Whether a line goes to the right of a symbol.
fn is_beside(part: LineKind) -> bool {
    !part.is_value() && part != LineKind::Position
}
