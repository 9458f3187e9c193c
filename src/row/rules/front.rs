//! Take a few numbers from the left, and score their sum.

use super::{Rules, Scoring};

impl Rules {
    /// Take 1 to `take` numbers from the left: LeetCode 1406.
    pub fn front(take: usize) -> Self {
        Self {
            name: "front",
            both_ends: false,
            most: take,
            scoring: Scoring::Taken,
            example: |take| [vec![1; take + 1], vec![3 * take as i64]].concat(),
            longest: Self::longest_for(take),
            tie_counts: false,
        }
    }
}
