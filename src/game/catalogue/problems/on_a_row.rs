//! The problems that are games on a row.

use super::{Arguments, Problem, Solving, Submission, USUAL};
use crate::error::{Result, fail};
use crate::example::Example;
use crate::input::Parameter;
use crate::rng::SeededRng;
use crate::row::joined;
use crate::row::judge::{Asked, Question};
use crate::row::rules::ends::{ENDS, ends_asking};
use crate::row::rules::{front::FRONT, remainder::REMAINDER};

const BILLION: i64 = 1_000_000_000;

pub const PREDICT_THE_WINNER: Problem = Problem {
    name: "leetcode-486",
    submission: Submission::Function("predictTheWinner"),
    parameters: &[Parameter::list("nums", 1..=20, 0..=10_000_000)],
    solving: Solving::OnARow(&ENDS),
    has_gains: true,
    examples: ENDS.examples,
    ..USUAL
};

pub const STONE_GAME: Problem = Problem {
    name: "leetcode-877",
    submission: Submission::Function("stoneGame"),
    parameters: &[Parameter::list("piles", 2..=500, 1..=500)],
    check: cannot_tie,
    solving: Solving::OnARow(&ends_asking(|_| {
        Some(Asked { problem: "leetcode-877", question: Question::FirstWins })
    })),
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game.py")),
    examples: &[
        Example::greedy_fails("piles = [3,9,1,2]"),
        Example::published("piles = [5,3,4,5]"),
    ],
    random: with_an_odd_total,
};

fn cannot_tie(arguments: &Arguments) -> Result<()> {
    let piles = arguments.list(0);
    let total: i64 = piles.iter().sum();
    if piles.len() % 2 == 1 || total % 2 == 0 {
        fail!("problem-may-tie", count = piles.len(), total = total);
    }
    Ok(())
}

fn with_an_odd_total(rng: &mut SeededRng) -> String {
    let mut piles = [(); 4].map(|()| rng.roll(1..=9));
    piles[0] += 1 - piles.iter().sum::<i64>() % 2;
    joined(&piles)
}

pub const STONE_GAME_III: Problem = Problem {
    name: "leetcode-1406",
    submission: Submission::Function("stoneGameIII"),
    parameters: &[Parameter::list("stoneValue", 1..=50_000, -1_000..=1_000)],
    solving: Solving::OnARow(&FRONT),
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game_iii.py")),
    examples: FRONT.examples,
    ..USUAL
};

pub const STONE_GAME_VII: Problem = Problem {
    name: "leetcode-1690",
    submission: Submission::Function("stoneGameVII"),
    parameters: &[Parameter::list("stones", 2..=1_000, 1..=1_000)],
    solving: Solving::OnARow(&REMAINDER),
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game_vii.py")),
    examples: REMAINDER.examples,
    ..USUAL
};

pub const DEQUE: Problem = Problem {
    name: "atcoder-deque",
    parameters: &[Parameter::list("a", 1..=3_000, 1..=BILLION)],
    solving: Solving::OnARow(&ends_asking(|_| {
        Some(Asked { problem: "atcoder-deque", question: Question::Difference })
    })),
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/deque.py")),
    examples: &[
        Example::greedy_fails("a = [10,20,100,15]"),
        Example::published("a = [10,80,90,30]"),
    ],
    ..USUAL
};

pub const REMOVAL_GAME: Problem = Problem {
    name: "cses-removal",
    parameters: &[Parameter::list("x", 1..=5_000, -BILLION..=BILLION)],
    solving: Solving::OnARow(&ends_asking(|_| {
        Some(Asked { problem: "cses-removal", question: Question::FirstScore })
    })),
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/removal_game.py")),
    examples: &[Example::greedy_fails("x = [4,9,-1,3]"), Example::published("x = [4,5,1,3]")],
    ..USUAL
};
