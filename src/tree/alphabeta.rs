//! Marks the nodes that alpha-beta search never visits.
//!
//! What a searched child returns moves the window exactly as its true value would. So the table
//! tells every cut-off, and even a folded tree is marked truly without running the search.

use petgraph::graph::DiGraph;

use super::view::Branching;
use super::{Edge, Mark, Node};
use crate::game::Player;

pub(super) fn mark(branching: &Branching, graph: &mut DiGraph<Node, Edge>) {
    // Alpha is the result that P1 can already secure, and beta the one that P2 can.
    let mut windows = vec![(i64::MIN, i64::MAX); graph.node_count()];
    // A parent comes before its children, so its window is known by the time it is reached.
    for parent in graph.node_indices() {
        let (node, (mut alpha, mut beta)) = (graph[parent], windows[parent.index()]);
        for choice in branching.moves(&node) {
            let drawn = graph.neighbors(parent).find(|&child| graph[child].span == choice.rest);
            if let Some(child) = drawn {
                windows[child.index()] = (alpha, beta);
                if alpha >= beta {
                    graph[child].mark = Mark::Skipped;
                }
            }
            let value = branching.child(&node, &choice).final_difference();
            match node.mover {
                Player::First => alpha = alpha.max(value),
                Player::Second => beta = beta.min(value),
            }
        }
    }
}
