//! The inputs that the page offers.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Link;
use crate::game::catalogue::GameName;
use crate::game::catalogue::GameName::*;

/// Each example's game, its input, and the message that says what it shows.
pub(super) const ALL: [(GameName, &str, &str); 14] = [
    (Ends, "1,5,233,7", "example-greedy-loses"),
    (Ends, "1,5,2", "example-first-loses"),
    (Ends, "0,0,7,6,5,6,1", "example-both-greedy"),
    (Ends, "2,2", "example-tie"),
    (Ends, "3,9,1,2,7,5,8,4,6,2,9,1,7,3,8,5,2,6,4,9", "example-twenty"),
    (Leaves, "[[3,12,8],[2,4,6],[14,5,2]]", "example-textbook"),
    (Leaves, "[[[5,6],[7,4]],[[3,1],[6,9]]]", "example-deep-cuts"),
    (Nim, "1,2,3", "example-nim"),
    (TicTacToe, "XO./.X./..O", "example-fork"),
    (TicTacToe, ".../.../...", "example-empty-board"),
    (Stones, "5", ""),
    (Front, "1,2,3,7", ""),
    (Remainder, "5,3,1,4", ""),
    (Runs, "4,-10,-20,7", ""),
];

pub(super) fn first(game: GameName) -> &'static str {
    ALL.iter().find(|example| example.0 == game).map_or("", |example| example.1)
}

/// Whether a link's input is worth keeping in another game.
pub(super) fn suits(link: &Link, game: GameName) -> bool {
    let is_on_a_row = |game| matches!(game, Ends | Front | Remainder | Runs);
    let needs_an_option = link.setup.counted || !link.setup.branching.is_empty();
    !needs_an_option
        && (link.setup.game == game || (is_on_a_row(link.setup.game) && is_on_a_row(game)))
}

pub(super) fn random(game: GameName, chance: u32) -> String {
    let mut dice = Pcg32::new(chance.into(), 0);
    let mut roll = |least: i64, most: i64| least + i64::from(dice.next_u32()) % (most - least + 1);
    let mut list = |count: usize, least, most| {
        (0..count).map(|_| roll(least, most).to_string()).collect::<Vec<_>>().join(",")
    };
    match game {
        Stones => list(1, 4, 12),
        Nim => list(3, 1, 4),
        Runs => list(4, -9, 9),
        Leaves => format!("[[{}],[{}],[{}]]", list(3, 1, 15), list(3, 1, 15), list(3, 1, 15)),
        TicTacToe => {
            // Two marks each cannot make a line.
            let (mut squares, mut free) = (['.'; 9], Vec::from_iter(0..9));
            for mark in ['X', 'O', 'X', 'O'] {
                squares[free.remove(roll(0, free.len() as i64 - 1) as usize)] = mark;
            }
            squares.chunks(3).map(String::from_iter).collect::<Vec<_>>().join("/")
        }
        Ends | Front | Remainder => list(4, 1, 20),
    }
}
