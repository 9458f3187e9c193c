//! What alpha-beta does at each node that is drawn.
//!
//! What a searched child returns moves the window exactly as its true value would. So the solved
//! game tells every window and every cut, even in a tree that is far too large to search.

use std::collections::HashMap;

use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::{Edge, Mark, Node, root};
use crate::count::Count;
use crate::game::{Solved, State, Tallies};
use crate::search::{Bound, Convention, Search, Window};

pub(crate) struct Searching {
    pub convention: Convention,
    /// The nodes that the search enters.
    pub entered: HashMap<NodeIndex, Entered>,
    /// `None` if the tree is too large to search.
    pub leaves_read: Option<Count>,
    pub leaves: Count,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entered {
    /// As the node is entered.
    pub window: Window,
    pub value: i64,
    pub bound: Bound,
    /// Whether `value` is what the search returns. If not, it is the edge of the window.
    pub is_returned: bool,
    /// Whether some of its moves are skipped.
    pub cut: bool,
}

/// The search itself, where the tree is small enough for one.
pub(super) struct Searcher {
    convention: Convention,
    search: Option<Search>,
    leaves: Count,
}

impl Searcher {
    pub fn new(game: &dyn Solved, top: &State, convention: Convention) -> Self {
        let leaves = Tallies::of(game, top.position).get(game.shape(top.position)).leaves;
        Self { convention, search: Search::run(game, top, leaves, convention), leaves }
    }

    pub fn mark(&self, game: &dyn Solved, graph: &mut DiGraph<Node, Edge>) -> Searching {
        let (&Self { convention, leaves, .. }, search) = (self, self.search.as_ref());
        let top = graph[root()].state;
        let (mut windows, mut entered) = (HashMap::from([(root(), Window::OPEN)]), HashMap::new());
        // A parent comes before its children, so its window is known by the time it is reached.
        for parent in graph.node_indices() {
            let Some(on_entry) = windows.remove(&parent) else {
                graph[parent].mark = Mark::Skipped;
                continue;
            };
            let drawn: HashMap<u32, NodeIndex> =
                graph.edges(parent).map(|edge| (edge.weight().place, edge.target())).collect();
            let (state, mut window, mut cut) = (graph[parent].state, on_entry, false);
            for choice in convention.choices(game, &state) {
                cut = convention.cuts(window);
                if cut {
                    break;
                }
                windows.extend(drawn.get(&choice.place).map(|&child| (child, window)));
                window =
                    window.narrowed(state.mover, game.after(&state, &choice).final_difference());
            }
            let (value, bound, is_returned) =
                match search.and_then(|search| search.at(game, &state, on_entry)) {
                    Some(searched) => (searched.returned, searched.bound(), true),
                    None => without_searching(game, &state, on_entry),
                };
            entered.insert(parent, Entered { window: on_entry, value, bound, is_returned, cut });
        }
        let searched = search.and_then(|search| search.at(game, &top, Window::OPEN));
        Searching {
            convention,
            entered,
            leaves_read: searched.map(|searched| searched.work.leaves),
            leaves,
        }
    }
}

/// Inside its window the search returns the true value. Outside, it proves at least that much.
fn without_searching(game: &dyn Solved, state: &State, window: Window) -> (i64, Bound, bool) {
    match state.final_difference() {
        value if game.is_over(state.position) => (value, Bound::Exact, true),
        value if value <= window.alpha => (window.alpha, Bound::AtMost, false),
        value if value >= window.beta => (window.beta, Bound::AtLeast, false),
        value => (value, Bound::Exact, true),
    }
}
