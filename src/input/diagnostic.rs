//! An error or notice about a range of the input, shown with a short excerpt.

use std::ops::Range;

use super::marks::{first_line, is_line_end};
use crate::error::{Error, Location, Remark};
use crate::text::{QUOTED, printable, quote};

/// An error or a notice whose location is still a byte range.
#[derive(Debug)]
pub(crate) struct Diagnostic {
    range: Range<usize>,
    remark: Remark,
}

impl Diagnostic {
    pub fn new(range: Range<usize>, remark: Remark) -> Self {
        Self { range, remark }
    }

    pub fn explain(self, text: &str) -> Error {
        self.locate(text).into()
    }

    /// Converts the byte range to a line, a column and an excerpt of `text`.
    pub fn locate(self, text: &str) -> Remark {
        let (before, from) = text.split_at(text.floor_char_boundary(self.range.start));
        let lead = before.rsplit(is_line_end).next().unwrap_or_default();
        let from = first_line(from);
        let (marked, after) = from.split_at(from.ceil_char_boundary(self.range.len()));
        let location = Location {
            line: line_number(text, before.len()),
            column: lead.chars().count() + 1,
            before: match lead.char_indices().nth_back(QUOTED) {
                Some((cut, _)) => printable(&format!("…{}", &lead[cut..])),
                None => printable(lead),
            },
            marked: quote(marked),
            after: quote(after),
        };
        Remark { location: Some(Box::new(location)), ..self.remark }
    }
}

pub(super) fn line_number(text: &str, range: usize) -> usize {
    let before = &text[..range];
    1 + before.matches(is_line_end).count() - before.matches("\r\n").count()
}
