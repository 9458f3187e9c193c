//! A view of the game, folded as far as its format and its reader need.

use super::Answer;
use crate::count::grouped;
use crate::draw::fit::{self, mermaid};
use crate::draw::format::Format;
use crate::draw::scene::{Highlight, Labels, Scene, Style};
use crate::error::{Remark, Result, fail, remark};
use crate::game::Shown;
use crate::named::Named;
use crate::search::Convention;
use crate::tree::{Plan, Size, Tree, View};
use crate::words::Words;

/// A tree of more nodes than this, which is five numbers, is hard to read.
const EASY_TO_READ: usize = 47;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub format: Format,
    pub view: View,
    /// The names of the moves that lead to the root.
    pub from: Vec<String>,
    pub depth: Option<usize>,
    /// `None` is whole for data, and readable for pictures.
    pub size: Option<Size>,
    /// A width and a height to stay within.
    pub fit: Option<(i32, i32)>,
    pub convention: Convention,
    /// `None` leaves the choice to the game.
    pub labels: Option<Labels>,
    pub style: Style,
}

impl Picture {
    pub const FORMATS: &[Format] = {
        use Format::*;
        &[Mermaid, Markdown, Dot, Svg, Png, Tikz, Efg, Json, Text]
    };

    pub fn new(format: Format) -> Self {
        let (view, convention, style) = Default::default();
        Self {
            format,
            view,
            from: Vec::new(),
            depth: None,
            size: None,
            fit: None,
            convention,
            labels: None,
            style,
        }
    }

    pub fn answer<'a>(&self, game: &'a dyn Shown, words: &Words<'a>) -> Result<Answer<'a>> {
        let (format, words, mut notices) = (self.format, words.clone(), Vec::new());
        let (tree, style) = self.fold(game, &words, &mut notices)?;
        let answer = match format.typeset(&Scene::new(game, &tree, &words, style), &mut notices)? {
            Some(file) => Answer::ready(file),
            None => Answer::streamed(move |out| {
                format.stream(&Scene::new(game, &tree, &words, style), out)
            }),
        };
        Ok(answer.noting(notices))
    }

    /// The tree to draw, and its style.
    pub fn fold(
        &self,
        game: &dyn Shown,
        words: &Words,
        notices: &mut Vec<Remark>,
    ) -> Result<(Tree, Style)> {
        let &Self { format, view, depth, convention, .. } = self;
        format.among(Self::FORMATS)?;
        format.check(words.voice, view, self.style, notices)?;
        if self.style.highlight == Some(Highlight::Greedy) && !game.properties().has_gains {
            fail!("no-greedy");
        }
        let size = self.size.unwrap_or(if format.is_data() { Size::Whole } else { Size::PICTURE });
        let plan = Plan {
            view,
            from: game.path(&self.from)?,
            depth,
            size,
            convention,
            capacity: format.capacity(),
        };
        let usual = if game.appearance().names_nodes { Labels::Minimal } else { Labels::Compact };
        let style = Style { labels: self.labels.unwrap_or(usual), ..self.style };
        let (tree, style) = match self.fit {
            Some(room) if format.is_mermaid() => mermaid::fit(game, words, plan, style, room)?,
            Some(room) => fit::fold(game, words, &plan, style, room)?,
            None if format.is_mermaid() => mermaid::fold(game, words, plan, style, notices)?,
            None => (Tree::build(game, &plan)?, style),
        };

        let (nodes, all) = (tree.graph.node_count(), tree.whole_size);
        if tree.is_folded() {
            notices.push(remark!("folded", shown = grouped(nodes), all = all, view = view.name()));
        } else if nodes > EASY_TO_READ
            && size == Size::PICTURE
            && self.fit.is_none()
            && style.labels != Labels::Minimal
        {
            notices.push(remark!("hard-to-read", nodes = nodes, view = view.name()));
        }
        Ok((tree, style))
    }
}
