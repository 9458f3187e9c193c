//! One file for each kind of task. Its `pose` adds the terms, the figure and the parts.

pub(super) mod best_move;
pub(super) mod cuts;
pub(super) mod greedy;
pub(super) mod hits;
pub(super) mod table;
pub(super) mod values;

use crate::row::Rules;
use crate::row::analysis::Analysis;

/// The numbers, if the game is the one that a `Misconception` can answer.
fn classic_row(row: &Analysis) -> Option<&[i64]> {
    (row.game.rules.name == Rules::ends().name).then(|| row.game.numbers())
}
