//! How much of a view is built, and where it is folded.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::alphabeta::PruningMarker;
use super::grow::GraphBuilder;
use super::lines::Lines;
use super::view::Branching;
use super::{NODE_LIMIT, Plan, Size, Tree, View};
use crate::count::{Count, grouped};
use crate::error::{Result, fail};
use crate::game::Solved;

/// The number of edges from which a graph of positions is too tangled to read, unless it forms a
/// grid.
const TANGLED_EDGES: usize = 150;

/// How many nodes a tree may have, and which nodes get priority.
pub(super) struct Budget {
    pub nodes: usize,
    /// How many moves of the best line and the greedy line are kept first.
    pub turns: usize,
    /// For how many of those moves the alternatives are kept too.
    pub levels: usize,
    /// Whether any remaining budget is spent on the rest of the tree, breadth first.
    fills: bool,
}

impl Budget {
    /// Both lines of 20 moves, with the alternative beside each move.
    const TWO_LINES: Self = Self { nodes: 81, turns: 20, levels: 20, fills: false };

    /// The top eight levels of the graph of positions.
    const TOP_POSITIONS: Self = Self::filling(36, 7);

    /// For a tangled graph: as many positions as `TOP_POSITIONS`, but only along the two lines.
    const TANGLE: Self = Self { nodes: 36, turns: 12, levels: 12, fills: false };

    const fn filling(nodes: usize, turns: usize) -> Self {
        Self { nodes, turns, levels: turns, fills: true }
    }

    /// The most moves that a node on a line shows.
    pub fn width(&self) -> usize {
        (self.nodes / 24).max(3)
    }
}

/// Builds one plan at any size. Work that needs a pass over the whole game is shared by all sizes.
pub(crate) struct Builder<'a> {
    plan: &'a Plan,
    branching: Branching<'a>,
    lines: Lines<'a>,
    marker: OnceCell<PruningMarker>,
}

impl<'a> Builder<'a> {
    pub fn new(game: &'a dyn Solved, plan: &'a Plan) -> Self {
        let top = game.at(&plan.from);
        let lines = Lines::new(game, top, plan.view, plan.convention);
        let order = if plan.view == View::AlphaBeta { plan.convention } else { Default::default() };
        Self {
            plan,
            branching: Branching::new(game, plan.view, top, order),
            lines,
            marker: OnceCell::new(),
        }
    }

    pub fn tree(&self, size: Size, depth: Option<usize>) -> Result<Tree> {
        let view = self.plan.view;
        let game = self.branching.game;
        view.check(game)?;
        let whole_size = self.whole_size();
        let budget = self.budget(size, depth)?;
        let is_whole = budget.fills && Count::of(budget.nodes) == whole_size;
        if view == View::Dag && is_whole {
            self.check_edges(self.merged_edges())?;
        }

        let mut builder = GraphBuilder::new(&self.branching, budget.nodes, depth);
        self.lines.open(&mut builder, &budget);
        if budget.fills {
            builder.fill(|graph, _| graph.edge_count() <= self.plan.capacity.edges);
        } else if view == View::Dag {
            builder.join();
        }
        self.check_edges(builder.graph.edge_count())?;

        let hidden = if is_whole && view != View::Dag { HashMap::new() } else { builder.hidden() };
        let mut graph = builder.graph;
        let search = (view == View::AlphaBeta).then(|| self.marker().mark(game, &mut graph));
        let mut tree = Tree { graph, view, hidden, whole_size, search, greedy: None };
        self.lines.mark(&mut tree);
        Ok(tree)
    }

    fn budget(&self, size: Size, depth: Option<usize>) -> Result<Budget> {
        let capacity = self.plan.capacity.nodes;
        let whole_within = |cap: usize| {
            let nodes = self.branching.size_within(depth, cap.min(capacity))?;
            Some(Budget::filling(nodes, 0))
        };
        let found = match size {
            Size::Lines(levels) => Some(Budget { levels, ..Budget::TWO_LINES }),
            Size::Whole => whole_within(capacity),
            Size::AtMost(nodes) if !(1..=NODE_LIMIT).contains(&nodes) => {
                fail!("budget-range", limit = grouped(NODE_LIMIT))
            }
            Size::AtMost(nodes) => whole_within(nodes)
                .or((nodes <= capacity).then_some(Budget::filling(nodes, usize::MAX))),
            Size::WholeUpTo(cap) if depth.is_none() && self.is_tangle() => {
                whole_within(cap.min(Budget::TANGLE.nodes / 2)).or(Some(Budget::TANGLE))
            }
            Size::WholeUpTo(cap) if self.plan.view.is_about_positions() => {
                whole_within(cap).or(Some(Budget::TOP_POSITIONS))
            }
            // The best line ends at the first chance node, so folding to it would show very little.
            Size::WholeUpTo(cap) if self.branching.game.properties().has_chance => {
                whole_within(cap).or(Some(Budget::TOP_POSITIONS))
            }
            Size::WholeUpTo(cap) => whole_within(cap).or(Some(Budget::TWO_LINES)),
        };
        match found {
            Some(budget) => Ok(budget),
            None => fail!("too-many-nodes", all = self.whole_size(), limit = grouped(capacity)),
        }
    }

    fn whole_size(&self) -> Count {
        self.branching.size(&self.branching.root)
    }

    /// How many edges the whole graph of merged positions has.
    fn merged_edges(&self) -> usize {
        self.branching.game.reach(self.branching.root.state.position).moves
    }

    fn is_tangle(&self) -> bool {
        let properties = self.branching.game.properties();
        let is_merged = self.plan.view == View::Dag && properties.has_transpositions;
        is_merged && properties.lattice.is_none() && self.merged_edges() > TANGLED_EDGES
    }

    fn check_edges(&self, edges: usize) -> Result<()> {
        if edges > self.plan.capacity.edges {
            fail!("too-many-edges", limit = grouped(self.plan.capacity.edges));
        }
        Ok(())
    }

    fn marker(&self) -> &PruningMarker {
        let Branching { game, root, .. } = &self.branching;
        self.marker.get_or_init(|| PruningMarker::new(*game, &root.state, self.plan.convention))
    }
}
