//! Moves that are not best, and what they cost.

use super::Analysis;
use crate::row::{Line, Take, Turn};

/// A move that is worse than the best one.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub(crate) turn: Turn,
    pub(crate) best: Take,
    pub(crate) cost: i64,
}

impl Mistake {
    /// When it is made, counting both players' moves from 1.
    pub fn turn(&self) -> usize {
        self.turn.number
    }

    /// The move that is made.
    pub fn played(&self) -> Take {
        self.turn.choice
    }

    /// The move that should be made.
    pub fn best(&self) -> Take {
        self.best
    }

    /// How far it moves the final difference against the mover, with best play afterwards.
    pub fn cost(&self) -> i64 {
        self.cost
    }
}

impl Analysis {
    /// A greedy Player 1's first move that is not best, against an optimal Player 2.
    pub fn first_mistake(&self) -> Option<Mistake> {
        self.mistakes(&self.greedy_line()).next()
    }

    /// The moves of either player that are not best.
    pub(crate) fn mistakes(&self, line: &Line) -> impl Iterator<Item = Mistake> {
        line.turns().filter_map(|turn| {
            let cost = self.cost(turn.position(), &turn.choice);
            let best = self.best_move(turn.position())?;
            (cost > 0).then_some(Mistake { turn, best, cost })
        })
    }
}
