//! Text to a tree. The notation is a stored format: see `docs/trees.md`.

mod cursor;
mod definitions;
mod parse;
mod stack;
mod start;

use parse::{Listed, Parser};

use super::branch::{Branch, Content};
use crate::count::grouped;
use crate::error::{Remark, remark};
use crate::input::Fault;

const LEAF_LIMIT: usize = 200_000;
const FORK_LIMIT: usize = 250_000;
const NESTING_LIMIT: usize = 100;

/// A root with so many leaves, and nothing else, may be meant as a deeper tree.
const SUSPICIOUSLY_FLAT: usize = 4;

/// `branching` has the number of children at each level, for leaves that are written flat.
pub(super) fn tree(
    text: &str,
    branching: &[usize],
    notices: &mut Vec<Fault>,
) -> Result<Branch, Fault> {
    let start = start::skip_to_the_tree(text, notices)?;
    let mut parser = Parser::new(text, start, branching.is_empty());
    let listed = parser.top()?;
    notices.extend(parser.pair.map(|pair| Fault::new(pair, remark!("leaves-pairs"))));
    let second_tree = second_tree(&listed);

    let branches = listed.into_iter().map(|listed| listed.branch).collect();
    let mut top = definitions::resolve(text, branches)?;
    let tree = match (&top[..], second_tree) {
        ([] | [Branch { content: Content::Name(_), .. }], _) => {
            return Err(Fault::new(start..text.len(), remark!("leaves-none")));
        }
        ([_, _, ..], Some(fault)) => return Err(fault),
        _ if !branching.is_empty() => return stack::stack(top, branching),
        ([_], _) => top.remove(0),
        ([first, ..], _) if top.iter().all(Branch::is_leaf) => {
            return Err(first.fault(remark!("leaves-flat")));
        }
        _ => Branch::above(top),
    };
    notices.extend(notice_of_flatness(&tree));
    Ok(tree)
}

/// Several things at the top are the root's branches if commas part them, or if they are all alike
/// and none is a tree in its own right.
fn second_tree(top: &[Listed]) -> Option<Fault> {
    let belong_together = |one: &Branch, other: &Branch| {
        (one.is_leaf() && other.is_leaf()) || (one.is_flat() && other.is_flat())
    };
    let mut neighbours = top.iter().zip(top.iter().skip(1));
    let (_, second) = neighbours.find(|(one, other)| {
        !other.follows_a_comma() && !belong_together(&one.branch, &other.branch)
    })?;
    Some(second.branch.fault(remark!("leaves-second-tree")))
}

fn notice_of_flatness(tree: &Branch) -> Option<Fault> {
    let leaves = &tree.fork().filter(|fork| fork.kind.is_none())?.children;
    let is_suspect = leaves.len() >= SUSPICIOUSLY_FLAT && leaves.iter().all(Branch::is_plain_leaf);
    is_suspect.then(|| tree.fault(remark!("leaves-one-level", count = grouped(leaves.len()))))
}

fn too_large() -> Remark {
    remark!("leaves-too-many", leaves = grouped(LEAF_LIMIT), forks = grouped(FORK_LIMIT))
}

fn too_deep() -> Remark {
    remark!("leaves-too-deep", limit = NESTING_LIMIT)
}
