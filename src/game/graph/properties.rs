//! Infers a game's properties from its graph of positions, such as whether it is played for points.

use petgraph::graph::DiGraph;
use petgraph::visit::EdgeRef;

use super::{Edge, EdgeNumber, Vertex};
use crate::game::Properties;
use crate::score::{Basis, NodeKind, Player, Prize, Stakes};

impl Properties {
    pub(super) fn of(
        graph: &DiGraph<Vertex, EdgeNumber>,
        edges: &[Edge],
        first: Player,
        depth_limit: Option<usize>,
    ) -> Self {
        let has_gains = edges.iter().any(|edge| edge.gain != 0);
        let has_chance = graph.node_weights().any(|vertex| vertex.kind == Some(NodeKind::Chance));
        let has_kinds = graph.node_weights().all(|vertex| vertex.kind.is_some());
        let repeats_a_turn = has_kinds
            && graph
                .edge_references()
                .any(|edge| graph[edge.source()].kind == graph[edge.target()].kind);
        Self {
            stakes: stakes(graph, has_gains, has_chance),
            first,
            has_gains,
            alternates: !has_chance && !repeats_a_turn,
            has_chance,
            bounds: None,
            lookahead: depth_limit,
            has_transpositions: true,
            position_determines_turn: has_kinds || has_one_mover_for_each_position(graph),
            ends_empty: false,
            lattice: None,
        }
    }
}

fn stakes(graph: &DiGraph<Vertex, EdgeNumber>, has_gains: bool, has_chance: bool) -> Stakes {
    let leaves = || graph.node_weights().filter(|vertex| vertex.edges.is_empty());
    let basis = if leaves().any(|leaf| leaf.is_estimate) {
        Basis::Estimate
    } else if has_chance {
        Basis::Expectation
    } else {
        Basis::Result
    };
    let prize = if has_gains {
        Prize::Points
    } else if basis == Basis::Result && leaves().all(|leaf| (-1..=1).contains(&leaf.lead)) {
        Prize::Victory
    } else {
        Prize::Payoff
    };
    let has_draws = !has_gains && leaves().any(|leaf| leaf.lead == 0);
    Stakes { has_draws, basis, ..Stakes::of(prize) }
}

/// Whether no position can be reached both by an odd and by an even number of moves.
fn has_one_mover_for_each_position(graph: &DiGraph<Vertex, EdgeNumber>) -> bool {
    let mut is_odd = vec![None; graph.node_count()];
    // The edges of a parent come after those of its children.
    graph.edge_references().rev().all(|edge| {
        let below = !is_odd[edge.source().index()].unwrap_or(false);
        *is_odd[edge.target().index()].get_or_insert(below) == below
    })
}
