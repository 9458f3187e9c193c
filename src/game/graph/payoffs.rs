//! Backward induction in a game with a payoff for each player: whole tuples are passed up the graph.

use petgraph::graph::NodeIndex;

use super::Graph;
use crate::game::{Move, Position, Solved};
use crate::score::{ChildValue, Payoffs, Seat};

impl Graph {
    /// Solves the game for the tuples at its leaves. Children come before their parents, so one pass
    /// is enough. A position's lead becomes P1's payoff.
    pub(in crate::game) fn back_up_tuples(&mut self, at_leaf: impl Fn(Position) -> Payoffs) {
        for position in (0..self.position_count()).map(Position::numbered) {
            let child = |choice: Move| ChildValue {
                value: self.tuples[choice.to.number()],
                probability: self.probability(position, choice.index),
            };
            let tuple = match self.kind(position).filter(|_| self.height(position) > 0) {
                Some(kind) => kind.value(self.moves(position).into_iter().map(child)),
                None => at_leaf(position),
            };
            self.graph[NodeIndex::new(position.number())].lead = tuple.of(Seat::FIRST);
            self.tuples.push(tuple);
        }
        let sizes = self.tuples.iter().flat_map(Payoffs::entries).map(|payoff| payoff.abs());
        self.largest_value = sizes.max().unwrap_or(0);
    }
}
