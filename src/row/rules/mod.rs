//! What tells one game from another. Each game is one file that fills in [`Rules`].

mod ends;
mod front;
mod remainder;
mod runs;
mod stones;

use super::Row;
use crate::count::grouped;
use crate::error::{Result, fail};
use crate::score::{Prize, Stakes};

/// The rules of one game: which moves a position has, and what each gains.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The value of `--game`, and the suffix of the game's own messages.
    pub(crate) name: &'static str,
    pub(crate) both_ends: bool,
    /// The most numbers that one move takes.
    pub(crate) most: usize,
    pub(crate) scoring: Scoring,
    /// A small row on which greedy goes wrong, given `most`. A pile is a row of ones.
    pub(crate) example: fn(usize) -> Vec<i64>,
    /// The longest row that the table solvers take.
    pub(crate) longest: usize,
    /// Whether P1 wins on at least as much.
    tie_counts: bool,
}

/// What a move gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// The sum of what it takes, so each number counts once.
    Taken,
    /// The sum of what it leaves, so a number may count at every turn.
    Remaining,
    /// The row is a pile of stones. There is only winning and losing: the last move gains 1.
    LastMove,
}

/// The longest row whose table is built.
pub(crate) const TABLE_LIMIT: usize = 10_000;

const TAKE_LIMIT: usize = 1_000;

impl Rules {
    /// The longest row for a game with one position per number and `take` moves from each.
    fn longest_for(take: usize) -> usize {
        Row::MAX_LEN.min(2_000_000_000 / take.max(1))
    }

    pub(crate) fn check(&self) -> Result<()> {
        if !self.both_ends && !(1..=TAKE_LIMIT).contains(&self.most) {
            fail!("take-range", limit = grouped(TAKE_LIMIT));
        }
        Ok(())
    }

    /// Whether every move takes one number, so that a position's length tells whose turn it is.
    pub(crate) fn one_at_a_time(&self) -> bool {
        self.most == 1
    }

    /// Whether every move takes one number, and gains just that number.
    pub(crate) fn gains_one_number(&self) -> bool {
        self.one_at_a_time() && self.scoring == Scoring::Taken
    }

    /// Whether the moves are those of LeetCode 486, which its shortcuts and listings rely on.
    pub(crate) fn takes_an_end(&self) -> bool {
        self.both_ends && self.gains_one_number()
    }

    /// The judge's problem that these rules are, if there is one.
    pub(crate) fn problem(&self) -> Option<&'static str> {
        Some(match (self.name, self.most) {
            ("ends", _) => "LeetCode 486",
            ("stones", 2) => "LintCode 394",
            ("stones", 3) => "LeetCode 292",
            ("front", 3) => "LeetCode 1406",
            ("remainder", _) => "LeetCode 1690",
            ("runs", _) => "UVa 10891",
            _ => return None,
        })
    }

    pub(crate) fn stakes(&self) -> Stakes {
        let prize = if self.is_pile() { Prize::Victory } else { Prize::Points };
        Stakes { tie_counts: self.tie_counts, ..Stakes::of(prize) }
    }

    pub(crate) fn is_pile(&self) -> bool {
        self.scoring == Scoring::LastMove
    }

    /// How many of the moves from `len` numbers take from the left, and how many from the right.
    /// Taking everything is one move, not two.
    pub(crate) fn move_counts(&self, len: usize) -> (usize, usize) {
        let right = if self.both_ends { len.saturating_sub(1) } else { 0 };
        (self.most.min(len), self.most.min(right))
    }
}
