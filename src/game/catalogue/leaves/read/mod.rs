//! Text to a tree. The notation is a stored format: see `docs/trees.md`.
//!
//! ```text
//! text → extent → parse or outline → terms → statements → build → definitions → one branch
//! ```

mod build;
mod cursor;
mod definitions;
mod doubts;
mod extent;
mod foreign;
mod kinds;
mod outline;
mod parse;
mod records;
mod stack;
mod statements;
mod term;
mod tuple;

use build::BranchBuilder;
use cursor::TextCursor;
use extent::TreeExtent;
use parse::Parser;
use term::Term;

use super::branch::{Branch, Content};
use super::{Leaves, Turns};
use crate::count::grouped;
use crate::error::{Remark, remark};
use crate::input::{Diagnostic, Used};
use crate::score::NodeKind;

pub(super) const LEAF_LIMIT: usize = 200_000;
pub(super) const FORK_LIMIT: usize = 250_000;
pub(super) const NESTING_LIMIT: usize = 100;

/// A root with at least this many leaves and no branches gets a notice, since a deeper tree may be
/// meant.
const SUSPICIOUSLY_FLAT: usize = 4;

/// Parses a tree. For a flat list of leaves, `branching` gives the number of children at each
/// level.
pub(super) fn tree(
    text: &str,
    branching: &[usize],
    turns: &Turns,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Branch>, Diagnostic> {
    foreign::refuse(text)?;
    let has_tuples = turns.leaves == Leaves::Tuples;
    let TreeExtent { range, is_an_outline } = extent::find(text, has_tuples);
    let text = &text[..range.end];
    let start = TextCursor { text, at: range.start, has_tuples };
    let mut top = if is_an_outline {
        outline::terms(start, notices)?
    } else {
        Parser::new(start, notices).top()?
    };
    doubts::check_numbering(&top.items)?;
    // A kind on a line above definitions belongs to their root, which is not known yet.
    let has_definitions = top.items.iter().any(|term| term.key.is_some());
    let kind = top.kind.take_if(|_| has_definitions);
    let terms = statements::arrange(top)?;
    doubts::check_numbers(text, &terms)?;
    doubts::check_settings(&terms)?;

    let levels_have_chance = turns.levels.contains(&NodeKind::Chance);
    let builder = BranchBuilder::new(text, &terms, !branching.is_empty(), levels_have_chance);
    let terms = builder.in_rows(terms);
    let second_tree = second_tree(&terms);
    let mut top = definitions::resolve(builder.top(terms)?)?;
    let mut tree = match (&top[..], second_tree) {
        ([] | [Branch { content: Content::Name(_), .. }], _) => {
            return Err(Diagnostic::new(range, remark!("leaves-none")));
        }
        ([_, _, ..], Some(diagnostic)) => return Err(diagnostic),
        _ if !branching.is_empty() => stack::stack(top, branching)?,
        ([_], _) => top.remove(0),
        ([first, ..], _) if top.iter().all(Branch::is_leaf) => {
            return Err(first.diagnostic(remark!("leaves-flat")));
        }
        _ => Branch::above(top),
    };
    match (&mut tree.content, kind) {
        (_, None) => {}
        (Content::Fork(root), _) if root.kind.is_none() || root.kind == kind => root.kind = kind,
        (_, Some(kind)) => {
            return Err(tree.diagnostic(remark!("leaves-stray-kind", word = kind.name())));
        }
    }
    notices.extend(notice_of_flatness(&tree).filter(|_| branching.is_empty()));
    Ok(Used { value: tree, range })
}

/// Detects a second tree. Several top-level terms are accepted as the root's branches only if
/// commas separate them, or if they are all alike and none is a complete tree.
fn second_tree(top: &[Term]) -> Option<Diagnostic> {
    let is_a_leaf = |term: &Term| term.word().is_some();
    let is_flat = |term: &Term| !is_a_leaf(term) && term.items().iter().all(is_a_leaf);
    let belong_together = |one: &Term, other: &Term| {
        let follows_a_comma = other.follows_a_separator() && !other.before.row_end;
        follows_a_comma || (is_a_leaf(one) && is_a_leaf(other)) || (is_flat(one) && is_flat(other))
    };
    let mut neighbours = top.iter().zip(top.iter().skip(1));
    let (_, second) = neighbours.find(|(one, other)| !belong_together(one, other))?;
    Some(second.diagnostic(remark!("leaves-second-tree")))
}

fn notice_of_flatness(tree: &Branch) -> Option<Diagnostic> {
    let leaves = &tree.fork().filter(|fork| fork.kind.is_none())?.children;
    let is_suspect = leaves.len() >= SUSPICIOUSLY_FLAT && leaves.iter().all(Branch::is_plain_leaf);
    is_suspect.then(|| tree.diagnostic(remark!("leaves-one-level", count = grouped(leaves.len()))))
}

pub(super) fn too_large() -> Remark {
    remark!("leaves-too-many", leaves = grouped(LEAF_LIMIT), forks = grouped(FORK_LIMIT))
}

pub(super) fn too_deep() -> Remark {
    remark!("leaves-too-deep", limit = NESTING_LIMIT)
}
