//! A game of the library user's own, solved.

use petgraph::graph::DiGraph;

use crate::error::Error;
use crate::game::{Game, Playable, SolvedPlayable, Undescribed};
use crate::score::Player;
use crate::tree::{Plan, Size, Tree, View};

/// A [`Playable`] game with the value of every position. [`Diagram::of`](crate::Diagram::of)
/// draws it.
#[derive(Clone, Debug)]
pub struct Solution<Position> {
    pub(super) game: SolvedPlayable<Undescribed>,
    positions: Vec<Position>,
}

/// A node of [`Solution::tree`].
#[derive(Debug)]
#[non_exhaustive]
pub struct SolvedNode<'a, Position> {
    /// The position.
    pub position: &'a Position,
    /// Whose turn it is, or would be if the game were not over.
    pub mover: Player,
    /// The result for Player 1, with best play from here.
    pub value: i64,
    /// Whether a lookahead stops here, so that the value is the game's estimate.
    pub is_estimate: bool,
}

/// An edge of [`Solution::tree`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SolvedEdge<'a> {
    /// The move's name.
    pub name: &'a str,
    /// Whether no other move from the same node is better for the mover.
    pub is_best: bool,
}

impl<Position> Solution<Position> {
    /// Visits every position once.
    ///
    /// # Errors
    /// If a position can come back in one game, if there are over 500,000 positions, 2 million
    /// moves or 10,000 moves in one game, or if a label or a name has over 200 characters or a
    /// control character.
    pub fn new(game: &impl Playable<Position = Position>) -> Result<Self, Error> {
        let (game, positions) = SolvedPlayable::undescribed(game, None)?;
        Ok(Self { game, positions })
    }

    /// Follows only so many moves, and takes [`Playable::estimate`] where the game goes on. Values
    /// and lines are then what that search sees, and pictures say so.
    ///
    /// # Errors
    /// If an estimate is missing there, or as for [`Solution::new`]. A position may come back.
    pub fn looking_ahead(
        game: &impl Playable<Position = Position>,
        moves: usize,
    ) -> Result<Self, Error> {
        let (game, positions) = SolvedPlayable::undescribed(game, Some(moves))?;
        Ok(Self { game, positions })
    }

    /// The result for Player 1 under best play.
    pub fn value(&self) -> i64 {
        self.game.solved().opening().value()
    }

    /// The names of the moves of two best players. Of equal moves, each takes the quickest win
    /// or the slowest loss, and otherwise the earliest.
    pub fn best_line(&self) -> Vec<&str> {
        let line = self.game.solved().line(|state| self.game.solved().best(state));
        line.iter().map(|ply| self.game.move_name(ply.state.position, ply.choice.index)).collect()
    }

    /// The whole minimax tree. Node 0 is the root, and each node's edges were added left to right.
    ///
    /// # Errors
    /// If it would have over 10 million nodes.
    pub fn tree(&self) -> Result<DiGraph<SolvedNode<'_, Position>, SolvedEdge<'_>>, Error> {
        let tree = Tree::build(self.game.solved(), &Plan::new(View::Tree, Size::Whole))?;
        Ok(tree.map(
            |state| {
                let position = &self.positions[self.game.solved().id(state.position)];
                let is_estimate = self.game.solved().is_at_the_horizon(state.position);
                SolvedNode { position, mover: state.mover(), value: state.value(), is_estimate }
            },
            |from, edge| SolvedEdge {
                name: self.game.move_name(from.position, edge.index),
                is_best: edge.best,
            },
        ))
    }
}
