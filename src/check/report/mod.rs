//! Findings as text for a student, as a table of marks, and as JSON.

mod best_play;
mod marks;
mod text;

pub(crate) use marks::{csv, json};
pub(crate) use text::{tally, text};

/// A row as the command line takes it.
fn joined(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}
