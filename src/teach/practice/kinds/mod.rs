//! One file for each kind of task. Its `pose` adds the terms, the figure and the parts.

pub(super) mod best_move;
pub(super) mod cuts;
pub(super) mod greedy;
pub(super) mod hits;
pub(super) mod payoffs;
pub(super) mod table;
pub(super) mod unknown;
pub(super) mod values;

use super::Answer;
use crate::game::{Game, Position};

/// The numbers at a position, if the answers of a `Misconception` apply to this game.
fn numbers_for_mistakes(game: &dyn Game, position: Position) -> Option<Vec<i64>> {
    game.appearance().has_misconceptions.then(|| game.numbers(position))
}

/// The score of a player who takes part of these numbers and ends `lead` ahead.
fn own_score(numbers: &[i64], lead: i64) -> Answer {
    Answer::Number(numbers.iter().sum::<i64>().midpoint(lead))
}
