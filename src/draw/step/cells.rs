//! The table at one step: all of it where it fits, and otherwise the cells that matter now.

use std::iter::once;

use super::Showing;
use crate::draw::format::svg::{TableDrawing, TableEntry};
use crate::draw::layout::Point;
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
use crate::game::{DpTable, TableCell};
use crate::row::words::Heading;
use crate::search::steps::{Event, Method};

/// What a cell needs beyond its text, with the gap to the next.
const PADDING: i32 = 12;
const LEAST_WIDTH: i32 = 38;
const ROW_HEIGHT: i32 = 30;

/// Frames draw it as a picture. The page makes an HTML table of it.
pub(crate) struct StepTable {
    /// The name of a cell in general, such as `dp[i][j]`.
    pub name: &'static str,
    pub columns: Vec<TableHeading>,
    pub rows: Vec<CellRow>,
    /// Whether some of the table is left out.
    pub is_cut: bool,
    /// The least size of any cell, and the width of the rows' headings.
    pub cell_size: Point,
    pub head_width: i32,
}

pub(crate) struct TableHeading {
    pub heading: Heading,
    /// Whether places are left out between the last heading and this one.
    pub follows_a_gap: bool,
}

pub(crate) struct CellRow {
    pub head: TableHeading,
    pub cells: Vec<Option<StepCell>>,
}

pub(crate) struct StepCell {
    pub cell: TableCell,
    pub name: String,
    pub value: Option<String>,
    pub is_lit: bool,
    /// Whether the step reads it.
    pub is_read: bool,
    pub is_picked: bool,
}

impl StepTable {
    pub fn new(table: DpTable, showing: &Showing) -> Self {
        let n = table.side();
        let words = showing.words.about(&table.analysis.game);
        let name = words.table_names().cell;
        let (cell_size, head_width) = measure(table, showing);
        let rows = (showing.room.height() / cell_size.y - 1).max(1) as usize;
        let columns = ((showing.room.width() - head_width) / cell_size.x).max(1) as usize;
        let wanted: Vec<_> = wanted(table, showing).into_iter().map(TableCell::indices).collect();
        let starts = |count| around(wanted.iter().map(|&(i, _)| i).collect(), count, n);
        let ends = |count| around(wanted.iter().map(|&(_, j)| j).collect(), count, n);

        // A table with one index lies along the side that has more room.
        let (down, across) = match (table.has_two_indices(), columns >= rows.min(n)) {
            (true, _) => (Some(('i', starts(rows))), Some(('j', ends(columns)))),
            (false, true) => (None, Some(('i', starts(columns)))),
            (false, false) => (Some(('i', starts(rows))), None),
        };
        let is_cut = down.iter().chain(&across).any(|(_, places)| places.len() < n);
        let headings = |axis: Option<(char, Vec<usize>)>| -> Vec<(Option<usize>, TableHeading)> {
            let Some((index, places)) = axis else {
                return vec![(
                    None,
                    TableHeading { heading: Heading::plain(""), follows_a_gap: false },
                )];
            };
            let heading = |(turn, &place): (usize, &usize)| {
                let follows_a_gap = turn > 0 && places[turn - 1] + 1 < place;
                (Some(place), TableHeading { heading: words.heading(index, place), follows_a_gap })
            };
            places.iter().enumerate().map(heading).collect()
        };
        let (across, columns): (Vec<_>, Vec<_>) = headings(across).into_iter().unzip();
        let reads = showing.run.reads(table, showing.step);
        let cell_at = |down: Option<usize>, across: Option<usize>| {
            let cell = table.cell(down.or(across)?, down.and(across).unwrap_or(n - 1))?;
            Some(StepCell::new(table, showing, cell, &reads))
        };
        let row = |(down, head)| CellRow {
            head,
            cells: across.iter().map(|&across| cell_at(down, across)).collect(),
        };
        let rows = headings(down).into_iter().map(row).collect();
        Self { name, columns, rows, is_cut, cell_size, head_width }
    }

    /// Its size, with the headings.
    pub fn size(&self) -> Point {
        let width = self.head_width + self.columns.len() as i32 * self.cell_size.x;
        Point::new(width, (1 + self.rows.len() as i32) * self.cell_size.y)
    }

