//! The topics on which a game can supply its own sentences.

use super::Ply;

/// A topic on which a game may supply a sentence or two.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Rules,
    /// Which online judge's problem the game is.
    Problem,
    /// A rule that gives the result without a search.
    Shortcut,
    /// How to read the labels of moves.
    MoveLegend,
    /// How to type a move.
    HowToMove,
    /// What the game's evaluation function computes.
    Estimate,
    /// What a greedy player does.
    Greedy,
    /// Which move best play makes when several are equally good.
    TieRule,
    /// What a move uncovers for the opponent, given the opponent's reply.
    Uncovered {
        played: Ply,
        reply: Ply,
    },
    /// The recurrence and its base case, each on a line.
    Recurrence,
    /// What the symbols of the recurrence mean.
    Symbols,
    /// What a cell of the DP table means.
    Cell,
    /// What the variables in the game's [`Complexities`] mean, and how fast the work grows.
    Growth,
    /// A shorter form of `Greedy`, for a task.
    GreedyInTask,
    /// A shorter form of `Cell`, for a task.
    CellInTask,
}

/// A method's time and space complexity, as the expressions inside O(…).
#[derive(Clone, Copy)]
pub(crate) struct Complexity {
    pub time: &'static str,
    pub memory: &'static str,
}

pub(crate) struct Complexities {
    pub greedy: Complexity,
    pub recursive: Complexity,
    /// The complexity of memoization and of bottom-up DP.
    pub stored: Complexity,
}
