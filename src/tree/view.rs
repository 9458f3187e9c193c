//! The five views: which moves each follows from a node, and how large that makes it.

use std::collections::{HashMap, HashSet};

use super::{Mark, TreeNode};
use crate::count::{Count, Tallies};
use crate::error::{Result, fail};
use crate::game::{Cache, Move, Solved, State};
use crate::named::{Named, named_enum};
use crate::search::{Convention, check_zero_sum};

named_enum! {
    /// A way of looking at a game.
    #[derive(Default)]
    pub enum View {
        /// The full game tree.
        #[default]
        Tree = "tree",
        /// The graph of positions, in which equal positions are merged. Each shows the current
        /// player's best lead.
        Dag = "dag",
        /// The calls that memoization makes.
        Memo = "memo",
        /// The game tree, with the branches that alpha-beta prunes marked.
        AlphaBeta = "alphabeta",
        /// An optimal strategy: one move at each of the winner's turns, and every reply.
        Strategy = "strategy",
    }
}

impl View {
    /// Rejects a game for which this view would show something untrue.
    pub(crate) fn check(self, game: &dyn Solved) -> Result<()> {
        match self {
            Self::AlphaBeta => check_zero_sum(game),
            Self::Dag | Self::Memo | Self::Strategy if game.properties().stakes.has_tuples() => {
                fail!("payoffs-view", view = self.name())
            }
            Self::Dag | Self::Memo | Self::Strategy if game.properties().lookahead.is_some() => {
                fail!("lookahead-view", view = self.name())
            }
            Self::Strategy if game.properties().has_chance => fail!("chance-strategy"),
            _ => Ok(()),
        }
    }

    /// Whether nodes stand for positions, so that a running difference has no meaning.
    pub(crate) fn is_about_positions(self) -> bool {
        matches!(self, Self::Dag | Self::Memo)
    }
}

/// A view of one game from one root. It gives any node's moves and subtree size without building
/// the tree.
pub(super) struct Branching<'a> {
    pub game: &'a dyn Solved,
    pub view: View,
    pub root: TreeNode,
    /// Decides the order in which a node's moves are drawn.
    convention: Convention,
    sizes: Sizes,
}

enum Sizes {
    Subtrees(Tallies),
    Calls(Box<dyn Cache>),
    Positions,
}

impl<'a> Branching<'a> {
    pub fn new(game: &'a dyn Solved, view: View, root: State, convention: Convention) -> Self {
        let mut branching =
            Self { game, view, root: TreeNode::root(root), convention, sizes: Sizes::Positions };
        branching.sizes = match view {
            View::Dag => Sizes::Positions,
            View::Memo => Sizes::Calls(game.cache(root.position)),
            _ => {
                let children = |node: &TreeNode| {
                    branching
                        .moves(node)
                        .iter()
                        .map(|choice| branching.child(node, choice))
                        .collect()
                };
                Sizes::Subtrees(Tallies::new(branching.root, |node| branching.key(node), children))
            }
        };
        branching
    }

    /// A number that is the same only for nodes whose subtrees have the same size in this view.
    fn key(&self, TreeNode { state, .. }: &TreeNode) -> usize {
        let game = self.game;
        let properties = game.properties();
        // If positions form a grid and determine the turn, all children of a position have subtrees
        // of the same shape.
        let moves_are_alike = properties.lattice.is_some() && properties.position_determines_turn;
        match self.view {
            View::Strategy if moves_are_alike => game.shape(state.position),
            View::Strategy => 2 * game.id(state.position) + state.mover() as usize,
            _ => game.shape(state.position),
        }
    }

    pub fn child(&self, parent: &TreeNode, choice: &Move) -> TreeNode {
        let mark = match &self.sizes {
            Sizes::Calls(cache) if !cache.is_first(parent.state.position, choice) => Mark::Hit,
            _ => Mark::Plain,
        };
        TreeNode {
            depth: parent.depth + 1,
            mark,
            ..TreeNode::root(self.game.after(&parent.state, choice))
        }
    }

    /// The moves that the view follows from a node, from left to right.
    pub fn moves(&self, node: &TreeNode) -> Vec<Move> {
        match self.view {
            View::Strategy if node.state.mover() == self.game.strategist(&self.root.state) => {
                self.game.best(&node.state).into_iter().collect()
            }
            View::Memo if node.mark == Mark::Hit => Vec::new(),
            _ => {
                let mut choices = self.convention.drawn(self.game, &node.state);
                if !self.shows_the_end() {
                    choices.retain(|choice| !self.game.is_over(choice.to));
                }
                choices
            }
        }
    }

    /// Whether the empty row is drawn. It is neither a call nor a DP cell, but the graph of
    /// positions needs it when taking everything is one of several moves.
    fn shows_the_end(&self) -> bool {
        match self.view {
            View::Memo => !self.game.properties().ends_empty,
            View::Dag => {
                !(self.game.properties().ends_empty
                    && self.game.properties().position_determines_turn)
            }
            _ => true,
        }
    }

    /// How many nodes the whole view has from this node down, the node included.
    pub fn size(&self, node: &TreeNode) -> Count {
        let position = node.state.position;
        match &self.sizes {
            _ if self.game.is_over(position) || node.mark == Mark::Hit => Count::ONE,
            Sizes::Subtrees(sizes) => sizes.get(self.key(node)).calls(),
            Sizes::Calls(cache) => cache.work(position).calls(),
            Sizes::Positions => {
                Count::of(self.game.reach(position).positions - usize::from(!self.shows_the_end()))
            }
        }
    }

    /// How many nodes lie within `depth` moves of the root, or `None` if more than `cap`.
    pub fn size_within(&self, depth: Option<usize>, cap: usize) -> Option<usize> {
        let Some(depth) = depth else {
            let whole = usize::try_from(self.size(&self.root).exact()?).ok();
            return whole.filter(|&size| size <= cap);
        };
        // Go level by level, keeping one representative and a count for all nodes with the same
        // key.
        let mut level = vec![(self.root, 1)];
        let mut total = 1;
        let mut seen = HashSet::new();
        let whole = self.size(&self.root);
        for _ in 0..depth.min(u16::MAX.into()) {
            if Count::of(total) == whole {
                break;
            }
            let mut next = HashMap::new();
            for (node, tally) in &level {
                for child in self.moves(node).iter().map(|choice| self.child(node, choice)) {
                    let index = self.game.id(child.state.position);
                    if self.view == View::Dag && !seen.insert(self.game.class(child.state.position))
                    {
                        continue;
                    }
                    next.entry((index, child.mark)).or_insert((child, 0)).1 += tally;
                    total += tally;
                    if total > cap {
                        return None;
                    }
                }
            }
            level = next.into_values().collect();
        }
        Some(total)
    }
}
