//! Take a few stones from a pile. Whoever takes the last one wins.

use super::{Rules, Scoring};

impl Rules {
    /// Take 1 to `take` stones, and win by taking the last: LintCode 394.
    ///
    /// The row is one number, the size of the pile. A win has the difference 1 and a loss −1.
    pub fn stones(take: usize) -> Self {
        Self {
            name: "stones",
            both_ends: false,
            most: take,
            scoring: Scoring::LastMove,
            example: |take| vec![1; take + 3],
            longest: Self::longest_for(take),
            tie_counts: false,
        }
    }
}
