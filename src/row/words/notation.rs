//! How a game's row, moves and table are written.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::RowWords;
use crate::error::Result;
use crate::row::{Row, Span, Take};

/// Most games are written as [`Numbers`](super::Numbers). One that is not has its own notation
/// in its file.
pub(crate) trait Notation: fmt::Debug + Sync + RefUnwindSafe {
    /// What a row's length counts, for error messages.
    fn unit(&self) -> &'static str;

    /// The row that is played, from the one that is typed.
    fn played(&self, typed: Row) -> Result<Row>;

    /// The other way round.
    fn typed(&self, played: &Row) -> Vec<i64>;

    /// A position, in about `room` characters.
    fn position(&self, words: &RowWords, span: Span, comma: &str, room: usize) -> String;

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

    /// A value to go, as a cell shows it.
    fn cell_value(&self, words: &RowWords, to_go: i64) -> String;

    /// A value to go, as a formula shows it.
    fn literal(&self, words: &RowWords, to_go: i64) -> String;

    /// What a move is worth: `1 − dp[1][3]`.
    fn named_term(&self, words: &RowWords, choice: &Take) -> String;

    /// The same, with the value of the rest filled in: `1 − (−221)`.
    fn filled_term(&self, words: &RowWords, choice: &Take, rest: i64) -> String;

    /// `max(…, …)`
    fn best_term(&self, terms: &[String]) -> String;
}

/// What a table's first index and its cells are called in general: `i` and `dp[i][j]`.
pub(crate) struct TableNames {
    pub index: &'static str,
    pub cell: &'static str,
}

/// What stands before a row of the table, or above a column.
pub(crate) struct Heading {
    /// `i=2`
    pub index: String,
    /// The number at that place, if there is one to show.
    pub number: String,
}

impl Heading {
    /// One without a number.
    pub fn plain(index: impl Into<String>) -> Self {
        Self { index: index.into(), number: String::new() }
    }

    /// `(233)`, if it has a number.
    pub fn bracketed(&self) -> Option<String> {
        (!self.number.is_empty()).then(|| format!("({})", self.number))
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.bracketed() {
            Some(number) => write!(f, "{} {number}", self.index),
            None => f.write_str(&self.index),
        }
    }
}
