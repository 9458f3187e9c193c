//! What tells one game on a row from another. Each game is one file that fills in [`Rules`].

pub(crate) mod ends;
pub(crate) mod front;
pub(crate) mod remainder;
pub(crate) mod runs;
pub(crate) mod stones;

use std::ops::RangeInclusive;

use super::Row;
use super::judge::Problem;
use super::words::{Notation, Numbers};
use crate::count::grouped;
use crate::dice::Dice;
use crate::error::{Result, fail};
use crate::example::Example;
use crate::score::{Prize, Stakes};

/// The rules of one game: which moves a position has, and what each gains.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// The value of `--game`, and the suffix of the game's own messages.
    pub(crate) name: &'static str,
    pub(crate) both_ends: bool,
    /// The most numbers that one move takes. The functions below are given it.
    pub(crate) most: usize,
    /// Whether the user may choose `most`.
    pub(crate) has_take_option: bool,
    pub(crate) scoring: Scoring,
    /// Whether P1 wins on at least as much.
    tie_counts: bool,
    /// The longest row that the table solvers take.
    longest: fn(usize) -> usize,

    pub(crate) notation: &'static dyn Notation,
    /// What the names of its listings in `templates/code/any-game.txt` begin with.
    pub(crate) listings: &'static str,
    /// Whether the solutions in six languages are for this game.
    pub(crate) has_solutions: bool,
    /// Whether a `Misconception` can answer its rows.
    pub(crate) has_misconceptions: bool,
    problem: fn(usize) -> Option<Problem>,

    /// A small row on which greedy goes wrong. A pile is a row of ones.
    greedy_trap: fn(usize) -> Vec<i64>,
    pub(crate) examples: &'static [Example],
    pub(crate) random: fn(&mut Dice) -> String,
    /// `None` if its moves are too many to try by hand, or its table is always the same.
    pub(crate) task_rows: Option<&'static TaskRows>,
}

/// What a move gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// The sum of what it takes, so each number counts once.
    Taken,
    /// The sum of what it leaves, so a number may count at every turn.
    Remaining,
    /// There is only winning and losing: the last move gains 1.
    LastMove,
}

/// The rows that a game's tasks are set on. Seeds are stored, so these must not change.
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

/// What a game has unless its file says otherwise.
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
    has_solutions: false,
    has_misconceptions: false,
    problem: |_| None,
    greedy_trap: |_| Vec::new(),
    examples: &[],
    random: |dice| dice.list(4, 1..=20),
    task_rows: None,
};

/// The longest row for a game with one position per number and `take` moves from each.
fn longest_from_one_end(take: usize) -> usize {
    Row::MAX_LEN.min(2_000_000_000 / take.max(1))
}

impl Rules {
    /// The same game, with moves of up to `most` numbers.
    pub(crate) fn taking(self, most: usize) -> Self {
        Self { most, ..self }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.has_take_option && !(1..=TAKE_LIMIT).contains(&self.most) {
            fail!("take-range", limit = grouped(TAKE_LIMIT));
        }
        Ok(())
    }

    pub(crate) fn longest(&self) -> usize {
        (self.longest)(self.most)
    }

    /// The judge's problem that these rules are, if there is one.
    pub(crate) fn problem(&self) -> Option<Problem> {
        (self.problem)(self.most)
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

    /// What the fast solvers and the parity strategy rely on.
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
