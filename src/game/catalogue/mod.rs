//! The catalogue of built-in games. Each has one file, here or in `row/rules/`, and one line in
//! [`GAMES`].

mod entry;
mod instance;
pub(crate) mod leaves;
mod nim;
mod options;
mod setup;
mod tictactoe;

pub(crate) use entry::{Entry, Family, LOOKAHEAD, Reader, TAKE, Tasks};
pub(crate) use instance::{Answer, Instance, Solver, Work};
pub(crate) use options::{GameOption, OptionKind, OptionValue, Options};
pub(crate) use setup::Setup;
pub(crate) use tictactoe::ESTIMATE;

use crate::row::rules::{ends, front, remainder, runs, stones};

/// Every game, in the order of menus. The first is the default.
pub(crate) const GAMES: &[&Entry] = &[
    &Entry::on_a_row(&ends::ENDS),
    &Entry::on_a_row(&stones::STONES),
    &Entry::on_a_row(&front::FRONT),
    &Entry::on_a_row(&remainder::REMAINDER),
    &Entry::on_a_row(&runs::RUNS),
    &leaves::LEAVES,
    &nim::NIM,
    &tictactoe::TICTACTOE,
];

/// Every game's options. Each is a flag of the command line and a key of the page's link.
pub(crate) const OPTIONS: &[&GameOption] = &[
    &TAKE,
    &nim::MISERE,
    &leaves::ROOT,
    &leaves::BRANCHING,
    &leaves::LEVELS,
    &leaves::LET,
    &tictactoe::FIRST,
    &tictactoe::SYMMETRY,
    &LOOKAHEAD,
    &ESTIMATE,
];
