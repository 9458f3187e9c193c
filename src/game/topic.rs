//! What a game may tell its reader, beyond what follows from its moves.

use super::Ply;

/// Something that a game may have a sentence or two on.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Rules,
    /// Which judge's problem it is.
    Problem,
    /// A rule that gives the result without a search.
    Shortcut,
    /// How to read the labels of moves.
    KeyToMoves,
    /// How to type a move.
    HowToMove,
    /// What its evaluation function counts.
    Estimate,
    /// What a greedy player does.
    Greedy,
    /// Which of equally good moves best play makes.
    TieRule,
    /// What a move opens up for the opponent, who makes this reply.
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
    /// What the letters of its [`Complexities`] mean, and how fast the work grows.
    Growth,
    /// What a greedy player does, in the few words of a task.
    GreedyInTask,
    /// What a cell of the DP table means, in the few words of a task.
    CellInTask,
}

/// How a method's time and memory grow with the input: what goes in O(…).
#[derive(Clone, Copy)]
pub(crate) struct Complexity {
    pub time: &'static str,
    pub memory: &'static str,
}

pub(crate) struct Complexities {
    pub greedy: Complexity,
    pub recursive: Complexity,
    /// That of the cache and of the table.
    pub stored: Complexity,
}
