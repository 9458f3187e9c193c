//! How a game's row, moves and table are written.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::RowWords;
use crate::error::Result;
use crate::row::{Row, Span, Take};
use crate::words::{Heading, TableNames};

/// How a game writes its positions and moves. Most games use [`Numbers`](super::Numbers), and any
/// other notation is in its game's file.
pub(crate) trait Notation: fmt::Debug + Sync + RefUnwindSafe {
    /// What a row's length counts, for error messages.
    fn unit(&self) -> &'static str;

    /// Converts the row that the user typed to the row that is played.
    fn played(&self, typed: Row) -> Result<Row>;

    /// Converts the row that is played back to the form that the user types.
    fn typed(&self, played: &[i64]) -> Vec<i64>;

    /// A position, in about `max_chars` characters.
    fn position(&self, words: &RowWords, span: Span, comma: &str, max_chars: usize) -> String;

    /// Whether all tiles look the same, so that a shortened board must show their count.
    fn has_equal_tiles(&self) -> bool;

    /// The text of the tile at an index of the row.
    fn tile(&self, words: &RowWords, index: usize) -> String;

    /// What a move takes, for a label: `7`, or `[1,5] (+6)` if the gain must be stated.
    fn taken(&self, words: &RowWords, choice: &Take) -> String;

    /// What a move takes, for a sentence: "the 7 from the right".
    fn taking(&self, words: &RowWords, choice: &Take) -> String;

    fn table_names(&self, words: &RowWords) -> TableNames;

    /// The heading of the DP table's row or column for an index.
    fn heading(&self, words: &RowWords, letter: char, index: usize) -> Heading;

    /// The name of a position's cell, such as `dp[0][3]`.
    fn cell_name(&self, words: &RowWords, span: Span) -> String;
}
