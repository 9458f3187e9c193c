//! The DP table of a row game.

use super::Answer;
use crate::count::grouped;
use crate::draw::format::{Format, render, to_png};
use crate::draw::scene::Theme;
use crate::draw::table::{Sheet, stream, typeset};
use crate::error::{Result, fail};
use crate::game::{DpTable, Shown};
use crate::named::Named;
use crate::row::solve::Order;
use crate::words::Words;

/// The longest rows whose table, or table and trace, are set on a page.
const PAGE_LIMIT: usize = 100;
const TRACED_PAGE_LIMIT: usize = 20;

/// A trace of this many cells is about 100 MB of text.
const TRACE_LIMIT: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    pub format: Format,
    /// The order in which to list each cell's formula, if at all.
    pub trace: Option<Order>,
    pub theme: Theme,
    /// The pixels of a PNG, as in a picture's style.
    pub scale: Option<f32>,
}

impl Table {
    pub const FORMATS: &[Format] =
        &[Format::Text, Format::Markdown, Format::Latex, Format::Svg, Format::Png, Format::Json];

    pub fn answer<'a>(self, game: &'a dyn Shown, words: &Words<'a>) -> Result<Answer<'a>> {
        let Self { format, trace, theme, scale } = self;
        format.among(Self::FORMATS)?;
        format.check_look(theme, scale)?;
        let Some(DpTable { analysis }) = game.table() else { fail!("no-table") };
        let (game, sheet) = (&analysis.game, Sheet::new(analysis, words));
        if trace.is_some() && game.position_count(game.len()) > TRACE_LIMIT {
            fail!(
                "trace-limit",
                limit = grouped(TRACE_LIMIT),
                cells = grouped(game.position_count(game.len()))
            );
        }
        match format {
            Format::Text => {
                return Ok(Answer::streamed(move |out| stream::text(&sheet, trace, out)));
            }
            Format::Markdown => {
                return Ok(Answer::streamed(move |out| stream::markdown(&sheet, trace, out)));
            }
            Format::Json => {
                return Ok(Answer::streamed(move |out| stream::json(&sheet, trace, out)));
            }
            _ => {}
        }

        let limit = if trace.is_some() { TRACED_PAGE_LIMIT } else { PAGE_LIMIT };
        if game.len() > limit {
            fail!("table-page-limit", limit = limit, unit = game.unit(), format = format.name());
        }
        let (sheet, mut formulas) = (Sheet::new(analysis, &words.typeset()), Vec::new());
        if let Some(order) = trace {
            order.visit(game, |span| formulas.push(sheet.words.formula(analysis, span)));
        }
        let (lang, mut notices) = (words.voice.lang, Vec::new());
        let file = match format {
            Format::Latex => typeset::latex(&sheet, &formulas)?.into_bytes(),
            _ => typeset::picture(&sheet, &formulas, theme.palette(), |frame| match format {
                Format::Png => to_png(frame, scale, lang, &mut notices),
                _ => render(frame).map(String::into_bytes),
            })?,
        };
        Ok(Answer::ready(file).noting(notices))
    }
}
