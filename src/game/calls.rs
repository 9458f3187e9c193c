//! Counts the calls of the recursion for the best lead, with and without memoization.

use std::collections::HashSet;
use std::hash::Hash;

use super::{Position, Solved, State};
use crate::count::{Count, Tally};

/// The calls of a recursion, by whether they found their key in the cache.
#[derive(Default)]
pub(crate) struct CallCounts {
    pub misses: u64,
    pub hits: u64,
}

impl dyn Solved + '_ {
    /// Whether recursion makes a call for a position. It makes none for an empty row.
    pub fn takes_a_call(&self, position: Position) -> bool {
        !(self.properties().ends_empty && self.is_over(position))
    }

    /// How many calls plain recursion makes, computed without running it.
    pub fn plain_calls(&self) -> Count {
        let tree = self.tree_size(self.start());
        if self.properties().ends_empty { tree.forks } else { tree.calls() }
    }

    /// The work of memoization, computed without running it.
    pub fn cached_calls(&self) -> Tally {
        let start = self.start();
        if self.takes_a_call(start) { self.cache(start).work(start) } else { Tally::default() }
    }

    /// Runs the memoized recursion with the given cache key, and counts its calls on the positions
    /// that `is_counted` accepts. A call without a key is never a cache hit.
    pub fn count_calls<Key: Eq + Hash>(
        &self,
        is_counted: &dyn Fn(Position) -> bool,
        key: impl Fn(&State) -> Option<Key>,
    ) -> CallCounts {
        let mut counts = CallCounts::default();
        let mut cache = HashSet::new();
        let mut calls = vec![self.opening()];
        while let Some(state) = calls.pop() {
            if !self.takes_a_call(state.position) {
                continue;
            }
            let weight = u64::from(is_counted(state.position));
            if key(&state).is_some_and(|key| !cache.insert(key)) {
                counts.hits += weight;
            } else {
                counts.misses += weight;
                let moves = self.moves(state.position);
                calls.extend(moves.iter().map(|choice| self.after(&state, choice)));
            }
        }
        counts
    }
}
