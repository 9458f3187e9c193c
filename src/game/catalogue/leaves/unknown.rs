//! A leaf whose value is a variable, as in `[[3,12,8],[5,x,9]]`.

use std::collections::BTreeSet;

use super::nodes::BookNode;
use super::solved::BookTree;
use crate::count::grouped;
use crate::error::{Result, fail, remark};
use crate::game::{Game, Position, Solved, Unknown};
use crate::input::Diagnostic;
use crate::score::{Fraction, NodeKind};
use crate::text::quote;

/// The maximum number of leaves in a tree with an unknown leaf. Finding how the result depends on
/// the unknown takes about two searches per leaf.
const LEAF_LIMIT: usize = 500;

/// A value for the unknown leaf, such as `x=5`.
pub(super) struct Assignment {
    name: String,
    value: Fraction,
}

impl Assignment {
    pub fn parse(text: &str) -> Result<Self> {
        let Some((name, value)) = text.rsplit_once(['=', '＝']) else {
            fail!("let-form", text = quote(text))
        };
        Ok(Self { name: name.trim().to_owned(), value: Fraction::parse(value.trim())? })
    }

    pub fn apply(&self, nodes: &mut [BookNode]) -> Result<(), Diagnostic> {
        let is_meant = |node: &BookNode| node.unknown.as_ref() == Some(&self.name);
        let Some(leaf) = nodes.iter().position(is_meant) else {
            return Err(nodes[0].diagnostic(remark!("let-unfit", name = quote(&self.name))));
        };
        nodes[leaf].number = Some(self.value);
        Ok(())
    }
}

/// Checks that a tree has at most one unknown leaf, and that a tree with one has no chance node and
/// at most [`LEAF_LIMIT`] leaves.
pub(super) fn check(nodes: &[BookNode]) -> Result<(), Diagnostic> {
    let mut unknowns = nodes.iter().filter_map(|node| Some((node, quote(node.unknown.as_ref()?))));
    let Some((node, name)) = unknowns.next() else { return Ok(()) };
    if let Some((second, other)) = unknowns.next() {
        Err(second.diagnostic(remark!("leaves-two-unknowns", name = name, other = other)))
    } else if nodes.iter().any(|node| node.kind == NodeKind::Chance) {
        Err(node.diagnostic(remark!("leaves-unknown-and-chance", name = name)))
    } else if nodes.iter().filter(|node| node.is_leaf()).count() > LEAF_LIMIT {
        Err(node.diagnostic(remark!(
            "leaves-unknown-limit",
            name = name,
            limit = grouped(LEAF_LIMIT)
        )))
    } else {
        Ok(())
    }
}

impl BookTree {
    fn leaf(&self) -> Position {
        self.unknown.unwrap_or(self.graph.start())
    }

    fn set_unknown(&mut self, value: i64) {
        let leaf = self.leaf();
        self.graph.set_result(leaf, self.node(leaf).kind.signed(value));
    }

    /// Gives the unknown leaf a default value if the user gave none. It prefers a value that is
    /// then also the root's minimax value.
    pub fn assign_default_value(&mut self) {
        if self.unknown.is_none() || self.is_given() {
            return;
        }
        let samples = self.samples();
        let mut equals_root_value = |&value: &i64| {
            self.set_unknown(value);
            self.worth(self.graph.start()) == value
        };
        let matching_root: Vec<i64> =
            samples.iter().copied().filter(&mut equals_root_value).collect();
        let candidates = if matching_root.is_empty() { samples } else { matching_root };
        self.set_unknown(candidates[candidates.len() / 2]);
    }
}

impl Unknown for BookTree {
    fn name(&self) -> &str {
        self.node(self.leaf()).unknown.as_deref().unwrap_or_default()
    }

    fn path(&self) -> Vec<u32> {
        self.path_to(self.leaf())
    }

    fn value(&self) -> i64 {
        self.worth(self.leaf())
    }

    fn is_given(&self) -> bool {
        self.node(self.leaf()).number.is_some()
    }

    fn samples(&self) -> Vec<i64> {
        let one = self.scale().unit;
        let known = self.nodes.iter().filter(|node| node.is_leaf() && node.unknown.is_none());
        let leaves: BTreeSet<i64> =
            known.filter_map(|leaf| self.scale().parts(leaf.number?)).collect();
        let mut samples = vec![leaves.first().map_or(0, |lowest| lowest - one)];
        let mut leaves = leaves.into_iter().peekable();
        while let Some(leaf) = leaves.next() {
            let above = leaves.peek().map_or(leaf + one, |&next| between(leaf, next, one));
            samples.extend([leaf, above]);
        }
        samples
    }

    fn solved_with(&self, value: i64) -> Box<dyn Game> {
        let mut tree = self.clone();
        tree.set_unknown(value);
        Box::new(tree)
    }
}

/// The midpoint rounded down to an integer if that is above `low`, and otherwise the midpoint
/// itself. All values are scaled so that `one` represents 1.
fn between(low: i64, high: i64, one: i64) -> i64 {
    let middle = low.midpoint(high);
    let whole = middle - middle.rem_euclid(one);
    if whole > low { whole } else { middle }
}
