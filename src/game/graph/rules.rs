//! What the solver needs to know of a game.

use std::borrow::Cow;
use std::hash::Hash;

use crate::error::Result;
use crate::score::{Fraction, NodeKind};

pub(in crate::game) trait Rules {
    type Position: Clone + Eq + Hash;

    /// Who decides at a position. `None` means that the players take turns.
    fn kind(&self, position: &Self::Position) -> Option<NodeKind>;

    /// Visits each move, with the position that it leads to. With none, the game is over.
    fn for_each_move(&self, position: &Self::Position, visit: impl FnMut(Edge, Self::Position));

    /// What a finished game is worth to the player whose turn it would be.
    fn result(&self, position: &Self::Position) -> Result<i64>;

    /// What an unfinished game seems worth to the player to move. Only a depth limit asks.
    fn estimate(&self, position: &Self::Position) -> Result<i64>;

    /// A position, as an error names it.
    fn quote(&self, position: &Self::Position) -> String;
}

/// All that is known of a move, besides where it leads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Edge<'a> {
    pub name: Cow<'a, str>,
    pub gain: i64,
    /// Only a move of chance has one.
    pub probability: Option<Fraction>,
}
