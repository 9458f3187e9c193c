//! Stone Game VII (LeetCode 1690): remove one number from either end, and score the sum of the
//! others.

use super::{Rules, Scoring, TaskRows, USUAL};
use crate::example::Example;
use crate::row::judge::{Asked, Question};

pub(crate) const REMAINDER: Rules = Rules {
    name: "remainder",
    both_ends: true,
    most: 1,
    scoring: Scoring::Remaining,
    asked: |_| Some(Asked { problem: "leetcode-1690", question: Question::Difference }),
    greedy_trap: |_| vec![2, 1, 4, 3],
    examples: &[Example::greedy_fails("2,1,4,3"), Example::published("5,3,1,4,2")],
    task_rows: Some(&TaskRows {
        numbers: 1..=12,
        lengths_on_screen: 4..=5,
        lengths_on_paper: 4..=5,
        trap_greedy: false,
    }),
    ..USUAL
};

impl Rules {
    /// Stone Game VII (LeetCode 1690): remove one number from either end, and score the sum of the
    /// rest.
    pub fn remainder() -> Self {
        REMAINDER
    }
}
