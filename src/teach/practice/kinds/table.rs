//! Fill in the cells of the table.

use super::{misconceivable, own_score};
use crate::draw::table::Sheet;
use crate::game::{DpTable, TableCell};
use crate::row::Span;
use crate::row::analysis::Analysis;
use crate::row::misconception::Misconception::*;
use crate::row::words::RowWords;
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
        let value = row.lead(span).0;
        let question = say!(words, "ask-cell", cell = name.as_str());
        // The last cell is the game's value, which another question asks for.
        let is_asked = span == Span::new(1, row.game.len());
        let cell = Part::new(name, Field::Number, Answer::Number(value), hint(words, row, span));
        let mut cell = cell.asked_if(is_asked, question);
        if let Some(numbers) = misconceivable(row) {
            let numbers = &numbers[span.range()];
            cell.slips_on(numbers, &[Adding, LargerEnd]);
            cell.slip(TopDown, Answer::Number(from_the_top(numbers)));
            cell.slip(ScoreForLead, own_score(numbers, value));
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

fn hint(words: &RowWords, row: &Analysis, span: Span) -> String {
    let cell = words.cell_name(span);
    let formula = say!(words, "hint-cell", cell = cell, terms = words.terms(row, span));
    let reads_a_negative = row.game.moves(span).any(|choice| row.lead(choice.rest).0 < 0);
    let warning = reads_a_negative.then(|| say!(words, "hint-negative"));
    words.join([formula].into_iter().chain(warning))
}

/// The cell of these numbers, if its row is filled before those below. Only the diagonal is given,
/// so every other cell below still counts as 0.
fn from_the_top(numbers: &[i64]) -> i64 {
    let first = numbers[0];
    let of_two = (first - numbers[1]).abs();
    numbers[2..].iter().fold(of_two, |to_the_left, last| first.max(last - to_the_left))
}
