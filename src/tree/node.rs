//! What the tree's nodes and edges carry. Both are small, since a tree may have millions.

use petgraph::graph::DiGraph;

use crate::game::{Move, Solved, State};

pub(crate) type TreeGraph = DiGraph<TreeNode, TreeEdge>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TreeNode {
    pub state: State,
    /// The number of moves from the root.
    pub depth: u16,
    pub mark: Mark,
    /// Whether its moves, or at least some of them, are in the tree.
    pub opened: bool,
}

/// What a view has to say about a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Plain,
    /// The cache already has the answer, so the call goes no deeper.
    Hit,
    /// Alpha-beta prunes the node.
    Pruned,
}

impl TreeNode {
    pub fn root(state: State) -> Self {
        Self { state, depth: 0, mark: Mark::Plain, opened: false }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TreeEdge {
    /// The move's index among those of its position.
    pub index: u32,
    pub best: bool,
    pub on_best_line: bool,
    pub on_greedy_line: bool,
    /// Whether it is the first mistake of the greedy line.
    pub is_mistake: bool,
    /// Whether it is as good as the best line's move from the same node.
    pub also_best: bool,
}

impl TreeEdge {
    /// The edge for a move, not yet marked as part of any line.
    pub(super) fn of(game: &dyn Solved, state: &State, choice: &Move) -> Self {
        let best = !state.is_chance() && game.cost(state, choice) == 0;
        Self { index: choice.index, best, ..Self::default() }
    }
}
