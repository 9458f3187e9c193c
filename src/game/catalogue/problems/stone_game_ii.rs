//! Stone Game II (LeetCode 1140): take 1 to 2M piles from the front. M starts at 1, and grows to the
//! most piles that a move has taken.

use super::{LONGEST_IN_A_LABEL, Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::Parameter;
use crate::row::joined;
use crate::score::JudgeAnswer;

pub const STONE_GAME_II: Problem = Problem {
    name: "leetcode-1140",
    submission: Submission::Function("stoneGameII"),
    parameters: &[Parameter::list("piles", 1..=100, 1..=10_000)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Number(most_stones(input.list(0))),
        game: |input, draft| draft.solve(Piles(input.list(0).to_vec())),
    },
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game_ii.py")),
    examples: &[
        Example::greedy_fails("piles = [3,2,4,8]"),
        Example::published("piles = [2,7,9,4,4]"),
        Example::published("piles = [1,2,3,4,5,100]"),
    ],
    ..USUAL
};

/// `most[i][m]` is the most stones that the current player gets from pile `i` on, with M = `m`.
fn most_stones(piles: &[i64]) -> i64 {
    let n = piles.len();
    let mut most = vec![vec![0; n + 1]; n + 1];
    let mut left = 0;
    for i in (0..n).rev() {
        left += piles[i];
        for m in 1..=n {
            let theirs = (1..=(2 * m).min(n - i)).map(|x| most[i + x][m.max(x)]).min();
            most[i][m] = left - theirs.unwrap_or(0);
        }
    }
    most[0][1]
}

struct Piles(Vec<i64>);

impl Playable for Piles {
    /// The index of the first pile that is left, and M.
    type Position = (usize, usize);

    fn start(&self) -> (usize, usize) {
        (0, 1)
    }

    fn moves(&self, &(first, m): &(usize, usize)) -> Vec<(String, (usize, usize))> {
        let counts = 1..=(2 * m).min(self.0.len() - first);
        counts.map(|count| (count.to_string(), (first + count, m.max(count)))).collect()
    }

    fn gain(&self, &(first, _): &(usize, usize), index: usize) -> i64 {
        self.0[first..=first + index].iter().sum()
    }

    fn result(&self, _: &(usize, usize)) -> i64 {
        0
    }

    fn label(&self, &(first, m): &(usize, usize)) -> String {
        match &self.0[first..] {
            left if left.len() <= LONGEST_IN_A_LABEL => format!("[{}] M={m}", joined(left)),
            _ => format!("piles[{first}:] M={m}"),
        }
    }
}

impl Described for Piles {
    type Position = (usize, usize);
}
