//! The separators between two numbers, in a row or in a tree.

use std::ops::Range;

use super::marks::{is_comma, is_delimiter, is_line_end, is_quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    /// A comma alone, which could also be a decimal or a thousands mark.
    Comma,
    /// One space alone, which could also be a thousands mark.
    Space,
    /// A comma with white space beside it.
    SpacedComma,
    /// Several spaces, or a line end inside brackets.
    Spaces,
    /// A tab, a semicolon, a bar or quotation marks: the edge of a cell.
    Cell,
    /// A line end outside brackets.
    Line,
}

/// The separator characters found between one number and the next.
#[derive(Default)]
pub(crate) struct Between {
    pub delimiters: u8,
    pub second_delimiter: usize,
    pub tabs: u8,
    pub line_end: bool,
    /// Whether there is a semicolon or a bar, which may end a row of a matrix.
    pub row_end: bool,
    blanks: u8,
    quote: bool,
}

impl Between {
    pub fn add(&mut self, c: char, range: usize) {
        if is_delimiter(c) {
            self.delimiters = self.delimiters.saturating_add(1);
            if self.delimiters == 2 {
                self.second_delimiter = range;
            }
        }
        self.tabs = self.tabs.saturating_add(u8::from(c == '\t'));
        self.blanks = self.blanks.saturating_add(u8::from(c.is_whitespace()));
        self.line_end |= is_line_end(c);
        self.row_end |= is_delimiter(c) && !is_comma(c);
        self.quote |= is_quote(c);
    }

    /// The kind of gap that these characters make, treating a line break as a space.
    pub fn gap(&self) -> Gap {
        match *self {
            Self { row_end: true, .. } | Self { quote: true, .. } => Gap::Cell,
            Self { delimiters: 1, blanks: 0, .. } => Gap::Comma,
            Self { delimiters: 1, .. } => Gap::SpacedComma,
            Self { tabs: 1.., line_end: false, .. } => Gap::Cell,
            Self { blanks: 1, line_end: false, .. } => Gap::Space,
            _ => Gap::Spaces,
        }
    }
}

/// A number's location, and the gap that separates it from the previous number.
#[derive(Clone)]
pub(crate) struct Spaced {
    /// The gap before the number, or `None` for the first number.
    pub gap: Option<Gap>,
    pub range: Range<usize>,
}
