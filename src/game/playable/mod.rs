//! The rules of a game, as a user of the library gives them.

mod described;
mod list;
mod solved;

use std::hash::Hash;

pub(crate) use described::{Described, Undescribed};
pub(crate) use solved::SolvedPlayable;

use crate::score::Player;

/// A two-player, zero-sum game with perfect information, in which the players take turns.
///
/// Pass one to [`Solution::new`](crate::Solution::new).
pub trait Playable {
    /// All that matters for the rest of the game. It need not say whose turn it is, unless the
    /// moves depend on that.
    type Position: Clone + Eq + Hash;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// Each legal move's name and the position that it leads to. A position without moves ends the
    /// game.
    fn moves(&self, position: &Self::Position) -> Vec<(String, Self::Position)>;

    /// What a finished game is worth to the player whose turn it would be: 1 for a win, 0 for a
    /// draw and −1 for a loss, or any other payoff between −2⁶² and 2⁶².
    fn result(&self, position: &Self::Position) -> i64;

    /// A position's text in a diagram. Several lines make a board, with one character to a square.
    fn label(&self, position: &Self::Position) -> String;

    /// What the move at this index of [`moves`](Self::moves) adds to the mover's score.
    ///
    /// A game with gains is played for points, and its [`result`](Self::result) is usually 0. It gets
    /// running differences, a greedy player and a DP table. Without their signs, the gains and the
    /// result of one game must add up to less than 2⁶².
    fn gain(&self, _position: &Self::Position, _index: usize) -> i64 {
        0
    }

    /// Who makes the first move.
    fn first(&self) -> Player {
        Player::First
    }

    /// The evaluation function: the approximate value of an unfinished game for the current player,
    /// on the scale of [`result`](Self::result). Only
    /// [`Solution::looking_ahead`](crate::Solution::looking_ahead) calls it.
    fn estimate(&self, _position: &Self::Position) -> Option<i64> {
        None
    }

    /// Visits the same moves as [`moves`](Self::moves), in the same order. Override it to speed up
    /// a game with millions of moves, since it needs no `String` for each move.
    fn for_each_move(
        &self,
        position: &Self::Position,
        visit: &mut dyn FnMut(&str, Self::Position),
    ) {
        for (name, to) in self.moves(position) {
            visit(&name, to);
        }
    }
}
