//! Decides how far a tree is folded for its format and its viewport.

mod mermaid;
mod viewport;

use super::format::Format;
use super::scene::{Direction, Scene, Style};
use crate::draw::layout::{Layout, Viewport};
use crate::error::{Remark, Result};
use crate::game::Game;
use crate::tree::{Plan, Tree};
use crate::words::Words;

/// A tree, and the style in which it fits.
pub(crate) struct Fitted {
    pub tree: Tree,
    pub style: Style,
}

impl Fitted {
    pub fn scene<'a>(&'a self, game: &'a dyn Game, words: &Words<'a>) -> Scene<'a> {
        Scene::new(game, &self.tree, words, self.style)
    }
}

/// Builds trees of one game, and measures their pictures.
pub(crate) struct Fitter<'a> {
    pub game: &'a dyn Game,
    pub words: &'a Words<'a>,
}

impl Fitter<'_> {
    pub fn fit(
        &self,
        plan: Plan,
        style: Style,
        format: Format,
        viewport: Option<Viewport>,
        notices: &mut Vec<Remark>,
    ) -> Result<Fitted> {
        let mut fitted = match (format.is_mermaid(), viewport) {
            (false, None) => self.build(&plan, style),
            (false, Some(viewport)) => self.within(viewport, &plan, style),
            (true, None) => self.for_mermaid(plan, style, notices),
            (true, Some(viewport)) => self.for_mermaid_within(viewport, plan, style),
        }?;
        // These formats do their own layout, and are only told its direction.
        if format.is_mermaid() || format == Format::Dot {
            let grows_right = Layout::should_grow_right(&self.scene(&fitted));
            fitted.style.direction = if grows_right { Direction::Right } else { Direction::Down };
        }
        Ok(fitted)
    }

    fn build(&self, plan: &Plan, style: Style) -> Result<Fitted> {
        Ok(Fitted { tree: Tree::build(self.game, plan)?, style })
    }

    fn scene<'a>(&'a self, fitted: &'a Fitted) -> Scene<'a> {
        fitted.scene(self.game, self.words)
    }
}
