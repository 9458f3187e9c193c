//! The work that recursion, the cache and the table do on one game.

use super::block::{Block, Grid};
use crate::count::{Count, grouped};
use crate::error::Result;
use crate::game::Game;
use crate::solve::{Meter, Solver, Work, memo_calls, recursive_calls};
use crate::words::{Words, say};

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

    pub fn recursive_work(&self, words: &Words) -> String {
        calls(words, self.recursive.count)
    }

    pub fn table_work(&self, words: &Words) -> String {
        say!(words, "work-cells", n = self.cells, shown = grouped(self.cells))
    }

    pub(super) fn block(&self, words: &Words) -> Block {
        let hits = say!(
            words,
            "work-hits",
            calls = calls(words, self.memo.count),
            n = self.hits,
            shown = grouped(self.hits)
        );
        let methods = [
            ("work-recursive", self.recursive_work(words)),
            ("work-memo", hits),
            ("work-table", self.table_work(words)),
        ];
        let row = |(id, work): (&str, String)| vec![say!(words, id).into(), work.into()];
        Block::Grid(Grid {
            name: say!(words, "work-name"),
            head: ["work-method", "work-work"].map(|id| say!(words, id)).into(),
            rows: methods.into_iter().map(row).collect(),
        })
    }
}

pub(super) fn calls(words: &Words, count: Count) -> String {
    say!(words, "work-calls", n = count.exact().unwrap_or(u64::MAX), shown = count.to_string())
}
