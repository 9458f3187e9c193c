//! How much of a game the solver explores.

use crate::count::grouped;
use crate::error::{Result, fail};

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The depth limit in moves, at which the evaluation function is used.
    pub depth: Option<usize>,
    pub positions: usize,
    /// The most moves of all positions together.
    pub moves: usize,
    /// The most moves in one game.
    pub length: usize,
}

impl Limits {
    pub const USUAL: Self =
        Self { depth: None, positions: 500_000, moves: 2_000_000, length: 10_000 };

    pub fn at_depth(moves: usize) -> Self {
        Self { depth: Some(moves), ..Self::USUAL }
    }

    pub fn check_size(self, positions: usize, moves: usize) -> Result<()> {
        if positions > self.positions || moves > self.moves {
            fail!(
                "game-too-large",
                positions = grouped(self.positions),
                moves = grouped(self.moves)
            );
        }
        Ok(())
    }

    pub fn check_length(self, moves: usize) -> Result<()> {
        if moves > self.length {
            fail!("game-too-long", limit = grouped(self.length));
        }
        Ok(())
    }
}
