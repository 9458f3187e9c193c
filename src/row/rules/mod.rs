//! The rules that distinguish the games on a row. Each game is one file that fills in [`Rules`].

pub(crate) mod ends;
pub(crate) mod front;
pub(crate) mod remainder;
pub(crate) mod runs;
pub(crate) mod stones;

use std::ops::RangeInclusive;

use super::Row;
use super::judge::Asked;
use super::words::{Notation, Numbers};
use crate::count::grouped;
use crate::error::{Result, fail};
use crate::example::Example;
use crate::rng::SeededRng;
use crate::score::{Prize, Stakes};

/// The rules of one game: which moves a position has, and what each gains.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The value of `--game`, and the suffix of the game's own messages.
    pub(crate) name: &'static str,
    pub(crate) both_ends: bool,
    /// The most numbers that one move may take. The function fields receive it as their argument.
    pub(crate) most: usize,
    /// Whether the user may choose `most`.
    pub(crate) has_take_option: bool,
    pub(crate) scoring: Scoring,
    /// Whether P1 wins ties.
    tie_counts: bool,
    /// The longest row that the DP solvers accept.
    longest: fn(usize) -> usize,

    pub(crate) notation: &'static dyn Notation,
    /// The prefix of this game's listings in `templates/code/any-game.txt`.
    pub(crate) listings: &'static str,
    /// Whether the solutions in six languages are for this game.
    pub(crate) has_code_listings: bool,
    /// Whether the answers of a `Misconception` apply to this game.
    pub(crate) has_misconceptions: bool,
    asked: fn(usize) -> Option<Asked>,

    /// A small row on which greedy goes wrong. A pile is a row of ones.
    greedy_trap: fn(usize) -> Vec<i64>,
    pub(crate) examples: &'static [Example],
    pub(crate) random: fn(&mut SeededRng) -> String,
    /// The rows to set tasks on, or `None` if the game has too many moves to try by hand or always
    /// has the same DP table.
    pub(crate) task_rows: Option<&'static TaskRows>,
}

/// What a move gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// A move scores the sum of the numbers that it takes, so each number counts once.
    Taken,
    /// A move scores the sum of the remaining numbers, so a number may count on every turn.
    Remaining,
    /// There is only winning and losing: the last move gains 1.
    LastMove,
}

/// The ranges from which a game's task rows are drawn. Links store seeds, so these must not change.
#[derive(Debug)]
pub(crate) struct TaskRows {
    pub numbers: RangeInclusive<i64>,
    pub lengths_on_screen: RangeInclusive<usize>,
    pub lengths_on_paper: RangeInclusive<usize>,
    /// Whether each sheet's row is one on which greedy throws away a win.
    pub trap_greedy: bool,
}

/// The longest row whose table is built.
pub(crate) const TABLE_LIMIT: usize = 10_000;

const TAKE_LIMIT: usize = 1_000;

/// The default rules, which each game's file overrides.
const USUAL: Rules = Rules {
    name: "",
    both_ends: true,
    most: 1,
    has_take_option: false,
    scoring: Scoring::Taken,
    tie_counts: false,
    longest: |_| TABLE_LIMIT,
    notation: &Numbers,
    listings: "row-",
    has_code_listings: false,
    has_misconceptions: false,
    asked: |_| None,
    greedy_trap: |_| Vec::new(),
    examples: &[],
    random: |rng| rng.list(4, 1..=20),
    task_rows: None,
};

/// The longest row for a game with one position per number and `take` moves from each.
fn longest_from_one_end(take: usize) -> usize {
    Row::MAX_LEN.min(2_000_000_000 / take.max(1))
}

/// Rejects a value of `--take` that is out of range.
pub(crate) fn check_take(most: usize) -> Result<()> {
    if !(1..=TAKE_LIMIT).contains(&most) {
        fail!("take-range", limit = grouped(TAKE_LIMIT));
    }
    Ok(())
}

impl Rules {
    /// The same game, with moves of up to `most` numbers.
    pub(crate) fn taking(self, most: usize) -> Self {
        Self { most, ..self }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.has_take_option { check_take(self.most) } else { Ok(()) }
    }

    pub(crate) fn longest(&self) -> usize {
        (self.longest)(self.most)
    }

    /// The online judge's problem that has these rules, if there is one.
    pub(crate) fn asked(&self) -> Option<Asked> {
        (self.asked)(self.most)
    }

    pub(crate) fn greedy_trap(&self) -> Vec<i64> {
        (self.greedy_trap)(self.most)
    }

    /// Whether every move takes one number, so that a position's length tells whose turn it is.
    pub(crate) fn one_at_a_time(&self) -> bool {
        self.most == 1
    }

    /// Whether every move takes one number, and gains just that number.
    pub(crate) fn gains_one_number(&self) -> bool {
        self.one_at_a_time() && self.scoring == Scoring::Taken
    }

    /// Whether each move takes and scores one number from either end. The fast solvers and the
    /// parity strategy require this.
    pub(crate) fn takes_an_end(&self) -> bool {
        self.both_ends && self.gains_one_number()
    }

    pub(crate) fn stakes(&self) -> Stakes {
        let prize = match self.scoring {
            Scoring::Taken | Scoring::Remaining => Prize::Points,
            Scoring::LastMove => Prize::Victory,
        };
        Stakes { tie_counts: self.tie_counts, ..Stakes::of(prize) }
    }

    /// How many of the moves from `len` numbers take from the left, and how many from the right.
    /// Taking everything is one move, not two.
    pub(crate) fn move_counts(&self, len: usize) -> (usize, usize) {
        let right = if self.both_ends { len.saturating_sub(1) } else { 0 };
        (self.most.min(len), self.most.min(right))
    }
}
