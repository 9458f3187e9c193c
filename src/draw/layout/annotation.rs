//! Places α, β and other annotations around a tree that has been laid out.

use super::{Layout, Point, Rect, Room};
use crate::draw::scene::Annotation;
use crate::draw::scene::measure::Font;

/// The space between the tree and its margin, and between two items of a strip.
const GAP: i32 = 14;

const STRIP_LINES: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnnotationPlace {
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
        Rect::sized(self.font.width(&self.line.written()) + 6, height)
            .at(self.at.x - 3, self.at.y + 4 - height)
    }
}

impl AnnotationPlace {
    /// A margin that has room for these lines.
    pub fn margin_for(lines: &[Annotation]) -> Self {
        let widths = lines.iter().map(|line| Font::ANNOTATION.width(&line.written()));
        Self::Margin(GAP + widths.max().unwrap_or(0))
    }

    /// The part of a viewport that remains for the tree.
    pub fn leaves_of(self, room: Room) -> Room {
        let taken = self.size();
        let width = room.width.saturating_sub(taken.x as u16);
        Room::new(width, room.height.saturating_sub(taken.y as u16))
    }

    /// The width and height that the annotations add to the tree.
    pub fn size(self) -> Point {
        match self {
            Self::Nowhere | Self::Beside => Point::default(),
            Self::Badges => Point::new(0, 10),
            Self::Margin(width) => Point::new(width, 0),
            Self::Strip(_) => Point::new(0, STRIP_LINES * Font::ANNOTATION.line_height() + 8),
        }
    }
}

impl Layout {
    /// Reserves space for annotations, whether or not a step has any.
    pub fn with_room_for(mut self, place: AnnotationPlace) -> Self {
        self.width += place.size().x;
        self.height += place.size().y;
        self
    }

    pub fn write(&mut self, place: AnnotationPlace, node: usize, lines: Vec<Annotation>) {
        let body = self.nodes[node].body();
        match place {
            AnnotationPlace::Nowhere | AnnotationPlace::Badges => {}
            AnnotationPlace::Beside => {
                self.write_down(Point::new(body.right() + 4, body.y), Font::TEXT, lines);
            }
            AnnotationPlace::Margin(width) => {
                let lowest = self.height - lines.len() as i32 * Font::ANNOTATION.line_height();
                let corner = Point::new(self.width - width + GAP, body.y.min(lowest.max(0)));
                self.write_down(corner, Font::ANNOTATION, lines);
            }
            AnnotationPlace::Strip(width) => self.write_across(place, width, lines),
        }
    }

    fn write_down(&mut self, corner: Point, font: Font, lines: Vec<Annotation>) {
        for (i, line) in (1..).zip(lines) {
            let at = Point::new(corner.x, corner.y + i * font.line_height() - 4);
            self.annotations.push(PlacedAnnotation { at, font, line });
        }
    }

    fn write_across(&mut self, strip: AnnotationPlace, width: i32, lines: Vec<Annotation>) {
        let font = Font::ANNOTATION;
        let mut at = Point::new(0, self.height - strip.size().y + font.line_height() + 4);
        for line in lines {
            let length = font.width(&line.written());
            if at.x > 0 && at.x + length > width {
                at = Point::new(0, at.y + font.line_height());
            }
            self.width = self.width.max(at.x + length);
            self.height = self.height.max(at.y + 4);
            self.annotations.push(PlacedAnnotation { at, font, line });
            at.x += length + GAP;
        }
    }
}
