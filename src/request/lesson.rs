//! The lesson as Markdown, with a diagram or a table wherever the page has a pane.

use super::{PictureRequest, Response, TableRequest};
use crate::draw::format::Format;
use crate::draw::format::markdown::fenced;
use crate::draw::scene::Style;
use crate::error::Result;
use crate::game::Order;
use crate::game::{DpTable, Game, Shape};
use crate::named::Named;
use crate::search::Convention;
use crate::search::code::{self, Language, Listing};
use crate::search::steps::Method;
use crate::teach::lesson::{Block, InPage, Lesson, PartName};
use crate::tree::{Size, View};
use crate::words::{Voice, Words, say};

/// The most rows of a DP table in a lesson. For a larger one, the lesson points to
/// `gametree table`.
const TABLE_LIMIT: usize = 20;
const LIST_LIMIT: usize = 100;

/// The most cells whose formulas are all written out.
const TRACE_LIMIT: usize = 21;

/// The most nodes in a tree that is drawn whole.
const WHOLE_LIMIT: usize = 31;

#[derive(Clone, Debug, Default)]
pub(crate) struct LessonRequest {
    /// The parts to include. An empty list means all parts.
    pub parts: Vec<PartName>,
    pub convention: Convention,
    pub code: Language,
}

impl LessonRequest {
    pub fn answer<'a>(&self, game: &dyn Game, words: &Words) -> Result<Response<'a>> {
        let lesson = Lesson::new(game, &words.typeset(), &self.parts, self.convention)?;
        // The title appears only once, above the lesson.
        let untitled = Voice { title: None, ..words.voice.clone() };
        let words = game.words(&Words::new(&untitled)).typeset();
        let figures = PostFigures { request: self, game, words };
        Ok(Response::ready(lesson.markdown(&|block| figures.of(block))?))
    }
}

struct PostFigures<'a> {
    request: &'a LessonRequest,
    game: &'a dyn Game,
    words: Words<'a>,
}

impl PostFigures<'_> {
    fn of(&self, block: &Block) -> Result<Option<String>> {
        let game = self.game;
        let nodes = || game.tree_size(game.start()).calls().exact().unwrap_or(u64::MAX);
        Ok(Some(match block {
            Block::Code(listing, InPage::Open) => self.code(*listing),
            // Markdown needs a caption here. In the page, the surrounding pane or section names the
            // code.
            Block::Code(listing, _) => {
                let lead_in = say!(self.words, "post-code", name = listing.name());
                format!("{lead_in}\n\n{}", self.code(*listing))
            }
            Block::Solution(problem) => {
                fenced(Language::Python.name(), &code::text(&code::solution(problem, &self.words)))
            }
            Block::BlankTree if nodes() <= WHOLE_LIMIT as u64 => self.diagram(View::Tree, true)?,
            Block::Pane(Method::Minimax) => self.diagram(View::Tree, false)?,
            Block::Pane(Method::AlphaBeta) => self.diagram(View::AlphaBeta, false)?,
            Block::Pane(Method::Cache) => self.diagram(View::Memo, false)?,
            Block::Pane(Method::Table) if let Some(table) = game.table() => {
                return self.table(table);
            }
            _ => return Ok(None),
        }))
    }

    fn code(&self, listing: Listing) -> String {
        let language = self.request.code;
        fenced(language.name(), &code::text(&code::listing(language, listing, &self.words)))
    }

    fn diagram(&self, view: View, is_blank: bool) -> Result<String> {
        let picture = PictureRequest {
            view,
            style: Style { legend_list: !is_blank, is_blank, ..Style::default() },
            size: Some(Size::WholeUpTo(WHOLE_LIMIT)),
            convention: self.request.convention,
            ..PictureRequest::new(Format::Markdown)
        };
        picture.answer(self.game, &self.words)?.text()
    }

    fn table(&self, table: DpTable) -> Result<Option<String>> {
        let row_limit = if table.shape() == Shape::List { LIST_LIMIT } else { TABLE_LIMIT };
        if table.side() > row_limit {
            return Ok(None);
        }
        let trace = (table.cell_count() <= TRACE_LIMIT).then_some(Order::Rows);
        let request = TableRequest { trace, ..TableRequest::new(Format::Markdown) };
        request.answer(self.game, &self.words)?.text().map(Some)
    }
}
