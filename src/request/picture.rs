//! A view of the game, folded as far as its format and its reader need.

use super::{Response, notice_of_the_unknown};
use crate::count::grouped;
use crate::draw::fit::{Fitted, Fitter};
use crate::draw::format::Format;
use crate::draw::layout::Viewport;
use crate::draw::scene::{Highlight, Labels, Style};
use crate::error::{Remark, Result, fail, remark};
use crate::game::Game;
use crate::named::Named;
use crate::search::Convention;
use crate::tree::{Plan, Size, View};
use crate::words::Words;

/// The most nodes in a tree that is easy to read. This is the tree of five numbers.
pub(crate) const EASY_TO_READ: usize = 47;

#[derive(Clone, Debug)]
pub(crate) struct PictureRequest {
    pub format: Format,
    pub view: View,
    /// The names of the moves that lead to the root.
    pub from: Vec<String>,
    pub depth: Option<usize>,
    /// How much to draw. `None` means everything for data formats, and a legible size for pictures.
    pub size: Option<Size>,
    pub fit: Option<Viewport>,
    pub convention: Convention,
    /// The style of the labels, or `None` for the game's default.
    pub labels: Option<Labels>,
    pub style: Style,
}

impl PictureRequest {
    pub const FORMATS: &[Format] = {
        use Format::*;
        &[Mermaid, Markdown, Dot, Svg, Png, Tikz, Efg, Json, Text]
    };

    pub fn new(format: Format) -> Self {
        Self {
            format,
            view: View::default(),
            from: Vec::new(),
            depth: None,
            size: None,
            fit: None,
            convention: Convention::default(),
            labels: None,
            style: Style::default(),
        }
    }

    /// Builds the tree, folds it to fit, and hands its scene to the format.
    pub fn answer<'a>(&self, game: &'a dyn Game, words: &Words<'a>) -> Result<Response<'a>> {
        let format = self.format;
        let mut notices = Vec::new();
        self.check(game, words)?;
        let fitter = Fitter { game, words };
        let fitted =
            fitter.fit(self.plan(game)?, self.style(game), format, self.fit, &mut notices)?;
        if self.style.is_blank && fitted.tree.is_folded() {
            fail!("blank-folded", all = fitted.tree.whole_size);
        }
        notices.extend(self.notice_of_size(game, &fitted));
        notices.extend(format.notice(&fitted.scene(game, words)));
        notices.extend(notice_of_the_unknown(game).filter(|_| !self.style.is_blank));

        let response = if format.is_typeset() {
            Response::ready(format.typeset(&fitted.scene(game, words), &mut notices)?)
        } else {
            let words = words.clone();
            Response::streamed(move |out| format.stream(&fitted.scene(game, &words), out))
        };
        Ok(response.noting(notices))
    }

    fn check(&self, game: &dyn Game, words: &Words) -> Result<()> {
        self.format.among(Self::FORMATS)?;
        self.format.check(words.voice, self.view, self.style)?;
        if self.style.highlight == Some(Highlight::Greedy) && !game.properties().has_greedy() {
            fail!("no-greedy");
        } else if self.style.is_blank && self.view != View::Tree {
            fail!("blank-view", view = self.view.name());
        }
        Ok(())
    }

    fn size(&self) -> Size {
        self.size.unwrap_or(if self.format.is_data() { Size::Whole } else { Size::PICTURE })
    }

    fn plan(&self, game: &dyn Game) -> Result<Plan> {
        Ok(Plan {
            view: self.view,
            from: game.path(&self.from)?,
            depth: self.depth,
            size: self.size(),
            convention: self.convention,
            capacity: self.format.capacity(),
        })
    }

    fn style(&self, game: &dyn Game) -> Style {
        let usual = if game.appearance().names_nodes { Labels::Minimal } else { Labels::Compact };
        let is_spelled_out = self.format.needs_words(self.style.theme);
        Style { labels: self.labels.unwrap_or(usual), is_spelled_out, ..self.style }
    }

    fn notice_of_size(&self, game: &dyn Game, Fitted { tree, style }: &Fitted) -> Option<Remark> {
        let nodes = tree.graph.node_count();
        let view = self.view.name();
        if tree.is_folded() {
            return Some(remark!(
                "folded",
                shown = grouped(nodes),
                all = tree.whole_size,
                values = if tree.has_exact_values(game) { "exact" } else { "other" }
            ));
        }
        let was_left_to_us = self.size() == Size::PICTURE && self.fit.is_none();
        let is_crowded = nodes > EASY_TO_READ && style.labels != Labels::Minimal;
        (was_left_to_us && is_crowded).then(|| remark!("hard-to-read", nodes = nodes, view = view))
    }
}
