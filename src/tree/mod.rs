//! The game tree as a petgraph graph: whole, or folded to a size that can be read.

mod alphabeta;
mod grow;
mod lines;
mod node;
mod view;

use std::collections::HashMap;

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use grow::Grower;
pub(crate) use node::Mark;
pub use node::{Edge, Node};
pub(crate) use view::Branching;
pub use view::View;

use crate::count::{Count, grouped};
use crate::error::{Error, Result, refuse};
use crate::game::{MoveName, Player, Running};
use crate::play::Analysis;

/// The first node of every graph.
pub(crate) fn root() -> NodeIndex {
    NodeIndex::new(0)
}

const NODE_LIMIT: usize = 10_000_000;

/// A picture of up to this many nodes is drawn whole.
const PICTURE_LIMIT: usize = 400;

/// Room for both lines of 20 moves, with the alternative beside each move.
const FOLDED_LINES: usize = 81;

/// The top eight rows of the triangle.
const FOLDED_POSITIONS: usize = 36;

/// How much of a view to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    /// Whole up to this many nodes, and otherwise folded to a size that can be read.
    WholeUpTo(usize),
    /// As much as fits in this many nodes.
    AtMost(usize),
    /// Whole, or refused.
    Whole,
}

impl Size {
    pub const PICTURE: Self = Self::WholeUpTo(PICTURE_LIMIT);
}

/// Which tree to build.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub view: View,
    /// Moves that lead to the root.
    pub from: Vec<MoveName>,
    pub depth: Option<usize>,
    pub size: Size,
}

impl Request {
    pub fn new(view: View, size: Size) -> Self {
        Self { view, from: Vec::new(), depth: None, size }
    }
}

/// A graph whose first node is the root. In a tree, parents come before their children.
pub(crate) struct Tree {
    pub graph: DiGraph<Node, Edge>,
    pub view: View,
    /// How many nodes each folded node hides.
    pub hidden: HashMap<NodeIndex, Count>,
    /// How many nodes the view has when nothing is folded.
    pub whole_size: Count,
}

impl Analysis {
    /// The whole minimax tree. Node 0 is the root, and each node's edges were added left to right.
    ///
    /// # Errors
    /// If it would have over 10 million nodes, as it does from 23 numbers on.
    pub fn tree(&self) -> Result<DiGraph<Node, Edge>, Error> {
        Ok(Tree::build(self, &Request::new(View::Tree, Size::Whole))?.graph)
    }
}

impl Tree {
    pub fn build(analysis: &Analysis, request: &Request) -> Result<Self> {
        let &Request { view, depth, size, .. } = request;
        let branching = Branching::new(analysis, view, after_moves(analysis, &request.from)?);
        let whole_size = branching.size(&branching.root);
        let cap = match size {
            Size::WholeUpTo(cap) | Size::AtMost(cap) => cap,
            Size::Whole => NODE_LIMIT,
        };
        if cap > NODE_LIMIT || size == Size::AtMost(0) {
            refuse!("--max-nodes must be from 1 to the limit of {}", grouped(NODE_LIMIT));
        }
        // The budget, how many moves of the two lines to keep, and whether to spend what is left.
        let (budget, turns, fill) = match (branching.size_within(depth, cap), size) {
            (Some(all), _) => (all, 0, true),
            (None, Size::AtMost(budget)) => (budget, analysis.game.len(), true),
            (None, Size::WholeUpTo(_)) if view.is_about_positions() => (FOLDED_POSITIONS, 7, true),
            (None, Size::WholeUpTo(_)) => (FOLDED_LINES, 20, false),
            (None, Size::Whole) => refuse!(
                "the whole of this view has {whole_size} nodes, over the limit of {}; \
                 use --max-nodes, a small --depth, or --from",
                grouped(NODE_LIMIT)
            ),
        };
        let mut grower = Grower::new(&branching, budget, depth);
        lines::open(&mut grower, turns, (budget / 24).max(3));
        if fill {
            grower.fill();
        }

        let is_tree_whole = view != View::Dag && Count::of(grower.graph.node_count()) == whole_size;
        let hidden = if is_tree_whole { HashMap::new() } else { grower.hidden() };
        let mut graph = grower.graph;
        lines::mark(analysis, &mut graph);
        if view == View::AlphaBeta {
            alphabeta::mark(&branching, &mut graph);
        }
        Ok(Self { graph, view, hidden, whole_size })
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

    /// The nodes as a reader meets them: depth first, left to right.
    /// A merged node comes once for each edge that leads to it, but is opened only once.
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

fn after_moves(analysis: &Analysis, from: &[MoveName]) -> Result<Node> {
    let (mut span, mut mover) = (analysis.game.start(), Player::First);
    let mut running = Running::default();
    for (i, name) in from.iter().enumerate() {
        let Some(choice) = name.find(&analysis.game, span) else {
            let why = if span.is_empty() {
                "the game is over by then"
            } else {
                "the rules do not allow it"
            };
            refuse!("move {} of --from cannot be made: {why}", i + 1);
        };
        (span, running, mover) = (choice.rest, running.after(mover, choice.gain), mover.other());
    }
    Ok(Branching::node(analysis, span, mover, running))
}
