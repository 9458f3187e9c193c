//! Positions and the moves between them.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::named::named_enum;

/// A position: what is left of the row, from its start up to but not including its end.
/// It holds neither the mover nor a score.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Span {
    // Half the size of `usize`, because a tree holds millions of these.
    start: u32,
    len: u32,
}

/// Wherever the row ran out, the end of the game is one position.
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

    /// The same length, this many places to the right.
    pub fn shifted(self, places: usize) -> Self {
        Self { start: self.start + places as u32, ..self }
    }

    /// Cuts `count` numbers off one side: what is taken, and the rest.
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

/// What a move takes from the row, and what that gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub side: Side,
    pub taken: Span,
    pub rest: Span,
    pub gain: i64,
}

impl Take {
    /// How many numbers, or stones, it takes.
    pub fn count(&self) -> usize {
        self.taken.len()
    }

    /// The index of the last number that it takes, counting from its own end.
    pub fn innermost(&self) -> usize {
        match self.side {
            Side::Left => self.taken.end() - 1,
            Side::Right => self.taken.start(),
        }
    }
}
