//! How much work a solver does: counted while it runs, or computed beforehand.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;

use super::Table;
use crate::count::Count;
use crate::row::{Game, Span};

/// A tally that one thread keeps and another may watch, to draw a progress bar.
#[derive(Debug, Default)]
pub(crate) struct Meter(AtomicU64);

impl Meter {
    #[inline]
    pub fn add(&self, steps: usize) {
        // With a single writer, a load and a store do, and are far cheaper than `fetch_add`.
        self.0.store(self.read() + steps as u64, Relaxed);
    }

    #[inline]
    pub fn read(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// What a solver counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Work {
    Calls { calls: u64 },
    Cached { calls: u64, hits: u64, positions: u64 },
    Cells { cells: u64 },
    Fusions { fusions: u64 },
}

/// The calls that plain recursion makes, by the length of the position that it starts from.
pub(crate) fn recursive_calls(game: &Game) -> Table<Count> {
    let mut calls = Table::by_length(game);
    for span in (1..=game.len()).map(|len| Span::new(0, len)) {
        calls[span] = Count::ONE + game.moves(span).map(|choice| calls[choice.rest]).sum();
    }
    calls
}

/// The calls that recursion makes with a cache: the first, and one for each move of each position
/// that does not end the game.
pub(crate) fn memo_calls(game: &Game) -> usize {
    let from_length = |len: usize| {
        let (left, right) = game.rules.move_counts(len);
        let last_move = usize::from(left == len);
        game.starts(len).len() * (left + right - last_move)
    };
    usize::from(game.len() > 0) + (1..=game.len()).map(from_length).sum::<usize>()
}
