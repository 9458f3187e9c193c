//! The public node and edge types for the tree of a game on a row.

use std::ops::Range;

use petgraph::graph::DiGraph;

use crate::error::Error;
use crate::game::State;
use crate::row::Side;
use crate::row::analysis::Analysis;
use crate::score::Player;
use crate::tree::{Plan, Size, Tree, View};

/// A game state: the remaining numbers, whose turn it is, and the score difference so far.
#[derive(Clone, Copy, Debug)]
pub struct Node(State);

impl Node {
    /// The indices of the numbers that are left.
    pub fn span(&self) -> Range<usize> {
        self.0.position.span().range()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn mover(&self) -> Player {
        self.0.mover()
    }

    /// Player 1's score minus Player 2's so far.
    pub fn running_difference(&self) -> i64 {
        self.0.running.0
    }

    /// The current player's best lead: how many more points than the opponent they can still score.
    pub fn value_to_go(&self) -> i64 {
        self.0.lead.0
    }

    /// The minimax value: Player 1's final score minus Player 2's, with best play from here.
    pub fn final_difference(&self) -> i64 {
        self.0.value()
    }
}

/// A move in the tree.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    gain: i64,
    count: u32,
    side: Side,
    best: bool,
}

impl Edge {
    /// The end that the move takes from.
    pub fn side(&self) -> Side {
        self.side
    }

    /// How many numbers, or stones, this move takes.
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// The points that this move earns for the player who makes it.
    pub fn gain(&self) -> i64 {
        self.gain
    }

    /// Whether no other move from the same node is better for the mover.
    pub fn is_best(&self) -> bool {
        self.best
    }
}

impl Analysis {
    /// The whole minimax tree. Node 0 is the root, and each node's edges were added left to right.
    ///
    /// # Errors
    /// If it would have over 10 million nodes, as it does from 23 numbers on.
    pub fn tree(&self) -> Result<DiGraph<Node, Edge>, Error> {
        let tree = Tree::build(self, &Plan::new(View::Tree, Size::Whole))?;
        Ok(tree.map(Node, |from, edge| {
            let choice = self.take_at(from.position, edge.index);
            Edge {
                gain: choice.gain,
                count: choice.count() as u32,
                side: choice.side,
                best: edge.best,
            }
        }))
    }
}
