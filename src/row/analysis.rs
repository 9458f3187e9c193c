//! A game on a row, together with its DP table.

use super::solve::{Table, sweep};
use super::{Game, TABLE_LIMIT};
use crate::count::grouped;
use crate::error::{Error, fail};

/// A game on a row with the value of every position, from which games, trees and lessons are made.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) game: Game,
    /// The best lead of the player to move, for each position.
    pub(crate) leads: Table<i64>,
}

impl Analysis {
    /// Fills the game's table.
    ///
    /// # Errors
    /// If the row has over 10,000 numbers, or over 500 in [`Rules::runs`](crate::Rules::runs).
    pub fn new(game: Game) -> Result<Self, Error> {
        let limit = game.rules.longest().min(TABLE_LIMIT);
        if game.len() > limit {
            let solvable = game.default_solver().check(&game).is_ok();
            let limit = grouped(limit);
            let len = grouped(game.len());
            fail!("table-limit", limit = limit, unit = game.unit(), len = len, solvable = solvable);
        }
        let leads = sweep::values(&game);
        Ok(Self { game, leads })
    }
}
