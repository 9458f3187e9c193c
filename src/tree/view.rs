//! The five views: which moves each follows from a node, and how large that makes it.

use std::collections::HashMap;

use super::{Mark, Node};
use crate::count::Count;
use crate::game::{ByPlayer, Move, Player, Running, Span};
use crate::named::named_enum;
use crate::play::Analysis;
use crate::solve::Table;
use crate::solve::calls::{self, Event};

named_enum! {
    /// A way of looking at a game.
    #[derive(Default)]
    pub enum View {
        /// Every game that can be played.
        #[default]
        Tree = "tree",
        /// Equal positions merged, each with its value to go.
        Dag = "dag",
        /// The calls of recursion with a cache.
        Memo = "memo",
        /// The tree, with the branches that alpha-beta never visits marked.
        AlphaBeta = "alphabeta",
        /// One move at each of the winner's turns, and every reply: the proof of the result.
        Strategy = "strategy",
    }
}

impl View {
    /// Whether nodes stand for positions, so that a running difference has no meaning.
    pub(crate) fn is_about_positions(self) -> bool {
        matches!(self, Self::Dag | Self::Memo)
    }
}

/// A view of one game from one root, able to answer for any node without building it.
pub(crate) struct Branching<'a> {
    pub analysis: &'a Analysis,
    pub view: View,
    pub root: Node,
    sizes: Sizes,
}

enum Sizes {
    /// Subtree sizes by position and mover.
    Subtrees(Table<ByPlayer<Count>>),
    /// Which position first calls each position, and how many calls that call makes in all.
    Calls {
        caller: Table<Span>,
        calls: Table<u32>,
    },
    Positions,
}

impl<'a> Branching<'a> {
    pub fn new(analysis: &'a Analysis, view: View, root: Node) -> Self {
        let mut branching = Self { analysis, view, root, sizes: Sizes::Positions };
        branching.sizes = match view {
            View::Dag => Sizes::Positions,
            View::Memo => branching.follow_calls(),
            _ => branching.count_subtrees(),
        };
        branching
    }

    pub fn node(analysis: &Analysis, span: Span, mover: Player, running: Running) -> Node {
        let to_go = analysis.to_go(span);
        Node { span, mover, running, to_go, depth: 0, mark: Mark::Plain, opened: false }
    }

    pub fn child(&self, parent: &Node, choice: &Move) -> Node {
        let running = parent.running.after(parent.mover, choice.gain);
        let node = Self::node(self.analysis, choice.rest, parent.mover.other(), running);
        let mark = match &self.sizes {
            Sizes::Calls { caller, .. } if caller[choice.rest] != parent.span => Mark::Hit,
            _ => Mark::Plain,
        };
        Node { depth: parent.depth + 1, mark, ..node }
    }

    /// The moves that the view follows from a node, in the game's order.
    pub fn moves(&self, node: &Node) -> Vec<Move> {
        let (game, span) = (&self.analysis.game, node.span);
        match self.view {
            View::Strategy if node.mover == self.root.winner() => {
                self.analysis.best_move(span).into_iter().collect()
            }
            View::Memo if node.mark == Mark::Hit => Vec::new(),
            _ if self.shows_the_end() => game.moves(span).collect(),
            _ => game.moves(span).filter(|choice| !choice.rest.is_empty()).collect(),
        }
    }

    /// The end of the game is no call and no cell. The merged graph still needs it where a move
    /// that takes everything competes with others.
    fn shows_the_end(&self) -> bool {
        match self.view {
            View::Memo => false,
            View::Dag => !self.analysis.game.rules.one_at_a_time(),
            _ => true,
        }
    }

    /// How many nodes the whole view has from this node down, the node included.
    pub fn size(&self, node: &Node) -> Count {
        match &self.sizes {
            _ if node.span.is_empty() || node.mark == Mark::Hit => Count::ONE,
            Sizes::Subtrees(sizes) => sizes[node.span][node.mover],
            Sizes::Calls { calls, .. } => Count::of(calls[node.span] as usize),
            Sizes::Positions => {
                let positions = self.analysis.game.position_count(node.span.len());
                Count::of(positions + usize::from(self.shows_the_end()))
            }
        }
    }

    /// How many nodes lie within `depth` moves of the root, or `None` if more than `cap`.
    pub fn size_within(&self, depth: Option<usize>, cap: usize) -> Option<usize> {
        let whole = self.size(&self.root).exact().map(|size| size as usize);
        let Some(depth) = depth.filter(|&depth| depth < self.root.span.len()) else {
            return whole.filter(|&size| size <= cap);
        };
        // Level by level, keeping one node and a tally for all that are alike.
        let mut seen: Table<bool> = Table::new(&self.analysis.game);
        let (mut level, mut total) = (vec![(self.root, 1)], 1);
        for _ in 0..depth {
            let mut next = HashMap::new();
            for (node, tally) in &level {
                for child in self.moves(node).iter().map(|choice| self.child(node, choice)) {
                    if self.view == View::Dag && std::mem::replace(&mut seen[child.span], true) {
                        continue;
                    }
                    next.entry((child.span, child.mark)).or_insert((child, 0)).1 += tally;
                    total += tally;
                }
                if total > cap {
                    return None;
                }
            }
            level = next.into_values().collect();
        }
        Some(total)
    }

    fn count_subtrees(&self) -> Sizes {
        let game = &self.analysis.game;
        // A subtree's size depends on its length alone, unless the choice of move changes the length.
        let (mut sizes, spans): (Table<ByPlayer<Count>>, Vec<Span>) =
            if self.view == View::Strategy && !game.rules.one_at_a_time() {
                (Table::new(game), game.positions().collect())
            } else {
                (Table::by_length(game), (1..=game.len()).map(|len| Span::new(0, len)).collect())
            };
        sizes[Span::default()] = ByPlayer([Count::ONE; 2]);
        for span in spans {
            for mover in Player::BOTH {
                let moves = self.moves(&Self::node(self.analysis, span, mover, Running::default()));
                let below = moves.iter().map(|choice| sizes[choice.rest][mover.other()]).sum();
                sizes[span][mover] = Count::ONE + below;
            }
        }
        Sizes::Subtrees(sizes)
    }

    fn follow_calls(&self) -> Sizes {
        let game = &self.analysis.game;
        let (mut caller, mut calls) = (Table::new(game), Table::<u32>::new(game));
        for step in calls::steps(game, self.root.span, true) {
            let finished = match step.event {
                Event::Call => {
                    caller[step.span] = step.caller.unwrap_or_default();
                    calls[step.span] = 1;
                    continue;
                }
                Event::Hit => 1,
                Event::Return => calls[step.span],
            };
            if let Some(parent) = step.caller {
                calls[parent] += finished;
            }
        }
        Sizes::Calls { caller, calls }
    }
}

impl Node {
    /// Who wins with best play from here. A tie goes to P1, who can at least secure it.
    pub(crate) fn winner(&self) -> Player {
        if self.final_difference() >= 0 { Player::First } else { Player::Second }
    }
}
