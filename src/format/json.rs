//! The tree as JSON, streamed with one node or edge to a line.

use std::io::{self, Write};
use std::ops::Not;

use petgraph::visit::EdgeRef;
use serde::Serialize;

use crate::game::Player;
use crate::named::Named;
use crate::scene::Scene;
use crate::tree::{Mark, View};

#[derive(Serialize)]
struct JsonNode {
    id: usize,
    span: [usize; 2],
    mover: Option<u8>,
    running: Option<i64>,
    to_go: i64,
    #[serde(rename = "final")]
    final_: Option<i64>,
    folded: bool,
    #[serde(skip_serializing_if = "Not::not")]
    cache_hit: bool,
    #[serde(skip_serializing_if = "Not::not")]
    skipped: bool,
}

#[derive(Serialize)]
struct JsonEdge {
    from: usize,
    to: usize,
    side: &'static str,
    count: usize,
    gain: i64,
    best: bool,
}

pub(super) fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (tree, graph) = (scene.tree, &scene.tree.graph);
    // A merged node has many paths, and so no running difference.
    let has_path = tree.view != View::Dag;
    let nodes = graph.node_indices().map(|index| {
        let node = &graph[index];
        JsonNode {
            id: index.index(),
            span: [node.span.start(), node.span.end()],
            mover: if has_path { Some(node.mover) } else { scene.mover(node) }.map(Player::number),
            running: has_path.then_some(node.running.0),
            to_go: node.to_go.0,
            final_: has_path.then(|| node.final_difference()),
            folded: tree.hidden.contains_key(&index),
            cache_hit: node.mark == Mark::Hit,
            skipped: node.mark == Mark::Skipped,
        }
    });
    let edges = graph.edge_references().map(|edge| JsonEdge {
        from: edge.source().index(),
        to: edge.target().index(),
        side: edge.weight().side.name(),
        count: edge.weight().count(),
        gain: edge.weight().gain,
        best: edge.weight().best,
    });
    out.write_all(b"{\"nodes\":")?;
    write_list(nodes, out)?;
    out.write_all(b",\n\"edges\":")?;
    write_list(edges, out)?;
    out.write_all(b"}\n")
}

pub(super) fn write_list(
    items: impl Iterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (i, item) in items.enumerate() {
        out.write_all(if i == 0 { b"\n  " } else { b",\n  " })?;
        serde_json::to_writer(&mut *out, &item)?;
    }
    out.write_all(b"]")
}
