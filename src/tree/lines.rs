//! The best line and the greedy line: kept when a tree is folded, and marked in every tree.

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::grow::Grower;
use super::{Edge, Node, root};
use crate::game::Move;
use crate::play::Analysis;

#[derive(Clone, Copy)]
enum Path {
    Best,
    Greedy,
}

impl Path {
    const BOTH: [Self; 2] = [Self::Best, Self::Greedy];

    fn next_move(self, analysis: &Analysis, node: &Node) -> Option<Move> {
        match self {
            Self::Best => analysis.best_move(node.span),
            Self::Greedy => analysis.greedy_line_move(node.span, node.mover),
        }
    }

    /// The line's next edge and the node that it leads to, if they are in the graph.
    /// `turn` says who moves, since a merged node may be reached by either player.
    fn step(
        self,
        analysis: &Analysis,
        graph: &DiGraph<Node, Edge>,
        at: NodeIndex,
        turn: usize,
    ) -> Option<(EdgeIndex, NodeIndex)> {
        let rest = self.next_move(analysis, &on_turn(graph, at, turn))?.rest;
        let edge = graph.edges(at).find(|edge| graph[edge.target()].span == rest)?;
        Some((edge.id(), edge.target()))
    }
}

fn on_turn(graph: &DiGraph<Node, Edge>, at: NodeIndex, turn: usize) -> Node {
    let first = graph[root()].mover;
    Node { mover: if turn.is_multiple_of(2) { first } else { first.other() }, ..graph[at] }
}

/// Opens the nodes along both lines for up to `turns` moves, the two in step so that they share
/// the budget. Of a node with more than `width` moves, the lines' own and the best others are kept.
pub(super) fn open(grower: &mut Grower, turns: usize, width: usize) {
    let (branching, analysis) = (grower.branching, grower.branching.analysis);
    let mut tips = Path::BOTH.map(|path| (path, root())).to_vec();
    for turn in 0..turns {
        tips.retain_mut(|(path, tip)| {
            let node = on_turn(&grower.graph, *tip, turn);
            let mut moves = branching.moves(&node);
            let mut ranked = moves.clone();
            let on_a_line = Path::BOTH.map(|path| path.next_move(analysis, &node));
            ranked.sort_by_key(|choice| {
                (!on_a_line.contains(&Some(*choice)), -analysis.worth(choice))
            });
            ranked.truncate(width);
            moves.retain(|choice| ranked.contains(choice));
            grower.open(*tip, &moves);
            path.step(analysis, &grower.graph, *tip, turn).map(|(_, next)| *tip = next).is_some()
        });
    }
}

pub(super) fn mark(analysis: &Analysis, graph: &mut DiGraph<Node, Edge>) {
    for path in Path::BOTH {
        let (mut at, mut turn) = (root(), 0);
        while let Some((edge, next)) = path.step(analysis, graph, at, turn) {
            match path {
                Path::Best => {
                    let mut others = graph.neighbors(at).detach();
                    while let Some(other) = others.next_edge(graph) {
                        graph[other].also_best = graph[other].best && other != edge;
                    }
                    graph[edge].on_best_line = true;
                }
                Path::Greedy => graph[edge].on_greedy_line = true,
            }
            (at, turn) = (next, turn + 1);
        }
    }
}
