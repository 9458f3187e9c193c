//! Findings as text for a student, as a table of marks, and as JSON.

mod best_play;
mod clues;
mod marks;
mod notes;
mod text;
mod wrong;

pub(crate) use marks::{csv, json};
pub(crate) use text::{tally, text};
