//! Packs subtrees side by side by their outlines, after Reingold and Tilford.

use crate::tree::Tree;

/// How far something reaches on either side of its axis: from a negative to a positive number.
pub(super) type Extent = (i32, i32);

/// The place of each node across the picture, given each node's extent. The least edge is 0.
pub(super) fn pack(tree: &Tree, extents: &[Extent], gap: i32, straighten: bool) -> Vec<i32> {
    // Each subtree's extent at every level, deepest first, and each node's offset from its parent.
    let mut outlines: Vec<Vec<Extent>> = vec![Vec::new(); extents.len()];
    let mut offsets = vec![0; extents.len()];
    for parent in tree.graph.node_indices().rev() {
        let children: Vec<usize> =
            tree.children(parent).iter().map(|(_, child)| child.index()).collect();
        let mut deep = children.iter().filter(|&&child| outlines[child].len() > 1);
        let spine = deep.next().filter(|_| deep.next().is_none() && straighten).copied();

        let mut outline = Vec::new();
        for &child in &children {
            offsets[child] = append(&mut outline, std::mem::take(&mut outlines[child]), gap);
        }
        // A parent sits over the middle of its children. If asked to, it sits over the only one
        // that goes on, so that a long line runs straight instead of drifting off the page.
        let axis = match (spine, &children[..]) {
            (Some(child), _) => offsets[child],
            (None, [first, .., last]) => (offsets[*first] + offsets[*last]) / 2,
            (None, _) => 0,
        };
        children.iter().for_each(|&child| offsets[child] -= axis);
        outline.iter_mut().for_each(|level| *level = (level.0 - axis, level.1 - axis));
        outline.push(extents[parent.index()]);
        outlines[parent.index()] = outline;
    }

    let mut places = offsets;
    places[0] = -outlines[0].iter().map(|level| level.0).min().unwrap_or(0);
    for parent in tree.graph.node_indices() {
        for child in tree.graph.neighbors(parent) {
            places[child.index()] += places[parent.index()];
        }
    }
    places
}

/// Puts `next` as close after `outline` as the gap allows, joins them, and returns how far it moved.
fn append(outline: &mut Vec<Extent>, mut next: Vec<Extent>, gap: i32) -> i32 {
    let shared = outline.iter().rev().zip(next.iter().rev());
    let shift = shared.map(|(before, after)| before.1 + gap - after.0).max().unwrap_or(0);
    next.iter_mut().for_each(|level| *level = (level.0 + shift, level.1 + shift));
    if next.len() > outline.len() {
        std::mem::swap(outline, &mut next);
    }
    for (level, other) in outline.iter_mut().rev().zip(next.iter().rev()) {
        *level = (level.0.min(other.0), level.1.max(other.1));
    }
    shift
}
