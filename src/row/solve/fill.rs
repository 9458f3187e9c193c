//! Bottom-up DP: fills the table so that each cell comes after the cells that it depends on.

use super::{Meter, Table};
use crate::named::named_enum;
use crate::row::{Game, Span};

named_enum! {
    /// An order in which the table can be filled.
    pub(crate) enum Order {
        Rows = "rows",
        Diagonals = "diagonals",
    }
}

impl Order {
    /// Visits every cell in this order.
    #[inline]
    pub fn visit(self, game: &Game, mut cell: impl FnMut(Span)) {
        let n = game.len();
        match self {
            // From the bottom row upward, and each row from left to right.
            Self::Rows => {
                for start in (0..n).rev() {
                    let first_end = if game.rules.both_ends { start + 1 } else { n };
                    for end in first_end..=n {
                        cell(Span::new(start, end));
                    }
                }
            }
            // All positions of one number, then all of two, and so on.
            Self::Diagonals => {
                for len in 1..=n {
                    for start in game.starts(len) {
                        cell(Span::new(start, start + len));
                    }
                }
            }
        }
    }
}

/// Computes the current player's best lead for every position.
pub(super) fn fill(game: &Game, order: Order, cells: &Meter) -> Table<i64> {
    let mut dp = Table::new(game);
    order.visit(game, |span| {
        dp[span] = cell(game, &dp, span);
        cells.add(1);
    });
    dp
}

/// The recurrence: the best of "what I gain now, minus what the rest is worth to my opponent".
#[inline]
pub(crate) fn cell(game: &Game, dp: &Table<i64>, span: Span) -> i64 {
    let worth = game.moves(span).map(|choice| choice.gain - dp[choice.rest]);
    worth.max().unwrap_or(0)
}
