//! A game on a row: the numbers and the rules. This module knows the legal moves, but not which are
//! good.

pub(crate) mod analysis;
pub(crate) mod judge;
mod move_name;
mod numbers;
pub(crate) mod rules;
pub(crate) mod solve;
mod span;
pub(crate) mod words;

use std::sync::OnceLock;

pub(crate) use move_name::MoveName;
pub use numbers::Row;
pub(crate) use numbers::joined;
pub use rules::Rules;
pub(crate) use rules::{Scoring, TABLE_LIMIT};
pub use span::Side;
pub(crate) use span::{Span, Take};

use crate::error::{Error, Result, fail};
use crate::score::{Player, SCORE_LIMIT};

/// A row, and the rules that it is played by.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    /// A pile of stones is kept as a row of ones.
    row: Row,
    /// Prefix sums: `sums[i]` is the sum of the first `i` numbers. They are computed on first use.
    sums: OnceLock<Vec<i64>>,
}

impl Game {
    /// Predict the Winner (LeetCode 486) on this row.
    pub fn new(row: Row) -> Self {
        Self { rules: Rules::ends(), row, sums: OnceLock::new() }
    }

    /// A game with the given rules on this row.
    ///
    /// # Errors
    ///
    /// If the row is not valid for the rules, or if the rules allow taking 0 or over 1,000 numbers
    /// at a time.
    pub fn with_rules(row: Row, rules: Rules) -> Result<Self, Error> {
        rules.check()?;
        let row = rules.notation.played(row)?;
        if rules.scoring == Scoring::Remaining {
            check_counting_each_turn(&row)?;
        }
        Ok(Self { rules, ..Self::new(row) })
    }

    /// A game with the same rules on other numbers. A pile of stones is passed as a row of ones.
    pub(crate) fn on(&self, numbers: &[i64]) -> Result<Self> {
        Ok(Self { rules: self.rules, ..Self::new(Row::new(numbers)?) })
    }

    pub(crate) fn numbers(&self) -> &[i64] {
        self.row.numbers()
    }

    /// The row as the user gives it: for a pile, its size.
    pub(crate) fn given(&self) -> Vec<i64> {
        self.rules.notation.typed(self.numbers())
    }

    pub(crate) fn len(&self) -> usize {
        self.numbers().len()
    }

    /// What [`Game::len`] counts, for error messages.
    pub(crate) fn unit(&self) -> &'static str {
        self.rules.notation.unit()
    }

    pub(crate) fn total(&self) -> i64 {
        self.row.total()
    }

    /// The position before the first move.
    pub(crate) fn start(&self) -> Span {
        Span::new(0, self.len())
    }

    pub(crate) fn sum(&self, span: Span) -> i64 {
        let sums = self.sums.get_or_init(|| {
            let mut sums = Vec::with_capacity(self.len() + 1);
            sums.push(0);
            for (i, number) in self.numbers().iter().enumerate() {
                sums.push(sums[i] + number);
            }
            sums
        });
        sums[span.end()] - sums[span.start()]
    }

    /// The legal moves: left before right, and fewer numbers before more.
    /// Every strategy takes the earliest of equal choices.
    #[inline]
    pub(crate) fn moves(&self, span: Span) -> impl Iterator<Item = Take> + '_ {
        let (left, right) = self.rules.move_counts(span.len());
        (0..left + right).map(move |index| self.move_at(span, index))
    }

    /// The legal move with this index.
    #[inline]
    pub(crate) fn move_at(&self, span: Span, index: usize) -> Take {
        match index.checked_sub(self.rules.move_counts(span.len()).0) {
            None => self.take(span, Side::Left, index + 1),
            Some(index) => self.take(span, Side::Right, index + 1),
        }
    }

    #[inline]
    pub(crate) fn take(&self, span: Span, side: Side, count: usize) -> Take {
        let (taken, rest) = span.cut(side, count);
        Take { side, taken, rest, gain: self.gain(taken, rest) }
    }

    #[inline]
    pub(crate) fn gain(&self, taken: Span, rest: Span) -> i64 {
        match self.rules.scoring {
            Scoring::Taken if taken.len() == 1 => self.numbers()[taken.start()],
            Scoring::Taken => self.sum(taken),
            Scoring::Remaining => self.sum(rest),
            Scoring::LastMove => i64::from(rest.is_empty()),
        }
    }

    /// The end that a move takes from, unless there was no choice of ends.
    pub(crate) fn chosen_side(&self, choice: &Take) -> Option<Side> {
        (self.rules.both_ends && !choice.rest.is_empty()).then_some(choice.side)
    }

    /// Whose turn it is, if the position alone determines that.
    pub(crate) fn mover_at(&self, span: Span) -> Option<Player> {
        self.rules.one_at_a_time().then(|| Player::BOTH[(self.len() - span.len()) % 2])
    }

    /// The start indices of all positions of one length. If moves take only from the left, there is
    /// just one.
    pub(crate) fn starts(&self, len: usize) -> std::ops::Range<usize> {
        let last = self.len() - len;
        if self.rules.both_ends { 0..last + 1 } else { last..last + 1 }
    }

    /// How many positions can be reached from a position of `len` numbers, including itself.
    pub(crate) fn position_count(&self, len: usize) -> usize {
        if self.rules.both_ends { len * (len + 1) / 2 } else { len }
    }
}

/// Checks that scores cannot overflow when a number may be counted on every turn.
fn check_counting_each_turn(row: &Row) -> Result<()> {
    let turns = row.numbers().len() as u64;
    if row.magnitude().saturating_mul(turns) >= SCORE_LIMIT {
        fail!("scores-each-turn");
    }
    Ok(())
}
