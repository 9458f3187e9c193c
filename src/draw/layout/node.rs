//! How large a node is, and where each line of its label goes.

use super::{Arrangement, Metrics, Point, Rect};
use crate::draw::scene::measure::Font;
use crate::draw::scene::{Detail, LineKind, NodeLook};
use crate::score::Player;

/// The gap between the parts of a label that is set on one line.
const PART_GAP: i32 = 10;

/// The side of a board's square.
pub(crate) const SQUARE: i32 = 16;

const TRIANGLE_HEIGHT: i32 = 48;

#[derive(Clone)]
pub(crate) struct PlacedNode {
    pub look: NodeLook,
    /// All the room that it takes.
    pub rect: Rect,
    /// How much of that room the text beside a triangle takes, on the left and on the right.
    beside: (i32, i32),
    arrangement: Arrangement,
    value_font: Font,
    /// The space above a box's first line.
    pub inset: i32,
}

/// One line of a label, placed from the middle of the top of the node's shape.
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

    /// Only a picture in levels has room for triangles. The others draw boxes.
    pub fn triangle(&self) -> Option<Player> {
        self.look.triangle.filter(|_| self.arrangement == Arrangement::Levels)
    }

    /// The box around its shape.
    pub fn body(&self) -> Rect {
        let (left, right) = self.beside;
        let height = if self.triangle().is_some() { TRIANGLE_HEIGHT } else { self.rect.height };
        Rect {
            x: self.rect.x + left,
            y: self.rect.y,
            width: self.rect.width - left - right,
            height,
        }
    }

    /// How far it reaches from the middle of its shape, on its wider side.
    pub(super) fn reach(&self) -> i32 {
        let middle = self.body().centre().x;
        (middle - self.rect.x).max(self.rect.right() - middle)
    }

    /// Puts the middle of the top of its shape at a point.
    pub(super) fn hang_from(&mut self, point: Point) {
        self.rect = self.rect.at(point.x - (self.body().centre().x - self.rect.x), point.y);
    }

    fn font(&self, part: LineKind) -> Font {
        match part {
            LineKind::Value => self.value_font,
            LineKind::Pending => Font { bold: false, ..self.value_font },
            LineKind::Position if self.triangle().is_some() => Font { bold: true, ..Font::TEXT },
            _ => Font::TEXT,
        }
    }

    fn width_of(&self, (part, text): &(LineKind, String)) -> i32 {
        match part {
            LineKind::Board if self.arrangement != Arrangement::Outline => {
                SQUARE * text.chars().count() as i32
            }
            _ => self.font(*part).width(text),
        }
    }

    pub(super) fn measure(&mut self, arrangement: Arrangement, detail: Detail, metrics: &Metrics) {
        self.arrangement = arrangement;
        self.value_font = metrics.value_font;
        let across = match (arrangement, detail) {
            (_, Detail::Bare) => 7,
            (Arrangement::Levels, _) if self.look.lines.len() == 1 => 10,
            _ => 14,
        };
        let padding = metrics.box_padding.unwrap_or(Point::new(across, 8));
        self.inset = padding.y / 2;
        self.beside = (0, 0);
        let lines = || self.look.lines.iter();
        let widest = |wanted: fn(LineKind) -> bool| {
            lines().filter(|line| wanted(line.0)).map(|line| self.width_of(line)).max().unwrap_or(0)
        };
        self.rect = if arrangement == Arrangement::Outline {
            Rect::sized(
                lines().map(|line| self.width_of(line) + PART_GAP).sum::<i32>().max(24) + 6,
                24,
            )
        } else if self.triangle().is_some() {
            let body = (widest(LineKind::is_value) * 3 / 2 + 20).max(56);
            let [left, right] = [widest(|part| part == LineKind::Position), widest(is_beside)];
            let height =
                lines().filter(|line| is_beside(line.0)).count() as i32 * Font::TEXT.line_height();
            self.beside = ((left + 4 - body / 4).max(0), if right > 0 { right + 14 } else { 0 });
            Rect::sized(self.beside.0 + body + self.beside.1, height.max(TRIANGLE_HEIGHT))
        } else {
            let height: i32 = lines().map(|(part, _)| self.font(*part).line_height()).sum();
            Rect::sized(widest(|_| true).max(24) + padding.x, height.max(16) + padding.y)
        };
    }

    pub fn lines(&self) -> Vec<TextLine<'_>> {
        let top = if self.triangle().is_some() { 0 } else { self.inset };
        let mut pen = Point::new(8 - self.body().width / 2, top);
        let mut lines = Vec::new();
        for line @ (part, text) in &self.look.lines {
            let (at, anchor) = match self.triangle() {
                Some(player) => self.by_a_triangle(player, *part, &mut pen),
                None => (self.in_a_box(line, &mut pen), "middle"),
            };
            if !text.is_empty() {
                lines.push(TextLine { at, part: *part, font: self.font(*part), anchor, text });
            }
        }
        lines
    }

    /// The middle of the next line: below the last or, in an outline, beside it.
    fn in_a_box(&self, line: &(LineKind, String), pen: &mut Point) -> Point {
        if self.arrangement == Arrangement::Outline {
            let width = self.width_of(line);
            pen.x += width + PART_GAP;
            return Point::new(pen.x - PART_GAP - width / 2, 16);
        }
        let font = self.font(line.0);
        pen.y += font.line_height();
        Point::new(0, pen.y - font.size / 3)
    }

    fn by_a_triangle(
        &self,
        player: Player,
        part: LineKind,
        pen: &mut Point,
    ) -> (Point, &'static str) {
        let half = self.body().width / 2;
        let points_up = player == Player::First;
        if part.is_value() {
            // The value sits in the triangle's wide half.
            (Point::new(0, if points_up { TRIANGLE_HEIGHT - 6 } else { 18 }), "middle")
        } else if part == LineKind::Position {
            // Its name sits beside the narrow half, where it belongs to no other node.
            (Point::new(-half / 2 - 4, if points_up { 18 } else { TRIANGLE_HEIGHT - 8 }), "end")
        } else {
            pen.y += self.font(part).line_height();
            (Point::new(half + 4, pen.y - 4), "start")
        }
    }

    /// How many columns and rows its board has, if it shows one.
    pub fn board(&self) -> Option<(i32, i32)> {
        let rows = || self.look.lines.iter().filter(|(part, _)| *part == LineKind::Board);
        let columns = rows().map(|(_, text)| text.chars().count()).max()?;
        (self.arrangement != Arrangement::Outline)
            .then_some((columns as i32, rows().count() as i32))
    }

    /// The corners of its triangle, from the middle of the top of its shape.
    pub fn corners(&self) -> Option<[Point; 3]> {
        let half = self.body().width / 2;
        let (tip, base) = if self.triangle()? == Player::First {
            (0, TRIANGLE_HEIGHT)
        } else {
            (TRIANGLE_HEIGHT, 0)
        };
        Some([Point::new(0, tip), Point::new(half, base), Point::new(-half, base)])
    }
}

/// Whether a line goes to the right of a triangle.
fn is_beside(part: LineKind) -> bool {
    !part.is_value() && part != LineKind::Position
}
