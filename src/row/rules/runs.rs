//! Take any number of numbers from one end, and score their sum.

use super::{Rules, Scoring};

impl Rules {
    /// Take any number of numbers from one end: UVa 10891.
    pub fn runs() -> Self {
        Self {
            name: "runs",
            both_ends: true,
            most: usize::MAX,
            scoring: Scoring::Taken,
            example: |_| vec![-3, -1, 1],
            // Each of the n² positions has up to 2n moves.
            longest: 500,
            tie_counts: false,
        }
    }
}
