//! Plain recursion: try every move, and subtract the opponent's best lead on the rest.

use super::Meter;
use crate::row::{Game, Span};

/// The current player's best lead. An empty row is worth 0, and is not counted as a call.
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
