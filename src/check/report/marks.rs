//! Findings for other programs. The spreadsheet and the JSON have the same fields.

use std::io::{self, Write};

use serde::Serialize;

use super::clues;
use super::notes::notes;
use crate::check::clues::{CallCount, FirstWrong, Fix};
use crate::check::{Finding, Verdict};
use crate::draw::format::spreadsheet::{self, escape_formula};
use crate::error::Result;
use crate::misconception::Misconception;
use crate::named::Named;
use crate::row::joined;
use crate::score::JudgeAnswer;
use crate::text::printable;

#[derive(Serialize)]
struct Marks<'a> {
    file: String,
    verdict: &'static str,
    row: Option<&'a [i64]>,
    expected: Option<&'a JudgeAnswer>,
    got: Option<&'a JudgeAnswer>,
    mistakes: Vec<&'static str>,
    rows: usize,
    line: Option<usize>,
    message: Option<&'a str>,
    judge: &'static str,
    easy_row: Option<&'a [i64]>,
    fix: Option<&'a Fix>,
    first_wrong: Option<FirstWrong<'a>>,
    calls: Option<&'a CallCount>,
    notes: Vec<String>,
}

impl<'a> Marks<'a> {
    fn of(finding: &'a Finding) -> Self {
        let Finding { name, judge, verdict, rows, clues, .. } = finding;
        let case = verdict.case();
        let (got, easy, mistakes) = match verdict {
            Verdict::Wrong { smallest, easy, mistakes } => {
                (Some(&smallest.got), easy.as_ref(), &mistakes[..])
            }
            Verdict::WrongAfterOthers(wrong) => (Some(&wrong.got), None, &[][..]),
            _ => (None, None, &[][..]),
        };
        let report = match verdict {
            Verdict::Crashed { report, .. } | Verdict::NotRun(report) => Some(report),
            _ => None,
        };
        Self {
            file: printable(name),
            verdict: verdict.name(),
            row: case.map(|case| &case.row[..]),
            expected: case.map(|case| &case.expected),
            got,
            mistakes: mistakes.iter().map(|mistake| mistake.name()).collect(),
            rows: *rows,
            line: report.and_then(|report| report.line.as_ref()).map(|(number, _)| *number),
            message: report.map(|report| &report.message[..]),
            judge: judge.name(),
            easy_row: easy.map(|easy| &easy.case.row[..]),
            fix: clues.fix.as_ref(),
            first_wrong: clues.values.as_ref().and_then(|values| values.first_wrong()),
            calls: clues.calls.as_ref(),
            notes: notes(finding),
        }
    }

    fn cells(&self) -> [String; 15] {
        let row = |row: &[i64]| format!("[{}]", joined(row));
        let answer = |answer: &JudgeAnswer| match answer {
            JudgeAnswer::Text(text) => escape_formula(text),
            other => other.to_string(),
        };
        let fix = |fix: &Fix| format!("line {}: {}", fix.line, clues::change(fix));
        let value = |it: &FirstWrong| {
            escape_formula(&format!(
                "{} = {} on {}, should be {}",
                it.name,
                it.got,
                row(it.row),
                it.expected
            ))
        };
        // Several mistakes always answer true, so listing them all would mislead a teacher.
        let always_true = Misconception::AlwaysTrue.name();
        let is_always_true = self.mistakes.contains(&always_true);
        let mistakes =
            if is_always_true { always_true.to_owned() } else { self.mistakes.join(" ") };
        let cells = [
            Some(escape_formula(&self.file)),
            Some(self.verdict.to_owned()),
            self.row.map(row),
            self.expected.map(answer),
            self.got.map(answer),
            Some(mistakes),
            Some(self.rows.to_string()),
            self.line.map(|line| line.to_string()),
            self.message.map(escape_formula),
            Some(self.judge.to_owned()),
            self.easy_row.map(row),
            self.fix.map(fix),
            self.first_wrong.as_ref().map(value),
            self.calls.map(clues::calls),
            Some(self.notes.join(" ")),
        ];
        cells.map(Option::unwrap_or_default)
    }
}

pub(crate) fn json(findings: &[Finding], out: &mut dyn Write) -> io::Result<()> {
    let results: Vec<Marks> = findings.iter().map(Marks::of).collect();
    writeln!(out, "{}", serde_json::json!({ "results": results }))
}

pub(crate) fn csv(findings: &[Finding]) -> Result<String> {
    const COLUMNS: &str = "file verdict row expected got mistakes rows line message judge easy_row \
                           fix first_wrong calls notes";
    spreadsheet::written(|sheet| {
        sheet.write_record(COLUMNS.split(' '))?;
        findings.iter().try_for_each(|finding| sheet.write_record(Marks::of(finding).cells()))
    })
}
