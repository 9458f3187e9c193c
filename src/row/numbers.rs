//! The row of numbers, and the limits that keep every score exact.

use crate::count::grouped;
use crate::error::{Error, fail, remark};
use crate::score::SCORE_LIMIT;

/// The numbers that a game is played on.
///
/// Parse one from text in any usual spelling, or build one with [`Row::new`].
///
/// ```
/// use gametree::Row;
///
/// let row: Row = "nums = [1, 5, 233, 7]".parse()?;
/// assert_eq!(row.numbers(), [1, 5, 233, 7]);
/// assert!("1,x,3".parse::<Row>().is_err());
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    numbers: Vec<i64>,
    total: i64,
    magnitude: u64,
}

impl Row {
    pub(crate) const MAX_LEN: usize = 20_000_000;

    /// Makes a row.
    ///
    /// # Errors
    /// If there are over 20 million numbers, or their magnitudes sum to 2^62 or more.
    pub fn new(numbers: impl Into<Vec<i64>>) -> Result<Self, Error> {
        let numbers = numbers.into();
        if numbers.len() > Self::MAX_LEN {
            return Err(Self::too_long());
        }
        let mut total = 0_i64;
        let mut magnitude = 0_u64;
        for number in &numbers {
            total = total.wrapping_add(*number);
            magnitude = magnitude.saturating_add(number.unsigned_abs());
        }
        if magnitude >= SCORE_LIMIT {
            fail!("scores-too-large", limit = SCORE_LIMIT);
        }
        Ok(Self { numbers, total, magnitude })
    }

    /// The numbers, from left to right.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    pub(crate) fn total(&self) -> i64 {
        self.total
    }

    /// The sum of the numbers without their signs.
    pub(crate) fn magnitude(&self) -> u64 {
        self.magnitude
    }

    pub(crate) fn too_long() -> Error {
        remark!("row-too-long", limit = grouped(Self::MAX_LEN)).into()
    }
}

/// Formats a row the way it is typed on the command line.
pub(crate) fn joined(row: &[i64]) -> String {
    row.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
}
