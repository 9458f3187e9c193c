//! As much of a tree as fits in a box, with its text at full size.

use super::{Fitted, Fitter, Viewport};
use crate::draw::format::svg::Drawing;
use crate::draw::scene::{Detail, Fit, LegendLength, Style};
use crate::error::{Result, fail};
use crate::tree::{Builder, Plan, Size};

/// A lower bound on a node's area in square pixels, including its share of the gaps.
const LEAST_AREA: usize = 30 * 30;

const FITTED_NODE_LIMIT: usize = 20_000;

/// The styles to try, from the most detailed to the least. Notes are dropped first, then words in
/// labels, then the legend, and only then the first two moves.
const ECONOMIES: [(Detail, LegendLength); 4] = [
    (Detail::Brief, LegendLength::Legend),
    (Detail::Bare, LegendLength::Legend),
    (Detail::Brief, LegendLength::Nothing),
    (Detail::Bare, LegendLength::Nothing),
];

/// One style, tried with trees of different sizes.
struct Trial<'a> {
    fitter: &'a Fitter<'a>,
    builder: &'a Builder<'a>,
    style: Style,
    viewport: Viewport,
    most_nodes: usize,
}

impl Fitter<'_> {
    pub(super) fn within(&self, viewport: Viewport, plan: &Plan, style: Style) -> Result<Fitted> {
        let mut fitted = self.most_nodes_within(viewport, plan, style)?;
        // Restore the notes if there is spare space.
        let sparing = fitted.style;
        fitted.style.fit =
            sparing.fit.map(|fit| Fit { legend_length: LegendLength::LegendAndNotes, ..fit });
        if !self.fits(&fitted, viewport)? {
            fitted.style = sparing;
        }
        Ok(fitted)
    }

    fn most_nodes_within(&self, viewport: Viewport, plan: &Plan, style: Style) -> Result<Fitted> {
        let builder = &Builder::new(self.game, plan);
        let most_nodes = worth_trying(viewport, plan);
        let trial = |detail, legend_length| {
            let style = Style {
                fit: Some(Fit { width: viewport.width(), detail, legend_length }),
                ..style
            };
            Trial { fitter: self, builder, style, viewport, most_nodes }
        };
        for detail in [Detail::Normal, Detail::Brief] {
            if let Some(fitted) =
                trial(detail, LegendLength::Legend).build(most_nodes, plan.depth)?
            {
                return Ok(fitted);
            }
        }
        let nodes = |fitted: &Fitted| fitted.tree.graph.node_count();
        let mut fullest: Option<Fitted> = None;
        for (detail, legend_length) in ECONOMIES {
            let Some(fitted) = trial(detail, legend_length).fullest(plan.depth)? else { continue };
            if fitted.tree.height() >= 2 || !fitted.tree.is_folded() {
                return Ok(fitted);
            } else if fullest.as_ref().is_none_or(|other| nodes(&fitted) > nodes(other)) {
                fullest = Some(fitted);
            }
        }
        match fullest {
            Some(fitted) => Ok(fitted),
            None => fail!("fit-too-small", width = viewport.width(), height = viewport.height()),
        }
    }

    fn fits(&self, fitted: &Fitted, viewport: Viewport) -> Result<bool> {
        let drawing = Drawing::of(&self.scene(fitted).typeset())?;
        let document = drawing.with_heading();
        Ok(viewport.holds(document.width(), document.height()))
    }
}

/// The most nodes that could fit.
fn worth_trying(viewport: Viewport, plan: &Plan) -> usize {
    let area = usize::from(viewport.width) * usize::from(viewport.height);
    let nodes = (area / LEAST_AREA).clamp(1, FITTED_NODE_LIMIT.min(plan.capacity.nodes));
    if let Size::AtMost(budget) = plan.size { nodes.min(budget) } else { nodes }
}

impl Trial<'_> {
    /// The tree with this node budget and depth, if it fits.
    fn build(&self, budget: usize, depth: Option<usize>) -> Result<Option<Fitted>> {
        let tree = self.builder.tree(Size::AtMost(budget), depth)?;
        let fitted = Fitted { tree, style: self.style };
        Ok(self.fitter.fits(&fitted, self.viewport)?.then_some(fitted))
    }

    /// The fullest tree that fits. The two lines determine the depth, and the remaining space goes
    /// to other moves.
    fn fullest(&self, depth: Option<usize>) -> Result<Option<Fitted>> {
        let Some(deepest) = self.largest(depth)? else { return Ok(None) };
        Ok(self.largest(Some(deepest.tree.height()))?.or(Some(deepest)))
    }

    /// Finds the largest node budget that fits, by binary search.
    fn largest(&self, depth: Option<usize>) -> Result<Option<Fitted>> {
        let mut fitting = 0;
        let mut too_many = self.most_nodes + 1;
        let mut best = None;
        while fitting + 1 < too_many {
            let budget = fitting.midpoint(too_many);
            if let Some(fitted) = self.build(budget, depth)? {
                fitting = budget;
                best = Some(fitted);
            } else {
                too_many = budget;
            }
        }
        Ok(best)
    }
}
