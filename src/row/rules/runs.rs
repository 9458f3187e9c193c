//! Game of Sum (UVa 10891): take one or more numbers from one end, and score their sum.

use super::{Rules, Scoring, USUAL};
use crate::example::Example;
use crate::row::judge::{Asked, Question};

pub(crate) const RUNS: Rules = Rules {
    name: "runs",
    both_ends: true,
    most: usize::MAX,
    scoring: Scoring::Taken,
    // Each of the n² positions has up to 2n moves.
    longest: |_| 500,
    asked: |_| Some(Asked { problem: "uva-10891", question: Question::Difference }),
    greedy_trap: |_| vec![-3, -1, 1],
    examples: &[Example::unlisted("4,-10,-20,7")],
    random: |rng| rng.list(4, -9..=9),
    ..USUAL
};

impl Rules {
    /// Game of Sum (UVa 10891): take one or more numbers from one end.
    pub fn runs() -> Self {
        RUNS
    }
}
