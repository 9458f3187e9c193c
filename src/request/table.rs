//! The DP table of a game.

use super::Response;
use crate::count::grouped;
use crate::draw::format::{Format, pixels, render};
use crate::draw::scene::Theme;
use crate::draw::table::{Sheet, stream, typeset};
use crate::error::{Result, fail};
use crate::game::Order;
use crate::game::{DpTable, Game};
use crate::named::Named;
use crate::words::Words;

/// The longest rows whose table, or table and trace, are set on a page.
const PAGE_LIMIT: usize = 100;
const TRACED_PAGE_LIMIT: usize = 20;

/// A trace of this many cells is about 100 MB of text.
const TRACE_LIMIT: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TableRequest {
    pub format: Format,
    /// The order in which to list each cell's formula, or `None` for no trace.
    pub trace: Option<Order>,
    pub theme: Theme,
    /// The scale factor of a PNG.
    pub scale: Option<f32>,
    /// Whether to omit the notes on what a cell means and which cell is the answer.
    pub is_bare: bool,
}

impl TableRequest {
    pub const FORMATS: &[Format] =
        &[Format::Text, Format::Markdown, Format::Latex, Format::Svg, Format::Png, Format::Json];

    pub fn new(format: Format) -> Self {
        Self { format, trace: None, theme: Theme::Light, scale: None, is_bare: false }
    }

    pub fn answer<'a>(self, game: &'a dyn Game, words: &Words<'a>) -> Result<Response<'a>> {
        let Self { format, trace, theme, scale, is_bare } = self;
        format.among(Self::FORMATS)?;
        format.check_look(theme, scale)?;
        let Some(table) = game.table() else { fail!("no-table") };
        if trace.is_some() && table.cell_count() > TRACE_LIMIT {
            fail!("trace-limit", limit = grouped(TRACE_LIMIT), cells = grouped(table.cell_count()));
        }
        let sheet = Sheet { is_bare, ..Sheet::new(table, words) };
        Ok(match format {
            Format::Text => Response::streamed(move |out| stream::text(&sheet, trace, out)),
            Format::Markdown => Response::streamed(move |out| stream::markdown(&sheet, trace, out)),
            Format::Json => Response::streamed(move |out| stream::json(&sheet, trace, out)),
            _ => self.on_a_page(table, words)?,
        })
    }

    fn on_a_page<'a>(self, table: DpTable, words: &Words) -> Result<Response<'a>> {
        let Self { format, trace, theme, scale, is_bare } = self;
        let limit = if trace.is_some() { TRACED_PAGE_LIMIT } else { PAGE_LIMIT };
        if table.side() > limit {
            fail!("table-page-limit", limit = limit, unit = table.unit(), format = format.name());
        }
        let sheet = Sheet { is_bare, ..Sheet::new(table, &words.typeset()) };
        let formulas: Vec<_> = trace.into_iter().flat_map(|order| sheet.formulas(order)).collect();
        let lang = words.voice.lang;
        let mut notices = Vec::new();
        let file = match format {
            Format::Latex => typeset::latex(&sheet, &formulas)?.into_bytes(),
            _ => typeset::picture(&sheet, &formulas, theme.palette(), |frame| match format {
                Format::Png => pixels::png(frame, scale, lang, &mut notices),
                _ => render(frame).map(String::into_bytes),
            })?,
        };
        Ok(Response::ready(file).noting(notices))
    }
}
