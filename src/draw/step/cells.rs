//! The table at one step, or as much of it as lies around the cell at work.

use std::iter::once;
use std::ops::Range;

use crate::draw::format::svg::{TableDrawing, TableEntry};
use crate::draw::scene::Palette;
use crate::draw::scene::measure::Font;
use crate::game::{DpTable, Position, TableCell};
use crate::row::words::Heading;
use crate::search::steps::{Event, Run, Step};
use crate::words::Words;

/// Frames draw it as a picture. The page makes an HTML table of it.
pub(crate) struct StepTable {
    /// The name of a cell in general, such as `dp[i][j]`.
    pub name: &'static str,
    pub columns: Vec<Heading>,
    pub rows: Vec<CellRow>,
    /// Whether some of the table is left out.
    pub is_cut: bool,
}

pub(crate) struct CellRow {
    /// A table with one index has a single row, without a heading.
    pub head: Option<Heading>,
    pub cells: Vec<Option<StepCell>>,
}

pub(crate) struct StepCell {
    pub cell: TableCell,
    pub name: String,
    pub value: Option<String>,
    pub is_lit: bool,
    /// Whether the step reads it.
    pub is_read: bool,
}

impl StepTable {
    /// At most `side` rows and columns around `focus`.
    pub fn new(
        table: DpTable,
        run: &Run,
        step: &Step,
        words: &Words,
        focus: Position,
        side: usize,
    ) -> Self {
        let n = table.side();
        let words = words.about(&table.analysis.game);
        let at_work = TableCell::of(step.state.position).filter(|_| step.event != Event::Start);
        let reads = run.reads(table, step);
        let shown = |cell: TableCell| {
            let value = || words.cell_value(table.analysis.to_go(cell.0).0);
            StepCell {
                cell,
                name: words.cell_name(cell.0),
                value: run.has_filled(table, step, cell).then(value),
                is_lit: at_work == Some(cell),
                is_read: reads.contains(&cell),
            }
        };
        let starts = around(focus.span().start(), side, n);
        let ends = around(focus.span().end().saturating_sub(1), side, n);
        let (columns, rows) = if table.has_two_indices() {
            let row = |i| CellRow {
                head: Some(words.heading('i', i)),
                cells: ends.clone().map(|j| table.cell(i, j).map(shown)).collect(),
            };
            (ends.clone().map(|j| words.heading('j', j)).collect(), starts.map(row).collect())
        } else {
            let cells = starts.clone().map(|i| table.cell(i, n - 1).map(shown)).collect();
            (starts.map(|i| words.heading('i', i)).collect(), vec![CellRow { head: None, cells }])
        };
        let name = words.table_names().cell;
        Self { name, columns, rows, is_cut: n > side }
    }

    /// Its columns have room for any value of the table, so all steps are of one size.
    pub fn into_drawing(self, table: DpTable, palette: &'static Palette) -> TableDrawing {
        let headings = once(Heading::plain(self.name)).chain(self.columns);
        let mut rows = vec![headings.map(TableEntry::Heading).map(Some).collect()];
        for row in self.rows {
            let head = row.head.map(TableEntry::Heading);
            let cells = row.cells.into_iter().map(|cell| cell.map(TableEntry::from));
            rows.push(once(head).chain(cells).collect());
        }
        TableDrawing::new(rows, widest_value(table), palette)
    }
}

impl From<StepCell> for TableEntry {
    fn from(StepCell { value, is_lit, is_read, .. }: StepCell) -> Self {
        Self::Cell { value, is_lit, is_read }
    }
}

/// At most `count` of the places below `len`, with `middle` as near their middle as can be.
fn around(middle: usize, count: usize, len: usize) -> Range<usize> {
    let first = middle.saturating_sub(count / 2).min(len.saturating_sub(count));
    first..len.min(first + count)
}

/// No value is longer than the row's sum without signs, counted at every turn.
fn widest_value(table: DpTable) -> i32 {
    let sum: u64 = table.analysis.game.numbers().iter().map(|number| number.unsigned_abs()).sum();
    let longest = sum.saturating_mul(table.side() as u64);
    Font::VALUE.width(&format!("−{longest}"))
}
