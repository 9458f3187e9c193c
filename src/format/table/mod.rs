//! The DP table in each of its formats, with each cell's formula if a trace is asked for.

mod stream;
mod typeset;

use std::io::{self, Write};

use crate::error::{Result, refuse};
use crate::named::{Named, named_enum};
use crate::scene::Theme;
use crate::scene::sheet::Sheet;
use crate::solve::Order;

named_enum! {
    pub(crate) enum TableFormat {
        Text = "text",
        Markdown = "markdown",
        Latex = "latex",
        Svg = "svg",
        Json = "json",
    }
}

/// The longest rows whose table, or table and trace, are set on a page.
const PAGE_LIMIT: usize = 100;
const TRACED_PAGE_LIMIT: usize = 20;

pub(crate) struct TableDrawing<'a> {
    sheet: Sheet<'a>,
    format: TableFormat,
    trace: Option<Order>,
    /// The finished file, for the formats that are not streamed.
    file: String,
}

impl<'a> TableDrawing<'a> {
    pub fn new(
        sheet: Sheet<'a>,
        format: TableFormat,
        trace: Option<Order>,
        theme: Theme,
    ) -> Result<Self> {
        let mut table = Self { sheet, format, trace, file: String::new() };
        if matches!(format, TableFormat::Latex | TableFormat::Svg) {
            let (game, words) = (table.sheet.words.game, table.sheet.words.typeset());
            let limit = if trace.is_some() { TRACED_PAGE_LIMIT } else { PAGE_LIMIT };
            if game.len() > limit {
                let (name, unit) = (format.name(), game.unit());
                refuse!(
                    "this table has a limit of {limit} {unit} as {name}; use --format text or json"
                );
            }
            let sheet = Sheet { words: &words, ..table.sheet };
            let mut formulas = Vec::new();
            if let Some(order) = trace {
                order.visit(game, |span| formulas.push(words.formula(sheet.analysis, span)));
            }
            table.file = match format {
                TableFormat::Latex => typeset::latex(&sheet, &formulas)?,
                _ => typeset::svg(&sheet, &formulas, theme.palette())?,
            };
        }
        Ok(table)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            TableFormat::Text => stream::text(&self.sheet, self.trace, out),
            TableFormat::Markdown => stream::markdown(&self.sheet, self.trace, out),
            TableFormat::Json => stream::json(&self.sheet, self.trace, out),
            TableFormat::Latex | TableFormat::Svg => out.write_all(self.file.as_bytes()),
        }
    }
}
