//! The size of the area that a picture must fit, in pixels, with its smallest text at 12 px.

use serde::Deserialize;

/// A viewport narrower than this is treated as a phone's.
const NARROW_WIDTH: u16 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Viewport {
    pub width: u16,
    pub height: u16,
}

impl Viewport {
    pub const SLIDE: Self = Self::new(1_280, 720);

    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub fn width(self) -> i32 {
        self.width.into()
    }

    pub fn height(self) -> i32 {
        self.height.into()
    }

    /// Whether the viewport is as narrow as a phone, where labels are shorter and there are no
    /// margins.
    pub fn is_narrow(self) -> bool {
        self.width < NARROW_WIDTH
    }

    pub fn holds(self, width: i32, height: i32) -> bool {
        width <= self.width() && height <= self.height()
    }

    /// The area that remains inside a border of this width.
    pub fn inset(self, border: u16) -> Self {
        Self::new(self.width.saturating_sub(2 * border), self.height.saturating_sub(2 * border))
    }

    /// Shrinks a viewport that is larger than `enough`, so that the extra space gives larger text
    /// instead of more nodes.
    pub fn magnified_beyond(self, enough: Self) -> Self {
        let across = f32::from(self.width) / f32::from(enough.width);
        let down = f32::from(self.height) / f32::from(enough.height);
        let scale = across.min(down).max(1.0);
        let shrunk = |length: u16| (f32::from(length) / scale) as u16;
        Self::new(shrunk(self.width), shrunk(self.height))
    }
}
