//! A complete alpha-beta search that counts its work, and records what each call proves about its
//! node's value.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{Convention, Window, alphabeta};
use crate::count::{Count, Tally};
use crate::game::{Position, Solved, State};
use crate::named::named_enum;
use crate::score::Player;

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

    /// Updates the result with a move whose value lies between `least` and `most`.
    fn add_move(&mut self, mover: Player, least: i64, most: i64, work: Tally) {
        self.least = mover.better(self.least, least);
        self.most = mover.better(self.most, most);
        self.work = self.work + work;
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
        let search = Self { convention, kept: RefCell::default(), calls_left: CALL_LIMIT.into() };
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
        let mut call_result = CallResult::exactly(mover.worst(), Tally::FORK);
        let mut gave_up = false;
        let returned = alphabeta(game, self.convention, state, window, |_, child, window| {
            let child = if gave_up { None } else { self.call(game, child, window, depth + 1) };
            gave_up = child.is_none();
            child.map_or(mover.worst(), |child| {
                call_result.add_move(mover, child.least, child.most, child.work);
                child.returned
            })
        });
        if !returned.pruned.is_empty() {
            // A pruned move could be worth anything.
            call_result.add_move(mover, i64::MIN, i64::MAX, Tally::CUT);
        }
        (!gave_up).then_some(CallResult { returned: returned.value, ..call_result })
    }
}
