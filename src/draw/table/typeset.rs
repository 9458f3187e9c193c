//! The DP table typeset as LaTeX or as a picture.

use std::iter::once;

use askama::Template;

use super::Sheet;
use crate::draw::format::svg::{SvgDocument, TableDrawing, TableEntry};
use crate::draw::format::{latex, render};
use crate::draw::scene::Palette;
use crate::error::Result;
use crate::named::Named;
use crate::words::say;

#[derive(Template)]
#[template(path = "picture/table.tex")]
struct LatexDocument {
    chinese: bool,
    title: Option<String>,
    head: Vec<String>,
    rows: Vec<Vec<String>>,
    notes: Vec<String>,
}

fn notes(sheet: &Sheet, formulas: &[String]) -> Vec<String> {
    [&sheet.notes(), formulas].concat()
}

pub(crate) fn latex(sheet: &Sheet, formulas: &[String]) -> Result<String> {
    let voice = sheet.words.voice;
    let escape = |text: &String| latex::escape(text, voice.lang);
    let all = |texts: &[String]| texts.iter().map(escape).collect::<Result<Vec<_>>>();
    render(&LatexDocument {
        chinese: latex::is_chinese(&sheet.words),
        title: voice.title.as_ref().map(escape).transpose()?,
        head: all(&sheet.head())?,
        rows: sheet.text_rows().map(|row| all(&row)).collect::<Result<_>>()?,
        notes: all(&notes(sheet, formulas))?,
    })
}

/// Draws every cell of the table, with the answer highlighted.
fn drawing(sheet: &Sheet, palette: &'static Palette) -> TableDrawing {
    let answer = sheet.table.answer();
    let entry = |cell| TableEntry::Cell {
        value: Some(sheet.value(cell)),
        is_lit: Some(cell) == answer,
        is_read: false,
        is_overwritten: false,
    };
    let headings = sheet.headings().into_iter().map(TableEntry::Heading);
    let mut rows: Vec<Vec<_>> = vec![headings.map(Some).collect()];
    for row in sheet.rows() {
        let head = Some(TableEntry::Heading(row.head));
        let cells = row.cells.into_iter().map(|cell| cell.map(entry));
        rows.push(once(head).chain(cells).collect());
    }
    let entries = rows.iter().flatten().flatten();
    let widest = entries.map(TableEntry::text_width).max().unwrap_or(0);
    TableDrawing::new(rows, widest, palette)
}

/// Lays the table out as a picture, and hands it to `finish`.
pub(crate) fn picture<T>(
    sheet: &Sheet,
    formulas: &[String],
    palette: &'static Palette,
    finish: impl FnOnce(&SvgDocument<TableDrawing>) -> T,
) -> T {
    let words = &sheet.words;
    let game = sheet.table.game;
    let title = words.voice.title.as_deref();
    let name = say!(words, "table-name", row = game.phrase(words, game.start()));
    let about = [title.map_or(name, str::to_owned), sheet.answer()];
    let drawing = drawing(sheet, palette);
    let document =
        SvgDocument::new(palette, words.voice.lang.name(), about, &drawing, drawing.size);
    finish(&document.with_room_for(formulas).with_heading(title, &[], &notes(sheet, formulas)))
}
