//! The DP table as rows of text, for every format that shows it.

use crate::game::{DpTable, Order, TableCell, Topic};
use crate::words::{Heading, TableNames, Words, say};

/// One row: its heading, then a cell or nothing for each column.
pub(crate) struct SheetRow {
    pub head: Heading,
    pub cells: Vec<Option<TableCell>>,
}

/// The DP table as text. Rows are made on demand, because the table of 10,000 numbers has 50
/// million cells.
pub(crate) struct Sheet<'a> {
    pub table: DpTable<'a>,
    pub words: Words<'a>,
    pub is_bare: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(table: DpTable<'a>, words: &Words<'a>) -> Self {
        Self { table, words: words.playing_for(table.game.properties().stakes), is_bare: false }
    }

    /// The column headings, starting with the one above the row headings.
    pub fn headings(&self) -> Vec<Heading> {
        let Self { table, words, .. } = self;
        let TableNames { index, cell } = table.names(words);
        if !table.has_two_indices() {
            return vec![Heading::plain(index), Heading::plain(cell)];
        }
        let columns = (0..table.side()).map(|j| table.heading(words, 'j', j));
        std::iter::once(Heading::plain(cell)).chain(columns).collect()
    }

    /// The headings of the columns, as text.
    pub fn head(&self) -> Vec<String> {
        self.headings().iter().map(Heading::to_string).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = SheetRow> + '_ {
        let table = self.table;
        let n = table.side();
        (0..n).map(move |i| {
            let columns = if table.has_two_indices() { 0..n } else { n - 1..n };
            let cells = columns.map(|j| table.cell(i, j)).collect();
            SheetRow { head: table.heading(&self.words, 'i', i), cells }
        })
    }

    /// Every row as text, its heading first.
    pub fn text_rows(&self) -> impl Iterator<Item = Vec<String>> + '_ {
        self.rows().map(|row| {
            let cells =
                row.cells.iter().map(|cell| cell.map(|cell| self.value(cell)).unwrap_or_default());
            std::iter::once(row.head.to_string()).chain(cells).collect()
        })
    }

    pub fn value(&self, cell: TableCell) -> String {
        self.table.value(&self.words, self.table.lead(cell))
    }

    /// Each cell's formula, in the order of filling.
    pub fn formulas(&self, order: Order) -> impl Iterator<Item = String> {
        self.table.cells(order).map(|cell| self.table.formula(&self.words, cell))
    }

    /// The notes on what a cell means and which cell is the answer. A bare table has none.
    pub fn notes(&self) -> Vec<String> {
        let meaning = self.table.game.about(&self.words, Topic::Cell);
        meaning.into_iter().chain([self.answer()]).filter(|_| !self.is_bare).collect()
    }

    /// The sentence that names the answer's cell and gives the result.
    pub fn answer(&self) -> String {
        let Self { table, words, .. } = self;
        let Some(cell) = table.answer() else {
            return say!(words, "table-empty", winner = words.winner(0));
        };
        let verdict = words.verdict(table.game.opening().value());
        let name = table.name(words, cell);
        say!(words, "table-answer", cell = name, value = self.value(cell), verdict = verdict)
    }
}
