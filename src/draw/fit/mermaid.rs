//! Folding for Mermaid, which has its own size limits and draws trees wider than our layout does.

use super::{Fitted, Fitter, Viewport};
use crate::draw::format::mermaid::{EDGE_LIMIT, excess, reads_in_a_column, size};
use crate::draw::scene::{Direction, Style};
use crate::error::{Remark, Result, remark};
use crate::tree::{NODE_LIMIT, Plan, Size, Tree, View};

const MOST_NODES: usize = EDGE_LIMIT + 1;

/// The most levels that show alternative moves. A deeper tree would not fit a column of text.
const MOST_LEVELS: usize = 8;

impl Fitter<'_> {
    /// Folds a tree for Mermaid. If the user did not choose the size, it folds until the diagram is
    /// legible in a note.
    pub(super) fn for_mermaid(
        &self,
        mut plan: Plan,
        style: Style,
        notices: &mut Vec<Remark>,
    ) -> Result<Fitted> {
        let fitted = self.within_mermaids_limits(&mut plan, style, notices)?;
        let is_our_choice = matches!(plan.size, Size::WholeUpTo(_)) && plan.depth.is_none();
        if is_our_choice && fitted.tree.is_folded() && style.direction != Direction::Right {
            return self.for_a_column(&plan, Style { direction: Direction::Down, ..style });
        }
        Ok(fitted)
    }

    /// Shrinks the plan until it is within Mermaid's limits, unless the whole tree was requested.
    fn within_mermaids_limits(
        &self,
        plan: &mut Plan,
        style: Style,
        notices: &mut Vec<Remark>,
    ) -> Result<Fitted> {
        // A few nodes more than Mermaid takes are enough to learn that there are too many.
        if let Size::AtMost(budget @ MOST_NODES..=NODE_LIMIT) = plan.size {
            plan.size = Size::AtMost(budget.min(2 * MOST_NODES));
        }
        let mut fitted = self.build(plan, style)?;
        let mut passed = None;
        while let Some(limit) = excess(&self.scene(&fitted))? {
            plan.size = match plan.size {
                Size::Whole => {
                    notices.push(remark!("mermaid-too-large", limit = limit));
                    break;
                }
                Size::WholeUpTo(1..) if !fitted.tree.is_folded() || plan.depth.is_some() => {
                    Size::WholeUpTo(0)
                }
                _ => smaller(&fitted.tree),
            };
            fitted = self.build(plan, style)?;
            passed = Some(limit);
        }
        notices.extend(passed.map(|limit| remark!("mermaid-folded", limit = limit)));
        Ok(fitted)
    }

    /// Keeps as many levels as stay legible in a column: levels of alternatives to the two lines
    /// or, for memoization, of all calls.
    fn for_a_column(&self, plan: &Plan, style: Style) -> Result<Fitted> {
        let build = |view, levels| {
            // A cache hit needs two paths to one position, and the two lines alone may not show
            // any.
            let (size, depth) = match view {
                View::Memo if levels >= 2 => (Size::WholeUpTo(0), Some(levels)),
                _ => (Size::Lines(levels), None),
            };
            self.build(&Plan { view, size, depth, ..plan.clone() }, style)
        };
        let reads = |fitted: &Fitted| reads_in_a_column(&self.scene(fitted));
        // Alpha-beta's tree has the same nodes as the plain tree, which needs no search to build.
        let stand_in = if plan.view == View::AlphaBeta { View::Tree } else { plan.view };
        let mut levels = 0;
        while levels < MOST_LEVELS && reads(&build(stand_in, levels + 1)?) {
            levels += 1;
        }
        loop {
            let fitted = build(plan.view, levels)?;
            if levels == 0 || reads(&fitted) {
                return Ok(fitted);
            }
            levels -= 1;
        }
    }

    /// Fits the tree to the viewport with our own layout, and then folds it further until Mermaid's
    /// layout fits too.
    pub(super) fn for_mermaid_within(
        &self,
        viewport: Viewport,
        mut plan: Plan,
        style: Style,
    ) -> Result<Fitted> {
        let mut fitted = self.within(viewport, &plan, style)?;
        while fitted.tree.graph.node_count() > 1 {
            let tree = &fitted.tree;
            let scene = self.scene(&fitted);
            let drawn = excess(&scene)?.is_none().then(|| size(&scene));
            match drawn {
                Some(drawn) if drawn.height > viewport.height() => {
                    plan.depth = Some(tree.height().saturating_sub(1));
                    plan.size = Size::AtMost(tree.graph.node_count());
                }
                Some(drawn) if drawn.width <= viewport.width() => break,
                _ => plan.size = smaller(tree),
            }
            fitted = self.build(&plan, fitted.style)?;
        }
        Ok(fitted)
    }
}

fn smaller(tree: &Tree) -> Size {
    Size::AtMost((tree.graph.node_count() * 7 / 8).clamp(1, MOST_NODES))
}
