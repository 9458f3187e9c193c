//! A solved game: its positions, its moves and their values.

use super::{Move, Position};
use crate::count::{Count, Tally};
use crate::score::{Bounds, Fraction, Lead, NodeKind, Payoffs, Player, Stakes};

/// A game in which every position has a value. `play.rs` builds best play and greedy play on these
/// methods.
pub(crate) trait Solved {
    fn properties(&self) -> Properties;

    fn start(&self) -> Position;

    /// The move that has this index. Moves are counted from 0, in the game's own order.
    fn move_at(&self, position: Position, index: u32) -> Option<Move>;

    /// The legal moves. There are none when the game is over.
    fn moves(&self, position: Position) -> Vec<Move>;

    fn lead(&self, position: Position) -> Lead;

    /// Each player's payoff under best play, in a game that is not zero-sum.
    fn tuple(&self, _position: Position) -> Option<Payoffs> {
        None
    }

    /// An upper bound on the absolute value of any lead or running difference.
    fn largest_value(&self) -> i64;

    /// The most moves from a position to the end of the game.
    fn height(&self, position: Position) -> usize;

    /// A number that two positions share only if they are the same.
    fn id(&self, position: Position) -> usize;

    /// What memoization does when it starts at `root`.
    fn cache(&self, root: Position) -> Box<dyn Cache>;

    /// A number that two positions share only if their trees have the same shape.
    fn shape(&self, position: Position) -> usize {
        self.id(position)
    }

    /// A number that is the same for positions that memoization, or the graph of positions, treats
    /// as one.
    fn class(&self, position: Position) -> usize {
        self.id(position)
    }

    /// How many moves it takes to win from a position, if the loser delays. It is always 0 in a
    /// game where a quicker win is no better.
    fn moves_to_the_win(&self, _position: Position) -> u32 {
        0
    }

    /// Who decides at a position, in a game that says so. In any other, the players alternate.
    fn kind(&self, _position: Position) -> Option<NodeKind> {
        None
    }

    /// The probability of a chance node's outcome.
    fn probability(&self, _position: Position, _index: u32) -> Option<Fraction> {
        None
    }

    /// Whether a position has no moves only because it is at the depth limit.
    fn is_at_depth_limit(&self, _position: Position) -> bool {
        false
    }

    /// Counts the positions reachable from this one, and their moves. Memoization solves each
    /// position once, and makes one call per move.
    fn reach(&self, position: Position) -> Reach {
        let work = self.cache(position).work(position);
        let exact = |count: Count| count.exact().unwrap_or(0) as usize;
        Reach { positions: exact(work.forks + work.leaves), moves: exact(work.calls()) - 1 }
    }
}

/// Facts that hold for a whole game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Properties {
    pub stakes: Stakes,
    pub first: Player,
    /// Whether moves gain something, so that there is a running difference.
    pub has_gains: bool,
    /// Whether the players take turns throughout.
    pub alternates: bool,
    pub has_chance: bool,
    /// The range that alpha-beta may assume for unread leaves, to prune below chance nodes.
    pub bounds: Option<Bounds>,
    /// The depth limit in moves, if there is one.
    pub lookahead: Option<usize>,
    /// Whether two lines of play may lead to one position.
    pub has_transpositions: bool,
    /// Whether every position determines whose turn it is.
    pub position_determines_turn: bool,
    /// Whether every game ends in one empty position that is worth 0, and needs neither a call nor
    /// a DP cell.
    pub ends_empty: bool,
    /// The regular pattern that the graph of positions forms, if any.
    pub lattice: Option<Lattice>,
}

impl Properties {
    /// Whether there is a greedy player, whose game can be followed to its end.
    pub fn has_greedy(&self) -> bool {
        self.has_gains && self.lookahead.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lattice {
    Column,
    Triangle,
}

/// How many positions are reachable from one position, including itself, and how many moves they
/// have.
pub(crate) struct Reach {
    pub positions: usize,
    pub moves: usize,
}

/// A run of memoized recursion, which tries moves in the game's order.
pub(crate) trait Cache {
    /// Whether this move makes the first call on the position that it leads to.
    fn is_first(&self, from: Position, choice: &Move) -> bool;

    /// The work of the first call on a position, including all nested calls.
    fn work(&self, position: Position) -> Tally;
}
