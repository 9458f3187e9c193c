//! Lays out any game's graph of positions in layers, following Sugiyama's method.
//!
//! A position lies below all positions that lead to it. An edge gets its own slot in each layer
//! that it crosses, and its label sits in the first of them, so no edge crosses a node or hides a
//! label.

use petgraph::algo::toposort;

use super::{Layout, PlacedEdge, PlacedNode, Point, Rect, Route};
use crate::tree::Tree;

/// How many passes sort and move each layer's slots towards their neighbours.
const SWEEPS: usize = 8;

/// The horizontal gap between two slots of a layer.
const SLOT_GAP: i32 = 6;

/// The vertical gap below a layer, before it is enlarged for the layer's slots.
const LAYER_GAP: i32 = 22;

/// The extra gap below a layer for each of its slots, since a wider layer has more slanted edges.
const GAP_PER_SLOT: i32 = 2;
const MOST_EXTRA_GAP: i32 = 32;

#[derive(Default)]
struct LayerSlot {
    rect: Rect,
    layer: usize,
    /// The slot's neighbours in the layer above, and in the layer below.
    neighbours: [Vec<usize>; 2],
    middle: f64,
}

/// The layer of each node. The layers in between hold the edges' labels.
fn layers(tree: &Tree) -> Vec<usize> {
    let mut layers = vec![0; tree.graph.node_count()];
    for from in toposort(&tree.graph, None).unwrap_or_default() {
        for to in tree.graph.neighbors(from) {
            layers[to.index()] = layers[to.index()].max(layers[from.index()] + 2);
        }
    }
    layers
}

/// How many slots the edges need.
pub(super) fn size(tree: &Tree) -> usize {
    let layers = layers(tree);
    tree.graph
        .raw_edges()
        .iter()
        .map(|edge| layers[edge.target().index()] - layers[edge.source().index()] - 1)
        .sum()
}

/// Places all nodes and edges. It computes a top-down layout, and flips it if the picture grows to
/// the right.
pub(super) fn place(layout: &mut Layout, tree: &Tree) {
    let arrangement = layout.arrangement;
    let slot = |(node, layer): (&PlacedNode, usize)| LayerSlot {
        rect: arrangement.turned(node.rect),
        layer,
        ..LayerSlot::default()
    };
    let mut slots: Vec<LayerSlot> = layout.nodes.iter().zip(layers(tree)).map(slot).collect();
    let chain_of = |edge: &PlacedEdge| add_chain(&mut slots, edge, arrangement.turned(edge.label));
    let chains: Vec<Vec<usize>> = layout.edges.iter().map(chain_of).collect();

    let bands = arrange(&mut slots);
    for (node, slot) in layout.nodes.iter_mut().zip(&slots) {
        node.rect = arrangement.turned(slot.rect);
    }
    for (edge, chain) in layout.edges.iter_mut().zip(chains) {
        edge.path = arrangement.turned_route(route(&slots, &bands, &chain));
        edge.label = arrangement.turned(slots[chain[1]].rect);
    }
}

/// Gives an edge a slot in each layer that it passes, and returns all its slots from end to end.
fn add_chain(slots: &mut Vec<LayerSlot>, edge: &PlacedEdge, label: Rect) -> Vec<usize> {
    let mut chain = vec![edge.from];
    for layer in slots[edge.from].layer + 1..slots[edge.to].layer {
        let rect = if chain.len() == 1 { label } else { Rect::default() };
        chain.push(slots.len());
        slots.push(LayerSlot { rect, layer, ..LayerSlot::default() });
    }
    chain.push(edge.to);
    for pair in chain.windows(2) {
        slots[pair[0]].neighbours[1].push(pair[1]);
        slots[pair[1]].neighbours[0].push(pair[0]);
    }
    chain
}

/// An edge runs straight through each layer, and slants only between them.
fn route(slots: &[LayerSlot], bands: &[[i32; 2]], chain: &[usize]) -> Route {
    let through =
        |&i: &usize| bands[slots[i].layer].map(|y| Point::new(slots[i].rect.centre().x, y));
    let mut points: Vec<Point> = chain.iter().flat_map(through).collect();
    // The edge starts at the bottom of its first node, and ends at the top of its last.
    points[0].y = slots[chain[0]].rect.bottom();
    points.pop();
    Route { onward: points[2..].to_vec(), ..Route::straight(points[0], points[1]) }
}

/// Places every slot, and returns the top and the bottom of each layer.
fn arrange(slots: &mut [LayerSlot]) -> Vec<[i32; 2]> {
    let mut layers = vec![Vec::new(); slots.iter().map(|slot| slot.layer + 1).max().unwrap_or(0)];
    slots.iter().enumerate().for_each(|(i, slot)| layers[slot.layer].push(i));
    for sweep in 0..=2 * SWEEPS {
        let side = sweep % 2;
        for turn in 0..layers.len() {
            let layer = if side == 0 { turn } else { layers.len() - 1 - turn };
            let wish = |&i: &usize| match &slots[i].neighbours[side][..] {
                [] => (slots[i].middle, i),
                others => {
                    (others.iter().map(|&j| slots[j].middle).sum::<f64>() / others.len() as f64, i)
                }
            };
            let mut targets: Vec<(f64, usize)> = layers[layer].iter().map(wish).collect();
            // The first move's slots keep the game's order, which steadies all the others.
            if layer > 1 {
                targets.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            }
            layers[layer] = targets.iter().map(|&(_, i)| i).collect();
            spread(slots, &targets);
        }
    }

    let left = slots
        .iter()
        .map(|slot| slot.middle - f64::from(slot.rect.width) / 2.0)
        .fold(f64::MAX, f64::min);
    let mut bands = Vec::new();
    let mut top = 0;
    for layer in &layers {
        let height = layer.iter().map(|&i| slots[i].rect.height).max().unwrap_or(0);
        for &i in layer {
            slots[i].rect = slots[i]
                .rect
                .at((slots[i].middle - left).round() as i32 - slots[i].rect.width / 2, top);
        }
        bands.push([top, top + height]);
        top += height + LAYER_GAP + (GAP_PER_SLOT * layer.len() as i32).min(MOST_EXTRA_GAP);
    }
    bands
}

/// Moves a layer's slots as close to their target positions as their order and widths allow. Slots
/// that would overlap form a block, which is centred on the mean of their targets.
fn spread(slots: &mut [LayerSlot], targets: &[(f64, usize)]) {
    let mut offsets = Vec::new();
    let mut edge = 0.0;
    let mut blocks: Vec<(f64, f64)> = Vec::new();
    for &(target, i) in targets {
        let width = f64::from(slots[i].rect.width + SLOT_GAP);
        offsets.push(edge + width / 2.0);
        let mut sum = target - edge - width / 2.0;
        let mut count = 1.0;
        while let Some((earlier, members)) = blocks.pop_if(|block| block.0 / block.1 > sum / count)
        {
            sum += earlier;
            count += members;
        }
        blocks.push((sum, count));
        edge += width;
    }
    let shifts =
        blocks.iter().flat_map(|&(sum, count)| std::iter::repeat_n(sum / count, count as usize));
    for ((&(_, i), offset), shift) in targets.iter().zip(offsets).zip(shifts) {
        slots[i].middle = offset + shift;
    }
}
