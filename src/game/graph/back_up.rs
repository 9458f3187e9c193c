//! Minimax over the graph of positions: each vertex gets its value from its children.

use petgraph::graph::NodeIndex;

use super::{Edge, Graph, Vertex};
use crate::score::{ChildValue, NodeKind, Seat};

impl Graph {
    /// Computes every vertex's value. Children come before their parents, so one pass is enough.
    pub(super) fn back_up(&mut self) {
        for index in self.graph.node_indices() {
            self.graph[index] = self.backed_up(index);
        }
    }

    fn backed_up(&self, index: NodeIndex) -> Vertex {
        let vertex = self.graph[index].clone();
        if vertex.edges.is_empty() {
            return Vertex { magnitude: vertex.lead.unsigned_abs(), ..vertex };
        }
        // If the players alternate, either one may be to move at a position, so values are stored
        // as if MAX moves.
        let kind = vertex.kind.unwrap_or(NodeKind::Max);
        let value_for_max = |edge: &Edge, child: &Vertex| {
            let rest = child.kind.unwrap_or(NodeKind::Min).signed(child.lead);
            kind.signed(edge.gain).saturating_add(rest)
        };
        let children = || self.children(index);
        let values = children().map(|(edge, child)| ChildValue {
            value: value_for_max(edge, child).into(),
            probability: edge.probability,
        });
        let value = kind.value(values).of(Seat::FIRST);
        let lead = kind.signed(value);

        let best = children().filter(|(edge, child)| value_for_max(edge, child) == value);
        let lengths = best.map(|(_, child)| child.length + 1);
        let length = if lead > 0 { lengths.min() } else { lengths.max() };
        let mut vertex = Vertex { lead, length: length.unwrap_or(0), magnitude: 0, ..vertex };
        for (edge, child) in children() {
            let magnitude = child.magnitude.saturating_add(edge.gain.unsigned_abs());
            vertex.magnitude = vertex.magnitude.max(magnitude);
            vertex.height = vertex.height.max(child.height + 1);
        }
        vertex
    }
}
