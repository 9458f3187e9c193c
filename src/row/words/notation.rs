//! How a game's row, moves and table are written.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::RowWords;
use crate::error::Result;
use crate::row::{Row, Span, Take};
use crate::words::{Heading, TableNames};

/// Most games are written as [`Numbers`](super::Numbers). One that is not has its own notation
/// in its file.
pub(crate) trait Notation: fmt::Debug + Sync + RefUnwindSafe {
    /// What a row's length counts, for error messages.
    fn unit(&self) -> &'static str;

    /// The row that is played, from the one that is typed.
    fn played(&self, typed: Row) -> Result<Row>;

    /// The other way round.
    fn typed(&self, played: &[i64]) -> Vec<i64>;

    /// A position, in about `room` characters.
    fn position(&self, words: &RowWords, span: Span, comma: &str, room: usize) -> String;

    /// Whether all tiles look alike, so that a board which leaves some out must count them.
    fn has_equal_tiles(&self) -> bool;

    /// What stands at a place of the row.
    fn tile(&self, words: &RowWords, place: usize) -> String;

    /// What a move takes, for a label: `7`, or `[1,5] (+6)` where the gain needs saying.
    fn taken(&self, words: &RowWords, choice: &Take) -> String;

    /// What a move takes, for a sentence: "the 7 from the right".
    fn taking(&self, words: &RowWords, choice: &Take) -> String;

    fn table_names(&self, words: &RowWords) -> TableNames;

    /// The heading of the table's row or column for a place.
    fn heading(&self, words: &RowWords, index: char, place: usize) -> Heading;

    /// `dp[0][3]`
    fn cell_name(&self, words: &RowWords, span: Span) -> String;
}
