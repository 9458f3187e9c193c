//! The answer key as a spreadsheet, with one line per blank.

use super::Class;
use crate::draw::format::spreadsheet::{self, inert};
use crate::error::Result;
use crate::teach::practice::Answer;
use crate::words::{Voice, Words};

pub(crate) fn csv(class: &Class, voice: &Voice) -> Result<String> {
    let words = Words::new(voice);
    let title = inert(&class.title(&words));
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
                            inert(&words.limit(number))
                        }
                        Answer::Number(number) => words.number(number),
                        Answer::Nothing | Answer::Inexact => String::new(),
                        Answer::Options(_) => inert(&part.key(&words)),
                    };
                    let [sheet, number] = [sheet, number].map(|n: usize| n.to_string());
                    let question = inert(&part.name);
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
