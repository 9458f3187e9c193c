//! What the tree's nodes and edges carry. Both are small, since a tree may have millions.

use std::ops::Range;

use crate::game::{Move, Player, Running, Side, Span, ToGo};

/// A point in a game: a position, and how it was reached.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub(crate) span: Span,
    pub(crate) mover: Player,
    pub(crate) running: Running,
    pub(crate) to_go: ToGo,
    /// Moves from the root.
    pub(crate) depth: u16,
    pub(crate) mark: Mark,
    /// Whether its moves, or at least some of them, are in the tree.
    pub(crate) opened: bool,
}

/// What a view has to say about a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Plain,
    /// The cache already has the answer, so the call goes no deeper.
    Hit,
    /// Alpha-beta never visits it.
    Skipped,
}

impl Node {
    /// The places of the numbers that are left.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// Player 1's score minus Player 2's so far.
    pub fn running_difference(&self) -> i64 {
        self.running.0
    }

    /// The most that the mover can gain over the other player from here.
    pub fn value_to_go(&self) -> i64 {
        self.to_go.0
    }

    /// Player 1's score minus Player 2's at the end, with best play from here.
    pub fn final_difference(&self) -> i64 {
        self.running.finish(self.mover, self.to_go)
    }
}

/// A move in the tree.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub(crate) gain: i64,
    count: u32,
    pub(crate) side: Side,
    pub(crate) best: bool,
    pub(crate) on_best_line: bool,
    pub(crate) on_greedy_line: bool,
    /// Whether it is as good as the best line's move from the same node.
    pub(crate) also_best: bool,
}

impl Edge {
    pub(super) fn new(choice: &Move, best: bool) -> Self {
        let (gain, count, side) = (choice.gain, choice.count() as u32, choice.side);
        Self {
            gain,
            count,
            side,
            best,
            on_best_line: false,
            on_greedy_line: false,
            also_best: false,
        }
    }

    /// The end that the move takes from.
    pub fn side(&self) -> Side {
        self.side
    }

    /// How many numbers, or stones, it takes.
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// What it adds to the mover's score.
    pub fn gain(&self) -> i64 {
        self.gain
    }

    /// Whether no other move from the same node is better for the mover.
    pub fn is_best(&self) -> bool {
        self.best
    }
}
