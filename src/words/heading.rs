//! The names and headings of a DP table.

use std::fmt;

/// The generic names of a DP table's first index and of its cells, such as `i` and `dp[i][j]`.
pub(crate) struct TableNames {
    pub index: String,
    pub cell: &'static str,
}

/// The heading of a row or a column of the DP table.
pub(crate) struct Heading {
    /// The index, such as `i=2`.
    pub index: String,
    /// The row's number at that index, if there is one to show.
    pub number: String,
}

impl Heading {
    /// A heading that has only an index.
    pub fn plain(index: impl Into<String>) -> Self {
        Self { index: index.into(), number: String::new() }
    }

    /// The number in parentheses, such as `(233)`, if the heading has one.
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
