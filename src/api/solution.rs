//! The public interface for solving a game that the library's user defines.

use petgraph::graph::DiGraph;

use super::{Mistake, Rendered, lesson_markdown, table};
use crate::draw::format::Format;
use crate::error::Error;
use crate::game::{Game, Limits, Playable, Ply, SolvedPlayable, Undescribed};
use crate::score::Player;
use crate::tree::{Plan, Size, Tree, View};
use crate::words::Voice;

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
    /// Player 1's gains minus Player 2's so far.
    pub running_difference: i64,
    /// The result for Player 1, with best play from here.
    pub value: i64,
    /// Whether the node is at the depth limit, so that its value comes from [`Playable::estimate`].
    pub is_estimate: bool,
}

/// An edge of [`Solution::tree`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SolvedEdge<'a> {
    /// The move's name.
    pub name: &'a str,
    /// The points that the move adds to the current player's score.
    pub gain: i64,
    /// Whether no other move from the same node is better for the mover.
    pub is_best: bool,
}

impl<Position> Solution<Position> {
    /// Solves the game by visiting every position once.
    ///
    /// # Errors
    ///
    /// If a position can repeat within one game; if there are over 500,000 positions, 2 million
    /// moves, or 10,000 moves in one game; if the gains and the result add up to 2⁶² or more; or if
    /// a label or a name has over 200 characters or a control character.
    pub fn new(game: &impl Playable<Position = Position>) -> Result<Self, Error> {
        let (game, positions) = SolvedPlayable::undescribed(game, Limits::USUAL)?;
        Ok(Self { game, positions })
    }

    /// Runs a depth-limited search, with [`Playable::estimate`] as the evaluation function. Values
    /// and lines of play are then approximate, and diagrams say so.
    ///
    /// # Errors
    ///
    /// If a position at the depth limit has no evaluation, or for the same reasons as
    /// [`Solution::new`], except that positions may repeat.
    pub fn looking_ahead(
        game: &impl Playable<Position = Position>,
        moves: usize,
    ) -> Result<Self, Error> {
        let (game, positions) = SolvedPlayable::undescribed(game, Limits::at_depth(moves))?;
        Ok(Self { game, positions })
    }

    /// The result for Player 1 under best play.
    pub fn value(&self) -> i64 {
        self.game.solved().opening().value()
    }

    /// The names of the moves when both players play optimally. Among equally good moves, each
    /// player takes the quickest win or the slowest loss, and otherwise the first move listed.
    pub fn best_line(&self) -> Vec<&str> {
        let game = self.game.solved();
        self.names(&game.line(|state| game.best(state)))
    }

    /// The names of the moves when Player 1 is greedy and Player 2 is optimal. It is `None` if the
    /// game has no [gains](Playable::gain), or if the search has a depth limit.
    pub fn greedy_line(&self) -> Option<Vec<&str>> {
        let game = self.game.solved();
        let line = || game.contrast_with(game.opening(), false).greedy;
        game.properties().has_greedy().then(|| self.names(&line()))
    }

    /// The first move of [`Self::greedy_line`] that is not best, if there is one.
    pub fn first_mistake(&self) -> Option<Mistake<&str>> {
        Mistake::first_in(&self.game, |ply, index| self.game.move_name(ply.state.position, index))
    }

    /// A lesson as Markdown, with Mermaid diagrams. For a game with gains, it shows where greedy
    /// goes wrong and builds up to the DP table. For any other game, it covers minimax and
    /// alpha-beta pruning.
    ///
    /// # Errors
    ///
    /// If a player's name contains something that Mermaid cannot show.
    pub fn lesson_markdown(&self, voice: &Voice) -> Result<String, Error> {
        lesson_markdown(&self.game, voice)
    }

    /// The DP table as text, Markdown, LaTeX, SVG or JSON: each position with the best lead of the
    /// player to move, or with whether that player wins, in the order of solving.
    ///
    /// # Errors
    /// For any other format, if the table is too large for this one, or after a depth-limited
    /// search.
    pub fn table(&self, format: Format, voice: &Voice) -> Result<Rendered, Error> {
        table(&self.game, format, voice)
    }

    fn names(&self, line: &[Ply]) -> Vec<&str> {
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
                let is_estimate = self.game.solved().is_at_depth_limit(state.position);
                SolvedNode {
                    position,
                    mover: state.mover(),
                    running_difference: state.running.0,
                    value: state.value(),
                    is_estimate,
                }
            },
            |from, edge| SolvedEdge {
                name: self.game.move_name(from.position, edge.index),
                gain: self
                    .game
                    .solved()
                    .move_at(from.position, edge.index)
                    .map_or(0, |choice| choice.gain),
                is_best: edge.best,
            },
        ))
    }
}
