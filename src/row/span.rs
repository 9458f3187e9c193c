//! Positions and the moves between them.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::named::named_enum;

/// A position on a row: the half-open range of the indices that are left. It does not include the
/// scores or whose turn it is.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Span {
    // Half the size of `usize`, because a tree holds millions of these.
    start: u32,
    len: u32,
}

/// All empty spans are equal, because the end of the game is a single position.
impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && (self.is_empty() || self.start == other.start)
    }
}

impl Hash for Span {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (!self.is_empty()).then_some((self.start, self.len)).hash(state);
    }
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, len: (end - start) as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.start() + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn len(self) -> usize {
        self.len as usize
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// A span of the same length, moved to the right by the given offset.
    pub fn shifted(self, places: usize) -> Self {
        Self { start: self.start + places as u32, ..self }
    }

    /// Splits `count` numbers off one side. Returns the part taken and the rest.
    pub fn cut(self, side: Side, count: usize) -> (Self, Self) {
        let start = self.start();
        let end = self.end();
        match side {
            Side::Left => (Self::new(start, start + count), Self::new(start + count, end)),
            Side::Right => (Self::new(end - count, end), Self::new(start, end - count)),
        }
    }
}

named_enum! {
    /// An end of the row.
    pub enum Side {
        /// The start of the row. A move that takes all that is left counts as a left move.
        Left = "left",
        /// The end of the row.
        Right = "right",
    }
}

/// A move on a row: the numbers that it takes, and the points that it gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub side: Side,
    pub taken: Span,
    pub rest: Span,
    pub gain: i64,
}

impl Take {
    /// How many numbers, or stones, this move takes.
    pub fn count(&self) -> usize {
        self.taken.len()
    }

    /// The index of the taken number that is farthest from the move's end of the row.
    pub fn innermost(&self) -> usize {
        match self.side {
            Side::Left => self.taken.end() - 1,
            Side::Right => self.taken.start(),
        }
    }
}
