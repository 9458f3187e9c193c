//! The table set on a page, as LaTeX or as a picture.

use askama::Template;

use super::Sheet;
use crate::draw::format::svg::SvgDocument;
use crate::draw::format::{latex, render};
use crate::draw::layout::{Point, Rect};
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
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
    [&[sheet.meaning(), sheet.answer()], formulas].concat()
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

struct PlacedCell {
    rect: Rect,
    text: String,
    /// Headings have no box.
    fill: Option<&'static str>,
    bold: bool,
}

#[derive(Template)]
#[template(path = "picture/table.svg")]
pub(crate) struct TableDrawing {
    palette: &'static Palette,
    cells: Vec<PlacedCell>,
}

/// Lays the table out as a picture, and hands it to `finish`.
pub(crate) fn picture<T>(
    sheet: &Sheet,
    formulas: &[String],
    palette: &'static Palette,
    finish: impl FnOnce(&SvgDocument<TableDrawing>) -> T,
) -> T {
    const ROW: i32 = 28;
    let rows: Vec<_> = std::iter::once(sheet.head()).chain(sheet.text_rows()).collect();
    let mut cells = Vec::new();
    let mut x = 0;
    for column in 0..rows[0].len() {
        let font = |i: usize| if i > 0 && column > 0 { Font::VALUE } else { Font::TEXT };
        let widths = rows.iter().enumerate().map(|(i, row)| font(i).width(&row[column]));
        let width = widths.max().unwrap_or(0) + 14;
        for (i, row) in rows.iter().enumerate().filter(|(_, row)| !row[column].is_empty()) {
            let is_answer = i == 1 && column + 1 == row.len();
            let fill = if is_answer { palette.glow } else { palette.panel };
            let rect = Rect::sized(width, ROW).at(x, i as i32 * ROW);
            let fill = (i > 0 && column > 0).then_some(fill);
            cells.push(PlacedCell { rect, text: row[column].clone(), fill, bold: is_answer });
        }
        x += width;
    }
    let words = &sheet.words;
    let size = Point::new(x, rows.len() as i32 * ROW);
    let title = words.voice.title.as_deref();
    let name = say!(words, "table-name", row = words.position(words.game.start()));
    let about = [title.map_or(name, str::to_owned), sheet.answer()];
    let grid = TableDrawing { palette, cells };
    let document = SvgDocument::new(palette, words.voice.lang.name(), about, &grid, size);
    finish(&document.with_room_for(formulas).with_heading(title, &[], &notes(sheet, formulas)))
}
