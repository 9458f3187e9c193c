//! A textbook's tree, solved.

use std::rc::Rc;

use super::branch::Branch;
use super::checked::CheckedTree;
use super::gambit::GambitFile;
use super::nodes::BookNode;
use crate::error::{Remark, Result, remark};
use crate::game::graph::{Edge, Graph, Limits, Rules};
use crate::game::{Game, Position, Properties, Solved};
use crate::score::{NodeKind, Prize, Scale, Stakes};
use crate::words::{Voice, Words};

#[derive(Clone)]
pub(super) struct BookTree {
    /// The tree as it was written, kept so that one leaf can be edited without changing the rest.
    pub written: Rc<Branch>,
    /// The file that the tree was read from, if it is not in the tree notation.
    pub gambit: Option<Rc<GambitFile>>,
    pub has_move_names: bool,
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

    /// An unknown leaf is 0 until it is given a value, and so is a tuple until it is backed up.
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
    pub fn new(checked: CheckedTree) -> Result<Self> {
        let CheckedTree { written, gambit, nodes, scale, bounds, tuple_length } = checked;
        let first = nodes[0].kind.point_of_view();
        let (mut graph, indices) =
            Graph::solve(&Nodes { nodes: &nodes, scale }, 0, first, Limits::USUAL)?;
        let basis = graph.properties.stakes.basis;
        let stakes = Stakes { scale, basis, tuple_length, ..Stakes::of(Prize::Payoff) };
        let names = if stakes.has_tuples() { stakes.names } else { &["MAX", "MIN"] };
        graph.properties = Properties {
            stakes: Stakes { names, ..stakes },
            bounds,
            has_transpositions: false,
            ..graph.properties
        };
        if stakes.has_tuples() {
            graph.back_up_tuples(|leaf| nodes[indices[leaf.number()]].payoffs(scale));
        }
        let sizes = bounds.iter().flat_map(|bounds| [bounds.low.abs(), bounds.high.abs()]);
        graph.largest_value = sizes.fold(graph.largest_value, i64::max);
        let unknown = indices.iter().position(|&node| nodes[node].unknown.is_some());
        Ok(Self {
            written: Rc::new(written),
            gambit: gambit.map(Rc::new),
            has_move_names: nodes.iter().any(|node| node.move_name.is_some()),
            nodes: nodes.into(),
            graph,
            indices: indices.into(),
            unknown: unknown.map(Position::numbered),
        })
    }

    /// A notice if the result depends on which move an indifferent player takes.
    pub fn notice_of_indifference(&self) -> Option<Remark> {
        let game: &dyn Game = self;
        let (tie, other) = game.properties().stakes.has_tuples().then(|| game.other_result())??;
        let payoffs = game.words(&Words::new(&Voice::default())).signed(other);
        Some(remark!("payoffs-indifferent", name = self.node(tie).quoted(), payoffs = payoffs))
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
