//! The DP table at one step: all of it if it fits, and otherwise only the cells that matter to the
//! step.

use std::iter::once;

use super::StepView;
use super::array::{self, OneArray};
use crate::draw::format::svg::{TableDrawing, TableEntry};
use crate::draw::layout::Point;
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
use crate::game::{DpTable, TableCell};
use crate::search::steps::{Event, Method, Trace};
use crate::words::{Heading, Words};

/// The width that a cell needs beyond its text, including the gap to the next cell.
const PADDING: i32 = 12;
const LEAST_WIDTH: i32 = 38;
const ROW_HEIGHT: i32 = 30;

/// The DP table at one step. Frames draw it as SVG, and the page as an HTML table.
pub(crate) struct StepTable {
    /// The name of a cell in general, such as `dp[i][j]`.
    pub name: &'static str,
    pub columns: Vec<TableHeading>,
    pub rows: Vec<CellRow>,
    /// The rolling array, which the space-optimized DP shows below the table.
    pub array: Option<OneArray>,
    /// Whether some rows or columns are omitted.
    pub is_cut: bool,
    pub sizes: CellSizes,
}

/// The sizes of cells. They fit any value, so the table has the same size at every step.
#[derive(Clone, Copy)]
pub(crate) struct CellSizes {
    pub cell: Point,
    /// The width of the row headings.
    pub head_width: i32,
    /// Whether row headings show their numbers. Long numbers appear only above the columns, where
    /// they need no extra width.
    has_row_numbers: bool,
}

pub(crate) struct TableHeading {
    pub(super) index: Option<usize>,
    pub heading: Heading,
    /// Whether indices are omitted between the previous heading and this one.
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
    /// Whether the current step reads this cell.
    pub is_read: bool,
    pub is_picked: bool,
    /// Whether the rolling array has overwritten this cell.
    pub is_overwritten: bool,
}

/// The indices shown along one side of the table.
struct Axis {
    letter: char,
    indices: Vec<usize>,
}

impl StepTable {
    pub fn new(table: DpTable, step_view: &StepView) -> Self {
        let sizes = CellSizes::new(table, step_view);
        Self::along(axes(table, step_view, &sizes), table, step_view, sizes)
    }

    /// The whole table, split into as many bands of columns as the width requires. A table that is
    /// too tall is cropped.
    pub fn in_bands(table: DpTable, step_view: &StepView) -> Vec<Self> {
        let first = Self::new(table, step_view);
        if !table.has_two_indices() || first.rows.len() < table.side() {
            return vec![first];
        }
        let band = |columns: &[usize]| {
            let down = Axis { letter: 'i', indices: (0..columns[0] + columns.len()).collect() };
            let across = Axis { letter: 'j', indices: columns.to_vec() };
            let band = Self::along([Some(down), Some(across)], table, step_view, first.sizes);
            Self { is_cut: false, ..band }
        };
        Vec::from_iter(0..table.side()).chunks(first.columns.len()).map(band).collect()
    }

    fn along(
        [down, across]: [Option<Axis>; 2],
        table: DpTable,
        step_view: &StepView,
        sizes: CellSizes,
    ) -> Self {
        let words = step_view.words;
        let is_cut = down.iter().chain(&across).any(|axis| axis.indices.len() < table.side());
        let reads = step_view.run.reads(table, step_view.step);
        // Without a second index, a cell runs to the end of the row.
        let cell_at = |row: Option<usize>, column: Option<usize>| {
            let cell = table.cell(row.or(column)?, row.and(column).unwrap_or(table.side() - 1))?;
            Some(StepCell::new(table, step_view, cell, &reads))
        };

        let columns = headings(across.as_ref(), table, words);
        let row = |mut head: TableHeading| {
            if !sizes.has_row_numbers {
                head.heading.number.clear();
            }
            let cells = columns.iter().map(|column| cell_at(head.index, column.index)).collect();
            CellRow { head, cells }
        };
        let rows = headings(down.as_ref(), table, words).into_iter().map(row).collect();
        let array = keeps_one_array(step_view).then(|| OneArray::new(table, step_view, &columns));
        Self { name: table.names(words).cell, columns, rows, array, is_cut, sizes }
    }

    /// The table's size, including its headings.
    pub fn size(&self) -> Point {
        let width = self.sizes.head_width + self.columns.len() as i32 * self.sizes.cell.x;
        let below = if self.array.is_some() { array::ROWS } else { 0 };
        Point::new(width, (1 + self.rows.len() as i32 + below) * self.sizes.cell.y)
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
        rows.extend(self.array.into_iter().flat_map(OneArray::into_rows));
        TableDrawing::new(rows, self.sizes.cell.x - PADDING, palette)
    }
}

impl StepCell {
    pub(super) fn new(
        table: DpTable,
        step_view: &StepView,
        cell: TableCell,
        reads: &[TableCell],
    ) -> Self {
        let StepView { run, step, words, is_running, .. } = *step_view;
        let value = || table.value(words, table.lead(cell));
        let is_filled = run.has_filled(table, step, cell);
        let is_held = || run.held_at(table, step, cell.j) == Some(cell);
        Self {
            cell,
            name: table.name(words, cell),
            value: is_filled.then(value),
            is_overwritten: is_filled && keeps_one_array(step_view) && !is_held(),
            // In the finished table, the current cell is the answer.
            is_lit: current(step_view) == Some(cell),
            is_read: is_running && reads.contains(&cell),
            is_picked: picked(step_view) == Some(cell),
        }
    }
}

