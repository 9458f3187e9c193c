//! A faster way to fill the DP table by diagonals. The loops are swapped, so that one kind of move
//! is tried for a whole diagonal at a time. Trees, lessons and the counter strategy use it.

use super::Table;
use crate::row::{Game, Span};

/// Tries every move of every position of one length, each position's moves in the usual order.
///
/// `rests` returns the value of a position, followed by the values of the positions to its right.
/// `visit` receives a position's slot, the move's index, its gain, and the value of the position
/// that it leaves.
#[inline]
pub(crate) fn sweep<'a, T>(
    game: &Game,
    len: usize,
    rests: impl Fn(Span) -> &'a [i64],
    slots: &mut [T],
    visit: impl Fn(&mut T, usize, i64, i64),
) {
    let first = game.starts(len).start;
    for (index, kind) in game.moves(Span::new(first, first + len)).enumerate() {
        // Adjacent positions lead to adjacent positions, unless the move ends the game.
        let rests = rests(kind.rest);
        let stride = usize::from(!kind.rest.is_empty());
        for (i, slot) in slots.iter_mut().enumerate() {
            let gain = game.gain(kind.taken.shifted(i), kind.rest.shifted(i));
            visit(slot, index, gain, rests[i * stride]);
        }
    }
}

/// Computes the current player's best lead for every position.
pub(crate) fn values(game: &Game) -> Table<i64> {
    let mut dp = Table::new(game);
    for len in 1..=game.len() {
        let mut best = vec![i64::MIN; game.starts(len).len()];
        sweep(
            game,
            len,
            |rest| dp.cells_from(rest),
            &mut best,
            |best, _, gain, rest| *best = (gain - rest).max(*best),
        );
        dp.set_diagonal(len, best);
    }
    dp
}
