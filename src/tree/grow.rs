//! Builds the graph, one opened node at a time. Only what will be drawn is built.

use std::collections::HashMap;

use petgraph::graph::{DiGraph, NodeIndex};

use super::view::Branching;
use super::{Edge, Node, View};
use crate::count::Count;
use crate::game::{Move, Span};

pub(super) struct Grower<'a> {
    pub branching: &'a Branching<'a>,
    pub graph: DiGraph<Node, Edge>,
    /// Where each position is, in the view that merges them.
    merged: HashMap<Span, NodeIndex>,
    budget: usize,
    depth: usize,
}

impl<'a> Grower<'a> {
    /// Starts a graph that will have at most `budget` nodes, and none deeper than `depth`.
    pub fn new(branching: &'a Branching<'a>, budget: usize, depth: Option<usize>) -> Self {
        let mut graph = DiGraph::with_capacity(budget, budget);
        graph.add_node(branching.root);
        let depth = depth.unwrap_or(usize::MAX);
        Self { branching, graph, merged: HashMap::new(), budget, depth }
    }

    /// Adds these moves below a node, unless it is open already or they do not fit.
    pub fn open(&mut self, parent: NodeIndex, moves: &[Move]) {
        let node = self.graph[parent];
        let new = moves.iter().filter(|choice| !self.merged.contains_key(&choice.rest)).count();
        let fits = self.graph.node_count() + new <= self.budget;
        if node.opened || !fits || usize::from(node.depth) >= self.depth {
            return;
        }
        self.graph[parent].opened = true;
        for choice in moves {
            let mut add = || self.graph.add_node(self.branching.child(&node, choice));
            let child = match self.branching.view {
                View::Dag => *self.merged.entry(choice.rest).or_insert_with(add),
                _ => add(),
            };
            let best = self.branching.analysis.cost(node.span, choice) == 0;
            self.graph.add_edge(parent, child, Edge::new(choice, best));
        }
    }

    /// Opens every node that fits, breadth first: new nodes join the end of the list being walked.
    pub fn fill(&mut self) {
        let mut next = 0;
        while next < self.graph.node_count() {
            let index = NodeIndex::new(next);
            self.open(index, &self.branching.moves(&self.graph[index]));
            next += 1;
        }
    }

    /// For each node with moves that were left out, how many nodes that hides.
    pub fn hidden(&self) -> HashMap<NodeIndex, Count> {
        let branching = self.branching;
        let hides = |index: NodeIndex| {
            let node = &self.graph[index];
            let mut missing = branching.moves(node);
            for child in self.graph.neighbors(index) {
                missing.retain(|choice| choice.rest != self.graph[child].span);
            }
            let count = match branching.view {
                _ if missing.is_empty() => return None,
                // Merged subtrees overlap, so their sizes do not add up.
                View::Dag => {
                    let drawn = 1 + self.graph.neighbors(index).count();
                    Count::of(branching.size(node).exact()? as usize - drawn)
                }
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
