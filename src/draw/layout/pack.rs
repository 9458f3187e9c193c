//! Packs subtrees side by side along their outlines, following Reingold and Tilford.

use crate::tree::Tree;

/// How far something extends on either side of its axis, from a negative to a positive offset.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub left: i32,
    pub right: i32,
}

impl Extent {
    /// An extent of `half` on each side.
    pub fn around(half: i32) -> Self {
        Self { left: -half, right: half }
    }

    pub fn union(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }

    fn shift(&mut self, by: i32) {
        self.left += by;
        self.right += by;
    }
}

/// A subtree's extent at every level, the deepest first.
type Outline = Vec<Extent>;

/// Where a parent sits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Centring {
    OverChildren,
    /// Over the only child that has children, if there is one, so that a long path runs straight
    /// instead of drifting sideways.
    OverSpine,
}

/// The horizontal position of each node, given each node's extent. The leftmost edge is at 0.
pub(super) fn pack(tree: &Tree, extents: &[Extent], gap: i32, centring: Centring) -> Vec<i32> {
    let children_of =
        |parent| tree.children(parent).iter().map(|(_, child)| child.index()).collect();
    let children: Vec<Vec<usize>> = tree.graph.node_indices().map(children_of).collect();
    positions(&children, extents, gap, centring)
}

/// How wide a tree is when packed without gaps. Each node comes before its children.
pub(crate) fn packed_width(children: &[Vec<usize>], extents: &[Extent]) -> i32 {
    let positions = positions(children, extents, 0, Centring::OverChildren);
    positions.iter().zip(extents).map(|(place, extent)| place + extent.right).max().unwrap_or(0)
}

fn positions(
    children: &[Vec<usize>],
    extents: &[Extent],
    gap: i32,
    centring: Centring,
) -> Vec<i32> {
    let mut outlines: Vec<Outline> = vec![Vec::new(); extents.len()];
    // Each node's offset from its parent, found from the leaves up.
    let mut offsets = vec![0; extents.len()];
    for (parent, children) in children.iter().enumerate().rev() {
        let deep: Vec<_> = children.iter().filter(|&&child| outlines[child].len() > 1).collect();
        let mut outline = Vec::new();
        for &child in children {
            offsets[child] = append(&mut outline, std::mem::take(&mut outlines[child]), gap);
        }
        let axis = match (&deep[..], &children[..]) {
            (&[&spine], _) if centring == Centring::OverSpine => offsets[spine],
            (_, &[first, .., last]) => (offsets[first] + offsets[last]) / 2,
            _ => 0,
        };
        children.iter().for_each(|&child| offsets[child] -= axis);
        outline.iter_mut().for_each(|level| level.shift(-axis));
        outline.push(extents[parent]);
        outlines[parent] = outline;
    }

    let mut positions = offsets;
    positions[0] = -outlines[0].iter().map(|level| level.left).min().unwrap_or(0);
    for (parent, children) in children.iter().enumerate() {
        children.iter().for_each(|&child| positions[child] += positions[parent]);
    }
    positions
}

/// Puts `next` as close after `outline` as the gap allows, joins them, and returns how far it moved.
fn append(outline: &mut Outline, mut next: Outline, gap: i32) -> i32 {
    let shared = outline.iter().rev().zip(next.iter().rev());
    let shift = shared.map(|(before, after)| before.right + gap - after.left).max().unwrap_or(0);
    next.iter_mut().for_each(|level| level.shift(shift));
    if next.len() > outline.len() {
        std::mem::swap(outline, &mut next);
    }
    for (level, other) in outline.iter_mut().rev().zip(next.iter().rev()) {
        *level = level.union(*other);
    }
    shift
}
