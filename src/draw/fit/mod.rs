//! As much of a tree as fits in a box, with its text at full size.

pub(crate) mod mermaid;

use super::format::svg::Picture;
use super::scene::{Detail, Fit, Scene, Style};
use crate::error::{Result, fail};
use crate::game::Shown;
use crate::tree::{Builder, Plan, Size, Tree};
use crate::words::Words;

/// No node takes less room than this, in square pixels, with its share of the gaps.
const LEAST_AREA: usize = 30 * 30;

const FITTED_NODE_LIMIT: usize = 20_000;

struct Trial<'a> {
    game: &'a dyn Shown,
    words: &'a Words<'a>,
    builder: &'a Builder<'a>,
    style: Style,
    room: (i32, i32),
    /// The most nodes that are worth trying.
    most: usize,
}

pub(crate) fn fold(
    game: &dyn Shown,
    words: &Words,
    plan: &Plan,
    style: Style,
    room @ (width, height): (i32, i32),
) -> Result<(Tree, Style)> {
    let most = ((width as usize).saturating_mul(height as usize) / LEAST_AREA)
        .clamp(1, FITTED_NODE_LIMIT.min(plan.capacity.nodes));
    let most = if let Size::AtMost(budget) = plan.size { most.min(budget) } else { most };
    let builder = &Builder::new(game, plan);
    let trial = |detail, has_legend| {
        let style = Style { fit: Some(Fit { width, detail, has_legend }), ..style };
        Trial { game, words, builder, style, room, most }
    };
    for trial in [Detail::Normal, Detail::Brief].map(|detail| trial(detail, true)) {
        if let Some(tree) = trial.build(most, plan.depth)? {
            return Ok((tree, trial.style));
        }
    }
    // Words go before the legend does, and both before the first two moves do.
    let mut best: Option<(Tree, Style)> = None;
    for (detail, has_legend) in
        [(Detail::Brief, true), (Detail::Bare, true), (Detail::Brief, false), (Detail::Bare, false)]
    {
        let trial = trial(detail, has_legend);
        let Some(deepest) = trial.largest(plan.depth)? else { continue };
        // The lines have shown how deep the box is. What is left goes on breadth.
        let tree = trial.largest(Some(deepest.height()))?.unwrap_or(deepest);
        if tree.height() >= 2 || !tree.is_folded() {
            return Ok((tree, trial.style));
        } else if best.as_ref().is_none_or(|(other, _)| tree.height() > other.height()) {
            best = Some((tree, trial.style));
        }
    }
    match best {
        Some(best) => Ok(best),
        None => fail!("fit-too-small", width = width, height = height),
    }
}

impl Trial<'_> {
    /// The tree of so many nodes and levels, if it fits.
    fn build(&self, budget: usize, depth: Option<usize>) -> Result<Option<Tree>> {
        let tree = self.builder.tree(Size::AtMost(budget), depth)?;
        let picture = Picture::of(&Scene::new(self.game, &tree, self.words, self.style).typeset())?;
        let frame = picture.with_heading();
        let fits = frame.width() <= self.room.0 && frame.height() <= self.room.1;
        Ok(fits.then_some(tree))
    }

    /// Halves the range of budgets until the largest that fits is found.
    fn largest(&self, depth: Option<usize>) -> Result<Option<Tree>> {
        let (mut fitting, mut too_many, mut best) = (0, self.most + 1, None);
        while fitting + 1 < too_many {
            let budget = fitting.midpoint(too_many);
            match self.build(budget, depth)? {
                Some(tree) => (fitting, best) = (budget, Some(tree)),
                None => too_many = budget,
            }
        }
        Ok(best)
    }
}
