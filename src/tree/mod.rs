//! The game tree as a petgraph graph: whole, or folded to a size that can be read.

mod alphabeta;
mod build;
mod grow;
mod lines;
mod node;
mod view;

use std::collections::HashMap;

use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

pub(crate) use alphabeta::{AlphaBetaTrace, Entered};
pub(crate) use build::Builder;
use grow::GraphBuilder;
pub(crate) use lines::{GreedyLine, Lines};
pub(crate) use node::{Mark, TreeEdge, TreeGraph, TreeNode};
use view::Branching;
pub use view::View;

use crate::count::Count;
use crate::error::Result;
use crate::game::{Move, Solved, State};
use crate::score::Basis;
use crate::search::Convention;

/// The first node of every graph.
pub(crate) fn root() -> NodeIndex {
    NodeIndex::new(0)
}

pub(crate) const NODE_LIMIT: usize = 10_000_000;

/// A picture of up to this many nodes is drawn whole.
const PICTURE_LIMIT: usize = 400;

/// How much of a view to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// The whole tree if it has at most this many nodes, and otherwise a folded tree.
    WholeUpTo(usize),
    /// As much as fits in this many nodes.
    AtMost(usize),
    /// Only the two lines, with their alternative moves for this many levels.
    Lines(usize),
    /// The whole tree, or an error if it is too large.
    Whole,
}

impl Size {
    pub const PICTURE: Self = Self::WholeUpTo(PICTURE_LIMIT);
}

/// Which tree to build.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub view: View,
    /// The indices of the moves that lead to the root.
    pub from: Vec<u32>,
    pub depth: Option<usize>,
    pub size: Size,
    pub convention: Convention,
    pub capacity: Capacity,
}

/// The most nodes and edges that an output format supports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capacity {
    pub nodes: usize,
    pub edges: usize,
}

impl Capacity {
    /// A capacity of `nodes` nodes, and the same number of edges.
    pub const fn of(nodes: usize) -> Self {
        Self { nodes, edges: nodes }
    }
}

impl Plan {
    pub fn new(view: View, size: Size) -> Self {
        let convention = Convention::default();
        let capacity = Capacity::of(NODE_LIMIT);
        Self { view, from: Vec::new(), depth: None, size, convention, capacity }
    }
}

/// A graph whose first node is the root. In a tree, parents come before their children.
pub(crate) struct Tree {
    pub graph: TreeGraph,
    pub view: View,
    /// How many nodes each folded node hides.
    pub hidden: HashMap<NodeIndex, Count>,
    /// How many nodes the view has when nothing is folded.
    pub whole_size: Count,
    /// What the search does, in the alpha-beta view.
    pub search: Option<AlphaBetaTrace>,
    /// The greedy line, if one is marked.
    pub greedy: Option<GreedyLine>,
}

impl Tree {
    pub fn build(game: &dyn Solved, plan: &Plan) -> Result<Self> {
        Builder::new(game, plan).tree(plan.size, plan.depth)
    }

    /// The game tree from `top`. A node is expanded if `is_open` accepts its path and the budget
    /// allows.
    pub fn unfold(
        game: &dyn Solved,
        top: State,
        convention: Convention,
        budget: usize,
        is_open: impl Fn(&[u32]) -> bool,
    ) -> Self {
        let branching = Branching::new(game, View::Tree, top, convention);
        let mut builder = GraphBuilder::new(&branching, budget, None);
        builder.fill(|graph, node| is_open(&path(graph, node)));
        let hidden = builder.hidden();
        let whole_size = branching.size(&branching.root);
        Self {
            graph: builder.graph,
            view: View::Tree,
            hidden,
            whole_size,
            search: None,
            greedy: None,
        }
    }

    /// A tree that has only its root.
    pub fn of(top: State) -> Self {
        let mut graph = DiGraph::new();
        graph.add_node(TreeNode::root(top));
        Self {
            graph,
            view: View::Tree,
            hidden: HashMap::new(),
            whole_size: Count::ONE,
            search: None,
            greedy: None,
        }
    }

