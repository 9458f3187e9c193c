//! The calls of the recursive solvers, one event at a time, for stepping through and for drawing.

use super::Table;
use crate::game::{Game, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A call begins, and will try each move.
    Call,
    /// A call finds its answer in the cache, and is over at once.
    Hit,
    /// A call has tried every move.
    Return,
}

/// An event, the position that it concerns, and the position whose call made that call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub event: Event,
    pub span: Span,
    pub caller: Option<Span>,
}

/// Follows the recursion with a stack of its own, so that a reader can stop at any point.
pub(crate) fn steps(game: &Game, start: Span, cached: bool) -> impl Iterator<Item = Step> + '_ {
    let mut solved: Table<bool> = Table::new(game);
    // Each call in progress, with the positions that it has yet to call.
    let callees = |span| game.moves(span).map(|choice| choice.rest).filter(|rest| !rest.is_empty());
    let mut stack = Vec::new();
    let first = (!start.is_empty()).then(|| {
        stack.push((start, callees(start)));
        Step { event: Event::Call, span: start, caller: None }
    });
    first.into_iter().chain(std::iter::from_fn(move || {
        let (current, waiting) = stack.last_mut()?;
        let (current, next) = (*current, waiting.next());
        let Some(span) = next else {
            stack.pop();
            solved[current] = cached;
            return Some(Step {
                event: Event::Return,
                span: current,
                caller: stack.last().map(|call| call.0),
            });
        };
        if solved[span] {
            return Some(Step { event: Event::Hit, span, caller: Some(current) });
        }
        stack.push((span, callees(span)));
        Some(Step { event: Event::Call, span, caller: Some(current) })
    }))
}
