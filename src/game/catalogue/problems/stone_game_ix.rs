//! Stone Game IX (LeetCode 2029): remove any stone, and lose if the sum of all removed stones
//! becomes divisible by 3. If the stones run out, Bob wins.

use super::{LONGEST_IN_A_LABEL, Problem, Solving, Submission, USUAL};
use crate::example::Example;
use crate::game::{Described, Playable};
use crate::input::Parameter;
use crate::score::JudgeAnswer;

pub const STONE_GAME_IX: Problem = Problem {
    name: "leetcode-2029",
    submission: Submission::Function("stoneGameIX"),
    parameters: &[Parameter::list("stones", 1..=100_000, 1..=10_000)],
    solving: Solving::ByItself {
        answer: |input| JudgeAnswer::Truth(alice_wins(counts(input.list(0)))),
        game: |input, draft| draft.solve(Remainders(counts(input.list(0)))),
    },
    listing: Some(include_str!("../../../../templates/problems/stone_game_ix.py")),
    examples: &[
        Example::first_wins("stones = [1,4,2]"),
        Example::published("stones = [2,1]"),
        Example::published("stones = [5,1,2,4,3]"),
    ],
    ..USUAL
};

/// How many stones have each remainder modulo 3.
type Counts = [usize; 3];

fn counts(stones: &[i64]) -> Counts {
    [0, 1, 2].map(|remainder| stones.iter().filter(|&stone| stone % 3 == remainder).count())
}

fn alice_wins([zeros, ones, twos]: Counts) -> bool {
    if zeros % 2 == 0 { ones > 0 && twos > 0 } else { ones.abs_diff(twos) > 2 }
}

struct Remainders(Counts);

impl Remainders {
    fn removed(&self, left: &Counts) -> Counts {
        [0, 1, 2].map(|remainder| self.0[remainder] - left[remainder])
    }

    /// The sum of the removed stones, modulo 3.
    fn sum(&self, left: &Counts) -> usize {
        let [_, ones, twos] = self.removed(left);
        (ones + 2 * twos) % 3
    }

    fn was_lost_by_the_last_move(&self, left: &Counts) -> bool {
        *left != self.0 && self.sum(left) == 0
    }
}

impl Playable for Remainders {
    /// The stones that are left. They determine the sum, and whose turn it is.
    type Position = Counts;

    fn start(&self) -> Counts {
        self.0
    }

    fn moves(&self, left: &Counts) -> Vec<(String, Counts)> {
        if self.was_lost_by_the_last_move(left) {
            return Vec::new();
        }
        let remove = |remainder: usize| {
            let mut rest = *left;
            rest[remainder] = left[remainder].checked_sub(1)?;
            Some((remainder.to_string(), rest))
        };
        (0..3).filter_map(remove).collect()
    }

    fn result(&self, left: &Counts) -> i64 {
        let is_bobs_turn = self.removed(left).iter().sum::<usize>() % 2 == 1;
        if self.was_lost_by_the_last_move(left) || is_bobs_turn { 1 } else { -1 }
    }

    fn label(&self, left: &Counts) -> String {
        let is_short = self.0.iter().sum::<usize>() <= LONGEST_IN_A_LABEL;
        let stones = |(remainder, &count): (usize, &usize)| match is_short {
            true => vec![remainder.to_string(); count],
            false => vec![format!("{count}×{remainder}")],
        };
        let stones: Vec<_> = left.iter().enumerate().flat_map(stones).collect();
        format!("[{}] sum={}", stones.join(","), self.sum(left))
    }
}

impl Described for Remainders {
    type Position = Counts;
}
