//! The best line and the greedy line: kept when a tree is folded, and marked in every picture.

use petgraph::graph::{EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;

use super::build::Budget;
use super::grow::GraphBuilder;
use super::{Tree, TreeGraph, TreeNode, View, root};
use crate::game::{Contrast, Move, Ply, Solved, State, path_of};
use crate::search::Convention;

/// What a legend needs to know of the greedy line that is marked in a tree.
#[derive(Clone, Copy)]
pub(crate) struct GreedyLine {
    pub both_greedy: bool,
    /// Whether the greedy line differs from the best line anywhere, even below the drawn nodes.
    pub parts: bool,
    /// What its first mistake costs, if it makes one.
    pub cost: Option<i64>,
}

#[derive(Clone, Copy)]
enum LineOf {
    Best,
    Greedy,
}

/// The best line of a game and, if the game has a greedy player, its greedy line.
pub(crate) struct Lines<'a> {
    game: &'a dyn Solved,
    view: View,
    convention: Convention,
    contrast: Option<Contrast>,
    /// How many moves of the lines come before the tree's root.
    moves_above: usize,
}

impl<'a> Lines<'a> {
    /// The lines that a view shows from `top`.
    pub(super) fn new(
        game: &'a dyn Solved,
        top: State,
        view: View,
        convention: Convention,
    ) -> Self {
        // A strategy shows only one move at each of its player's turns. If that omits part of the
        // greedy line, marking the rest would mislead.
        let is_drawn = |Ply { state, choice }: &Ply| {
            view != View::Strategy
                || state.mover() != game.strategist(&top)
                || game.best(state).is_some_and(|best| best.index == choice.index)
        };
        let contrast = game.properties().has_greedy().then(|| game.contrast(top));
        let contrast = contrast.filter(|contrast| contrast.greedy.iter().all(is_drawn));
        Self { game, view, convention, contrast, moves_above: 0 }
    }

    /// The two lines of a whole game, for the part of its tree that lies below the moves of `top`.
    pub fn below(game: &'a dyn Solved, mut contrast: Contrast, top: &[u32]) -> Self {
        for line in [&mut contrast.greedy, &mut contrast.best] {
            if !path_of(line).starts_with(top) {
                line.clear();
            }
        }
        let convention = Convention::default();
        Self {
            game,
            view: View::Tree,
            convention,
            contrast: Some(contrast),
            moves_above: top.len(),
        }
    }

    fn all(&self) -> &'static [LineOf] {
        if self.contrast.is_some() { &[LineOf::Best, LineOf::Greedy] } else { &[LineOf::Best] }
    }

    /// The index of a line's move at a state that lies `depth` moves below the root.
    fn next_move(&self, line: LineOf, depth: usize, state: &State) -> Option<u32> {
        let of = |line: &[Ply]| line.get(self.moves_above + depth).map(|ply| ply.choice);
        let choice = match (line, self.view, &self.contrast) {
            (LineOf::Greedy, _, contrast) => of(&contrast.as_ref()?.greedy),
            // These two views pick among equally good moves themselves.
            (LineOf::Best, View::AlphaBeta, _) => self.convention.found(self.game, state),
            (LineOf::Best, View::Strategy, _) | (LineOf::Best, _, None) => {
                self.convention.best(self.game, state)
            }
            (LineOf::Best, _, Some(contrast)) => of(&contrast.best),
        };
        choice.map(|choice| choice.index)
    }

    /// A line's next edge and the node that it leads to, if they are in the graph.
    fn step(
        &self,
        line: LineOf,
        graph: &TreeGraph,
        at: NodeIndex,
        depth: usize,
    ) -> Option<(EdgeIndex, NodeIndex)> {
        let index = self.next_move(line, depth, &self.as_reached(graph, at, depth).state)?;
        let edge = graph.edges(at).find(|edge| edge.weight().index == index)?;
        Some((edge.id(), edge.target()))
    }

    /// Expands the nodes along both lines, one level at a time so that they share the budget.
    pub(super) fn open(&self, builder: &mut GraphBuilder, budget: &Budget) {
        let mut tips: Vec<_> = self.all().iter().map(|&line| (line, root())).collect();
        for depth in 0..budget.turns.min(u16::MAX.into()) {
            let mut onward = Vec::new();
            for &(line, tip) in &tips {
                let node = self.as_reached(&builder.graph, tip, depth);
                let mut moves = builder.branching.moves(&node);
                // A line ends at a chance node, whose outcomes make sense only all together.
                if !node.state.is_chance() {
                    let here = tips.iter().filter(|&&(_, at)| at == tip);
                    let own: Vec<_> = here
                        .filter_map(|&(line, _)| self.next_move(line, depth, &node.state))
                        .collect();
                    let width = if depth < budget.levels { budget.width() } else { 0 };
                    moves = self.most_telling(moves, &own, &node.state, width);
                }
                builder.open(tip, &moves);
                onward.extend(
                    self.step(line, &builder.graph, tip, depth).map(|(_, next)| (line, next)),
                );
            }
            tips = onward;
        }
    }

    /// The moves to show at a node: the lines' `own` moves, then the best other moves, up to
    /// `width` in all. They stay in their order.
    fn most_telling(
        &self,
        moves: Vec<Move>,
        own: &[u32],
        state: &State,
        width: usize,
    ) -> Vec<Move> {
        let is_own = |choice: &Move| own.contains(&choice.index);
        let mut ranked: Vec<_> = moves.into_iter().enumerate().collect();
        ranked.sort_by_key(|(_, choice)| (!is_own(choice), self.game.cost(state, choice)));
        ranked.truncate(width.max(ranked.partition_point(|(_, choice)| is_own(choice))));
        ranked.sort_by_key(|&(place, _)| place);
        ranked.into_iter().map(|(_, choice)| choice).collect()
    }

    pub fn mark(&self, tree: &mut Tree) {
        let mistake = self.contrast.as_ref().and_then(|contrast| contrast.mistake);
        let graph = &mut tree.graph;
        for &line in self.all() {
            let mut at = root();
            let mut depth = 0;
            while let Some((edge, next)) = self.step(line, graph, at, depth) {
                depth += 1;
                match line {
                    LineOf::Best => mark_as_best(graph, at, edge),
                    LineOf::Greedy => {
                        graph[edge].on_greedy_line = true;
                        graph[edge].is_mistake =
                            mistake.is_some_and(|mistake| mistake.turn == self.moves_above + depth);
                    }
                }
                at = next;
            }
        }
        tree.greedy = self.contrast.as_ref().map(|contrast| GreedyLine {
            both_greedy: contrast.both_greedy,
            parts: mistake.is_some() || contrast.lines_part(),
            cost: mistake.map(|mistake| mistake.cost),
        });
    }

    /// The node with the player to move set for this depth, since either player may reach a merged
    /// node.
    fn as_reached(&self, graph: &TreeGraph, at: NodeIndex, depth: usize) -> TreeNode {
        let first = graph[root()].state.mover();
        let next = if depth.is_multiple_of(2) { first } else { first.other() };
        let State { position, running, .. } = graph[at].state;
        TreeNode { state: self.game.state(position, next, running), ..graph[at] }
    }
}

fn mark_as_best(graph: &mut TreeGraph, from: NodeIndex, edge: EdgeIndex) {
    let mut others = graph.neighbors(from).detach();
    while let Some(other) = others.next_edge(graph) {
        graph[other].also_best = graph[other].best && other != edge;
    }
    graph[edge].on_best_line = true;
}
