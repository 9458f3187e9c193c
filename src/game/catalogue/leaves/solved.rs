//! A textbook's tree, solved.

use std::rc::Rc;

use super::branch::Branch;
use super::nodes::BookNode;
use crate::error::Result;
use crate::game::graph::{Edge, Graph, Limits, Rules};
use crate::game::{Position, Solved};
use crate::score::{Bounds, ByPlayer, NodeKind, Prize, Scale, Stakes};

#[derive(Clone)]
pub(super) struct BookTree {
    /// The tree as it was written, kept so that one leaf can be edited without changing the rest.
    pub written: Rc<Branch>,
    pub nodes: Rc<[BookNode]>,
    pub graph: Graph,
    /// For each position, the index of its node.
    indices: Rc<[usize]>,
    /// The unknown leaf, if there is one.
    pub unknown: Option<Position>,
}

/// Implements [`Rules`] for the tree. Its positions are indices into the nodes, while the solved
/// graph numbers its positions separately.
struct Nodes<'a> {
    nodes: &'a [BookNode],
    scale: Scale,
}

impl Rules for Nodes<'_> {
    type Position = usize;

    fn kind(&self, &node: &usize) -> Option<NodeKind> {
        Some(self.nodes[node].kind)
    }

    fn for_each_move(&self, &node: &usize, mut visit: impl FnMut(Edge, usize)) {
        for child in self.nodes[node].children.clone() {
            visit(Edge { probability: self.nodes[child].probability, ..Edge::default() }, child);
        }
    }

    /// An unknown leaf is 0 until it is given a value.
    fn result(&self, &node: &usize) -> Result<i64> {
        Ok(self.nodes[node].lead(self.scale).unwrap_or(0))
    }

    fn estimate(&self, node: &usize) -> Result<i64> {
        self.result(node)
    }

    fn quote(&self, &node: &usize) -> String {
        self.nodes[node].quoted()
    }
}

impl BookTree {
    pub fn new(written: Branch, nodes: Vec<BookNode>, scale: Scale) -> Result<Self> {
        let first = nodes[0].kind.point_of_view();
        let (mut graph, indices) =
            Graph::solve(&Nodes { nodes: &nodes, scale }, 0, first, Limits::USUAL)?;
        let basis = graph.properties.stakes.basis;
        let names = ByPlayer(["MAX", "MIN"]);
        graph.properties.stakes = Stakes { scale, basis, names, ..Stakes::of(Prize::Payoff) };
        graph.properties.has_transpositions = false;
        let unknown = indices.iter().position(|&node| nodes[node].unknown.is_some());
        Ok(Self {
            written: Rc::new(written),
            nodes: nodes.into(),
            graph,
            indices: indices.into(),
            unknown: unknown.map(Position::numbered),
        })
    }

    pub fn set_bounds(&mut self, bounds: Option<Bounds>) {
        self.graph.properties.bounds = bounds;
        let sizes = bounds.iter().flat_map(|bounds| [bounds.low.abs(), bounds.high.abs()]);
        self.graph.largest_value = sizes.fold(self.graph.largest_value, i64::max);
    }

    pub fn node(&self, position: Position) -> &BookNode {
        &self.nodes[self.indices[position.number()]]
    }

    pub fn scale(&self) -> Scale {
        self.graph.properties.stakes.scale
    }

    /// A node's minimax value, from MAX's point of view.
    pub fn worth(&self, position: Position) -> i64 {
        self.node(position).kind.signed(self.graph.lead(position).0)
    }

    /// The indices of the moves from the root to a node.
    pub fn path_to(&self, position: Position) -> Vec<u32> {
        let mut path = Vec::new();
        let mut node = self.indices[position.number()];
        while let Some(parent) = self.nodes[node].parent {
            path.insert(0, (node - self.nodes[parent].children.start) as u32);
            node = parent;
        }
        path
    }
}
