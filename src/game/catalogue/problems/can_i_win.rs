//! Can I Win (LeetCode 464): add an unused number to a shared total, and win by reaching the target.

use super::{Arguments, Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Playable, Topic};
use crate::input::Parameter;
use crate::score::JudgeAnswer;
use crate::words::{Words, say};

pub const CAN_I_WIN: Problem = Problem {
    name: "leetcode-464",
    submission: Submission::Function("canIWin"),
    parameters: &[
        Parameter::number("maxChoosableInteger", 1..=20),
        Parameter::number("desiredTotal", 0..=300),
    ],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(Race::new(input).first_wins()),
        game: |input, draft| draft.solve(Race::new(input)),
    },
    listing: Some(include_str!("../../../../templates/problems/can_i_win.py")),
    examples: &[
        Example::first_wins("maxChoosableInteger = 3, desiredTotal = 5"),
        Example::published("maxChoosableInteger = 10, desiredTotal = 11"),
    ],
    random: |rng| format!("maxChoosableInteger = 4, desiredTotal = {}", rng.roll(5..=10)),
    ..USUAL
};

struct Race {
    largest: i64,
    target: i64,
}

/// The numbers that have been used. Bit 0 stands for the number 1.
type Used = usize;

fn bit(number: i64) -> Used {
    1 << (number - 1)
}

impl Race {
    fn new(input: &Arguments) -> Self {
        Self { largest: input.number(0), target: input.number(1) }
    }

    fn first_wins(&self) -> bool {
        let can_be_reached = (1..=self.largest).sum::<i64>() >= self.target;
        can_be_reached && self.wins(0, self.target, &mut vec![None; 1 << self.largest])
    }

    /// Whether the current player wins, if the total is `missing` below the target.
    fn wins(&self, used: Used, missing: i64, cache: &mut [Option<bool>]) -> bool {
        let wins = cache[used].unwrap_or_else(|| {
            let mut unused = (1..=self.largest).rev().filter(|&number| used & bit(number) == 0);
            unused
                .any(|pick| pick >= missing || !self.wins(used | bit(pick), missing - pick, cache))
        });
        cache[used] = Some(wins);
        wins
    }

    fn numbers(&self, used: Used) -> impl Iterator<Item = i64> {
        (1..=self.largest).filter(move |&number| used & bit(number) != 0)
    }

    /// Whether the last move has reached the target. Even a target of 0 takes a move.
    fn is_reached(&self, used: Used) -> bool {
        used != 0 && self.numbers(used).sum::<i64>() >= self.target
    }
}

impl Playable for Race {
    type Position = Used;

    fn start(&self) -> Used {
        0
    }

    fn moves(&self, &used: &Used) -> Vec<(String, Used)> {
        let unused = self.numbers(if self.is_reached(used) { 0 } else { !used });
        unused.map(|number| (number.to_string(), used | bit(number))).collect()
    }

    /// If the numbers run out below the target, nobody wins.
    fn result(&self, &used: &Used) -> i64 {
        if self.is_reached(used) { -1 } else { 0 }
    }

    fn label(&self, &used: &Used) -> String {
        let total: i64 = self.numbers(used).sum();
        let terms: Vec<_> = self.numbers(used).map(|number| number.to_string()).collect();
        if terms.len() < 2 {
            format!("total={total}")
        } else {
            format!("total={total} ({})", terms.join("+"))
        }
    }
}

impl Described for Race {
    type Position = Used;

    fn about(&self, words: &Words, topic: Topic) -> Option<String> {
        let rules =
            || say!(words, "rules-leetcode-464", largest = self.largest, target = self.target);
        matches!(topic, Topic::Rules).then(rules)
    }
}
