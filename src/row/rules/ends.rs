//! Predict the Winner (LeetCode 486): take one number from either end, and score it.

use super::{Rules, Scoring, TaskRows, USUAL};
use crate::example::Example;
use crate::row::judge::{Asked, Question};

pub(crate) const ENDS: Rules = Rules {
    name: "ends",
    both_ends: true,
    most: 1,
    scoring: Scoring::Taken,
    tie_counts: true,
    has_code_listings: true,
    has_misconceptions: true,
    asked: |_| Some(Asked { problem: "leetcode-486", question: Question::FirstWins }),
    greedy_trap: |_| vec![1, 5, 233, 7],
    examples: &[
        Example::listed("1,5,233,7", "example-greedy-loses"),
        Example::listed("1,5,2", "example-first-loses"),
        Example::listed("0,0,7,6,5,6,1", "example-both-greedy"),
        Example::listed("2,2", "example-tie"),
        Example::listed("3,9,1,2,7,5,8,4,6,2,9,1,7,3,8,5,2,6,4,9", "example-twenty"),
    ],
    // The tree of six numbers has 95 nodes, which is too many for a worksheet.
    task_rows: Some(&TaskRows {
        numbers: 1..=12,
        lengths_on_screen: 4..=5,
        lengths_on_paper: 4..=5,
        trap_greedy: true,
    }),
    ..USUAL
};

/// The moves of Predict the Winner in another problem, in which a tie is not a win.
pub(crate) const fn ends_asking(asked: fn(usize) -> Option<Asked>) -> Rules {
    Rules {
        asked,
        tie_counts: false,
        has_code_listings: false,
        has_misconceptions: false,
        task_rows: None,
        ..ENDS
    }
}

impl Rules {
    /// Predict the Winner (LeetCode 486) and Stone Game (LeetCode 877): take one number from either
    /// end.
    pub fn ends() -> Self {
        ENDS
    }
}
