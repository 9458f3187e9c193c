//! The problems in which a move takes one of a set of amounts from one pile.

use super::{Arguments, Problem, Solving, Submission, USUAL};
use crate::error::{Result, fail};
use crate::example::Example;
use crate::game::catalogue::subtraction::{Subtraction, wins_up_to};
use crate::input::Parameter;
use crate::score::JudgeAnswer;

pub const NIM_GAME: Problem = Problem {
    name: "leetcode-292",
    submission: Submission::Function("canWinNim"),
    parameters: &[Parameter::number("n", 1..=i32::MAX as i64)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(input.number(0) % 4 != 0),
        game: |input, draft| {
            draft.solve(Subtraction::new(input.number(0), &[1, 2, 3], "rules-leetcode-292"))
        },
    },
    listing: Some(include_str!("../../../../templates/problems/nim_game.py")),
    examples: &[
        Example::first_wins("n = 5"),
        Example::published("n = 4"),
        Example::first_loses("n = 12"),
    ],
    random: |rng| rng.list(1, 4..=12),
    ..USUAL
};

pub const STONE_GAME_IV: Problem = Problem {
    name: "leetcode-1510",
    submission: Submission::Function("winnerSquareGame"),
    parameters: &[Parameter::number("n", 1..=100_000)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(first_wins(input.number(0), &squares(input))),
        game: |input, draft| {
            draft.solve(Subtraction::new(input.number(0), &squares(input), "rules-leetcode-1510"))
        },
    },
    listing: Some(include_str!("../../../../templates/problems/stone_game_iv.py")),
    examples: &[
        Example::first_wins("n = 6"),
        Example::published("n = 4"),
        Example::first_loses("n = 17"),
    ],
    random: |rng| rng.list(1, 4..=12),
    ..USUAL
};

pub const STICK_GAME: Problem = Problem {
    name: "cses-stick",
    parameters: &[
        Parameter::number("n", 1..=1_000_000),
        Parameter::number("k", 1..=100),
        Parameter::list("p", 1..=100, 1..=1_000_000),
    ],
    check: |input| check_the_amounts(input.number(0), input.number(1), input.list(2)),
    solving: Solving::ByItself {
        answer: |input| {
            let wins = wins_up_to(input.number(0), input.list(2));
            JudgeAnswer::Text(wins[1..].iter().map(|&wins| if wins { 'W' } else { 'L' }).collect())
        },
        game: |input, draft| {
            draft.solve(Subtraction::new(input.number(0), input.list(2), "rules-amounts"))
        },
    },
    listing: Some(include_str!("../../../../templates/problems/stick_game.py")),
    examples: &[
        Example::first_wins("n = 5, k = 3, p = [1,3,4]"),
        Example::published("n = 10, k = 3, p = [1,3,4]"),
    ],
    random: |rng| format!("n = {}, k = 2, p = [1,{}]", rng.roll(6..=9), rng.roll(2..=5)),
    ..USUAL
};

/// AtCoder gives the number of amounts first, and CSES the size of the pile.
pub const STONES: Problem = Problem {
    name: "atcoder-stones",
    parameters: &[
        Parameter::number("N", 1..=100),
        Parameter::number("K", 1..=100_000),
        Parameter::list("a", 1..=100, 1..=100_000),
    ],
    check: |input| check_the_amounts(input.number(1), input.number(0), input.list(2)),
    solving: Solving::ByItself {
        answer: |input| {
            let wins = first_wins(input.number(1), input.list(2));
            JudgeAnswer::Text(if wins { "First" } else { "Second" }.to_owned())
        },
        game: |input, draft| {
            draft.solve(Subtraction::new(input.number(1), input.list(2), "rules-amounts"))
        },
    },
    listing: Some(include_str!("../../../../templates/problems/stones.py")),
    examples: &[
        Example::published("N = 2, K = 7, a = [2,3]"),
        Example::published("N = 3, K = 20, a = [1,2,3]"),
    ],
    random: |rng| format!("N = 2, K = {}, a = [2,{}]", rng.roll(7..=12), rng.roll(3..=5)),
    ..USUAL
};

fn squares(input: &Arguments) -> Vec<i64> {
    (1..=input.number(0).isqrt()).map(|root| root * root).collect()
}

fn first_wins(pile: i64, amounts: &[i64]) -> bool {
    wins_up_to(pile, amounts)[pile as usize]
}

fn check_the_amounts(pile: i64, count: i64, amounts: &[i64]) -> Result<()> {
    if count != amounts.len() as i64 {
        fail!("problem-count", count = count, length = amounts.len());
    }
    for (index, amount) in amounts.iter().enumerate() {
        if *amount > pile || amounts[..index].contains(amount) {
            fail!("problem-amount", amount = amount, pile = pile);
        }
    }
    Ok(())
}
