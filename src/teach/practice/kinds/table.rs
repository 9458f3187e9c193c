//! The task of filling in the DP table.

use super::{numbers_for_mistakes, own_score};
use crate::draw::table::Sheet;
use crate::game::{DpTable, TableCell, Topic};
use crate::misconception::Misconception::*;
use crate::teach::practice::figure::{Figure, Matrix, Slot};
use crate::teach::practice::{Answer, Field, Part, Task};
use crate::words::{Words, say};

pub(in crate::teach::practice) fn pose(task: &mut Task, table: DpTable) {
    let game = table.game;
    let sheet = Sheet::new(table, &task.words);
    let words = &sheet.words;
    task.terms = Vec::from_iter(game.about(words, Topic::CellInTask));
    task.formulas = game.recurrence(words);

    let mut slot = |cell: TableCell| {
        if table.is_base_case(cell) {
            return Slot::Given(sheet.value(cell));
        }
        let name = table.name(words, cell);
        let value = table.lead(cell);
        let question = say!(words, "ask-cell", cell = name.as_str());
        // The last cell is the game's value, which another question asks for.
        let is_asked = (cell.i, cell.j) == (1, table.side() - 1);
        let part = Part::new(name, Field::Number, Answer::Number(value), hint(table, words, cell));
        let mut part = part.asked_if(is_asked, question);
        if let Some(numbers) = &numbers_for_mistakes(game, cell.position) {
            part.add_mistakes_on(numbers, &[Adding, LargerEnd]);
            part.add_mistake(TopDown, Answer::Number(from_the_top(numbers)));
            part.add_mistake(ScoreForLead, own_score(numbers, value));
        }
        Slot::Blank(task.ask(part))
    };
    let rows = sheet.rows().map(|line| {
        let slots = line.cells.iter().map(|cell| cell.map(&mut slot));
        (line.head.to_string(), slots.collect())
    });
    let rows = rows.collect();
    task.figure = Figure::Grid(Matrix { head: sheet.head(), rows });
}

fn hint(table: DpTable, words: &Words, cell: TableCell) -> String {
    let name = table.name(words, cell);
    let formula = say!(words, "hint-cell", cell = name, terms = table.terms(words, cell));
    let reads_a_negative = table.reads(cell).into_iter().any(|read| table.lead(read) < 0);
    let warning = reads_a_negative.then(|| say!(words, "hint-negative"));
    words.join([formula].into_iter().chain(warning))
}

/// The wrong value of the cell for these numbers, if its row is filled before the rows below. Only
/// the diagonal is given, so every other cell below is still 0.
fn from_the_top(numbers: &[i64]) -> i64 {
    let first = numbers[0];
    let of_two = (first - numbers[1]).abs();
    numbers[2..].iter().fold(of_two, |to_the_left, last| first.max(last - to_the_left))
}
