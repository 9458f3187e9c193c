//! The work that plain recursion, memoization and bottom-up DP do on one game.

use super::block::{Block, Grid};
use crate::count::{Count, Tally};
use crate::game::{DpTable, Game};
use crate::words::Words;

pub(crate) struct Effort {
    /// The calls of plain recursion.
    pub plain: Count,
    /// The calls of memoization.
    pub cached: Tally,
    pub cells: usize,
}

impl Effort {
    pub fn of(game: &dyn Game) -> Self {
        let cells = game.table().map_or(0, DpTable::cell_count);
        Self { plain: game.plain_calls(), cached: game.cached_calls(), cells }
    }

    pub(super) fn block(&self, words: &Words) -> Block {
        Block::Grid(Grid::of_work(words, self.methods(words)))
    }

    /// For each method, the message ID of its name and a description of its work.
    pub(super) fn methods(&self, words: &Words) -> [(&'static str, String); 3] {
        [
            ("work-recursive", words.counted("work-calls", self.plain)),
            ("work-memo", words.cached(self.cached.calls(), self.cached.hits)),
            ("work-table", words.counted("work-cells", Count::of(self.cells))),
        ]
    }
}
