//! Playing a solved game: strategies, the lines that they make, and their mistakes.

mod contrast;
mod counter;
mod lookahead;
mod mistake;
mod strategy;

pub(crate) use contrast::Contrast;
pub(crate) use lookahead::ShortSighted;
pub use mistake::Mistake;
pub use strategy::Strategy;
pub(crate) use strategy::greedy;

use super::solve::{Table, sweep};
use super::{Game, Line, Span, TABLE_LIMIT, Take};
use crate::count::grouped;
use crate::error::{Error, fail};
use crate::score::{ByPlayer, Lead, Player};

/// A game with the value of every position: the source of all lines, trees and lessons.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) game: Game,
    values: Table<i64>,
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
        let values = sweep::values(&game);
        Ok(Self { game, values })
    }

    /// Plays two strategies against each other.
    ///
    /// # Errors
    /// If [`Strategy::Parity`] is asked to play where it cannot.
    pub fn play(&self, first: Strategy, second: Strategy) -> Result<Line, Error> {
        let players =
            ByPlayer([first.seated(self, Player::First)?, second.seated(self, Player::Second)?]);
        Ok(Line::play(self.game.start(), |span, mover| players[mover](span)))
    }

    /// The line of a greedy P1 against an optimal P2.
    pub(crate) fn greedy_line(&self) -> Line {
        Line::play(self.game.start(), |span, mover| match mover {
            Player::First => greedy(&self.game, span),
            Player::Second => self.best_move(span),
        })
    }

    /// The line of two greedy players.
    pub(crate) fn both_greedy_line(&self) -> Line {
        Line::play(self.game.start(), |span, _| greedy(&self.game, span))
    }

    /// Whether a line ends with the same winner as best play, or in a tie as it does.
    pub(crate) fn names_the_winner(&self, line: &Line) -> bool {
        let stakes = self.game.rules.stakes();
        stakes.outcome(line.score().difference()).winner() == stakes.outcome(self.value()).winner()
    }

    /// The final difference under best play.
    pub(crate) fn value(&self) -> i64 {
        self.values[self.game.start()]
    }

    pub(crate) fn lead(&self, span: Span) -> Lead {
        Lead(self.values[span])
    }

    /// The mover's lead from here on, after this move and best play.
    pub(crate) fn worth(&self, choice: &Take) -> i64 {
        choice.gain - self.values[choice.rest]
    }

    /// How much less a move is worth than the best one.
    pub(crate) fn cost(&self, span: Span, choice: &Take) -> i64 {
        self.values[span] - self.worth(choice)
    }

    pub(crate) fn best_move(&self, span: Span) -> Option<Take> {
        self.game.best_by(span, |choice| self.worth(choice))
    }
}
