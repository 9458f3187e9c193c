//! The table as text, Markdown and JSON, written row by row at any size.

use std::io::{self, Write};

use serde_json::Value;

use super::Sheet;
use crate::draw::format::{json, markdown, text};
use crate::game::{Order, Shape, TableCell};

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
        sheet.formulas(order).try_for_each(|formula| writeln!(out, "{formula}"))?;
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
        sheet.formulas(order).try_for_each(|formula| writeln!(out, "{formula}"))?;
        writeln!(out, "```")?;
    }
    Ok(())
}

pub(crate) fn json(sheet: &Sheet, trace: Option<Order>, out: &mut impl Write) -> io::Result<()> {
    let Sheet { table, words, .. } = sheet;
    let game = table.game;
    let (key, input) = if table.shape() == Shape::List {
        let label = |cell: TableCell| game.phrase(words, cell.position);
        ("positions", table.cells(Order::Rows).map(label).collect())
    } else {
        ("row", Value::from(game.numbers(game.start())))
    };
    write!(out, "{{\"{key}\":{input},\n\"dp\":")?;
    let lead = |cell: &Option<TableCell>| cell.map(|cell| table.lead(cell));
    json::write_list(sheet.rows().map(|row| row.cells.iter().map(lead).collect::<Vec<_>>()), out)?;
    if let Some(order) = trace {
        write!(out, ",\n\"trace\":[")?;
        let mut comma = "";
        for formula in sheet.formulas(order) {
            write!(out, "{comma}\n  {}", Value::from(formula))?;
            comma = ",";
        }
        write!(out, "]")?;
    }
    writeln!(out, "}}")
}
