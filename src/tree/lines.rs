//! The best line and the greedy line: kept when a tree is folded, and marked in every tree.

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::grow::Grower;
use super::{Edge, Node, root};
use crate::game::{Solved, State};
use crate::score::Player;
use crate::search::Convention;

#[derive(Clone, Copy)]
enum Path {
    Best,
    /// A greedy P1 against best play.
    Greedy,
}

/// The two lines of one game. Among equal moves, best play takes the one that is searched first.
pub(super) struct Lines<'a> {
    pub game: &'a dyn Solved,
    pub convention: Convention,
}

impl Lines<'_> {
    fn paths(&self) -> Vec<Path> {
        let has_greedy = self.game.greedy(self.game.start()).is_some();
        [Path::Best].into_iter().chain(has_greedy.then_some(Path::Greedy)).collect()
    }

    fn next_move(&self, path: Path, state: &State) -> Option<u32> {
        let best = match (path, state.mover) {
            (Path::Greedy, Player::First) => return self.game.greedy(state.position),
            (Path::Greedy, Player::Second) => self.game.best(state),
            (Path::Best, _) => self.convention.best(self.game, state),
        };
        best.map(|choice| choice.place)
    }

    /// The line's next edge and the node that it leads to, if they are in the graph.
    fn step(
        &self,
        path: Path,
        graph: &DiGraph<Node, Edge>,
        at: NodeIndex,
        turn: usize,
    ) -> Option<(EdgeIndex, NodeIndex)> {
        let place = self.next_move(path, &on_turn(graph, at, turn).state)?;
        let edge = graph.edges(at).find(|edge| edge.weight().place == place)?;
        Some((edge.id(), edge.target()))
    }

    /// Opens the nodes along the lines for up to `turns` moves, all in step so that they share the
    /// budget. Of a node with more than `width` moves, the lines' own and the best others are kept.
    /// Below `levels` moves, only their own are.
    pub fn open(&self, grower: &mut Grower, turns: usize, width: usize, levels: usize) {
        let paths = self.paths();
        let mut tips: Vec<_> = paths.iter().map(|&path| (path, root())).collect();
        for turn in 0..turns.min(u16::MAX.into()) {
            let before = tips.clone();
            tips.retain_mut(|(path, tip)| {
                let node = on_turn(&grower.graph, *tip, turn);
                let on_a_line: Vec<_> =
                    paths.iter().map(|&path| self.next_move(path, &node.state)).collect();
                let mut moves = grower.branching.moves(&node);
                moves.sort_by_cached_key(|choice| {
                    (!on_a_line.contains(&Some(choice.place)), self.game.cost(&node.state, choice))
                });
                moves.truncate(width);
                if turn >= levels {
                    let here = before.iter().filter(|(_, at)| at == tip);
                    let own: Vec<_> =
                        here.map(|&(path, _)| self.next_move(path, &node.state)).collect();
                    moves.retain(|choice| own.contains(&Some(choice.place)));
                }
                moves.sort_by_key(|choice| choice.place);
                grower.open(*tip, &moves);
                self.step(*path, &grower.graph, *tip, turn).map(|(_, next)| *tip = next).is_some()
            });
        }
    }

    pub fn mark(&self, graph: &mut DiGraph<Node, Edge>) {
        for path in self.paths() {
            let (mut at, mut turn) = (root(), 0);
            while let Some((edge, next)) = self.step(path, graph, at, turn) {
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
}

/// A node as it is met on a turn of a line, since a merged node may be reached by either player.
fn on_turn(graph: &DiGraph<Node, Edge>, at: NodeIndex, turn: usize) -> Node {
    let first = graph[root()].state.mover;
    let mover = if turn.is_multiple_of(2) { first } else { first.other() };
    Node { state: State { mover, ..graph[at].state }, ..graph[at] }
}
