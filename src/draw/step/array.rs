//! The rolling array of the space-optimized DP, at one step. Each entry is drawn below the column
//! whose newest cell it holds.

use std::iter::once;

use super::StepView;
use super::cells::{StepCell, TableHeading};
use crate::draw::format::svg::TableEntry;
use crate::draw::scene::measure::Font;
use crate::game::{DpTable, TableCell, array_entry};
use crate::words::{Heading, say};

/// The array is drawn in two rows: the values, and the table cells that they correspond to.
pub(super) const ROWS: i32 = 2;

pub(crate) struct OneArray {
    /// The heading of the row of values.
    pub name: String,
    pub holds: String,
    /// The cell that each entry holds, or `None` if nothing has been written to it.
    pub places: Vec<Option<HeldCell>>,
}

pub(crate) struct HeldCell {
    /// The name of the array entry, such as `dp[2]`.
    pub name: String,
    /// The cell's indices, such as `[1][2]`.
    pub label: String,
    pub shown: StepCell,
}

impl OneArray {
    pub(super) fn new(table: DpTable, step_view: &StepView, columns: &[TableHeading]) -> Self {
        let StepView { run, step, words, .. } = *step_view;
        let reads = run.reads(table, step);
        let held = |index: usize| {
            let cell = run.held_at(table, step, index)?;
            let shown = StepCell::new(table, step_view, cell, &reads);
            Some(HeldCell { name: array_entry(index), label: label(cell), shown })
        };
        Self {
            name: array_entry('j'),
            holds: say!(words, "stage-holds"),
            places: columns.iter().map(|column| column.index.and_then(held)).collect(),
        }
    }

    pub(super) fn into_rows(self) -> [Vec<Option<TableEntry>>; ROWS as usize] {
        let text = |text: &str| Some(TableEntry::Heading(Heading::plain(text)));
        let labels =
            self.places.iter().map(|held| held.as_ref().and_then(|held| text(&held.label)));
        let labels = once(text(&self.holds)).chain(labels).collect();
        let value =
            |held: Option<HeldCell>| held.map_or(TableEntry::EMPTY, |held| held.shown.into());
        let values = self.places.into_iter().map(value).map(Some);
        [once(text(&self.name)).chain(values).collect(), labels]
    }
}

fn label(TableCell { i, j, .. }: TableCell) -> String {
    format!("[{i}][{j}]")
}

pub(super) fn widest_label(table: DpTable) -> i32 {
    let last = table.side().saturating_sub(1);
    table.cell(last, last).map_or(0, |cell| Font::TEXT.width(&label(cell)))
}
