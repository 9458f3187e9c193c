//! Flip Game II (LeetCode 294): turn `++` into `--`. A player who cannot move loses.

use super::{Arguments, Problem, Solving, Submission, USUAL};
use crate::error::{Result, fail};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::{Parameter, signs};
use crate::score::JudgeAnswer;

pub const FLIP_GAME_II: Problem = Problem {
    name: "leetcode-294",
    submission: Submission::Function("canWin"),
    parameters: &[Parameter::signs("currentState", 1..=60)],
    check: has_short_runs,
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(first_wins(input.list(0))),
        game: |input, draft| draft.solve(Flips(input.list(0).to_vec())),
    },
    listing: Some(include_str!("../../../../templates/problems/flip_game_ii.py")),
    examples: &[
        Example::published("currentState = \"++++\""),
        Example::first_loses("currentState = \"+++++\""),
        Example::first_wins("currentState = \"++++-++\""),
    ],
    random: |rng| {
        let runs = [(); 2].map(|()| "+".repeat(2 + rng.below(3)));
        format!("currentState = \"{}\"", runs.join("-"))
    },
    ..USUAL
};

const LONGEST_RUN: usize = 20;

/// The length of each run of pluses.
fn runs(state: &[i64]) -> impl Iterator<Item = usize> {
    state.split(|&sign| sign == 0).map(<[i64]>::len)
}

fn has_short_runs(input: &Arguments) -> Result<()> {
    if let Some(length) = runs(input.list(0)).find(|&length| length > LONGEST_RUN) {
        fail!("problem-long-run", limit = LONGEST_RUN, length = length);
    }
    Ok(())
}

/// By the Sprague–Grundy theorem, a run of `n` pluses plays like a Nim heap of `grundy[n]` stones.
fn first_wins(state: &[i64]) -> bool {
    let mut grundy = [0_usize; LONGEST_RUN + 1];
    for n in 2..=LONGEST_RUN {
        let reached: Vec<_> = (0..=n - 2).map(|left| grundy[left] ^ grundy[n - 2 - left]).collect();
        grundy[n] = (0..).take_while(|value| reached.contains(value)).count();
    }
    runs(state).fold(0, |xor, length| xor ^ grundy[length]) != 0
}

struct Flips(Vec<i64>);

impl Playable for Flips {
    type Position = String;

    fn start(&self) -> String {
        signs(&self.0)
    }

    fn moves(&self, state: &String) -> Vec<(String, String)> {
        let pairs = (0..state.len()).filter(|&i| state[i..].starts_with("++"));
        pairs.map(|i| (i.to_string(), format!("{}--{}", &state[..i], &state[i + 2..]))).collect()
    }

    fn result(&self, _: &String) -> i64 {
        -1
    }

    /// A minus sign is as wide as a plus, while hyphens run together.
    fn label(&self, state: &String) -> String {
        state.replace('-', "−")
    }
}

impl Described for Flips {
    type Position = String;
}
