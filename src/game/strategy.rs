//! Ways to choose moves, and games between them.

use super::{Game, Move, Ply, State};
use crate::error::{Result, fail};
use crate::named::{Named, named_enum};
use crate::score::{ByPlayer, Player};

named_enum! {
    /// A way to choose moves. Among equal choices, each strategy takes from the left, and as little
    /// as possible.
    pub enum Strategy {
        /// The largest immediate gain.
        Greedy = "greedy",
        /// The best move against any opponent.
        Optimal = "optimal",
        /// Takes all numbers at even indices or all at odd indices, whichever sum is larger. Player
        /// 1 can do this on a row of even length, in Predict the Winner (LeetCode 486).
        Parity = "parity",
        /// The best move, knowing that the opponent is greedy.
        Counter = "counter",
    }
}

/// A strategy that is ready to play. It gives `None` when the game is over.
pub(crate) type Opponent<'a> = Box<dyn Fn(&State) -> Option<Move> + 'a>;

impl dyn Game + '_ {
    /// Prepares a strategy for the player in `seat`.
    pub fn opponent(&self, strategy: Strategy, seat: Player) -> Result<Opponent<'_>> {
        Ok(match strategy {
            Strategy::Optimal => Box::new(|state| self.best(state)),
            Strategy::Greedy if self.properties().has_greedy() => {
                Box::new(|state| self.greedy(state))
            }
            _ => match self.own_strategy(strategy, seat)? {
                Some(opponent) => opponent,
                None => fail!("strategy-needs-row", name = strategy.name()),
            },
        })
    }

    /// The game between two strategies.
    pub fn play(&self, first: Strategy, second: Strategy) -> Result<Vec<Ply>> {
        let players = ByPlayer([
            self.opponent(first, Player::First)?,
            self.opponent(second, Player::Second)?,
        ]);
        Ok(self.line(|state| players[state.mover()](state)))
    }
}
