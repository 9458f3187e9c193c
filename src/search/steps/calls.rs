//! Minimax, alpha-beta and memoization, each as a tree of calls.

use super::{Event, Method, Step};
use crate::count::{Tallies, Tally};
use crate::error::{Result, fail};
use crate::game::{Cache, Move, Solved, State};
use crate::score::Payoffs;
use crate::search::{Bound, Convention, CountedSearch, Window, windows_below};

pub(crate) enum Recursion {
    Minimax(Tallies),
    AlphaBeta(CountedSearch),
    Cache(Box<dyn Cache>),
}

/// A node of the game tree, as a call of a recursion.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    /// The index of the move that leads here.
    pub index: u32,
    pub state: State,
    pub window: Window,
    pub kind: CallKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CallKind {
    Made,
    Hit,
    Pruned,
    /// The row is empty, which is worth 0 and needs no call.
    Needless,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub call: Call,
    /// How many of its child calls have returned.
    pub finished: usize,
}

/// What a call returns, and what that proves of its true value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bounded {
    pub value: i64,
    pub bound: Bound,
}

impl Bounded {
    pub fn exact(value: i64) -> Self {
        Self { value, bound: Bound::Exact }
    }
}

impl Call {
    pub fn root(game: &dyn Solved) -> Self {
        Self { index: 0, state: game.opening(), window: Window::OPEN, kind: CallKind::Made }
    }
}

impl Recursion {
    pub(super) fn new(game: &dyn Solved, method: Method, convention: Convention) -> Result<Self> {
        let start = game.start();
        Ok(match method {
            Method::Cache => Self::Cache(game.cache(start)),
            Method::AlphaBeta => {
                let leaves = game.tree_size(start).leaves;
                let Some(search) = CountedSearch::run(game, &game.opening(), leaves, convention)
                else {
                    fail!("search-too-large");
                };
                Self::AlphaBeta(search)
            }
            _ => Self::Minimax(game.subtrees(start)),
        })
    }

    /// The children of a call, in the order in which it visits them.
    pub fn below(&self, game: &dyn Solved, call: &Call) -> Vec<Call> {
        let child = |choice: Move, window: Option<Window>| Call {
            index: choice.index,
            state: game.after(&call.state, &choice),
            window: window.unwrap_or(call.window),
            kind: window.map_or(CallKind::Pruned, |_| self.kind_of(game, call, &choice)),
        };
        if let Self::AlphaBeta(search) = self {
            let moves = windows_below(game, search.convention, &call.state, call.window);
            return moves.into_iter().map(|(choice, window)| child(choice, window)).collect();
        }
        let moves = game.moves(call.state.position);
        moves.into_iter().map(|choice| child(choice, Some(call.window))).collect()
    }

    /// The kind of call made for a move that is not pruned.
    fn kind_of(&self, game: &dyn Solved, parent: &Call, choice: &Move) -> CallKind {
        match self {
            _ if parent.kind != CallKind::Made => CallKind::Pruned,
            Self::Cache(_) if !game.takes_a_call(choice.to) => CallKind::Needless,
            Self::Cache(cache) if !cache.is_first(parent.state.position, choice) => CallKind::Hit,
            _ => CallKind::Made,
        }
    }

    pub fn result(&self, game: &dyn Solved, call: &Call) -> Bounded {
        match self {
            Self::Cache(_) => Bounded::exact(call.state.lead.0),
            Self::AlphaBeta(search)
                if let Some(call_result) = search.at(game, &call.state, call.window) =>
            {
                Bounded { value: call_result.returned, bound: call_result.bound() }
            }
            _ => Bounded::exact(call.state.value()),
        }
    }

    /// What a call returns, as a whole tuple in a game that has them.
    pub fn returned(&self, game: &dyn Solved, call: &Call) -> Payoffs {
        game.value_found(&call.state, self.result(game, call).value)
    }

    /// The work of a call, including all nested calls.
    fn work(&self, game: &dyn Solved, call: &Call) -> Tally {
        let position = call.state.position;
        match (call.kind, self) {
            (CallKind::Pruned | CallKind::Needless, _) => Tally::default(),
            (CallKind::Hit, _) => Tally::HIT,
            (CallKind::Made, Self::Minimax(subtrees)) => subtrees.get(game.shape(position)),
            (CallKind::Made, Self::Cache(cache)) => cache.work(position),
            (CallKind::Made, Self::AlphaBeta(search)) => {
                let call_result = search.at(game, &call.state, call.window);
                call_result.map(|call_result| call_result.work).unwrap_or_default()
            }
        }
    }

    /// How many steps a call takes, from entering it to its return.
    pub(super) fn length(&self, game: &dyn Solved, call: &Call) -> u64 {
        steps_of(self.work(game, call))
    }

    /// Finds a step by descending from the root, and jumping over each call that ends before the
    /// step.
    ///
    /// With `is_last`, it jumps over every call, so that a run too long to number still has a last
    /// step.
    pub(super) fn seek(&self, game: &dyn Solved, number: u64, is_last: bool) -> Step {
        let mut seeker = StepFinder {
            recursion: self,
            game,
            ahead: number - 1,
            is_last,
            work: Tally::default(),
        };
        let mut frames = Vec::new();
        let mut frame = Frame { call: Call::root(game), finished: 0 };
        let event = loop {
            let whereabouts = seeker.look_in(&mut frame);
            frames.push(frame);
            match whereabouts {
                StepLocation::Here(event) => break event,
                StepLocation::Inside(call) => frame = Frame { call, finished: 0 },
            }
        };
        let path = frames[1..].iter().map(|frame| frame.call.index).collect();
        Step { number, event, path, state: frame.call.state, frames, work: seeker.work }
    }
}

/// The number of steps for some work. Each call takes one step. An inner node takes another to
/// return, and one more if it prunes.
fn steps_of(work: Tally) -> u64 {
    (work.calls() + work.forks + work.cuts).exact().unwrap_or(u64::MAX)
}

/// The state of the descent from the root to a given step.
struct StepFinder<'a> {
    recursion: &'a Recursion,
    game: &'a dyn Solved,
    /// How many steps remain before the wanted one.
    ahead: u64,
    is_last: bool,
    /// The work of the steps that have been jumped over.
    work: Tally,
}

/// Where the wanted step lies, relative to one call.
enum StepLocation {
    Here(Event),
    Inside(Call),
}

impl StepFinder<'_> {
    fn look_in(&mut self, frame: &mut Frame) -> StepLocation {
        let own = self.recursion.work(self.game, &frame.call);
        if steps_of(own) == 1 {
            self.work = self.work + own;
            let is_hit = frame.call.kind == CallKind::Hit;
            return StepLocation::Here(if is_hit { Event::Hit } else { Event::Leaf });
        }
        self.work = self.work + Tally::FORK;
        if self.ahead == 0 {
            return StepLocation::Here(Event::Enter);
        }
        self.ahead -= 1;
        for child in self.recursion.below(self.game, &frame.call) {
            if child.kind == CallKind::Pruned {
                self.work = self.work + Tally::CUT;
                let is_the_cut = self.ahead == 0 && !self.is_last;
                return StepLocation::Here(if is_the_cut { Event::Cut } else { Event::Return });
            }
            let work = self.recursion.work(self.game, &child);
            if self.ahead < steps_of(work) && !self.is_last {
                return StepLocation::Inside(child);
            }
            self.ahead = self.ahead.saturating_sub(steps_of(work));
            self.work = self.work + work;
            frame.finished += 1;
        }
        StepLocation::Here(Event::Return)
    }
}
