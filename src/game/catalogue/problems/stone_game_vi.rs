//! Stone Game VI (LeetCode 1686): take any stone, and score what it is worth to you.

use std::cmp::Reverse;

use super::{Arguments, Problem, Solving, Submission};
use crate::error::{Result, fail};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::Parameter;
use crate::score::JudgeAnswer;

pub const STONE_GAME_VI: Problem = Problem {
    name: "leetcode-1686",
    submission: Submission::Function("stoneGameVI"),
    parameters: &[
        Parameter::list("aliceValues", 1..=100_000, 1..=100),
        Parameter::list("bobValues", 1..=100_000, 1..=100),
    ],
    check: have_one_length,
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Number(difference(stones(input)).signum()),
        game: |input, draft| draft.solve(Stones(stones(input))),
    },
    has_gains: true,
    listing: Some(include_str!("../../../../templates/problems/stone_game_vi.py")),
    examples: &[
        Example::greedy_fails("aliceValues = [5,4,1], bobValues = [1,8,3]"),
        Example::published("aliceValues = [1,3], bobValues = [2,1]"),
        Example::published("aliceValues = [2,4,3], bobValues = [1,6,7]"),
    ],
    random: |rng| {
        format!("aliceValues = [{}], bobValues = [{}]", rng.list(3, 1..=9), rng.list(3, 1..=9))
    },
};

/// What a stone is worth to Alice, and to Bob.
type Stone = [u8; 2];

fn have_one_length(input: &Arguments) -> Result<()> {
    let [alice, bob] = [0, 1].map(|index| input.list(index).len());
    if alice != bob {
        fail!("problem-two-lengths", alice = alice, bob = bob);
    }
    Ok(())
}

fn stones(input: &Arguments) -> Vec<Stone> {
    input.list(0).iter().zip(input.list(1)).map(|(&alice, &bob)| [alice as u8, bob as u8]).collect()
}

/// Both players take the stone with the largest sum of its two values.
fn difference(mut stones: Vec<Stone>) -> i64 {
    stones.sort_by_key(|&[alice, bob]| Reverse(alice + bob));
    let for_alice = |(turn, &[alice, bob]): (usize, &Stone)| {
        if turn % 2 == 0 { i64::from(alice) } else { -i64::from(bob) }
    };
    stones.iter().enumerate().map(for_alice).sum()
}

struct Stones(Vec<Stone>);

/// The indices of the stones that can be taken. Equal stones are one move.
fn distinct(left: &[Stone]) -> impl Iterator<Item = usize> {
    (0..left.len()).filter(|&index| !left[..index].contains(&left[index]))
}

fn name(&[alice, bob]: &Stone) -> String {
    format!("{alice}:{bob}")
}

impl Playable for Stones {
    /// The stones that are left.
    type Position = Vec<Stone>;

    fn start(&self) -> Vec<Stone> {
        self.0.clone()
    }

    fn moves(&self, left: &Vec<Stone>) -> Vec<(String, Vec<Stone>)> {
        let take = |i: usize| (name(&left[i]), [&left[..i], &left[i + 1..]].concat());
        distinct(left).map(take).collect()
    }

    fn gain(&self, left: &Vec<Stone>, index: usize) -> i64 {
        let mover = (self.0.len() - left.len()) % 2;
        distinct(left).nth(index).map_or(0, |taken| left[taken][mover].into())
    }

    fn result(&self, _: &Vec<Stone>) -> i64 {
        0
    }

    fn label(&self, left: &Vec<Stone>) -> String {
        format!("[{}]", left.iter().map(name).collect::<Vec<_>>().join(", "))
    }
}

impl Described for Stones {
    type Position = Vec<Stone>;
}
