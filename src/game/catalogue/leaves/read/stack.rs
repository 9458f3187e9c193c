//! From flat leaves to a tree, given the number of children at each level.

use super::{FORK_LIMIT, NESTING_LIMIT, too_large};
use crate::count::grouped;
use crate::error::{Remark, remark};
use crate::game::catalogue::leaves::branch::{Branch, Content};
use crate::input::Diagnostic;

/// Builds a tree from flat leaves. `top` is either the leaves, or one node that contains them.
pub(super) fn stack(mut top: Vec<Branch>, branching: &[usize]) -> Result<Branch, Diagnostic> {
    let mut root = if matches!(&top[..], [only] if !only.is_leaf()) {
        top.remove(0)
    } else {
        Branch::above(top)
    };
    if let Some(inner) = root.children().iter().find(|child| !child.is_leaf()) {
        let diagnostic = inner.diagnostic(remark!("leaves-both-shapes"));
        return if has_this_shape(&root, branching) { Ok(root) } else { Err(diagnostic) };
    }
    let widths = widths(root.children().len(), branching).map_err(|why| root.diagnostic(why))?;
    if let Content::Fork(fork) = &mut root.content {
        for &width in widths[1..].iter().rev() {
            let count = fork.children.len() / width;
            let mut nodes = std::mem::take(&mut fork.children).into_iter();
            fork.children =
                (0..count).map(|_| Branch::above(nodes.by_ref().take(width).collect())).collect();
        }
    }
    Ok(root)
}

/// Whether a tree that already has brackets agrees with the branching factors.
fn has_this_shape(branch: &Branch, branching: &[usize]) -> bool {
    let below = if branching.len() > 1 { &branching[1..] } else { branching };
    let children = branch.children();
    branch.is_leaf()
        || (children.len() == branching[0] && children.iter().all(|it| has_this_shape(it, below)))
}

/// The number of children per node at each level. The last branching factor applies to all deeper
/// levels.
fn widths(leaves: usize, branching: &[usize]) -> Result<Vec<usize>, Remark> {
    let mut widths = Vec::new();
    let mut level = 1_usize;
    let mut forks = 0_usize;
    while widths.len() < branching.len() || level < leaves {
        let width = branching[widths.len().min(branching.len() - 1)];
        if width == 0 || widths.len() == NESTING_LIMIT {
            return Err(remark!("leaves-branching-range", limit = NESTING_LIMIT));
        }
        widths.push(width);
        forks = forks.saturating_add(level);
        level = level.checked_mul(width).ok_or_else(too_large)?;
    }
    if level != leaves {
        return Err(remark!("leaves-branching", count = grouped(leaves), wanted = grouped(level)));
    }
    if forks > FORK_LIMIT { Err(too_large()) } else { Ok(widths) }
}
