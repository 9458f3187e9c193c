//! Fill in the cells of the table.

use super::misconceivable;
use crate::draw::table::Sheet;
use crate::game::{DpTable, TableCell};
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::row::misconception::Misconception::*;
use crate::teach::practice::figure::{Figure, Matrix, Slot};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::say;

pub(in crate::teach::practice) fn pose(task: &mut Task, row: &Analysis) {
    let sheet = Sheet::new(row, &task.words);
    let words = &sheet.words;
    task.terms = vec![say!(words, "term-table", game = row.game.rules.name)];
    task.formulas = words.recurrence();

    let table = DpTable { analysis: row };
    let mut slot = |span: Span| {
        if TableCell(span).is_base_case() && table.has_two_indices() {
            return Slot::Given(sheet.value(span));
        }
        let name = words.cell_name(span);
        let mut cell = Part::new(name.clone(), Field::Number, Answer::Number(row.to_go(span).0));
        // The last cell is the game's value, which another question asks for.
        let is_asked = span == Span::new(1, row.game.len());
        cell.question = is_asked.then(|| say!(words, "ask-cell", cell = name));
        if let Some(numbers) = misconceivable(row) {
            cell.slips_on(&numbers[span.range()], &[Adding, LargerEnd, TopDown]);
        }
        Slot::Blank(task.ask(cell))
    };
    let rows = sheet.rows().map(|line| {
        let slots = line.cells.iter().map(|cell| cell.map(&mut slot));
        (line.head.to_string(), slots.collect())
    });
    let rows = rows.collect();
    task.figure = Figure::Grid(Matrix { head: sheet.head(), rows });
}
