//! An error in the text, shown at its place in a short excerpt.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::marks::{first_line, is_line_end};
use crate::error::{Error, printable};

/// Characters shown on either side of the place, and at most of the place itself.
const CONTEXT: usize = 24;

#[derive(Debug)]
pub(super) struct Fault {
    place: Option<Range<usize>>,
    message: String,
}

impl Fault {
    pub fn new(place: Range<usize>, message: impl Into<String>) -> Self {
        Self { place: Some(place), message: message.into() }
    }

    /// A fault of the text as a whole.
    pub fn overall(message: impl ToString) -> Self {
        Self { place: None, message: message.to_string() }
    }

    pub fn explain(self, text: &str) -> Error {
        let Some(place) = self.place else {
            return Error::new(self.message);
        };
        let (before, from) = text.split_at(place.start);
        let lead = before.rsplit(is_line_end).next().unwrap_or_default();
        let (line, column) = (line_number(text, place.start), lead.chars().count() + 1);

        let lead = match lead.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => printable(&format!("…{}", &lead[cut..])),
            None => printable(lead),
        };
        let from = first_line(from);
        let (marked, trail) = from.split_at(from.ceil_char_boundary(place.len()));
        let marked = quote(marked);
        Error::new(format!(
            "{}\n  at line {line}, column {column}:\n    {lead}{marked}{}\n    {}{}",
            self.message,
            quote(trail),
            " ".repeat(lead.width()),
            "^".repeat(marked.width().max(1)),
        ))
    }
}

/// A piece of the text, short and safe enough for a message.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

pub(super) fn line_number(text: &str, place: usize) -> usize {
    let before = &text[..place];
    1 + before.matches(is_line_end).count() - before.matches("\r\n").count()
}
