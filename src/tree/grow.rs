//! Builds the graph, one opened node at a time. Only what will be drawn is built.

use std::collections::{HashMap, HashSet};

use petgraph::graph::{DiGraph, NodeIndex};

use super::view::Branching;
use super::{TreeEdge, TreeGraph, View};
use crate::count::Count;
use crate::game::Move;

pub(super) struct GraphBuilder<'a> {
    pub branching: &'a Branching<'a>,
    pub graph: TreeGraph,
    /// The node of each position, in the view that merges equal positions.
    merged: HashMap<usize, NodeIndex>,
    budget: usize,
    depth: usize,
}

impl<'a> GraphBuilder<'a> {
    /// Starts a graph that will have at most `budget` nodes, and none deeper than `depth`.
    pub fn new(branching: &'a Branching<'a>, budget: usize, depth: Option<usize>) -> Self {
        let mut graph = DiGraph::with_capacity(budget, budget);
        graph.add_node(branching.root);
        let depth = depth.unwrap_or(usize::MAX);
        Self { branching, graph, merged: HashMap::new(), budget, depth }
    }

    /// Adds a child for each move, unless the node is already expanded, is at the depth limit, or
    /// the budget would be exceeded.
    pub fn open(&mut self, parent: NodeIndex, moves: &[Move]) {
        let game = self.branching.game;
        let node = self.graph[parent];
        let merges = self.branching.view == View::Dag;
        let new = match merges {
            // Two moves may lead to one position.
            true => {
                let reached = moves.iter().map(|choice| game.class(choice.to));
                reached.filter(|to| !self.merged.contains_key(to)).collect::<HashSet<_>>().len()
            }
            false => moves.len(),
        };
        let fits = self.graph.node_count() + new <= self.budget;
        if node.opened || !fits || usize::from(node.depth) >= self.depth {
            return;
        }
        self.graph[parent].opened = true;
        for choice in moves {
            let mut add = || self.graph.add_node(self.branching.child(&node, choice));
            let child = if merges {
                *self.merged.entry(game.class(choice.to)).or_insert_with(add)
            } else {
                add()
            };
            self.graph.add_edge(parent, child, TreeEdge::of(game, &node.state, choice));
        }
    }

    /// Expands, breadth first, every node that `wanted` accepts and the budget allows.
    pub fn fill(&mut self, wanted: impl Fn(&TreeGraph, NodeIndex) -> bool) {
        let mut next = 0;
        while next < self.graph.node_count() {
            let index = NodeIndex::new(next);
            if wanted(&self.graph, index) {
                self.open(index, &self.branching.moves(&self.graph[index]));
            }
            next += 1;
        }
    }

    /// Connects each unexpanded node to those of its children that are already in the graph.
    pub fn join(&mut self) {
        for index in self.graph.node_indices() {
            let mut moves = self.branching.moves(&self.graph[index]);
            moves.retain(|choice| self.merged.contains_key(&self.branching.game.class(choice.to)));
            self.open(index, &moves);
        }
    }

    /// For each folded node, how many nodes it hides. In the graph of positions, subtrees overlap,
    /// so this counts the omitted moves instead.
    pub fn hidden(&self) -> HashMap<NodeIndex, Count> {
        let branching = self.branching;
        let hides = |index: NodeIndex| {
            let node = &self.graph[index];
            let mut drawn: Vec<u32> =
                self.graph.edges(index).map(|edge| edge.weight().index).collect();
            drawn.sort_unstable();
            let mut missing = branching.moves(node);
            missing.retain(|choice| drawn.binary_search(&choice.index).is_err());
            let count = match branching.view {
                _ if missing.is_empty() => return None,
                View::Dag => Count::of(missing.len()),
                _ => missing
                    .iter()
                    .map(|choice| branching.size(&branching.child(node, choice)))
                    .sum(),
            };
            Some((index, count))
        };
        self.graph.node_indices().filter_map(hides).collect()
    }
}
