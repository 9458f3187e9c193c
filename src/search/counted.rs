//! A complete alpha-beta search that counts its work, and records what each call proves about its
//! node's value.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{Convention, Window, alphabeta};
use crate::count::{Count, Tally};
use crate::game::{Move, Position, Solved, State};
use crate::named::named_enum;
use crate::score::{Bounds, Fraction, Player};

/// A search gives up after making this many calls, or going deeper than a small stack allows.
const CALL_LIMIT: usize = 2_000_000;
const DEPTH_LIMIT: usize = 250;

/// A call with less work than this is recomputed on demand instead of stored.
const WORTH_KEEPING: Count = Count::of(64);

named_enum! {
    /// What the leaves that were read prove about a returned value.
    pub(crate) enum Bound {
        Exact = "exact",
        AtMost = "at most",
        AtLeast = "at least",
    }
}

/// The result of one call of the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CallResult {
    pub returned: i64,
    /// The lower bound on the true value, whatever the pruned leaves hold. `most` is the upper
    /// bound.
    least: i64,
    most: i64,
    pub work: Tally,
}

impl CallResult {
    fn exactly(value: i64, work: Tally) -> Self {
        Self { returned: value, least: value, most: value, work }
    }

    /// Updates the result with a move, given the result of its call. Only the outcome of a chance
    /// node has a probability.
    fn add_move(&mut self, mover: Player, probability: Option<Fraction>, child: Self) {
        let combined = |so_far: i64, value| match probability {
            Some(probability) => so_far + probability.of(value),
            None => mover.better(so_far, value),
        };
        self.least = combined(self.least, child.least);
        self.most = combined(self.most, child.most);
        self.work = self.work + child.work;
    }

    pub fn bound(&self) -> Bound {
        if self.least != self.returned {
            Bound::AtMost
        } else if self.most != self.returned {
            Bound::AtLeast
        } else {
            Bound::Exact
        }
    }
}

/// All that a call's result depends on.
#[derive(PartialEq, Eq, Hash)]
struct CallKey {
    position: Position,
    mover: Player,
    running: i64,
    window: Window,
}

/// A search that has been run, and can say what it did at any node.
pub(crate) struct CountedSearch {
    pub convention: Convention,
    kept: RefCell<HashMap<CallKey, CallResult>>,
    calls_left: Cell<usize>,
    /// What is known of a pruned move: only that it lies within the leaves' bounds, if there are any.
    unread: CallResult,
}

impl CountedSearch {
    /// Searches a tree that has `leaves` leaves. Returns `None` if that would take too long.
    pub fn run(
        game: &dyn Solved,
        root: &State,
        leaves: Count,
        convention: Convention,
    ) -> Option<Self> {
        // In a uniform tree, a search reads at least the square root of the leaves, so a huge tree
        // is not tried.
        leaves.exact()?;
        let Bounds { low, high } = game.properties().bounds.unwrap_or(Bounds::NONE);
        let unread = CallResult { returned: 0, least: low, most: high, work: Tally::default() };
        let calls_left = CALL_LIMIT.into();
        let search = Self { convention, kept: RefCell::default(), calls_left, unread };
        search.at(game, root, Window::OPEN)?;
        search.calls_left.set(usize::MAX);
        Some(search)
    }

    /// The result of a call that the search has made.
    pub fn at(&self, game: &dyn Solved, state: &State, window: Window) -> Option<CallResult> {
        self.call(game, state, window, 0)
    }

    /// Searches one node. Returns `None` if the search exceeds its limits.
    fn call(
        &self,
        game: &dyn Solved,
        state: &State,
        window: Window,
        depth: usize,
    ) -> Option<CallResult> {
        let State { position, running, .. } = *state;
        let key = CallKey { position, mover: state.mover(), running: running.0, window };
        if let Some(&call_result) = self.kept.borrow().get(&key) {
            return Some(call_result);
        }
        if depth > DEPTH_LIMIT {
            return None;
        }
        self.calls_left.set(self.calls_left.get().checked_sub(1)?);
        let call_result = self.count(game, state, window, depth)?;
        if call_result.work.calls() > WORTH_KEEPING {
            self.kept.borrow_mut().insert(key, call_result);
        }
        Some(call_result)
    }

    fn count(
        &self,
        game: &dyn Solved,
        state: &State,
        window: Window,
        depth: usize,
    ) -> Option<CallResult> {
        if game.is_over(state.position) {
            return Some(CallResult::exactly(state.value(), Tally::LEAF));
        }
        let mover = state.mover();
        let probability = |choice: &Move| game.probability(state.position, choice.index);
        let start = if state.is_chance() { 0 } else { mover.worst() };
        let mut call_result = CallResult::exactly(start, Tally::FORK);
        let mut gave_up = false;
        let returned = alphabeta(game, self.convention, state, window, |choice, child, window| {
            let found = if gave_up { None } else { self.call(game, child, window, depth + 1) };
            gave_up = found.is_none();
            found.map_or(child.value(), |found| {
                call_result.add_move(mover, probability(choice), found);
                found.returned
            })
        });
        if !returned.pruned.is_empty() {
            call_result.work = call_result.work + Tally::CUT;
        }
        for choice in &returned.pruned {
            call_result.add_move(mover, probability(choice), self.unread);
        }
        (!gave_up).then_some(CallResult { returned: returned.value, ..call_result })
    }
}
