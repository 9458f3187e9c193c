//! As much of a tree as fits in a box, with its text at full size.

use super::{Fitted, Fitter, Room};
use crate::draw::format::svg::Drawing;
use crate::draw::scene::{Detail, Fit, KeyLength, Style};
use crate::error::{Result, fail};
use crate::tree::{Builder, Plan, Size};

/// A lower bound on a node's area in square pixels, including its share of the gaps.
const LEAST_AREA: usize = 30 * 30;

const FITTED_NODE_LIMIT: usize = 20_000;

/// The styles to try, from the most detailed to the least. Notes are dropped first, then words in
/// labels, then the legend, and only then the first two moves.
const ECONOMIES: [(Detail, KeyLength); 4] = [
    (Detail::Brief, KeyLength::Legend),
    (Detail::Bare, KeyLength::Legend),
    (Detail::Brief, KeyLength::Nothing),
    (Detail::Bare, KeyLength::Nothing),
];

/// One style, tried with trees of different sizes.
struct Trial<'a> {
    fitter: &'a Fitter<'a>,
    builder: &'a Builder<'a>,
    style: Style,
    room: Room,
    most_nodes: usize,
}

impl Fitter<'_> {
    pub(super) fn within(&self, room: Room, plan: &Plan, style: Style) -> Result<Fitted> {
        let mut fitted = self.most_nodes_within(room, plan, style)?;
        // Restore the notes if there is spare space.
        let sparing = fitted.style;
        fitted.style.fit = sparing.fit.map(|fit| Fit { key: KeyLength::LegendAndNotes, ..fit });
        if !self.fits(&fitted, room)? {
            fitted.style = sparing;
        }
        Ok(fitted)
    }

    fn most_nodes_within(&self, room: Room, plan: &Plan, style: Style) -> Result<Fitted> {
        let builder = &Builder::new(self.game, plan);
        let most_nodes = worth_trying(room, plan);
        let trial = |detail, key| {
            let style = Style { fit: Some(Fit { width: room.width(), detail, key }), ..style };
            Trial { fitter: self, builder, style, room, most_nodes }
        };
        for detail in [Detail::Normal, Detail::Brief] {
            if let Some(fitted) = trial(detail, KeyLength::Legend).build(most_nodes, plan.depth)? {
                return Ok(fitted);
            }
        }
        let nodes = |fitted: &Fitted| fitted.tree.graph.node_count();
        let mut fullest: Option<Fitted> = None;
        for (detail, key) in ECONOMIES {
            let Some(fitted) = trial(detail, key).fullest(plan.depth)? else { continue };
            if fitted.tree.height() >= 2 || !fitted.tree.is_folded() {
                return Ok(fitted);
            } else if fullest.as_ref().is_none_or(|other| nodes(&fitted) > nodes(other)) {
                fullest = Some(fitted);
            }
        }
        match fullest {
            Some(fitted) => Ok(fitted),
            None => fail!("fit-too-small", width = room.width(), height = room.height()),
        }
    }

    fn fits(&self, fitted: &Fitted, room: Room) -> Result<bool> {
        let drawing = Drawing::of(&self.scene(fitted).typeset())?;
        let document = drawing.with_heading();
        Ok(room.holds(document.width(), document.height()))
    }
}

/// The most nodes that could fit.
fn worth_trying(room: Room, plan: &Plan) -> usize {
    let area = usize::from(room.width) * usize::from(room.height);
    let nodes = (area / LEAST_AREA).clamp(1, FITTED_NODE_LIMIT.min(plan.capacity.nodes));
    if let Size::AtMost(budget) = plan.size { nodes.min(budget) } else { nodes }
}

impl Trial<'_> {
    /// The tree with this node budget and depth, if it fits.
    fn build(&self, budget: usize, depth: Option<usize>) -> Result<Option<Fitted>> {
        let tree = self.builder.tree(Size::AtMost(budget), depth)?;
        let fitted = Fitted { tree, style: self.style };
        Ok(self.fitter.fits(&fitted, self.room)?.then_some(fitted))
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
