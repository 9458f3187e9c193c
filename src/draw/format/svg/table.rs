//! A table as a picture: headings, and values in boxes. It serves the whole table and each step.

use askama::Template;

use crate::draw::layout::{Point, Rect};
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
use crate::words::Heading;

const ROW_HEIGHT: i32 = 34;
const LEAST_TEXT_WIDTH: i32 = 46;
const PADDING: i32 = 12;

/// The space between two boxes.
const GAP: i32 = 4;

/// One entry of the table's grid.
pub(crate) enum TableEntry {
    Heading(Heading),
    /// A DP cell. It has no value until it is filled.
    Cell {
        value: Option<String>,
        is_lit: bool,
        is_read: bool,
        is_overwritten: bool,
    },
}

impl TableEntry {
    pub const EMPTY: Self =
        Self::Cell { value: None, is_lit: false, is_read: false, is_overwritten: false };

    pub fn text_width(&self) -> i32 {
        match self {
            Self::Heading(heading) => {
                let number = heading.bracketed().unwrap_or_default();
                Font::TEXT.width(&heading.index).max(Font::TEXT.width(&number))
            }
            Self::Cell { value, .. } => value.as_ref().map_or(0, |value| Font::VALUE.width(value)),
        }
    }
}

#[derive(Template)]
#[template(path = "picture/table.svg")]
pub(crate) struct TableDrawing {
    pub size: Point,
    entries: Vec<(Rect, TableEntry)>,
    palette: &'static Palette,
}

impl TableDrawing {
    /// Lays out a table. The first row holds the headings, and no row is longer. Every column has
    /// space for `text_width` pixels of text.
    pub fn new(
        rows: Vec<Vec<Option<TableEntry>>>,
        text_width: i32,
        palette: &'static Palette,
    ) -> Self {
        let column_width = text_width.max(LEAST_TEXT_WIDTH) + PADDING;
        let size = Point::new(rows[0].len() as i32 * column_width, rows.len() as i32 * ROW_HEIGHT);
        let cell = Rect::sized(column_width - GAP, ROW_HEIGHT - GAP);
        let mut entries = Vec::new();
        for (i, row) in (0..).zip(rows) {
            for (j, entry) in (0..).zip(row) {
                let Some(entry) = entry else { continue };
                let rect = cell.at(j * column_width + GAP / 2, i * ROW_HEIGHT + GAP / 2);
                entries.push((rect, entry));
            }
        }
        Self { size, entries, palette }
    }
}
