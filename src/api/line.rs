//! Games between strategies on a row, and greedy's mistakes.

use crate::error::Error;
use crate::game::{Game, Ply, Strategy};
use crate::row::analysis::Analysis;
use crate::row::{Side, Take};
use crate::score::Score;

/// One move: some numbers taken from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(Take);

impl Move {
    /// The end that the move takes from.
    pub fn side(&self) -> Side {
        self.0.side
    }

    /// How many numbers, or stones, this move takes.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// The points that this move earns for the player who makes it.
    pub fn gain(&self) -> i64 {
        self.0.gain
    }
}

/// The moves of one game, in order. Player 1 makes the first, and the players alternate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    moves: Vec<Move>,
    score: Score,
}

impl Line {
    /// The moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The score after the last move.
    pub fn score(&self) -> Score {
        self.score
    }
}

/// A move that is worse than the best move. `M` is [`Move`] for a game on a row, and the move's
/// name for a game that you define.
#[derive(Clone, Copy, Debug)]
pub struct Mistake<M = Move> {
    turn: usize,
    played: M,
    best: M,
    cost: i64,
}

impl<M: Copy> Mistake<M> {
    /// The first mistake of a greedy Player 1. `shown` converts a move's index at a ply to the
    /// public move type.
    pub(super) fn first_in(game: &dyn Game, shown: impl Fn(&Ply, u32) -> M) -> Option<Self> {
        if !game.properties().has_greedy() {
            return None;
        }
        let mistake = game.contrast_with(game.opening(), false).mistake?;
        let ply = &mistake.played;
        Some(Self {
            turn: mistake.turn,
            played: shown(ply, ply.choice.index),
            best: shown(ply, mistake.best.index),
            cost: mistake.cost,
        })
    }

    /// The turn on which the mistake is made, counting both players' moves from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The move that is made.
    pub fn played(&self) -> M {
        self.played
    }

    /// The move that should be made.
    pub fn best(&self) -> M {
        self.best
    }

    /// How much worse the final score difference becomes for the player who made the mistake, with
    /// best play afterwards.
    pub fn cost(&self) -> i64 {
        self.cost
    }
}

impl Analysis {
    /// Plays two strategies against each other.
    ///
    /// # Errors
    /// If [`Strategy::Parity`] is used for Player 2, on a row of odd length, or in a game other
    /// than Predict the Winner.
    pub fn play(&self, first: Strategy, second: Strategy) -> Result<Line, Error> {
        let game: &dyn Game = self;
        let line = game.play(first, second)?;
        let take = |ply: &Ply| Move(self.take_at(ply.state.position, ply.choice.index));
        Ok(Line { moves: line.iter().map(take).collect(), score: game.score(&line) })
    }

    /// The first mistake that a greedy Player 1 makes against an optimal Player 2, if there is one.
    pub fn first_mistake(&self) -> Option<Mistake> {
        Mistake::first_in(self, |ply, index| Move(self.take_at(ply.state.position, index)))
    }
}
