//! The lesson as Markdown, with a diagram or a table wherever the page has a pane.

use super::{PictureRequest, Response, TableRequest};
use crate::draw::format::Format;
use crate::draw::scene::{Style, Theme};
use crate::error::Result;
use crate::game::{DpTable, Shown};
use crate::row::solve::Order;
use crate::search::Convention;
use crate::search::steps::Method;
use crate::teach::lesson::{Lesson, PartName};
use crate::tree::{Size, View};
use crate::words::{Voice, Words};

/// A larger table is left to `gametree table`, and a larger trace to its `--trace`.
const TABLE_LIMIT: usize = 20;
const TRACE_LIMIT: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct LessonRequest {
    /// With none, it has all.
    pub parts: Vec<PartName>,
    pub convention: Convention,
}

impl LessonRequest {
    pub fn answer<'a>(&self, game: &dyn Shown, words: &Words) -> Result<Response<'a>> {
        // The title stands once, above the lesson.
        let voice = Voice { title: None, ..words.voice.clone() };
        let words = words.typeset();
        let untitled = Words::new(&voice);
        let figure = |method| {
            let format = Format::Markdown;
            let length = game.table().map_or(0, DpTable::side);
            let view = match method {
                Method::Table if length > TABLE_LIMIT => return Ok(None),
                Method::Table => {
                    let trace = (length <= TRACE_LIMIT).then_some(Order::Rows);
                    return TableRequest { format, trace, theme: Theme::Light, scale: None }
                        .answer(game, &untitled)?
                        .text()
                        .map(Some);
                }
                Method::Cache => View::Memo,
                Method::AlphaBeta => View::AlphaBeta,
                Method::Greedy | Method::Minimax => View::Tree,
            };
            let style = Style { legend_list: true, ..Style::default() };
            let picture = PictureRequest {
                view,
                style,
                size: Some(Size::WholeUpTo(31)),
                convention: self.convention,
                ..PictureRequest::new(format)
            };
            picture.answer(game, &untitled)?.text().map(Some)
        };
        Ok(Response::ready(
            Lesson::new(game, &words, &self.parts, self.convention)?.markdown(&figure)?,
        ))
    }
}
