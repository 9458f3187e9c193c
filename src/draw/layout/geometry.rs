//! Points, boxes and the paths of edges.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn flipped(self) -> Self {
        Self::new(self.y, self.x)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn sized(width: i32, height: i32) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub fn at(self, x: i32, y: i32) -> Self {
        Self { x, y, ..self }
    }

    pub fn centred_on(self, centre: Point) -> Self {
        self.at(centre.x - self.width / 2, centre.y - self.height / 2)
    }

    /// The rectangle with x and y swapped, which turns a top-down picture into a left-to-right one.
    pub fn flipped(self) -> Self {
        Self { x: self.y, y: self.x, width: self.height, height: self.width }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// The path of an edge: a straight segment, a Bézier curve, and two more straight segments. Any of
/// them may have zero length.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    pub start: Point,
    pub curve: [Point; 4],
    pub corner: Point,
    pub end: Point,
    /// The further points that a long edge passes through, after `end`.
    pub onward: Vec<Point>,
}

impl Route {
    pub fn curve(curve: [Point; 4]) -> Self {
        Self { start: curve[0], curve, corner: curve[3], end: curve[3], onward: Vec::new() }
    }

    pub fn straight(start: Point, end: Point) -> Self {
        Self::curve([start, start, end, end])
    }

    pub fn is_straight(&self) -> bool {
        self.curve[0] == self.curve[1]
    }

    /// Where the edge meets the node that it leads to.
    pub fn tip(&self) -> Point {
        self.onward.last().copied().unwrap_or(self.end)
    }

    pub fn flipped(self) -> Self {
        Self {
            start: self.start.flipped(),
            curve: self.curve.map(Point::flipped),
            corner: self.corner.flipped(),
            end: self.end.flipped(),
            onward: self.onward.into_iter().map(Point::flipped).collect(),
        }
    }

    /// The middle of the curve.
    pub fn middle(&self) -> Point {
        let [a, b, c, d] = self.curve;
        Point::new((a.x + 3 * (b.x + c.x) + d.x) / 8, (a.y + 3 * (b.y + c.y) + d.y) / 8)
    }

    /// The approximate bottom right corner of the path's bounding box.
    pub fn reach(&self) -> Point {
        let middle = self.middle();
        let points = self.onward.iter().chain([&self.end]);
        points.fold(middle, |most, point| Point::new(most.x.max(point.x), most.y.max(point.y)))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A large picture has tens of thousands of points, and `write!` is several times slower.
        let mut digits = itoa::Buffer::new();
        f.write_str(digits.format(self.x))?;
        f.write_str(",")?;
        f.write_str(digits.format(self.y))
    }
}

/// Writes SVG path data, omitting segments of zero length.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { start, curve: [a, b, c, d], corner, end, onward } = self;
        let mut step = |command, point: &Point| f.write_str(command).and_then(|()| point.fmt(f));
        step("M", start)?;
        let mut pen = start;
        let is_one_line = [a, b] == [start; 2] && [c, d] == [end; 2];
        if !is_one_line {
            if a != start {
                step("L", a)?;
            }
            step("C", b)?;
            step(" ", c)?;
            step(" ", d)?;
            pen = d;
        }
        for point in [corner, end].into_iter().chain(onward) {
            if point != pen {
                step("L", point)?;
                pen = point;
            }
        }
        Ok(())
    }
}
