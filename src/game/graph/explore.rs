//! Builds the graph of positions from the rules, by a memoized depth-first search with an explicit
//! stack.

use foldhash::HashMap;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Edge, EdgeNumber, Limits, Rules, Vertex};
use crate::error::{Result, fail};
use crate::text::route;

/// The explored graph, in post-order: each position comes after all its successors, so the start is
/// last. Only the leaves have values yet.
pub(super) struct Explored<Position> {
    pub graph: DiGraph<Vertex, EdgeNumber>,
    pub edges: Vec<Edge<'static>>,
    /// The game's own representation of the position at each vertex.
    pub positions: Vec<Position>,
}

pub(super) fn explore<R: Rules>(
    rules: &R,
    start: R::Position,
    limits: Limits,
) -> Result<Explored<R::Position>> {
    let mut search = Search {
        rules,
        limits,
        explored: Explored { graph: DiGraph::new(), edges: Vec::new(), positions: Vec::new() },
        caches: Vec::new(),
        edge_numbers: HashMap::default(),
        positions_met: 0,
        moves_met: 0,
    };
    let mut stack = vec![search.enter(start, 0)?];
    while let Some(mut call) = stack.pop() {
        match search.first_new_child(&mut call, &stack)? {
            Some(child) => {
                stack.push(call);
                stack.push(search.enter(child, stack.len())?);
            }
            None => search.finish(call)?,
        }
    }
    Ok(search.explored)
}

struct Search<'a, R: Rules> {
    rules: &'a R,
    limits: Limits,
    explored: Explored<R::Position>,
    /// The vertex of each position, or `None` while its call is in progress. With a depth limit
    /// there is one cache per depth, because a deeper position is searched less far.
    caches: Vec<HashMap<R::Position, Option<NodeIndex>>>,
    edge_numbers: HashMap<Edge<'static>, EdgeNumber>,
    positions_met: usize,
    moves_met: usize,
}

/// A position whose moves are being explored.
struct Call<Position> {
    position: Position,
    depth: usize,
    /// Whether the position is at the depth limit, so that its moves are not explored.
    is_estimate: bool,
    moves: Vec<(EdgeNumber, Position)>,
    /// The vertices for the moves that have been explored so far.
    children: Vec<NodeIndex>,
}

impl<R: Rules> Search<'_, R> {
    fn enter(&mut self, position: R::Position, depth: usize) -> Result<Call<R::Position>> {
        let mut moves = Vec::new();
        let mut is_estimate = false;
        self.rules.for_each_move(&position, |edge, to| match self.limits.depth {
            Some(limit) if depth == limit => is_estimate = true,
            _ => moves.push((self.number_of(edge), to)),
        });
        self.positions_met += 1;
        self.moves_met += moves.len();
        self.limits.check_size(self.positions_met, self.moves_met)?;
        self.limits.check_length(depth)?;
        self.cache(depth).insert(position.clone(), None);
        Ok(Call { position, depth, is_estimate, children: Vec::with_capacity(moves.len()), moves })
    }

    fn cache(&mut self, depth: usize) -> &mut HashMap<R::Position, Option<NodeIndex>> {
        let level = self.limits.depth.map_or(0, |_| depth);
        if self.caches.len() <= level {
            self.caches.resize_with(level + 1, HashMap::default);
        }
        &mut self.caches[level]
    }

    /// Advances past the moves whose positions are cached, and returns the first position that is
    /// not. `callers` are the calls above this one.
    fn first_new_child(
        &mut self,
        call: &mut Call<R::Position>,
        callers: &[Call<R::Position>],
    ) -> Result<Option<R::Position>> {
        while let Some((_, child)) = call.moves.get(call.children.len()) {
            match self.cache(call.depth + 1).get(child) {
                None => return Ok(Some(child.clone())),
                Some(None) => {
                    let above = callers.iter().map(|caller| &caller.position);
                    let path = above.chain([&call.position, child]).map(|it| self.rules.quote(it));
                    fail!("game-cycle", position = self.rules.quote(child), path = route(path));
                }
                Some(&Some(vertex)) => call.children.push(vertex),
            }
        }
        Ok(None)
    }

    /// Adds the vertex and the edges of a call whose children are all in the graph.
    fn finish(&mut self, call: Call<R::Position>) -> Result<()> {
        let Call { position, depth, is_estimate, moves, children } = call;
        let lead = match (is_estimate, moves.is_empty()) {
            (true, _) => self.rules.estimate(&position)?,
            (false, true) => self.rules.result(&position)?,
            (false, false) => 0,
        };
        let first_edge = self.explored.graph.edge_count() as u32;
        let vertex = self.explored.graph.add_node(Vertex {
            kind: self.rules.kind(&position),
            edges: first_edge..first_edge + moves.len() as u32,
            is_estimate,
            lead,
            ..Vertex::default()
        });
        for ((number, _), child) in moves.into_iter().zip(children) {
            self.explored.graph.add_edge(vertex, child, number);
        }
        self.cache(depth).insert(position.clone(), Some(vertex));
        self.explored.positions.push(position);
        Ok(())
    }

    fn number_of(&mut self, edge: Edge) -> EdgeNumber {
        if let Some(&number) = self.edge_numbers.get(&edge) {
            return number;
        }
        let number = self.explored.edges.len() as EdgeNumber;
        let edge = Edge {
            name: edge.name.into_owned().into(),
            gain: edge.gain,
            probability: edge.probability,
        };
        self.explored.edges.push(edge.clone());
        self.edge_numbers.insert(edge, number);
        number
    }
}