    pub fn into_drawing(self, palette: &'static Palette) -> TableDrawing {
        let columns = self.columns.into_iter().map(|column| column.heading);
        let headings = once(Heading::plain(self.name)).chain(columns);
        let mut rows = vec![headings.map(TableEntry::Heading).map(Some).collect()];
        for row in self.rows {
            let head = Some(TableEntry::Heading(row.head.heading));
            let cells = row.cells.into_iter().map(|cell| cell.map(TableEntry::from));
            rows.push(once(head).chain(cells).collect());
        }
        TableDrawing::new(rows, self.cell_size.x - PADDING, palette)
    }
}

impl StepCell {
    fn new(table: DpTable, showing: &Showing, cell: TableCell, reads: &[TableCell]) -> Self {
        let Showing { run, step, words, is_running, .. } = *showing;
        let value = || table.value(words, table.analysis.to_go(cell.0).0);
        Self {
            cell,
            name: table.name(words, cell),
            value: run.has_filled(table, step, cell).then(value),
            is_lit: is_running && at_work(showing) == Some(cell),
            is_read: is_running && reads.contains(&cell),
            is_picked: picked(showing) == Some(cell),
        }
    }
}

impl From<StepCell> for TableEntry {
    fn from(StepCell { value, is_lit, is_read, .. }: StepCell) -> Self {
        Self::Cell { value, is_lit, is_read }
    }
}

fn at_work(showing: &Showing) -> Option<TableCell> {
    TableCell::of(showing.step.state.position).filter(|_| showing.step.event != Event::Start)
}

fn picked(showing: &Showing) -> Option<TableCell> {
    TableCell::of(showing.game.at(showing.selection.at.as_ref()?).position)
}

/// The cells to keep in view, the most wanted first.
fn wanted(table: DpTable, showing: &Showing) -> Vec<TableCell> {
    let Showing { run, step, .. } = *showing;
    let first = if run.method == Method::Table { 1 } else { table.cell_count() };
    let centre = at_work(showing).or_else(|| (table.side() > 0).then(|| table.filled_on(first)));
    let is_reading = !run.reads(table, step).is_empty();
    let reads = centre.filter(|_| is_reading).map(|cell| table.named_reads(cell));
    centre.into_iter().chain(picked(showing)).chain(reads.unwrap_or_default()).collect()
}

/// At most `count` of the places below `len`: those that are wanted, and the rest of the first
/// one's page. Pages keep the table from sliding at every step.
fn around(wanted: Vec<usize>, count: usize, len: usize) -> Vec<usize> {
    let first = wanted.first().map_or(0, |place| place / count * count);
    let first = first.min(len.saturating_sub(count));
    let mut page: Vec<usize> = (first..len.min(first + count)).collect();
    page.sort_by_key(|&place| wanted.iter().map(|&other| place.abs_diff(other)).min());
    let mut places = Vec::new();
    for place in wanted.into_iter().chain(page) {
        if places.len() < count && !places.contains(&place) {
            places.push(place);
        }
    }
    places.sort_unstable();
    places
}

/// The size of a cell and the width of a row's heading. They have room for any value, so all
/// steps are of one size.
fn measure(table: DpTable, showing: &Showing) -> (Point, i32) {
    let words = showing.words.about(&table.analysis.game);
    let longest = showing.longest_number();
    let values = [longest, -longest].map(|value| Font::VALUE.width(&words.cell_value(value)));
    let headings = (0..table.side()).map(|place| words.heading('i', place));
    let (index, number) = headings.fold((0, 0), |(index, number), heading| {
        (
            Font::TEXT.width(&heading.index).max(index),
            Font::VALUE.width(&heading.number).max(number),
        )
    });
    let text = values.into_iter().fold(index.max(number) - PADDING / 2, i32::max);
    let head_width = (index + number + PADDING).max(Font::TEXT.width(words.table_names().cell) + 4);
    (Point::new((text + PADDING).max(LEAST_WIDTH), ROW_HEIGHT), head_width)
}
