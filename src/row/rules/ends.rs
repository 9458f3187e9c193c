//! Take one number from either end, and score it.

use super::{Rules, Scoring, TABLE_LIMIT};

impl Rules {
    /// Take one number from either end: LeetCode 486 and 877.
    pub fn ends() -> Self {
        Self {
            name: "ends",
            both_ends: true,
            most: 1,
            scoring: Scoring::Taken,
            example: |_| vec![1, 5, 233, 7],
            longest: TABLE_LIMIT,
            tie_counts: true,
        }
    }
}
