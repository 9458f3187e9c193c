//! Stone Game III (LeetCode 1406): take a few numbers from the left, and score their sum.

use super::{Rules, Scoring, TaskRows, USUAL, longest_from_one_end};
use crate::example::Example;
use crate::row::judge::{Asked, Question};

pub(crate) const FRONT: Rules = Rules {
    name: "front",
    both_ends: false,
    most: 3,
    has_take_option: true,
    scoring: Scoring::Taken,
    longest: longest_from_one_end,
    asked: |take| {
        (take == 3).then_some(Asked { problem: "leetcode-1406", question: Question::Winner })
    },
    greedy_trap: |take| [vec![1; take + 1], vec![3 * take as i64]].concat(),
    examples: &[Example::greedy_fails("1,1,1,1,9"), Example::published("1,2,3,7")],
    // Without negative numbers, the best move would often be just to take as many as possible.
    task_rows: Some(&TaskRows {
        numbers: -9..=9,
        lengths_on_screen: 6..=6,
        lengths_on_paper: 6..=8,
        trap_greedy: false,
    }),
    ..USUAL
};

impl Rules {
    /// Take 1 to `take` numbers from the left. With 3, this is Stone Game III (LeetCode 1406).
    pub fn front(take: usize) -> Self {
        FRONT.taking(take)
    }
}
