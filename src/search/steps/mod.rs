//! A run of a method, as steps that are computed on demand.
//!
//! Any step can be found without computing the earlier ones, because the size of every call is
//! known.

mod calls;
mod chance;
mod cursor;
mod jumps;
mod listing;
mod progress;
mod sentence;
mod variables;

use std::borrow::Cow;
use std::cell::OnceCell;

pub(crate) use calls::{Bounded, Call, CallKind, Frame, Recursion};
pub(crate) use cursor::Cursor;
pub(crate) use progress::{Progress, Visit};
pub(crate) use sentence::VisibleMoves;
pub(crate) use variables::Variables;

use super::{Convention, check_zero_sum};
use crate::count::{Count, Tallies, Tally};
use crate::error::{Result, fail};
use crate::game::Order;
use crate::game::{DpTable, Game, Ply, Position, State, TableCell, path_of};
use crate::named::{Named, named_enum};
use crate::score::Payoffs;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Method {
        /// Both players take the largest gain.
        Greedy = "greedy",
        #[default]
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Cache = "cache",
        /// Bottom-up DP, row by row from the bottom.
        Table = "table",
        /// Bottom-up DP, from the shortest positions to the longest.
        Diagonals = "diagonals",
        /// Space-optimized DP, in which each row overwrites the previous one.
        Array = "array",
    }
}

named_enum! {
    /// The one thing that happens in a step.
    pub(crate) enum Event {
        /// Nothing has happened yet.
        Start = "start",
        /// A call begins, and will make further calls.
        Enter = "enter",
        /// A base case: a call that makes no further calls.
        Leaf = "leaf",
        Hit = "hit",
        Cut = "cut",
        Return = "return",
        Cell = "cell",
        /// A greedy player moves.
        Take = "take",
        /// The greedy game is over.
        End = "end",
    }
}

/// The last numbered step. A longer run jumps from here to its final step.
const LAST_NUMBERED: u64 = 1_000_000_000_000;

impl Method {
    pub fn suits(self, game: &dyn Game) -> bool {
        match self {
            Self::Greedy => game.properties().has_greedy(),
            Self::Table => game.table().is_some(),
            Self::Diagonals => game.table().is_some_and(DpTable::has_two_indices),
            Self::Array => game.appearance().has_code_listings,
            Self::Cache => game.properties().has_transpositions,
            Self::AlphaBeta => check_zero_sum(game.solved()).is_ok(),
            Self::Minimax => true,
        }
    }

    /// The method's name in this game. Minimax has other names with tuples and with chance nodes.
    pub fn name_in(self, game: &dyn Game) -> &'static str {
        match self {
            Self::Minimax if game.properties().stakes.has_tuples() => "payoffs",
            Self::Minimax if game.properties().has_chance => "expectimax",
            _ => self.name(),
        }
    }

    /// The convention that the method follows. Only alpha-beta has a choice.
    pub fn convention(self, wanted: Convention) -> Convention {
        if self == Self::AlphaBeta { wanted } else { Convention::default() }
    }

    /// Whether the method computes the current player's best lead, rather than the minimax value.
    pub fn finds_leads(self) -> bool {
        self == Self::Cache || self.fills_the_table()
    }

    /// Whether the method fills a DP table cell by cell, rather than making calls.
    pub fn fills_the_table(self) -> bool {
        matches!(self, Self::Table | Self::Diagonals | Self::Array)
    }
}

impl Event {
    /// Whether the current call has its result after this event.
    pub fn ends_a_call(self) -> bool {
        matches!(self, Self::Leaf | Self::Hit | Self::Return)
    }
}

pub(crate) struct Run {
    pub method: Method,
    pub convention: Convention,
    /// The number of the last step. Step 0 is the start.
    pub last: u64,
    pub trace: Trace,
    /// The size of the subtree below each node, computed on first use.
    subtrees: OnceCell<Tallies>,
    largest_value: OnceCell<i64>,
}

/// The sequence that a run steps through.
pub(crate) enum Trace {
    /// The moves of one game.
    Line(Vec<Ply>),
    Calls(Recursion),
    Cells(Order),
}

pub(crate) struct Step {
    pub number: u64,
    pub event: Event,
    /// The indices of the moves from the root to the current node. It is empty for a DP method: see
    /// [`Run::path_to`].
    pub path: Vec<u32>,
    pub state: State,
    /// The calls in progress, the newest last.
    pub frames: Vec<Frame>,
    /// The work so far. Each turn and each cell counts as a leaf.
    pub work: Tally,
}

impl Step {
    fn without_calls(number: u64, event: Event, path: Vec<u32>, state: State) -> Self {
        let done = if event == Event::Cell { number as usize } else { path.len() };
        let work = Tally { leaves: Count::of(done), ..Tally::default() };
        Self { number, event, path, state, frames: Vec::new(), work }
    }
}

