//! How much of a view is built, and where it is folded.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::alphabeta::Searcher;
use super::grow::Grower;
use super::lines::Lines;
use super::view::Branching;
use super::{NODE_LIMIT, Plan, Size, Tree, View};
use crate::count::{Count, grouped};
use crate::error::{Result, fail};
use crate::game::Solved;

/// Room for both lines of 20 moves, with the alternative beside each move.
const FOLDED_LINES: usize = 81;

/// The top eight rows of the triangle.
const FOLDED_POSITIONS: usize = 36;

/// Merged positions that make no lattice are a tangle from this many moves on.
const TANGLE: usize = 150;

/// Builds one plan at any size. What takes a pass over the whole game is done once for all sizes.
pub(crate) struct Builder<'a> {
    plan: &'a Plan,
    branching: Branching<'a>,
    searcher: OnceCell<Searcher>,
}

impl<'a> Builder<'a> {
    pub fn new(game: &'a dyn Solved, plan: &'a Plan) -> Self {
        let branching = Branching::new(game, plan.view, game.end_of(&game.follow(&plan.from)));
        Self { plan, branching, searcher: OnceCell::new() }
    }

    pub fn tree(&self, size: Size, depth: Option<usize>) -> Result<Tree> {
        let &Plan { view, convention, limit: (most_nodes, most_edges), .. } = self.plan;
        let (branching, game, top) =
            (&self.branching, self.branching.game, self.branching.root.state);
        let whole_size = branching.size(&branching.root);
        let is_tangle = || {
            let is_layered = game.nature().lattice.is_none() && !game.nature().is_textbook;
            view == View::Dag
                && is_layered
                && depth.is_none()
                && game.reach(top.position).1 > TANGLE
        };
        let cap = match size {
            Size::AtMost(cap) if !(1..=NODE_LIMIT).contains(&cap) => {
                fail!("budget-range", limit = grouped(NODE_LIMIT))
            }
            Size::WholeUpTo(cap) if is_tangle() => cap.min(FOLDED_POSITIONS / 2),
            Size::WholeUpTo(cap) | Size::AtMost(cap) => cap.min(most_nodes),
            Size::Lines(_) => 0,
            Size::Whole => most_nodes,
        };
        // The budget, how many moves of the two lines to keep, and whether to spend what is left.
        let (budget, turns, fill) = match (branching.size_within(depth, cap), size) {
            (_, Size::Lines(_)) => (FOLDED_LINES, 20, false),
            (Some(all), _) => (all, 0, true),
            (None, Size::AtMost(budget)) if budget <= most_nodes => (budget, usize::MAX, true),
            (None, Size::WholeUpTo(_)) if is_tangle() => (FOLDED_POSITIONS, 12, false),
            (None, Size::WholeUpTo(_)) if view.is_about_positions() => (FOLDED_POSITIONS, 7, true),
            (None, Size::WholeUpTo(_)) => (FOLDED_LINES, 20, false),
            (None, _) => fail!("too-many-nodes", all = whole_size, limit = grouped(most_nodes)),
        };
        let is_whole = fill && Count::of(budget) == whole_size;
        if view == View::Dag && is_whole && game.reach(top.position).1 > most_edges {
            fail!("too-many-edges", limit = grouped(most_edges));
        }

        let (mut grower, lines) =
            (Grower::new(branching, budget, depth), Lines { game, convention });
        let levels = if let Size::Lines(levels) = size { levels } else { turns };
        lines.open(&mut grower, turns, (budget / 24).max(3), levels);
        grower.fill(|graph, _| fill && graph.edge_count() <= most_edges);
        if !fill && view == View::Dag {
            grower.join();
        }
        if grower.graph.edge_count() > most_edges {
            fail!("too-many-edges", limit = grouped(most_edges));
        }
        let hidden = if is_whole && view != View::Dag { HashMap::new() } else { grower.hidden() };
        let mut graph = grower.graph;
        lines.mark(&mut graph);
        let searcher = || self.searcher.get_or_init(|| Searcher::new(game, &top, convention));
        let search = (view == View::AlphaBeta).then(|| searcher().mark(game, &mut graph));
        Ok(Tree { graph, view, hidden, whole_size, search })
    }
}
