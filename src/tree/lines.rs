//! The best line and the greedy line: kept when a tree is folded, and marked in every tree.

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::build::Budget;
use super::grow::Grower;
use super::{TreeEdge, TreeNode, View, root};
use crate::game::{Move, Solved, State};
use crate::score::Player;
use crate::search::Convention;

#[derive(Clone, Copy)]
enum LineOf {
    Best,
    /// A greedy P1 against best play.
    Greedy,
}

/// The two lines of one game.
pub(super) struct MarkedLines<'a> {
    pub game: &'a dyn Solved,
    pub view: View,
    pub convention: Convention,
}

impl MarkedLines<'_> {
    fn plays(&self) -> &'static [LineOf] {
        if self.game.properties().has_greedy() {
            &[LineOf::Best, LineOf::Greedy]
        } else {
            &[LineOf::Best]
        }
    }

    fn next_move(&self, play: LineOf, state: &State) -> Option<u32> {
        let choice = match (play, state.mover()) {
            (LineOf::Best, _) if self.view == View::AlphaBeta => {
                self.convention.found(self.game, state)
            }
            (LineOf::Best, _) => self.convention.best(self.game, state),
            (LineOf::Greedy, Player::First) => self.game.greedy(state),
            (LineOf::Greedy, Player::Second) => self.game.best(state),
        };
        choice.map(|choice| choice.index)
    }

    /// The line's next edge and the node that it leads to, if they are in the graph.
    fn step(
        &self,
        play: LineOf,
        graph: &DiGraph<TreeNode, TreeEdge>,
        at: NodeIndex,
        turn: usize,
    ) -> Option<(EdgeIndex, NodeIndex)> {
        let index = self.next_move(play, &self.on_turn(graph, at, turn).state)?;
        let edge = graph.edges(at).find(|edge| edge.weight().index == index)?;
        Some((edge.id(), edge.target()))
    }

    /// Opens the nodes along the lines, all in step so that they share the budget.
    pub fn open(&self, grower: &mut Grower, budget: &Budget) {
        let mut tips: Vec<_> = self.plays().iter().map(|&play| (play, root())).collect();
        for turn in 0..budget.turns.min(u16::MAX.into()) {
            let mut onward = Vec::new();
            for &(play, tip) in &tips {
                let node = self.on_turn(&grower.graph, tip, turn);
                if node.state.is_chance() {
                    // The line ends here. Its outcomes make sense only all together.
                    grower.open(tip, &grower.branching.moves(&node));
                    continue;
                }
                let mut moves =
                    self.most_telling(grower.branching.moves(&node), &node.state, budget);
                if turn >= budget.levels {
                    let here = tips.iter().filter(|&&(_, at)| at == tip);
                    let own: Vec<_> =
                        here.map(|&(play, _)| self.next_move(play, &node.state)).collect();
                    moves.retain(|choice| own.contains(&Some(choice.index)));
                }
                grower.open(tip, &moves);
                onward.extend(
                    self.step(play, &grower.graph, tip, turn).map(|(_, next)| (play, next)),
                );
            }
            tips = onward;
        }
    }

    /// As many moves as a node may show: the lines' own, and then the best of the others.
    fn most_telling(&self, mut moves: Vec<Move>, state: &State, budget: &Budget) -> Vec<Move> {
        let on_a_line: Vec<_> =
            self.plays().iter().map(|&play| self.next_move(play, state)).collect();
        moves.sort_by_key(|choice| self.game.cost(state, choice));
        moves.sort_by_key(|choice| !on_a_line.contains(&Some(choice.index)));
        moves.truncate(budget.width());
        moves.sort_by_key(|choice| choice.index);
        moves
    }

    pub fn mark(&self, graph: &mut DiGraph<TreeNode, TreeEdge>) {
        for &play in self.plays() {
            let mut at = root();
            let mut turn = 0;
            while let Some((edge, next)) = self.step(play, graph, at, turn) {
                match play {
                    LineOf::Best => {
                        let mut others = graph.neighbors(at).detach();
                        while let Some(other) = others.next_edge(graph) {
                            graph[other].also_best = graph[other].best && other != edge;
                        }
                        graph[edge].on_best_line = true;
                    }
                    LineOf::Greedy => graph[edge].on_greedy_line = true,
                }
                at = next;
                turn += 1;
            }
        }
    }

    /// A node as it is met on a turn of a line, since a merged node may be reached by either player.
    fn on_turn(&self, graph: &DiGraph<TreeNode, TreeEdge>, at: NodeIndex, turn: usize) -> TreeNode {
        let first = graph[root()].state.mover();
        let next = if turn.is_multiple_of(2) { first } else { first.other() };
        let State { position, running, .. } = graph[at].state;
        TreeNode { state: self.game.state(position, next, running), ..graph[at] }
    }
}