impl Run {
    pub fn new(game: &dyn Game, method: Method, convention: Convention) -> Result<Self> {
        if method == Method::AlphaBeta {
            check_zero_sum(game.solved())?;
        } else if !method.suits(game) {
            let is_cut_off = game.whole_game().is_some_and(|whole| method.suits(whole));
            fail!(
                if is_cut_off { "lookahead-method" } else { "method-unfit" },
                method = method.name()
            );
        }
        let convention = method.convention(convention);
        let run = |trace, last| Self {
            method,
            convention,
            last,
            trace,
            subtrees: OnceCell::new(),
            largest_value: OnceCell::new(),
        };
        let cells = game.table().map_or(0, DpTable::cell_count) as u64;
        Ok(match method {
            Method::Greedy => {
                let line = game.line(|state| game.greedy(state));
                // One extra step reports the result of the game.
                let last = line.len() as u64 + 1;
                run(Trace::Line(line), last)
            }
            Method::Table | Method::Array => run(Trace::Cells(Order::Rows), cells),
            Method::Diagonals => run(Trace::Cells(Order::Diagonals), cells),
            Method::Minimax | Method::AlphaBeta | Method::Cache => {
                let recursion = Recursion::new(game, method, convention)?;
                let steps = recursion.length(game, &Call::root(game));
                run(Trace::Calls(recursion), steps.min(LAST_NUMBERED))
            }
        })
    }

    /// Whether it has more steps than can be numbered.
    pub fn is_vast(&self) -> bool {
        self.last == LAST_NUMBERED
    }

    pub fn step(&self, game: &dyn Game, number: u64) -> Step {
        let number = number.min(self.last);
        let after = |event, line: &[Ply]| {
            Step::without_calls(number, event, path_of(line), game.end_of(line))
        };
        match (&self.trace, game.table()) {
            (Trace::Calls(recursion), _) if number > 0 => {
                recursion.seek(game, number, number == self.last)
            }
            (Trace::Line(line), _) if number == self.last => after(Event::End, line),
            (Trace::Line(line), _) if number > 0 => after(Event::Take, &line[..number as usize]),
            (Trace::Cells(order), Some(table)) if number > 0 => {
                let state = table.state(table.filled_on(*order, number as usize));
                Step::without_calls(number, Event::Cell, Vec::new(), state)
            }
            _ => after(Event::Start, &[]),
        }
    }

    /// The path to the current node. For a DP cell, this is the first node that has the cell's
    /// position.
    pub fn path_to<'a>(&self, game: &dyn Game, step: &'a Step) -> Cow<'a, [u32]> {
        match game.cell(step.state.position) {
            Some((table, cell)) if step.event == Event::Cell => table.first_path(cell).into(),
            _ => Cow::Borrowed(&step.path),
        }
    }

    /// The size of the whole subtree below a position, including any nodes that the method does not
    /// visit.
    pub fn tree_size(&self, game: &dyn Game, position: Position) -> Tally {
        let subtrees = match &self.trace {
            Trace::Calls(Recursion::Minimax(subtrees)) => subtrees,
            _ => self.subtrees.get_or_init(|| game.subtrees(game.start())),
        };
        subtrees.get(game.shape(position))
    }

    /// An upper bound on the absolute value of any number that the method computes.
    pub fn largest_value(&self, game: &dyn Game) -> i64 {
        *self.largest_value.get_or_init(|| game.largest_value())
    }

    /// The cells that a step reads.
    pub fn reads(&self, table: DpTable, step: &Step) -> Vec<TableCell> {
        let Some(cell) = table.cell_of(step.state.position) else { return Vec::new() };
        match (self.method, step.event) {
            (_, Event::Hit) => vec![cell],
            (_, Event::Cell) | (Method::Cache, Event::Return) => table.reads(cell),
            _ => Vec::new(),
        }
    }

    /// Whether the method has worked out a cell's value by this step.
    pub fn has_filled(&self, table: DpTable, step: &Step, cell: TableCell) -> bool {
        match self.trace {
            Trace::Cells(order) => table.turn_of(order, cell) as u64 <= step.number,
            Trace::Calls(_) if self.method == Method::Cache => {
                // Recursion visits paths in lexicographic order, and finishes a node after its
                // children.
                let first = table.first_path(cell);
                if first.starts_with(&step.path) {
                    step.event.ends_a_call()
                } else {
                    !step.path.starts_with(&first) && first < step.path
                }
            }
            Trace::Calls(_) | Trace::Line(_) => false,
        }
    }

    /// The DP cell stored at an index of the rolling array after a step, if there is one yet.
    pub fn held_at(&self, table: DpTable, step: &Step, index: usize) -> Option<TableCell> {
        let row = table.cell_of(step.state.position)?.i;
        let mut cells = [row, row + 1].into_iter().filter_map(|row| table.cell(row, index));
        cells.find(|&cell| self.has_filled(table, step, cell))
    }

    /// The value that a step computes, if it computes one.
    pub fn value(&self, game: &dyn Game, step: &Step) -> Option<Payoffs> {
        let number = match (&self.trace, step.event) {
            (Trace::Calls(recursion), event) if event.ends_a_call() => {
                Some(recursion.result(game, &step.frames.last()?.call).value)
            }
            (_, Event::Cell) => Some(step.state.lead.0),
            (_, Event::Take | Event::End) => Some(step.state.running.0),
            _ => None,
        };
        Some(game.value_found(&step.state, number?))
    }
}
