//! Finds a common denominator that makes all of a tree's values integers.

use super::nodes::BookNode;
use crate::error::remark;
use crate::input::Diagnostic;
use crate::score::{Fraction, SCORE_LIMIT, Scale, lcm};

/// The scale for a tree. It also covers any depth-limited search of it and, with an unknown leaf,
/// any value between two leaves.
pub(super) fn scale(nodes: &[BookNode]) -> Result<Scale, Diagnostic> {
    let too_large = |node: &BookNode| node.diagnostic(remark!("leaves-denominator"));
    let mut denominators = vec![1; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let of_child =
            |child: usize| denominator(nodes[child].probability).checked_mul(denominators[child]);
        let mut children = node.children.clone();
        let common = children
            .try_fold(denominator(node.number), |common, child| lcm(common, of_child(child)?));
        denominators[index] =
            common.filter(|&common| is_within_the_limit(common)).ok_or_else(|| too_large(node))?;
    }
    let has_an_unknown = nodes.iter().any(|node| node.unknown.is_some());
    let unit = denominators[0] * if has_an_unknown { 2 } else { 1 };
    let scale = Scale { unit, is_decimal: is_decimal(nodes) };

    // An unknown is also tried one above the highest leaf, and one below the lowest.
    let margin = if has_an_unknown { unit } else { 0 };
    let fits = |number| {
        let parts = scale.parts(number).and_then(|parts| parts.checked_abs()?.checked_add(margin));
        parts.is_some_and(is_within_the_limit)
    };
    match nodes.iter().find(|node| !node.number.is_none_or(fits)) {
        Some(node) => Err(too_large(node)),
        None => Ok(scale),
    }
}

fn denominator(number: Option<Fraction>) -> i64 {
    number.map_or(1, |number| number.denominator)
}

fn is_within_the_limit(number: i64) -> bool {
    number.unsigned_abs() < SCORE_LIMIT
}

/// Whether to print values as decimals. They are printed as fractions only if the tree has
/// fractions and no decimals.
fn is_decimal(nodes: &[BookNode]) -> bool {
    let numbers = || nodes.iter().flat_map(|node| [node.number, node.probability]).flatten();
    numbers().any(|number| number.is_decimal) || numbers().all(Fraction::is_whole)
}
