//! The names and headings of a DP table.

use std::fmt;

/// What a table's first index and its cells are called in general: `i` and `dp[i][j]`.
pub(crate) struct TableNames {
    pub index: String,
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
