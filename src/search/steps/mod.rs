//! A run of a method, as steps that are made on demand.
//!
//! Any step is found without taking those before it, since the size of every call is known.

mod calls;
mod listing;
mod sentence;

pub(crate) use calls::{Call, Fate, Frame, Recursion};
pub(crate) use listing::CodeLine;

use super::Convention;
use crate::error::{Result, fail};
use crate::game::{Solved, State, Tally};
use crate::named::{Named, named_enum};
use crate::row::Span;
use crate::row::analysis::Analysis;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Method {
        /// Both players take the largest gain.
        Greedy = "greedy",
        #[default]
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Cache = "cache",
        Table = "table",
    }
}

named_enum! {
    /// The one thing that happens in a step.
    pub(crate) enum Event {
        /// Nothing has happened yet.
        Start = "start",
        /// A call begins that will make others.
        Enter = "enter",
        /// A call that needs no other.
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

/// A longer run goes from here straight to its last step.
const STEP_LIMIT: u64 = 1_000_000_000_000;

impl Method {
    pub fn suits(self, game: &dyn Solved) -> bool {
        match self {
            Self::Greedy | Self::Table => game.row().is_some(),
            // No position of a textbook's tree comes twice.
            Self::Cache => !game.nature().is_textbook,
            Self::Minimax | Self::AlphaBeta => true,
        }
    }

    /// Whether it works out what the mover can still gain, and not the final difference.
    pub fn finds_values_to_go(self) -> bool {
        matches!(self, Self::Cache | Self::Table)
    }
}

pub(crate) struct Run {
    pub method: Method,
    pub convention: Convention,
    /// The number of the last step. Step 0 is the start.
    pub last: u64,
    pub course: Course,
}

pub(crate) enum Course {
    /// The places of the moves.
    Line(Vec<u32>),
    Calls(Recursion),
    Cells,
}

pub(crate) struct Step {
    pub number: u64,
    pub event: Event,
    /// The places of the moves that lead to the node at work.
    pub path: Vec<u32>,
    pub state: State,
    /// The calls in progress, the newest last.
    pub frames: Vec<Frame>,
    /// The work so far. Each turn and each cell counts as a leaf.
    pub work: Tally,
}

impl Run {
    pub fn new(game: &dyn Solved, method: Method, convention: Convention) -> Result<Self> {
        if !method.suits(game) {
            fail!("method-unfit", method = method.name());
        }
        let (course, last) = match (method, game.row()) {
            (Method::Greedy, _) => {
                let line = game.line(|state| game.choice(state, game.greedy(state.position)?));
                (
                    Course::Line(line.iter().map(|(_, choice)| choice.place).collect()),
                    line.len() as u64 + 1,
                )
            }
            (Method::Table, Some(row)) => {
                (Course::Cells, row.game.position_count(row.game.len()) as u64)
            }
            _ => {
                let recursion = Recursion::new(game, method, convention)?;
                let steps = calls::steps(recursion.work(game, &Call::root(game)));
                (Course::Calls(recursion), steps.min(STEP_LIMIT))
            }
        };
        Ok(Self { method, convention, last, course })
    }

    /// Whether it has more steps than can be numbered.
    pub fn is_vast(&self) -> bool {
        self.last == STEP_LIMIT
    }

    pub fn step(&self, game: &dyn Solved, number: u64) -> Step {
        let number = number.min(self.last);
        let at = |event, path: Vec<u32>, done: usize| {
            let work = Tally { leaves: crate::count::Count::of(done), ..Tally::default() };
            Step {
                number,
                event,
                state: game.end_of(&game.follow(&path)),
                path,
                frames: Vec::new(),
                work,
            }
        };
        match (&self.course, game.row()) {
            (Course::Calls(recursion), _) if number > 0 => {
                recursion.seek(game, number, number == self.last)
            }
            (Course::Line(line), _) if number == self.last => {
                at(Event::End, line.clone(), line.len())
            }
            (Course::Line(line), _) if number > 0 => {
                at(Event::Take, line[..number as usize].to_vec(), number as usize)
            }
            (Course::Cells, Some(row)) if number > 0 => {
                at(Event::Cell, row.first_path(cell(row, number as usize)), number as usize)
            }
            _ => at(Event::Start, Vec::new(), 0),
        }
    }

    /// The step at which the call in progress at this depth returns, if it can be reached.
    pub fn return_of(&self, game: &dyn Solved, step: &Step, depth: usize) -> Option<u64> {
        let Course::Calls(recursion) = &self.course else { return None };
        let steps = |call: &Call| calls::steps(recursion.work(game, call));
        let before = |frame: &Frame| {
            recursion.below(game, &frame.call)[..frame.finished]
                .iter()
                .map(steps)
                .fold(1, u64::saturating_add)
        };
        let own = steps(&step.frames.get(depth)?.call);
        Some(step.frames[..depth].iter().map(before).fold(own, u64::saturating_add))
            .filter(|&step| step <= self.last)
    }

    /// The cells that a step reads.
    pub fn reads(&self, row: &Analysis, step: &Step) -> Vec<Span> {
        let span = step.state.position.span();
        match (self.method, step.event) {
            (_, Event::Hit) => vec![span],
            (_, Event::Cell) | (Method::Cache, Event::Return) => row
                .game
                .moves(span)
                .map(|choice| choice.rest)
                .filter(|rest| !rest.is_empty())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether the method has worked out this position's value to go by this step.
    pub fn has_filled(&self, row: &Analysis, step: &Step, span: Span) -> bool {
        match self.method {
            Method::Greedy | Method::AlphaBeta => false,
            Method::Table => turn_of(row, span) as u64 <= step.number,
            Method::Minimax | Method::Cache => {
                // Recursion goes through paths in the order of a dictionary, and leaves a node last.
                let first = row.first_path(span);
                match (first.starts_with(&step.path), step.path.starts_with(&first)) {
                    (true, _) => matches!(step.event, Event::Leaf | Event::Hit | Event::Return),
                    (false, true) => false,
                    (false, false) => first < step.path,
                }
            }
        }
    }
}

/// When the table's rows, filled from the bottom up, get to a cell. The first is 1.
fn turn_of(row: &Analysis, span: Span) -> usize {
    let below = row.game.len() - span.start() - 1;
    row.game.position_count(below) + if row.game.rules.both_ends { span.len() } else { 1 }
}

fn cell(row: &Analysis, turn: usize) -> Span {
    let (game, n) = (&row.game, row.game.len());
    let below = (0..n).find(|&below| game.position_count(below + 1) >= turn).unwrap_or(0);
    let start = n - 1 - below;
    Span::new(
        start,
        if game.rules.both_ends { start + turn - game.position_count(below) } else { n },
    )
}
