//! Which call first gets to each position, in recursion with a cache.

use super::{StoredMove, Vertices};
use crate::count::Tally;
use crate::game::{Cache, Choice, Position};

/// The first call on each vertex, if recursion gets there.
pub(super) struct FirstCalls(Vec<Option<FirstCall>>);

#[derive(Clone, Copy)]
struct FirstCall {
    caller: Option<Caller>,
    work: Tally,
}

/// A vertex, and the place of the move by which it makes a call.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Caller {
    vertex: usize,
    place: usize,
}

impl FirstCalls {
    /// Follows the recursion with a stack of its own, since a game may be 10,000 moves long.
    pub fn new(graph: &Vertices, root: usize) -> Self {
        let mut calls = Self(vec![None; graph.vertices.len()]);
        // Each call in progress with the move that it tries next, and who made it.
        let mut stack = vec![(Caller { vertex: root, place: 0 }, None)];
        while let Some((next, caller)) = stack.last_mut() {
            let here = *next;
            let Some(stored) = graph.moves(here.vertex).get(here.place) else {
                let work = calls.work_above(graph, here.vertex);
                calls.0[here.vertex] = Some(FirstCall { caller: *caller, work });
                stack.pop();
                continue;
            };
            next.place += 1;
            if calls.0[stored.to as usize].is_none() {
                stack.push((Caller { vertex: stored.to as usize, place: 0 }, Some(here)));
            }
        }
        calls
    }

    /// The first call on a vertex, if this caller makes it.
    fn made_by(&self, caller: Caller, to: usize) -> Option<FirstCall> {
        self.0[to].filter(|call| call.caller == Some(caller))
    }

    /// The work of a call whose own calls are over.
    fn work_above(&self, graph: &Vertices, vertex: usize) -> Tally {
        let work = |(place, stored): (usize, &StoredMove)| {
            let first = self.made_by(Caller { vertex, place }, stored.to as usize);
            first.map_or(Tally::HIT, |call| call.work)
        };
        Tally::above(graph.moves(vertex).iter().enumerate().map(work))
    }
}

impl Cache for FirstCalls {
    fn is_first(&self, from: Position, choice: &Choice) -> bool {
        let caller = Caller { vertex: from.vertex(), place: choice.place as usize };
        self.made_by(caller, choice.to.vertex()).is_some()
    }

    fn work(&self, position: Position) -> Tally {
        self.0[position.vertex()].map(|call| call.work).unwrap_or_default()
    }
}
