//! Seven solvers that give the same answer. Each runs its own algorithm and counts its own work.

mod counter;
mod fill;
mod linear;
mod memo;
mod recursive;
mod rolling;
pub(crate) mod sweep;
mod table;
mod work;

pub(crate) use counter::counter;
pub(crate) use fill::Order;
use fill::fill;
pub(crate) use table::Table;
pub(crate) use work::{MemoRun, Work};
use work::{memo_work, recursive_calls};

use super::{Game, Rules, Scoring, Span};
use crate::count::{Count, Meter, grouped};
use crate::error::{Error, Result, fail};
use crate::named::{Named, named_enum, names};
use crate::score::{Player, Score, best_of};

named_enum! {
    /// An algorithm that finds the result of best play.
    pub enum Solver {
        /// Plain recursion. Its time doubles with each number.
        Recursive = "recursive",
        /// Memoization, or top-down DP.
        Memo = "memo",
        /// Bottom-up DP, filling the table from the bottom row upward.
        TableRows = "table-rows",
        /// Bottom-up DP, filling the table from the shortest positions to the longest.
        TableDiagonals = "table-diagonals",
        /// Space-optimized DP with a 1D array, indexed by the right end.
        RollingRows = "rolling-rows",
        /// Space-optimized DP with a 1D array, indexed by the left end.
        RollingDiagonals = "rolling-diagonals",
        /// Merges peaks, in linear time.
        Linear = "linear",
    }
}

const RECURSIVE_LIMIT: usize = 30;
const MEMO_LIMIT: usize = 100_000;
const ROLLING_LIMIT: usize = 200_000;

impl Solver {
    /// Whether this solver supports these rules. The four general solvers support all rules.
    pub(crate) fn fits(self, rules: &Rules) -> bool {
        !matches!(self, Self::RollingRows | Self::RollingDiagonals | Self::Linear)
            || rules.takes_an_end()
    }

    /// The longest row that this solver takes in this game.
    fn limit(self, game: &Game) -> usize {
        match self {
            Self::Recursive => {
                // With more than two moves per position, the call limit is reached on a shorter
                // row.
                let longest = game.len().min(RECURSIVE_LIMIT);
                let calls = |len| recursive_calls(game, Span::new(0, len));
                let too_many = |&len: &usize| calls(len) > Count::of(1 << 30);
                (0..=longest).find(too_many).map_or(RECURSIVE_LIMIT, |len| len - 1)
            }
            Self::Memo => game.rules.longest().min(MEMO_LIMIT),
            Self::TableRows | Self::TableDiagonals => game.rules.longest(),
            Self::RollingRows | Self::RollingDiagonals => ROLLING_LIMIT,
            Self::Linear => usize::MAX,
        }
    }

    pub(crate) fn check(self, game: &Game) -> Result<()> {
        let name = self.name();
        let rules = &game.rules;
        if !self.fits(rules) {
            let fitting: Vec<_> =
                Self::ALL.iter().copied().filter(|other| other.fits(rules)).collect();
            fail!("solver-unfit", name = name, game = rules.name, solvers = names(&fitting));
        }
        let limit = self.limit(game);
        if game.len() > limit {
            let default = game.default_solver();
            let instead = if default.limit(game) >= game.len() { default.name() } else { "none" };
            let limit = grouped(limit);
            let unit = game.unit();
            let len = grouped(game.len());
            fail!(
                "solver-limit",
                name = name,
                limit = limit,
                unit = unit,
                len = len,
                instead = instead
            );
        }
        Ok(())
    }

    /// The meter's final reading, if it is known in advance. The game must have passed
    /// [`Solver::check`].
    pub(crate) fn steps(self, game: &Game) -> Option<u64> {
        match self {
            Self::Recursive => recursive_calls(game, game.start()).exact(),
            Self::Memo => memo_work(game).calls().exact(),
            Self::Linear => None,
            _ => Some(game.position_count(game.len()) as u64),
        }
    }

    /// Solves a game that has passed [`Solver::check`].
    pub(crate) fn run(self, game: &Game, meter: &Meter) -> Result<(Score, Work)> {
        let row = game.numbers();
        let start = game.start();
        let cells = || Work::Cells { cells: meter.read() };
        let split = |difference| Score::splitting(game.total(), difference);
        Ok(match self {
            Self::Recursive => {
                let difference = recursive::value(game, start, meter);
                let value = |span| recursive::value(game, span, &Meter::default());
                (score(game, difference, value), Work::Calls { calls: meter.read() })
            }
            Self::Memo => with_stack_for(game.len(), || {
                let mut memo = memo::Memo::new(game, meter);
                let difference = memo.value(start);
                let calls = meter.read();
                let hits = memo.hits;
                let work = Work::Cached { calls, hits, positions: calls - hits };
                (score(game, difference, |span| memo.value(span)), work)
            })?,
            Self::TableRows | Self::TableDiagonals => {
                let order = if self == Self::TableRows { Order::Rows } else { Order::Diagonals };
                let dp = fill(game, order, meter);
                (score(game, dp[start], |span| dp[span]), cells())
            }
            Self::RollingRows => (split(rolling::by_rows(row, meter)), cells()),
            Self::RollingDiagonals => (split(rolling::by_diagonals(row, meter)), cells()),
            Self::Linear => {
                let difference = linear::difference(row, meter);
                (split(difference), Work::Fusions { fusions: meter.read() })
            }
        })
    }
}

impl Game {
    /// The result under best play, by the fastest solver that applies.
    ///
    /// # Errors
    /// If the row is past that solver's limit. The game of [`Game::new`] has none.
    pub fn solve(&self) -> Result<Score, Error> {
        self.solve_with(self.default_solver())
    }

    /// The result under best play, by the given solver.
    ///
    /// # Errors
    /// If the solver does not apply to this game, or the row is past its limit.
    pub fn solve_with(&self, solver: Solver) -> Result<Score, Error> {
        solver.check(self)?;
        Ok(solver.run(self, &Meter::default())?.0)
    }

    pub(crate) fn default_solver(&self) -> Solver {
        if Solver::Linear.fits(&self.rules) { Solver::Linear } else { Solver::TableRows }
    }
}

/// Both players' scores. If their sum is not fixed, this plays the game out to find them.
fn score(game: &Game, difference: i64, mut value: impl FnMut(Span) -> i64) -> Score {
    match game.rules.scoring {
        Scoring::Taken => Score::splitting(game.total(), difference),
        Scoring::LastMove => Score::splitting(1, difference),
        Scoring::Remaining => {
            let mut score = Score::default();
            let mut span = game.start();
            let mut mover = Player::First;
            while let Some(best) = best_of(game.moves(span), |take| take.gain - value(take.rest)) {
                score.0[mover] += best.gain;
                span = best.rest;
                mover = mover.other();
            }
            score
        }
    }
}

/// Runs a recursion `depth` calls deep on a stack that is large enough for it.
fn with_stack_for<T: Send>(depth: usize, work: impl FnOnce() -> T + Send) -> Result<T> {
    // WebAssembly has no threads, but the page's rows are short enough for its normal stack.
    if cfg!(target_family = "wasm") {
        return Ok(work());
    }
    let thread = std::thread::Builder::new().stack_size((1 << 20) + depth * 1024);
    std::thread::scope(|scope| match thread.spawn_scoped(scope, work) {
        Ok(running) => Ok(running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        Err(error) => fail!("no-stack", depth = depth, error = error),
    })
}
