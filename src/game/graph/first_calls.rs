//! Finds which call first reaches each position, in a memoized recursion.

use crate::count::Tally;
use crate::game::{Cache, Move, Position, Solved};

/// The first call on each position, if it has one, indexed by the position's number.
pub(super) struct FirstCalls(Vec<Option<FirstCall>>);

#[derive(Clone, Copy)]
struct FirstCall {
    caller: Option<Caller>,
    work: Tally,
}

/// A position, and the index of the move by which it makes a call.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Caller {
    position: Position,
    index: u32,
}

struct UnfinishedCall {
    position: Position,
    caller: Option<Caller>,
    untried: std::vec::IntoIter<Move>,
    work: Tally,
}

impl FirstCalls {
    /// Runs the recursion with an explicit stack, because a game may be 10,000 moves long.
    pub fn new(game: &dyn Solved, positions: usize, root: Position) -> Self {
        let call = |position, caller| {
            let work = if game.is_over(position) { Tally::LEAF } else { Tally::FORK };
            UnfinishedCall { position, caller, untried: game.moves(position).into_iter(), work }
        };
        let mut calls = vec![None; positions];
        let mut is_stored = vec![false; positions];
        let mut stack = vec![call(root, None)];
        while let Some(top) = stack.last_mut() {
            match top.untried.next() {
                Some(choice) if is_stored[game.class(choice.to)] => {
                    top.work = top.work + Tally::HIT
                }
                Some(Move { to, index, .. }) => {
                    let caller = Caller { position: top.position, index };
                    stack.push(call(to, Some(caller)));
                }
                None => {
                    let UnfinishedCall { position, caller, work, .. } = *top;
                    calls[position.number()] = Some(FirstCall { caller, work });
                    is_stored[game.class(position)] = true;
                    stack.pop();
                    if let Some(above) = stack.last_mut() {
                        above.work = above.work + work;
                    }
                }
            }
        }
        Self(calls)
    }
}

impl Cache for FirstCalls {
    fn is_first(&self, from: Position, choice: &Move) -> bool {
        let caller = Caller { position: from, index: choice.index };
        self.0[choice.to.number()].is_some_and(|call| call.caller == Some(caller))
    }

    fn work(&self, position: Position) -> Tally {
        self.0[position.number()].map(|call| call.work).unwrap_or_default()
    }
}
