//! What alpha-beta does at each node that is drawn.

use std::collections::HashMap;

use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use super::{Mark, TreeGraph, root};
use crate::count::Count;
use crate::game::{Solved, State};
use crate::search::{Bound, Convention, CountedSearch, Window, windows_below};

pub(crate) struct AlphaBetaTrace {
    pub convention: Convention,
    /// The nodes that the search enters.
    pub entered: HashMap<NodeIndex, Entered>,
    /// How many leaves the search reads, or `None` if the tree is too large to search.
    pub leaves_read: Option<Count>,
    pub leaves: Count,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entered {
    /// α and β on entering the node.
    pub window: Window,
    pub value: i64,
    pub bound: Bound,
    /// Whether `value` is what the search returns. If not, it is the α or β that bounds the value.
    pub is_returned: bool,
    /// Whether some of the node's children are pruned.
    pub cut: bool,
}

/// Annotates a tree with alpha-beta's results. It runs the real search if the tree is small enough.
pub(super) struct PruningMarker {
    convention: Convention,
    search: Option<CountedSearch>,
    leaves: Count,
}

impl PruningMarker {
    pub fn new(game: &dyn Solved, top: &State, convention: Convention) -> Self {
        let leaves = game.tree_size(top.position).leaves;
        Self { convention, search: CountedSearch::run(game, top, leaves, convention), leaves }
    }

    /// Marks the pruned nodes, and records α, β and the returned value at all others.
    pub fn mark(&self, game: &dyn Solved, graph: &mut TreeGraph) -> AlphaBetaTrace {
        let mut windows = HashMap::from([(root(), Window::OPEN)]);
        let mut entered = HashMap::new();
        // A parent comes before its children, so its window is known by the time it is reached.
        for parent in graph.node_indices() {
            let Some(window) = windows.remove(&parent) else {
                graph[parent].mark = Mark::Pruned;
                continue;
            };
            let state = graph[parent].state;
            let below = windows_below(game, self.convention, &state, window);
            let drawn: HashMap<u32, NodeIndex> =
                graph.edges(parent).map(|edge| (edge.weight().index, edge.target())).collect();
            for &(choice, window) in &below {
                windows.extend(drawn.get(&choice.index).copied().zip(window));
            }
            let cut = below.iter().any(|(_, window)| window.is_none());
            entered.insert(parent, self.enter(game, &state, window, cut));
        }
        let top = &graph[root()].state;
        let call_result =
            self.search.as_ref().and_then(|search| search.at(game, top, Window::OPEN));
        let leaves_read = call_result.map(|call_result| call_result.work.leaves);
        AlphaBetaTrace { convention: self.convention, entered, leaves_read, leaves: self.leaves }
    }

    fn enter(&self, game: &dyn Solved, state: &State, window: Window, cut: bool) -> Entered {
        let returning = |value, bound| Entered { window, value, bound, is_returned: true, cut };
        if let Some(call_result) =
            self.search.as_ref().and_then(|search| search.at(game, state, window))
        {
            return returning(call_result.returned, call_result.bound());
        }
        // Inside the window, the search returns the true value. Outside, it proves at least the
        // window's bound.
        let proving = |value, bound| Entered { is_returned: false, ..returning(value, bound) };
        match state.value() {
            value if game.is_over(state.position) => returning(value, Bound::Exact),
            value if value <= window.alpha => proving(window.alpha, Bound::AtMost),
            value if value >= window.beta => proving(window.beta, Bound::AtLeast),
            value => returning(value, Bound::Exact),
        }
    }
}
