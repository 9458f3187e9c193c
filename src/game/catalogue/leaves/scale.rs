//! Finds a common denominator that makes all of a tree's values integers.

use super::bounds::GivenBounds;
use super::nodes::BookNode;
use crate::error::remark;
use crate::input::Diagnostic;
use crate::score::{Fraction, SCORE_LIMIT, Scale, lcm};

/// The scale for a tree. It also covers any depth-limited search of it, any value between two leaves
/// if one leaf is unknown, and the α and β below chance nodes if there are bounds.
pub(super) fn scale(nodes: &[BookNode], bounds: Option<GivenBounds>) -> Result<Scale, Diagnostic> {
    let bounds = bounds.as_ref().map_or(&[][..], |bounds| &bounds.0);

    let own_denominator = |node: &BookNode| {
        numbers(node, bounds).try_fold(1, |common, number| lcm(common, number.denominator))
    };
    let of_the_values = common_multiple(nodes, own_denominator, |it| it.denominator)?;
    let has_an_unknown = nodes.iter().any(|node| node.unknown.is_some());
    let factor = match bounds {
        [] => 1 + i64::from(has_an_unknown),
        // The α and β of an outcome come from dividing by its probability.
        _ => common_multiple(nodes, |_| Some(1), |it| it.numerator.max(1))?,
    };
    let unit = of_the_values.checked_mul(factor).ok_or_else(|| too_large(&nodes[0]))?;

    // Values are printed as fractions only if the tree has fractions and no decimals.
    let written = || nodes.iter().flat_map(|node| numbers(node, bounds).chain(node.probability));
    let is_decimal = written().any(|it| it.is_decimal) || written().all(Fraction::is_whole);
    let scale = Scale { unit, is_decimal };

    // An unknown is also tried one above the highest leaf, and one below the lowest.
    let margin = if has_an_unknown { unit } else { 0 };
    let fits = |number| {
        let parts = scale.parts(number).and_then(|parts| parts.checked_abs()?.checked_add(margin));
        parts.is_some_and(is_within_the_limit)
    };
    match nodes.iter().find(|node| !numbers(node, bounds).all(fits)) {
        Some(node) => Err(too_large(node)),
        None => Ok(scale),
    }
}

/// The numbers that a node may be worth.
fn numbers<'a>(node: &'a BookNode, bounds: &'a [Fraction]) -> impl Iterator<Item = Fraction> + 'a {
    node.number.iter().chain(&node.tuple).chain(bounds).copied()
}

/// The least common multiple, over all nodes, of a node's `own` number times the `factor` of each
/// probability on the way to it.
fn common_multiple(
    nodes: &[BookNode],
    own: impl Fn(&BookNode) -> Option<i64>,
    factor: fn(Fraction) -> i64,
) -> Result<i64, Diagnostic> {
    let mut below = vec![1; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let of_child =
            |child: usize| nodes[child].probability.map_or(1, factor).checked_mul(below[child]);
        let common = own(node).and_then(|own| {
            node.children.clone().try_fold(own, |common, child| lcm(common, of_child(child)?))
        });
        below[index] =
            common.filter(|&common| is_within_the_limit(common)).ok_or_else(|| too_large(node))?;
    }
    Ok(below[0])
}

fn too_large(node: &BookNode) -> Diagnostic {
    node.diagnostic(remark!("leaves-denominator"))
}

fn is_within_the_limit(number: i64) -> bool {
    number.unsigned_abs() < SCORE_LIMIT
}
