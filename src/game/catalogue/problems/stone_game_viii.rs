//! Stone Game VIII (LeetCode 1872): merge two or more stones at the left end, and score their sum.

use super::{LONGEST_IN_A_LABEL, Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::Parameter;
use crate::row::joined;
use crate::score::JudgeAnswer;

pub const STONE_GAME_VIII: Problem = Problem {
    name: "leetcode-1872",
    submission: Submission::Function("stoneGameVIII"),
    parameters: &[Parameter::list("stones", 2..=100_000, -10_000..=10_000)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Number(best_lead(input.list(0))),
        game: |input, draft| draft.solve(Stones(input.list(0).to_vec())),
    },
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game_viii.py")),
    examples: &[
        Example::greedy_fails("stones = [2,3,-1,-6]"),
        Example::published("stones = [-1,2,-3,4,-5]"),
        Example::published("stones = [-10,-12]"),
    ],
    random: |rng| rng.list(5, -9..=9),
    ..USUAL
};

/// Going from the right, `best` is the best lead of a player who may stop at the current stone or
/// at any later one.
fn best_lead(stones: &[i64]) -> i64 {
    let mut prefix: i64 = stones.iter().sum();
    let mut best = prefix;
    for stone in stones[2..].iter().rev() {
        prefix -= stone;
        best = best.max(prefix - best);
    }
    best
}

struct Stones(Vec<i64>);

impl Stones {
    fn prefix(&self, last: usize) -> i64 {
        self.0[..=last].iter().sum()
    }
}

impl Playable for Stones {
    /// The index of the last stone that has been merged into the first.
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &last: &usize) -> Vec<(String, usize)> {
        (last + 1..self.0.len()).map(|to| ((to - last + 1).to_string(), to)).collect()
    }

    fn gain(&self, &last: &usize, index: usize) -> i64 {
        self.prefix(last + 1 + index)
    }

    fn result(&self, _: &usize) -> i64 {
        0
    }

    fn label(&self, &last: &usize) -> String {
        let merged = self.prefix(last);
        match &self.0[last + 1..] {
            rest if rest.len() < LONGEST_IN_A_LABEL => {
                format!("[{}]", joined(&[&[merged], rest].concat()))
            }
            _ => format!("[{merged}]+stones[{}:]", last + 1),
        }
    }
}

impl Described for Stones {
    type Position = usize;
}
