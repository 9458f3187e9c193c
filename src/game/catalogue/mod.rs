//! The catalogue of built-in games. Each has one file, here, in `problems/` or in `row/rules/`, and one line in
//! [`GAMES`].

mod entry;
mod graph;
mod instance;
pub(crate) mod leaves;
mod nim;
mod options;
pub(crate) mod problems;
mod setup;
mod subtraction;
mod tictactoe;

pub(crate) use entry::{Entry, Family, LOOKAHEAD, Reader, TAKE, Tasks};
pub(crate) use instance::{Answer, Instance, Solver, Work};
pub(crate) use options::{GameOption, OptionKind, OptionValue, Options};
pub(crate) use problems::Problem;
pub(crate) use setup::Setup;
pub(crate) use tictactoe::ESTIMATE;

use self::problems::*;
use crate::row::rules::{ends, front, remainder, runs, stones};

/// Every game, in the order of menus. The first is the default.
pub(crate) const GAMES: &[&Entry] = &[
    &Entry::on_a_row(&ends::ENDS),
    &leaves::LEAVES,
    &leaves::PAYOFFS,
    &tictactoe::TICTACTOE,
    &Entry::of(&on_a_row::PREDICT_THE_WINNER).unlisted(),
    &Entry::of(&on_a_row::STONE_GAME),
    &Entry::of(&stone_game_ii::STONE_GAME_II),
    &Entry::on_a_row(&front::FRONT),
    &Entry::of(&on_a_row::STONE_GAME_III).unlisted(),
    &Entry::of(&subtraction_games::STONE_GAME_IV),
    &Entry::of(&stone_game_vi::STONE_GAME_VI),
    &Entry::on_a_row(&remainder::REMAINDER),
    &Entry::of(&on_a_row::STONE_GAME_VII).unlisted(),
    &Entry::of(&stone_game_viii::STONE_GAME_VIII),
    &Entry { family: Family::Other, ..Entry::of(&stone_game_ix::STONE_GAME_IX) },
    &Entry::on_a_row(&stones::STONES),
    &Entry::of(&subtraction_games::NIM_GAME),
    &Entry::of(&flip_game::FLIP_GAME_II),
    &Entry { family: Family::Other, ..Entry::of(&guess_number::GUESS_NUMBER_II) },
    &Entry::of(&can_i_win::CAN_I_WIN),
    &Entry::of(&divisor_game::DIVISOR_GAME),
    &Entry::of(&on_a_row::DEQUE),
    &Entry::of(&subtraction_games::STONES),
    &Entry::of(&on_a_row::REMOVAL_GAME),
    &Entry::of(&subtraction_games::STICK_GAME),
    &nim::NIM,
    &Entry::of(&nim_games::NIM_GAME_I),
    &Entry::of(&nim_games::NIM_GAME_II),
    &Entry::of(&stair_game::STAIR_GAME),
    &Entry::on_a_row(&runs::RUNS),
    &graph::GRAPH,
];

/// Every game's options. Each is a flag of the command line and a key of the page's link.
pub(crate) const OPTIONS: &[&GameOption] = &[
    &TAKE,
    &nim::MISERE,
    &leaves::ROOT,
    &leaves::BRANCHING,
    &leaves::LEVELS,
    &leaves::BOUNDS,
    &leaves::LET,
    &tictactoe::FIRST,
    &tictactoe::SYMMETRY,
    &LOOKAHEAD,
    &ESTIMATE,
];
