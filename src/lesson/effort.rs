//! The work that recursion, the cache and the table do on one game.

use super::block::{Block, Grid};
use crate::count::Count;
use crate::error::Result;
use crate::game::Game;
use crate::solve::{Meter, Solver, Work, memo_calls, recursive_calls};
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
    pub hits: usize,
    pub cells: usize,
}

impl Effort {
    pub fn of(game: &Game) -> Result<Self> {
        let calls = |solver: Solver, count: Count| -> Result<Calls> {
            if count > CALLS_WORTH_RUNNING || solver.check(game).is_err() {
                return Ok(Calls { count, measured: false });
            }
            Ok(match solver.run(game, &Meter::default())?.1 {
                Work::Calls { calls } | Work::Cached { calls, .. } => {
                    Calls { count: Count::of(calls as usize), measured: true }
                }
                Work::Cells { .. } | Work::Fusions { .. } => Calls { count, measured: false },
            })
        };
        let (cached, cells) = (memo_calls(game), game.position_count(game.len()));
        Ok(Self {
            recursive: calls(Solver::Recursive, recursive_calls(game)[game.start()])?,
            memo: calls(Solver::Memo, Count::of(cached))?,
            hits: cached - cells,
            cells,
        })
    }

    pub(super) fn block(&self, words: &Words) -> Block {
        Block::Grid(Grid::of_work(words, self.methods(words)))
    }

    /// Each method's message, and its work.
    pub(super) fn methods(&self, words: &Words) -> [(&'static str, String); 3] {
        [
            ("work-recursive", words.counted("work-calls", self.recursive.count)),
            ("work-memo", words.cached(self.memo.count, Count::of(self.hits))),
            ("work-table", words.counted("work-cells", Count::of(self.cells))),
        ]
    }
}
