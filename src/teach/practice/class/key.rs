//! The answer key as CSV, with one row per question.

use super::Class;
use crate::draw::format::spreadsheet::{self, escape_formula};
use crate::error::Result;
use crate::teach::practice::Answer;
use crate::words::{Voice, Words};

pub(crate) fn csv(class: &Class, voice: &Voice) -> Result<String> {
    let words = Words::new(voice);
    let title = escape_formula(&class.title(&words));
    let sheets = class.sheets(&words)?;
    let seed = class.seed.map(|seed| seed.to_string()).unwrap_or_default();
    spreadsheet::written(|table| {
        table.write_record(["title", "sheet", "task", "input", "question", "answer", "seed"])?;
        for (sheet, tasks) in (1..).zip(&sheets) {
            for (number, task) in (1..).zip(tasks) {
                let words = task.words.plain();
                for part in &task.parts {
                    let answer = match part.answer {
                        Answer::Number(number @ (i64::MIN | i64::MAX)) => {
                            escape_formula(&words.limit(number))
                        }
                        Answer::Number(number) => words.number(number),
                        Answer::Nothing | Answer::Inexact => String::new(),
                        Answer::Options(_) => escape_formula(&part.key(&words)),
                    };
                    let [sheet, number] = [sheet, number].map(|n: usize| n.to_string());
                    let question = escape_formula(&part.name);
                    table.write_record([
                        &title,
                        &sheet,
                        &number,
                        &task.input,
                        &question,
                        &answer,
                        &seed,
                    ])?;
                }
            }
        }
        Ok(())
    })
}
