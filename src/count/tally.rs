//! How much work a recursion does, counted without running it.

use std::collections::HashMap;
use std::ops::Add;

use super::Count;

/// The calls of a recursion, by how each ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// Calls that make other calls.
    pub forks: Count,
    /// Calls that need no other.
    pub leaves: Count,
    /// Calls that the cache answers.
    pub hits: Count,
    /// Calls in which alpha-beta prunes the remaining children.
    pub cuts: Count,
}

impl Tally {
    const NONE: Self =
        Self { forks: Count::ZERO, leaves: Count::ZERO, hits: Count::ZERO, cuts: Count::ZERO };
    pub const FORK: Self = Self { forks: Count::ONE, ..Self::NONE };
    pub const LEAF: Self = Self { leaves: Count::ONE, ..Self::NONE };
    pub const HIT: Self = Self { hits: Count::ONE, ..Self::NONE };
    pub const CUT: Self = Self { cuts: Count::ONE, ..Self::NONE };

    pub fn calls(&self) -> Count {
        self.forks + self.leaves + self.hits
    }

    /// The tally of one call, given the tallies of the calls that it makes.
    pub fn above(calls: impl IntoIterator<Item = Self>) -> Self {
        calls.into_iter().reduce(Add::add).map_or(Self::LEAF, |below| below + Self::FORK)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            forks: self.forks + other.forks,
            leaves: self.leaves + other.leaves,
            hits: self.hits + other.hits,
            cuts: self.cuts + other.cuts,
        }
    }
}

/// The size of the subtree below each node. Nodes with the same key share one entry.
pub(crate) struct Tallies(HashMap<usize, Tally>);

impl Tallies {
    /// Computes the sizes from the leaves up. It uses an explicit stack, because a game may be
    /// 10,000 moves long.
    pub fn new<Node: Copy>(
        root: Node,
        key: impl Fn(&Node) -> usize,
        children: impl Fn(&Node) -> Vec<Node>,
    ) -> Self {
        let mut known = HashMap::new();
        let mut stack = vec![(root, children(&root), 0)];
        while let Some((node, below, next)) = stack.last_mut() {
            if let Some(&child) = below.get(*next) {
                *next += 1;
                if !known.contains_key(&key(&child)) {
                    stack.push((child, children(&child), 0));
                }
            } else {
                let tally = Tally::above(below.iter().map(|child| known[&key(child)]));
                known.insert(key(node), tally);
                stack.pop();
            }
        }
        Self(known)
    }

    pub fn get(&self, key: usize) -> Tally {
        self.0.get(&key).copied().unwrap_or_default()
    }
}
