//! How much work a solver does: counted while it runs, or computed beforehand.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;

use crate::count::{Count, Tallies, Tally};
use crate::row::{Game, Rules, Span};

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

/// The calls that plain recursion makes from a position. The end of the game is no call.
pub(crate) fn recursive_calls(game: &Game, root: Span) -> Count {
    let rests = |&span: &Span| game.moves(span).map(|choice| choice.rest).collect();
    Tallies::new(root, |span| span.len(), rests).get(root.len()).forks
}

/// The work of recursion with a cache on the whole row.
pub(crate) fn memo_work(game: &Game) -> Tally {
    let start = game.start();
    if start.is_empty() { Tally::default() } else { MemoRun::new(game, start).work(start) }
}

/// What recursion with a cache does, worked out without running it.
///
/// It first takes single numbers from the left, as far as they go. On its way back, each call
/// takes single numbers from the right. Every other call is a cache hit.
pub(crate) struct MemoRun {
    both_ends: bool,
    root: Span,
    /// By length, the calls made from one position of each length up to that.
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

    /// The work of the first call on a position, with all that it calls.
    pub fn work(&self, span: Span) -> Tally {
        let len = span.len();
        if span.is_empty() {
            return Tally::LEAF;
        }
        // A call that is reached from the left finds all below it unsolved. Any other finds one
        // position of each length.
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

/// How a method's time and memory grow with n numbers and moves of up to k: what goes in O(…).
#[derive(Clone, Copy)]
pub(crate) struct Complexity {
    pub time: &'static str,
    pub memory: &'static str,
}

pub(crate) struct Complexities {
    pub greedy: Complexity,
    pub recursive: Complexity,
    /// Of the cache and the table alike.
    pub stored: Complexity,
    pub mention_k: bool,
}

impl Complexities {
    pub fn of(rules: &Rules) -> Self {
        let [greedy, recursive, stored] = match (rules.both_ends, rules.one_at_a_time()) {
            (true, true) => ["n", "2ⁿ", "n²"],
            (true, false) => ["n²", "3ⁿ", "n³"],
            (false, true) => ["n", "n", "n"],
            (false, false) => ["n·k", "2ⁿ", "n·k"],
        };
        Self {
            greedy: Complexity { time: greedy, memory: "1" },
            recursive: Complexity { time: recursive, memory: "n" },
            stored: Complexity { time: stored, memory: if rules.both_ends { "n²" } else { "n" } },
            mention_k: !rules.both_ends && !rules.one_at_a_time(),
        }
    }
}
