//! Remove one number from either end, and score the sum of the others.

use super::{Rules, Scoring, TABLE_LIMIT};

impl Rules {
    /// Remove one number from either end, and score what remains: LeetCode 1690.
    pub fn remainder() -> Self {
        Self {
            name: "remainder",
            both_ends: true,
            most: 1,
            scoring: Scoring::Remaining,
            example: |_| vec![2, 1, 4, 3],
            longest: TABLE_LIMIT,
            tie_counts: false,
        }
    }
}
