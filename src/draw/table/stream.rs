//! The table as text, Markdown and JSON, written row by row at any size.

use std::io::{self, Write};

use super::Sheet;
use crate::draw::format::{json, markdown, text};
use crate::row::solve::Order;

pub(crate) fn text(sheet: &Sheet, trace: Option<Order>, out: &mut impl Write) -> io::Result<()> {
    if let Some(title) = &sheet.words.voice.title {
        writeln!(out, "{title}\n")?;
    }
    let rows = || std::iter::once(sheet.head()).chain(sheet.text_rows());
    let mut widths = Vec::new();
    rows().for_each(|row| text::widen(&mut widths, &row));
    for row in rows() {
        write!(out, "{}{}", row[0], text::padding(&row[0], widths[0]))?;
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            write!(out, "{}{cell}", text::padding(cell, width + 2))?;
        }
        writeln!(out)?;
    }
    if !sheet.is_bare {
        writeln!(out)?;
        sheet.notes().iter().try_for_each(|note| writeln!(out, "{}", text::wrap(note)))?;
    }
    if let Some(order) = trace {
        writeln!(out)?;
        formulas(sheet, order, |formula| writeln!(out, "{formula}"))?;
    }
    Ok(())
}

pub(crate) fn markdown(
    sheet: &Sheet,
    trace: Option<Order>,
    out: &mut impl Write,
) -> io::Result<()> {
    if let Some(title) = &sheet.words.voice.title {
        writeln!(out, "### {}\n", markdown::escape(title))?;
    }
    let mut table =
        markdown::MarkdownTable::measure(std::iter::once(sheet.head()).chain(sheet.text_rows()));
    table.has_numbers = true;
    writeln!(out, "{}", table.head(&sheet.head()))?;
    sheet.text_rows().try_for_each(|row| writeln!(out, "{}", table.row(&row)))?;
    if !sheet.is_bare {
        writeln!(out, "\n{}", markdown::escape(&sheet.words.join(sheet.notes())))?;
    }
    if let Some(order) = trace {
        writeln!(out, "\n```text")?;
        formulas(sheet, order, |formula| writeln!(out, "{formula}"))?;
        writeln!(out, "```")?;
    }
    Ok(())
}

pub(crate) fn json(sheet: &Sheet, trace: Option<Order>, out: &mut impl Write) -> io::Result<()> {
    let value = |span| sheet.analysis.lead(span).0;
    write!(out, "{{\"row\":{},\n\"dp\":", serde_json::to_string(&sheet.words.game.given())?)?;
    let rows =
        sheet.rows().map(|row| row.cells.iter().map(|cell| cell.map(value)).collect::<Vec<_>>());
    json::write_list(rows, out)?;
    if let Some(order) = trace {
        write!(out, ",\n\"trace\":[")?;
        let mut comma = "";
        formulas(sheet, order, |formula| {
            write!(
                out,
                "{}\n  {}",
                std::mem::replace(&mut comma, ","),
                serde_json::to_string(&formula)?
            )
        })?;
        write!(out, "]")?;
    }
    writeln!(out, "}}")
}

/// Writes each cell's formula in order, until a write fails.
fn formulas(
    sheet: &Sheet,
    order: Order,
    mut write: impl FnMut(String) -> io::Result<()>,
) -> io::Result<()> {
    let mut result = Ok(());
    order.visit(sheet.words.game, |span| {
        if result.is_ok() {
            result = write(sheet.words.formula(sheet.analysis, span));
        }
    });
    result
}
