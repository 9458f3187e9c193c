//! The general solver. It builds the graph of a game's positions (`explore.rs`), and backs up the
//! values over it (`back_up.rs`). At a depth limit, it uses the evaluation function.

mod back_up;
mod explore;
mod first_calls;
mod limits;
mod payoffs;
mod properties;
mod rules;

use std::ops::Range;

use petgraph::graph::{DiGraph, NodeIndex};

use explore::{Explored, explore};
use first_calls::FirstCalls;
pub(crate) use limits::Limits;
pub(super) use rules::{Edge, Rules};

use super::{Cache, Move, Position, Properties, Solved};
use crate::error::{Result, fail};
use crate::score::{Fraction, Lead, NodeKind, Payoffs, Player, Prize, SCORE_LIMIT};

/// A solved game. A position is the number of its vertex, and vertices are in the order of solving.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    graph: DiGraph<Vertex, EdgeNumber>,
    /// The distinct edge weights. Millions of moves may share a few names and gains, so each is
    /// stored once.
    pub(super) edges: Vec<Edge<'static>>,
    /// For each vertex, the first vertex that is equivalent to it for memoization. It is empty if
    /// all differ.
    pub(super) classes: Vec<usize>,
    /// For each vertex, a payoff for each player. It is empty in a zero-sum game.
    tuples: Vec<Payoffs>,
    /// The game's properties. These and `appearance` are inferred from the graph, and a game may
    /// override them.
    pub(super) properties: Properties,
    pub(super) largest_value: i64,
}

/// An index into [`Graph::edges`].
type EdgeNumber = u32;

#[derive(Clone, Debug, Default)]
struct Vertex {
    /// Who decides here. `None` means that the players take turns.
    kind: Option<NodeKind>,
    /// The indices of the vertex's edges in the graph, in the order of its moves.
    edges: Range<u32>,
    /// Whether the search stops here at its depth limit, although the game is not over.
    is_estimate: bool,
    lead: i64,
    /// How many moves best play takes, if the winner wins as quickly as possible and the loser
    /// delays.
    length: u32,
    /// The most moves from here to the end.
    height: u32,
    /// The largest sum of the absolute values of the gains and the result, over all games from
    /// here.
    magnitude: u64,
}

impl Graph {
    /// Solves a game from `start`, with `first` to move. Also returns the game's own representation
    /// of each position.
    pub(super) fn solve<R: Rules>(
        rules: &R,
        start: R::Position,
        first: Player,
        limits: Limits,
    ) -> Result<(Self, Vec<R::Position>)> {
        let Explored { graph, edges, positions } = explore(rules, start, limits)?;
        let properties = Properties::of(&graph, &edges, first, limits.depth);
        let (classes, tuples) = (Vec::new(), Vec::new());
        let mut solved = Self { graph, edges, classes, tuples, properties, largest_value: 0 };
        solved.back_up();

        let Vertex { height, magnitude, .. } = *solved.vertex(solved.start());
        limits.check_length(height as usize)?;
        if magnitude >= SCORE_LIMIT {
            fail!("result-too-large", result = magnitude);
        }
        solved.largest_value = magnitude as i64;
        Ok((solved, positions))
    }

    /// Changes a leaf's result, and solves the game again.
    pub(super) fn set_result(&mut self, leaf: Position, lead: i64) {
        self.graph[NodeIndex::new(leaf.number())].lead = lead;
        self.back_up();
        self.largest_value = self.vertex(self.start()).magnitude as i64;
    }

    pub(super) fn position_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The name, gain and probability of the move with this index.
    pub(super) fn edge(&self, position: Position, index: u32) -> &Edge<'static> {
        &self.edges[self.edges_from(position)[index as usize].weight as usize]
    }

    fn vertex(&self, position: Position) -> &Vertex {
        &self.graph[NodeIndex::new(position.number())]
    }

    fn edges_from(&self, position: Position) -> &[petgraph::graph::Edge<EdgeNumber>] {
        let Range { start, end } = self.vertex(position).edges;
        &self.graph.raw_edges()[start as usize..end as usize]
    }

    fn children(&self, parent: NodeIndex) -> impl Iterator<Item = (&Edge<'static>, &Vertex)> {
        let edges = self.edges_from(Position::numbered(parent.index())).iter();
        edges.map(|edge| (&self.edges[edge.weight as usize], &self.graph[edge.target()]))
    }
}

impl Solved for Graph {
    fn properties(&self) -> Properties {
        self.properties
    }

    fn start(&self) -> Position {
        Position::numbered(self.position_count() - 1)
    }

    fn move_at(&self, position: Position, index: u32) -> Option<Move> {
        let edge = self.edges_from(position).get(index as usize)?;
        let to = Position::numbered(edge.target().index());
        Some(Move { index, gain: self.edges[edge.weight as usize].gain, to })
    }

    fn moves(&self, position: Position) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.vertex(position).edges.len());
        moves.extend((0..).map_while(|index| self.move_at(position, index)));
        moves
    }

    fn lead(&self, position: Position) -> Lead {
        Lead(self.vertex(position).lead)
    }

    fn tuple(&self, position: Position) -> Option<Payoffs> {
        self.tuples.get(position.number()).copied()
    }

    fn largest_value(&self) -> i64 {
        self.largest_value
    }

    fn height(&self, position: Position) -> usize {
        self.vertex(position).height as usize
    }

    fn id(&self, position: Position) -> usize {
        position.number()
    }

    fn cache(&self, root: Position) -> Box<dyn Cache> {
        Box::new(FirstCalls::new(self, self.position_count(), root))
    }

    fn class(&self, position: Position) -> usize {
        self.classes.get(position.number()).copied().unwrap_or(position.number())
    }

    fn moves_to_the_win(&self, position: Position) -> u32 {
        let is_for_victory = self.properties.stakes.prize == Prize::Victory;
        if is_for_victory { self.vertex(position).length } else { 0 }
    }

    fn kind(&self, position: Position) -> Option<NodeKind> {
        self.vertex(position).kind
    }

    fn probability(&self, position: Position, index: u32) -> Option<Fraction> {
        self.edge(position, index).probability
    }

    fn is_at_depth_limit(&self, position: Position) -> bool {
        self.vertex(position).is_estimate
    }
}
