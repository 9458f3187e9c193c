//! The work that recursion, the cache and the table do on one game.

use super::block::{Block, Grid};
use crate::count::Count;
use crate::error::Result;
use crate::row::Game;
use crate::row::solve::{Meter, Solver, Work, memo_work, recursive_calls};
use crate::words::Words;

/// A solver is run, and its calls counted, if it makes no more than this many.
const CALLS_WORTH_RUNNING: Count = Count::of(1 << 18);

#[derive(Clone, Copy)]
pub(crate) struct Calls {
    pub count: Count,
    /// Whether the solver was run. If not, the count is computed.
    pub measured: bool,
}

pub(crate) struct Effort {
    pub recursive: Calls,
    pub memo: Calls,
    pub hits: Count,
    pub cells: usize,
}

impl Effort {
    pub fn of(game: &Game) -> Result<Self> {
        let run = |solver: Solver, count: Count| -> Result<Option<Work>> {
            if count > CALLS_WORTH_RUNNING || solver.check(game).is_err() {
                return Ok(None);
            }
            Ok(Some(solver.run(game, &Meter::default())?.1))
        };
        let measured = |calls: u64| Calls { count: Count::of(calls as usize), measured: true };
        let computed = |count| Calls { count, measured: false };

        let count = recursive_calls(game, game.start());
        let recursive = match run(Solver::Recursive, count)? {
            Some(Work::Calls { calls }) => measured(calls),
            _ => computed(count),
        };
        let cached = memo_work(game);
        let (memo, hits) = match run(Solver::Memo, cached.calls())? {
            Some(Work::Cached { calls, hits, .. }) => (measured(calls), Count::of(hits as usize)),
            _ => (computed(cached.calls()), cached.hits),
        };
        let cells = game.position_count(game.len());
        Ok(Self { recursive, memo, hits, cells })
    }

    pub(super) fn block(&self, words: &Words) -> Block {
        Block::Grid(Grid::of_work(words, self.methods(words)))
    }

    /// Each method's message, and its work.
    pub(super) fn methods(&self, words: &Words) -> [(&'static str, String); 3] {
        [
            ("work-recursive", words.counted("work-calls", self.recursive.count)),
            ("work-memo", words.cached(self.memo.count, self.hits)),
            ("work-table", words.counted("work-cells", Count::of(self.cells))),
        ]
    }
}
