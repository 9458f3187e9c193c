//! Positions, moves, and the state of a game in progress.

use crate::score::{Lead, NodeKind, Player, Running, Seat};

/// An opaque position. Only its game can interpret it, or tell whether two different values are the
/// same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(super) [u32; 2]);

impl Position {
    /// The position with this number, in a game that numbers its positions from 0.
    pub(super) fn numbered(number: usize) -> Self {
        Self([number as u32, 0])
    }

    pub(super) fn number(self) -> usize {
        self.0[0] as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    /// The move's index among the moves of its position.
    pub index: u32,
    /// The points that the move adds to the current player's score.
    pub gain: i64,
    pub to: Position,
}

/// A position, together with whose turn it is and the running difference.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub position: Position,
    /// Who decides here, or would if the game were not over.
    pub kind: NodeKind,
    pub running: Running,
    pub lead: Lead,
}

/// A move, with the state that it was made in. A line of play is a list of these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    pub state: State,
    pub choice: Move,
}

impl State {
    /// The player whose lead is in [`Self::lead`]. At a chance node, and in a game that is not
    /// zero-sum, this is P1. Use [`Self::player`] to find who chooses.
    pub fn mover(&self) -> Player {
        self.kind.point_of_view()
    }

    /// Who chooses the next move, unless chance does.
    pub fn player(&self) -> Option<Seat> {
        self.kind.player()
    }

    /// Who chooses the next move. At a chance node this is P1.
    pub fn seat(&self) -> Seat {
        self.player().unwrap_or(Seat::FIRST)
    }

    pub fn is_chance(&self) -> bool {
        self.kind == NodeKind::Chance
    }

    /// The minimax value: the result for P1, with best play from here.
    pub fn value(&self) -> i64 {
        self.running.finish(self.mover(), self.lead)
    }
}

/// The index of each move of a line.
pub(crate) fn path_of(line: &[Ply]) -> Vec<u32> {
    line.iter().map(|ply| ply.choice.index).collect()
}
