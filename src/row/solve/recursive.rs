//! Plain recursion: try every move, and subtract what the opponent then makes of the rest.

use super::Meter;
use crate::row::{Game, Span};

/// The value to go. The end of the game is worth 0 and is not counted as a call.
pub(super) fn value(game: &Game, span: Span, calls: &Meter) -> i64 {
    if span.is_empty() {
        return 0;
    }
    calls.add(1);
    let mut best = i64::MIN;
    for choice in game.moves(span) {
        best = best.max(choice.gain - value(game, choice.rest, calls));
    }
    best
}
