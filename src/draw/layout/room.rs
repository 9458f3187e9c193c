//! The space that a picture has, in pixels, when its smallest text has 12.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Room {
    pub width: u16,
    pub height: u16,
}

impl Room {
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

    /// Whether it is a phone's, where labels are shorter and there are no margins.
    pub fn is_narrow(self) -> bool {
        self.width < 600
    }

    pub fn holds(self, width: i32, height: i32) -> bool {
        width <= self.width() && height <= self.height()
    }

    /// What is left inside a border.
    pub fn inset(self, border: u16) -> Self {
        Self::new(self.width.saturating_sub(2 * border), self.height.saturating_sub(2 * border))
    }

    /// A room that is larger than `enough` is spent on larger type, and not on more nodes.
    pub fn magnified_beyond(self, enough: Self) -> Self {
        let across = f32::from(self.width) / f32::from(enough.width);
        let down = f32::from(self.height) / f32::from(enough.height);
        let scale = across.min(down).max(1.0);
        let shrunk = |length: u16| (f32::from(length) / scale) as u16;
        Self::new(shrunk(self.width), shrunk(self.height))
    }
}
