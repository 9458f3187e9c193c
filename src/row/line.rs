//! A game as it was played: its moves and its score.

use super::{Span, Take};
use crate::score::{Player, Running, Score};

/// The moves of one game, in order. Player 1 makes the first, and the players alternate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub(crate) moves: Vec<Take>,
}

/// One move of a line, with its surroundings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// Counts both players' moves from 1.
    pub number: usize,
    pub mover: Player,
    pub choice: Take,
    /// The running difference after the move.
    pub running: Running,
}

impl Line {
    /// Plays to the end. `choose` gives the mover's choice, or `None` when nothing is left.
    pub(crate) fn play(start: Span, mut choose: impl FnMut(Span, Player) -> Option<Take>) -> Self {
        let mut line = Self::default();
        let mut span = start;
        while let Some(choice) = choose(span, line.mover()) {
            line.moves.push(choice);
            span = choice.rest;
        }
        line
    }

    /// The moves.
    pub fn moves(&self) -> &[Take] {
        &self.moves
    }

    /// The score after the last move.
    pub fn score(&self) -> Score {
        let mut score = Score::default();
        for turn in self.turns() {
            score.0[turn.mover] += turn.choice.gain;
        }
        score
    }

    /// Who moves next.
    pub(crate) fn mover(&self) -> Player {
        Player::BOTH[self.moves.len() % 2]
    }

    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        let mut running = Running::default();
        self.moves.iter().enumerate().map(move |(i, &choice)| {
            let mover = Player::BOTH[i % 2];
            running = running.after(mover, choice.gain);
            Turn { number: i + 1, mover, choice, running }
        })
    }
}

impl Turn {
    /// The position that the move was made in.
    pub fn position(&self) -> Span {
        let Take { taken, rest, .. } = self.choice;
        Span::new(taken.start().min(rest.start()), taken.end().max(rest.end()))
    }
}
