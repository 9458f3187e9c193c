//! How much work a solver does: counted while it runs, or computed beforehand.

use serde::Serialize;

use crate::count::{Count, Tallies, Tally};
use crate::row::{Game, Span};

/// What a solver counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Work {
    Calls { calls: u64 },
    Cached { calls: u64, hits: u64, positions: u64 },
    Cells { cells: u64 },
    Fusions { fusions: u64 },
}

/// How many calls plain recursion makes from a position. An empty row does not count as a call.
pub(super) fn recursive_calls(game: &Game, root: Span) -> Count {
    let rests = |&span: &Span| game.moves(span).map(|choice| choice.rest).collect();
    Tallies::new(root, |span| span.len(), rests).get(root.len()).forks
}

/// The work of memoization on the whole row.
pub(super) fn memo_work(game: &Game) -> Tally {
    let start = game.start();
    if start.is_empty() { Tally::default() } else { MemoRun::new(game, start).work(start) }
}

/// Computes what memoization does, without running it.
///
/// The recursion first takes single numbers from the left until the row is empty. On the way back,
/// each call takes single numbers from the right. Every other call is a cache hit.
pub(crate) struct MemoRun {
    both_ends: bool,
    root: Span,
    /// `chain[len]` is the total number of calls made from one position of each length up to `len`.
    chain: Vec<usize>,
}

impl MemoRun {
    pub fn new(game: &Game, root: Span) -> Self {
        let mut chain = vec![0];
        for len in 1..=root.len() {
            let (left, right) = game.rules.move_counts(len);
            let last_moves = usize::from(left == len);
            chain.push(chain[len - 1] + left + right - last_moves);
        }
        Self { both_ends: game.rules.both_ends, root, chain }
    }

    /// Whether the move between two positions makes the first call on the second.
    pub fn is_first_call(&self, from: Span, to: Span) -> bool {
        from.len() == to.len() + 1 && (to.end() == self.root.end() || to.start() == from.start())
    }

    /// The work of the first call on a position, including all nested calls.
    pub fn work(&self, span: Span) -> Tally {
        let len = span.len();
        if span.is_empty() {
            return Tally::LEAF;
        }
        // A call reached by taking only from the left must solve every position inside it. Any
        // other call solves one position of each length.
        let solves_all = self.both_ends && span.end() == self.root.end();
        let solved = if solves_all { len * (len + 1) / 2 } else { len };
        let leaves = if solves_all { len } else { 1 };
        let calls_below =
            if solves_all { self.chain[..=len].iter().sum() } else { self.chain[len] };
        Tally {
            forks: Count::of(solved - leaves),
            leaves: Count::of(leaves),
            hits: Count::of(calls_below + 1 - solved),
            cuts: Count::ZERO,
        }
    }
}
