//! Divisor Game (LeetCode 1025): subtract a proper divisor. A player who cannot move loses.

use super::{Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::Parameter;
use crate::score::JudgeAnswer;

pub const DIVISOR_GAME: Problem = Problem {
    name: "leetcode-1025",
    submission: Submission::Function("divisorGame"),
    parameters: &[Parameter::number("n", 1..=1_000)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(input.number(0) % 2 == 0),
        game: |input, draft| draft.solve(Divisors(input.number(0))),
    },
    listing: Some(include_str!("../../../../templates/problems/divisor_game.py")),
    examples: &[
        Example::first_wins("n = 6"),
        Example::published("n = 2"),
        Example::published("n = 3"),
    ],
    random: |rng| rng.list(1, 4..=9),
    ..USUAL
};

struct Divisors(i64);

impl Playable for Divisors {
    type Position = i64;

    fn start(&self) -> i64 {
        self.0
    }

    fn moves(&self, &n: &i64) -> Vec<(String, i64)> {
        (1..n).filter(|x| n % x == 0).map(|x| (x.to_string(), n - x)).collect()
    }

    fn result(&self, _: &i64) -> i64 {
        -1
    }

    fn label(&self, n: &i64) -> String {
        format!("n={n}")
    }
}

impl Described for Divisors {
    type Position = i64;
}
