//! What the solver needs to know of a game.

use std::borrow::Cow;
use std::hash::Hash;

use crate::error::Result;
use crate::score::{Fraction, NodeKind};

pub(in crate::game) trait Rules {
    type Position: Clone + Eq + Hash;

    /// Who decides at a position. `None` means that the players take turns.
    fn kind(&self, position: &Self::Position) -> Option<NodeKind>;

    /// Visits each move, with the position that it leads to. A position without moves ends the
    /// game.
    fn for_each_move(&self, position: &Self::Position, visit: impl FnMut(Edge, Self::Position));

    /// What a finished game is worth to the player whose turn it would be.
    fn result(&self, position: &Self::Position) -> Result<i64>;

    /// The evaluation function: the approximate value of an unfinished game for the current player.
    /// It is called only at a depth limit.
    fn estimate(&self, position: &Self::Position) -> Result<i64>;

    /// A position's text for an error message.
    fn quote(&self, position: &Self::Position) -> String;
}

/// A move's name, gain and probability.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Edge<'a> {
    pub name: Cow<'a, str>,
    pub gain: i64,
    /// The move's probability, if it is an outcome of a chance node.
    pub probability: Option<Fraction>,
}