    /// Adds the moves that have these indices below a node, and returns the new nodes.
    pub fn open(
        &mut self,
        game: &dyn Solved,
        parent: NodeIndex,
        indices: impl IntoIterator<Item = u32>,
    ) -> Vec<NodeIndex> {
        let TreeNode { state, depth, .. } = self.graph[parent];
        self.graph[parent].opened = true;
        let add = |choice: Move| {
            let child =
                TreeNode { depth: depth + 1, ..TreeNode::root(game.after(&state, &choice)) };
            let child = self.graph.add_node(child);
            self.graph.add_edge(parent, child, TreeEdge::of(game, &state, &choice));
            child
        };
        indices
            .into_iter()
            .filter_map(|index| game.move_at(state.position, index))
            .map(add)
            .collect()
    }

    /// The indices of the moves from the root to a node.
    pub fn path(&self, node: NodeIndex) -> Vec<u32> {
        path(&self.graph, node)
    }

    /// The same graph with different weights. The edge function also receives the state that the
    /// edge starts from.
    pub fn map<N, E>(
        &self,
        node: impl Fn(State) -> N,
        edge: impl Fn(&State, &TreeEdge) -> E,
    ) -> DiGraph<N, E> {
        let from =
            |index: EdgeIndex| &self.graph[self.graph.raw_edges()[index.index()].source()].state;
        self.graph.map(|_, weight| node(weight.state), |index, weight| edge(from(index), weight))
    }

    pub fn top(&self) -> &State {
        &self.graph[root()].state
    }

    /// How many moves below the root each node is.
    pub fn depths(&self) -> Vec<usize> {
        self.graph.node_weights().map(|node| node.depth.into()).collect()
    }

    /// The depth of the deepest node.
    pub fn height(&self) -> usize {
        self.depths().into_iter().max().unwrap_or(0)
    }

    /// Whether the tree's numbers are true values, rather than bounds or evaluations.
    pub fn has_exact_values(&self, game: &dyn Solved) -> bool {
        self.view != View::AlphaBeta && game.properties().stakes.basis != Basis::Estimate
    }

    pub fn is_folded(&self) -> bool {
        !self.hidden.is_empty()
    }

    /// A node's edges and children, left to right. petgraph yields the newest first.
    pub fn children(&self, parent: NodeIndex) -> Vec<(EdgeIndex, NodeIndex)> {
        let mut children: Vec<_> =
            self.graph.edges(parent).map(|edge| (edge.id(), edge.target())).collect();
        children.reverse();
        children
    }

    /// The nodes in reading order: depth first, left to right. A merged node is visited once for
    /// each edge that leads to it, but is expanded only once.
    pub fn walk(&self) -> impl Iterator<Item = Visit> + '_ {
        let mut stack =
            vec![Visit { node: root(), edge: None, depth: 0, last: true, again: false }];
        let mut seen = vec![false; self.graph.node_count()];
        std::iter::from_fn(move || {
            let mut visit = stack.pop()?;
            visit.again = std::mem::replace(&mut seen[visit.node.index()], true);
            if !visit.again {
                stack.extend(self.graph.edges(visit.node).enumerate().map(|(i, edge)| Visit {
                    node: edge.target(),
                    edge: Some(edge.id()),
                    depth: visit.depth + 1,
                    last: i == 0,
                    again: false,
                }));
            }
            Some(visit)
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub node: NodeIndex,
    /// The edge that leads here.
    pub edge: Option<EdgeIndex>,
    pub depth: usize,
    /// Whether it is its parent's last child.
    pub last: bool,
    /// Whether the node was met before.
    pub again: bool,
}

fn path(graph: &TreeGraph, node: NodeIndex) -> Vec<u32> {
    let above = |node| graph.edges_directed(node, Incoming).next();
    let edges = std::iter::successors(above(node), |edge| above(edge.source()));
    let mut path: Vec<u32> = edges.map(|edge| edge.weight().index).collect();
    path.reverse();
    path
}
