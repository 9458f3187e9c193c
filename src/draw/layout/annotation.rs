//! Places α, β and other annotations around a tree that has been laid out.

use super::node::{DESCENT, TEXT_GAP};
use super::{Layout, Point, Rect, Viewport};
use crate::draw::scene::Annotation;
use crate::draw::scene::measure::Font;

/// The space between the tree and its margin, and between two items of a strip.
const GAP: i32 = 14;

const STRIP_LINES: i32 = 2;

/// The space above and below the lines of a strip.
const STRIP_PADDING: i32 = 4;

/// The space on each side of an annotation's text, inside its backdrop.
const BACKDROP_PADDING: i32 = 3;

/// How far the lowest badges hang below the tree.
const BADGE_OVERHANG: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnnotationPlacement {
    Nowhere,
    /// Only badges are shown, and the lowest ones hang below the tree.
    Badges,
    /// Beside every triangle, in space that its label has reserved.
    Beside,
    /// In a margin of this width to the right of the tree, for the call in progress at each level.
    Margin(i32),
    /// In a strip of this width below the tree, for one call only.
    Strip(i32),
}

#[derive(Clone)]
pub(crate) struct PlacedAnnotation {
    /// The start of the text's baseline.
    pub at: Point,
    pub font: Font,
    pub line: Annotation,
}

impl PlacedAnnotation {
    /// The rectangle behind the text.
    pub fn backdrop(&self) -> Rect {
        let height = self.font.line_height();
        Rect::sized(self.font.width(&self.line.written()) + 2 * BACKDROP_PADDING, height)
            .at(self.at.x - BACKDROP_PADDING, self.at.y + DESCENT - height)
    }
}

impl AnnotationPlacement {
    /// A margin that has room for these lines.
    pub fn margin_for(lines: &[Annotation]) -> Self {
        let widths = lines.iter().map(|line| Font::ANNOTATION.width(&line.written()));
        Self::Margin(GAP + widths.max().unwrap_or(0))
    }

    /// The part of a viewport that remains for the tree.
    pub fn leaves_of(self, viewport: Viewport) -> Viewport {
        let taken = self.size();
        let width = viewport.width.saturating_sub(taken.x as u16);
        Viewport::new(width, viewport.height.saturating_sub(taken.y as u16))
    }

    /// The width and height that the annotations add to the tree.
    pub fn size(self) -> Point {
        match self {
            Self::Nowhere | Self::Beside => Point::default(),
            Self::Badges => Point::new(0, BADGE_OVERHANG),
            Self::Margin(width) => Point::new(width, 0),
            Self::Strip(_) => {
                Point::new(0, STRIP_LINES * Font::ANNOTATION.line_height() + 2 * STRIP_PADDING)
            }
        }
    }
}

impl Layout {
    /// Reserves space for annotations, whether or not a step has any.
    pub fn with_room_for(mut self, placement: AnnotationPlacement) -> Self {
        self.width += placement.size().x;
        self.height += placement.size().y;
        self
    }

    pub fn write(&mut self, placement: AnnotationPlacement, node: usize, lines: Vec<Annotation>) {
        let body = self.nodes[node].body();
        match placement {
            AnnotationPlacement::Nowhere | AnnotationPlacement::Badges => {}
            AnnotationPlacement::Beside => {
                self.write_down(Point::new(body.right() + TEXT_GAP, body.y), Font::TEXT, lines);
            }
            AnnotationPlacement::Margin(width) => {
                let lowest = self.height - lines.len() as i32 * Font::ANNOTATION.line_height();
                let corner = Point::new(self.width - width + GAP, body.y.min(lowest.max(0)));
                self.write_down(corner, Font::ANNOTATION, lines);
            }
            AnnotationPlacement::Strip(width) => self.write_across(placement, width, lines),
        }
    }

    fn write_down(&mut self, corner: Point, font: Font, lines: Vec<Annotation>) {
        for (i, line) in (1..).zip(lines) {
            let at = Point::new(corner.x, corner.y + i * font.line_height() - DESCENT);
            self.annotations.push(PlacedAnnotation { at, font, line });
        }
    }

    fn write_across(&mut self, strip: AnnotationPlacement, width: i32, lines: Vec<Annotation>) {
        let font = Font::ANNOTATION;
        let mut at =
            Point::new(0, self.height - strip.size().y + font.line_height() + STRIP_PADDING);
        for line in lines {
            let length = font.width(&line.written());
            if at.x > 0 && at.x + length > width {
                at = Point::new(0, at.y + font.line_height());
            }
            self.width = self.width.max(at.x + length);
            self.height = self.height.max(at.y + DESCENT);
            self.annotations.push(PlacedAnnotation { at, font, line });
            at.x += length + GAP;
        }
    }
}
