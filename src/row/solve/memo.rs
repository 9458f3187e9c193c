//! Memoization (top-down DP): recursion that caches each answer, so that no position is solved
//! twice.

use super::{Meter, Table};
use crate::row::{Game, Span};

pub(super) struct Memo<'a> {
    game: &'a Game,
    /// Which positions are solved. A separate flag is needed, because 0 is a valid value.
    solved: Table<bool>,
    cache: Table<i64>,
    calls: &'a Meter,
    pub hits: u64,
}

impl<'a> Memo<'a> {
    pub fn new(game: &'a Game, calls: &'a Meter) -> Self {
        Self { game, solved: Table::new(game), cache: Table::new(game), calls, hits: 0 }
    }

    pub fn value(&mut self, span: Span) -> i64 {
        if span.is_empty() {
            return 0;
        }
        self.calls.add(1);
        if self.solved[span] {
            self.hits += 1;
            return self.cache[span];
        }
        let mut best = i64::MIN;
        for choice in self.game.moves(span) {
            best = best.max(choice.gain - self.value(choice.rest));
        }
        self.solved[span] = true;
        self.cache[span] = best;
        best
    }
}
