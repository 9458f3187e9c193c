//! The DP table as rows of text, for every format that shows it.

use crate::game::DpTable;
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::row::words::{Heading, RowWords, TableNames};
use crate::words::{Words, say};

/// One row: its heading, then a position or nothing for each column.
pub(crate) struct SheetRow {
    pub head: Heading,
    pub cells: Vec<Option<Span>>,
}

/// Rows are made on demand, since the table of 10,000 numbers has 50 million cells.
pub(crate) struct Sheet<'a> {
    pub analysis: &'a Analysis,
    pub words: RowWords<'a>,
    pub is_bare: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(analysis: &'a Analysis, words: &Words<'a>) -> Self {
        Self { analysis, words: words.about(&analysis.game), is_bare: false }
    }

    /// The headings of the columns, that of the row headings first.
    pub fn headings(&self) -> Vec<Heading> {
        let game = self.words.game;
        let TableNames { index, cell } = self.words.table_names();
        if !game.rules.both_ends {
            return vec![Heading::plain(index), Heading::plain(cell)];
        }
        let columns = (0..game.len()).map(|j| self.words.heading('j', j));
        std::iter::once(Heading::plain(cell)).chain(columns).collect()
    }

    /// The same, as text.
    pub fn head(&self) -> Vec<String> {
        self.headings().iter().map(Heading::to_string).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = SheetRow> + '_ {
        let table = DpTable { analysis: self.analysis };
        let n = table.side();
        (0..n).map(move |i| {
            let columns = if table.has_two_indices() { 0..n } else { n - 1..n };
            let cells = columns.map(|j| table.cell(i, j).map(|cell| cell.0)).collect();
            SheetRow { head: self.words.heading('i', i), cells }
        })
    }

    /// Every row as text, its heading first.
    pub fn text_rows(&self) -> impl Iterator<Item = Vec<String>> + '_ {
        self.rows().map(|row| {
            let cells =
                row.cells.iter().map(|cell| cell.map(|span| self.value(span)).unwrap_or_default());
            std::iter::once(row.head.to_string()).chain(cells).collect()
        })
    }

    pub fn value(&self, span: Span) -> String {
        self.words.cell_value(self.analysis.lead(span).0)
    }

    /// What is said with the table, unless it is bare.
    pub fn notes(&self) -> Vec<String> {
        if self.is_bare { Vec::new() } else { vec![self.meaning(), self.answer()] }
    }

    /// What a cell means.
    fn meaning(&self) -> String {
        let ends = if self.words.game.rules.both_ends { "both" } else { "one" };
        say!(self.words, "table-meaning", ends = ends)
    }

    /// Where the answer stands, and what it says.
    pub fn answer(&self) -> String {
        let words = &self.words;
        let start = self.words.game.start();
        let verdict = words.verdict(self.analysis.value());
        if start.is_empty() {
            say!(words, "table-empty", winner = words.winner(0))
        } else {
            say!(
                words,
                "table-answer",
                cell = words.cell_name(start),
                value = self.value(start),
                verdict = verdict
            )
        }
    }
}
