//! Nim Game I and II (CSES 1730 and 1098): Nim, and Nim with at most three sticks in a move.

use super::{Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::catalogue::nim::Nim;
use crate::input::Parameter;
use crate::score::JudgeAnswer;

pub const NIM_GAME_I: Problem = Problem {
    name: "cses-nim",
    submission: Submission::ProgramWithTests,
    parameters: &[Parameter::list("x", 1..=200_000, 1..=1_000_000_000)],
    solving: Solving::ByItself {
        answer: |input| winner(input.list(0).iter().copied()),
        game: |input, draft| draft.solve(Nim::new(input.list(0), None)?),
    },
    listing: Some(include_str!("../../../../templates/problems/nim_game_i.py")),
    examples: &[Example::first_wins("x = [2,3]"), Example::published("x = [3,5,6]")],
    random: |rng| rng.list(3, 1..=4),
    ..USUAL
};

pub const NIM_GAME_II: Problem = Problem {
    name: "cses-nim-2",
    solving: Solving::ByItself {
        answer: |input| winner(input.list(0).iter().map(|heap| heap % 4)),
        game: |input, draft| draft.solve(Nim::new(input.list(0), Some(3))?),
    },
    listing: Some(include_str!("../../../../templates/problems/nim_game_ii.py")),
    examples: &[Example::published("x = [4,1]"), Example::published("x = [4,4,4]")],
    random: |rng| rng.list(2, 1..=6),
    ..NIM_GAME_I
};

/// Who wins Nim on these heaps, as CSES prints it.
pub(super) fn winner(heaps: impl Iterator<Item = i64>) -> JudgeAnswer {
    let xor = heaps.fold(0, |xor, heap| xor ^ heap);
    JudgeAnswer::Text(if xor != 0 { "first" } else { "second" }.to_owned())
}