impl From<StepCell> for TableEntry {
    fn from(StepCell { value, is_lit, is_read, is_overwritten, .. }: StepCell) -> Self {
        Self::Cell { value, is_lit, is_read, is_overwritten }
    }
}

fn keeps_one_array(step_view: &StepView) -> bool {
    step_view.run.method == Method::Array
}

fn current(step_view: &StepView) -> Option<TableCell> {
    let (_, cell) = step_view.game.cell(step_view.step.state.position)?;
    (step_view.step.event != Event::Start).then_some(cell)
}

fn picked(step_view: &StepView) -> Option<TableCell> {
    let position = step_view.game.at(step_view.selection.at.as_ref()?).position;
    Some(step_view.game.cell(position)?.1)
}

/// The vertical axis and the horizontal axis. A table with one index lies along the side that has
/// more space.
fn axes(table: DpTable, step_view: &StepView, sizes: &CellSizes) -> [Option<Axis>; 2] {
    let below = if keeps_one_array(step_view) { array::ROWS } else { 0 };
    let rows = (step_view.viewport.height() / sizes.cell.y - 1 - below).max(1) as usize;
    let columns = ((step_view.viewport.width() - sizes.head_width) / sizes.cell.x).max(1) as usize;
    let (starts, ends): (Vec<_>, Vec<_>) =
        wanted(table, step_view).into_iter().map(|cell| (cell.i, cell.j)).unzip();
    let axis =
        |letter, wanted, count| Some(Axis { letter, indices: around(wanted, count, table.side()) });
    if table.has_two_indices() {
        [axis('i', starts, rows), axis('j', ends, columns)]
    } else if columns >= rows.min(table.side()) {
        [None, axis('i', starts, columns)]
    } else {
        [axis('i', starts, rows), None]
    }
}

/// The headings along an axis. A side without an index has one empty heading.
fn headings(axis: Option<&Axis>, table: DpTable, words: &Words) -> Vec<TableHeading> {
    let Some(Axis { letter, indices }) = axis else {
        return vec![TableHeading {
            index: None,
            heading: Heading::plain(""),
            follows_a_gap: false,
        }];
    };
    let heading = |(turn, &index): (usize, &usize)| TableHeading {
        index: Some(index),
        heading: table.heading(words, *letter, index),
        follows_a_gap: turn > 0 && indices[turn - 1] + 1 < index,
    };
    indices.iter().enumerate().map(heading).collect()
}

/// The cells to keep in view, the most important first.
fn wanted(table: DpTable, step_view: &StepView) -> Vec<TableCell> {
    let StepView { run, step, .. } = *step_view;
    let first = || match run.trace {
        Trace::Cells(order) => Some(table.filled_on(order, 1)),
        _ => table.answer(),
    };
    let centre = current(step_view).or_else(|| (table.side() > 0).then(first)?);
    let is_reading = !run.reads(table, step).is_empty();
    let reads = centre.filter(|_| is_reading).map(|cell| table.named_reads(cell));
    centre.into_iter().chain(picked(step_view)).chain(reads.unwrap_or_default()).collect()
}

/// Chooses at most `count` indices below `len`: the `wanted` ones, and the rest of the first one's
/// page. Paging keeps the table from sliding at every step.
fn around(wanted: Vec<usize>, count: usize, len: usize) -> Vec<usize> {
    let first = wanted.first().map_or(0, |index| index / count * count);
    let first = first.min(len.saturating_sub(count));
    let mut page: Vec<usize> = (first..len.min(first + count)).collect();
    let distance = |&index: &usize| wanted.iter().map(|&other| index.abs_diff(other)).min();
    page.sort_by_key(|index| distance(index).unwrap_or(0));
    let mut indices = Vec::new();
    for index in wanted.into_iter().chain(page) {
        if indices.len() < count && !indices.contains(&index) {
            indices.push(index);
        }
    }
    indices.sort();
    indices
}

impl CellSizes {
    fn new(table: DpTable, step_view: &StepView) -> Self {
        let words = step_view.words;
        let headings: Vec<Heading> =
            (0..table.side()).map(|index| table.heading(words, 'i', index)).collect();
        let widest = |width: fn(&Heading) -> i32| headings.iter().map(width).max().unwrap_or(0);
        let index = widest(|heading| Font::TEXT.width(&heading.index));
        let number = widest(|heading| Font::VALUE.width(&heading.number));
        let longest = step_view.longest_number();
        let values = [longest, -longest].map(|value| Font::VALUE.width(&table.value(words, value)));
        let held = if keeps_one_array(step_view) { array::widest_label(table) } else { 0 };
        let text = values.into_iter().fold(index.max(number).max(held) - PADDING / 2, i32::max);

        let has_row_numbers = !table.has_two_indices() || number <= step_view.viewport.width() / 5;
        let head = index + if has_row_numbers { number } else { 0 };
        Self {
            cell: Point::new((text + PADDING).max(LEAST_WIDTH), ROW_HEIGHT),
            head_width: (head + PADDING).max(Font::TEXT.width(table.names(words).cell) + 4),
            has_row_numbers,
        }
    }
}
