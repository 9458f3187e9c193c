//! A player that uses a depth-limited search. With a depth of 1, it is the greedy player.

use std::collections::HashMap;

use crate::game::{Game, Move, State};
use crate::score::Player;

pub(super) struct DepthLimitedPlayer<'a> {
    pub game: &'a dyn Game,
    pub lookahead: usize,
}

/// The least and the most that P1 gains over P2 from some position on.
#[derive(Clone, Copy, Default)]
pub(super) struct Range {
    pub least: i64,
    pub most: i64,
}

impl DepthLimitedPlayer<'_> {
    /// The moves that the depth-limited search rates highest.
    pub fn favourites(&self, state: &State) -> Vec<Move> {
        let mut moves = self.game.moves(state.position);
        // Millions of rows are tried with a greedy player, who needs no search.
        if self.lookahead == 1 {
            let most = moves.iter().map(|choice| choice.gain).max();
            moves.retain(|choice| Some(choice.gain) == most);
            return moves;
        }
        let Ok(search) = self.game.search(state, self.lookahead) else { return Vec::new() };
        let best = search.best_moves(&search.opening());
        best.iter().map(|choice| moves[choice.index as usize]).collect()
    }

    pub fn choose(&self, state: &State) -> Option<Move> {
        self.favourites(state).first().copied()
    }

    /// The range of this player's lead as P1 against best play, over all ways of breaking ties
    /// between equal moves. `known` is a cache.
    pub fn range(&self, state: &State, known: &mut HashMap<usize, Range>) -> Range {
        let game = self.game;
        if let Some(&range) = known.get(&game.id(state.position)) {
            return range;
        }
        let moves = match state.mover() {
            Player::First => self.favourites(state),
            Player::Second => game.best_moves(state),
        };
        let after = |choice: &Move| {
            let gain = state.mover().signed(choice.gain);
            let Range { least, most } = self.range(&game.after(state, choice), known);
            Range { least: gain + least, most: gain + most }
        };
        let both = |one: Range, other: Range| Range {
            least: one.least.min(other.least),
            most: one.most.max(other.most),
        };
        let range = moves.iter().map(after).reduce(both).unwrap_or_default();
        known.insert(game.id(state.position), range);
        range
    }
}
