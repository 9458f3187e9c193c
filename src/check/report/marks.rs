//! Findings for other programs. The spreadsheet and the JSON have the same fields.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::{Finding, Verdict};
use crate::draw::format::spreadsheet::{self, inert};
use crate::named::Named;
use crate::row::joined;
use crate::row::judge::JudgeAnswer;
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
}

impl<'a> Marks<'a> {
    fn of(Finding { name, verdict, rows }: &'a Finding) -> Self {
        let (case, got, mistakes, blame) = match verdict {
            Verdict::Passed => (None, None, &[][..], None),
            Verdict::Wrong { case, got, mistakes, .. } => {
                (Some(case), Some(got), &mistakes[..], None)
            }
            Verdict::Crashed { case, blame } => (Some(case), None, &[][..], Some(blame)),
            Verdict::TimedOut { case, .. } => (case.as_ref(), None, &[][..], None),
            Verdict::NotRun(blame) => (None, None, &[][..], Some(blame)),
        };
        Self {
            file: printable(name),
            verdict: verdict.name(),
            row: case.map(|case| &case.row[..]),
            expected: case.map(|case| &case.expected),
            got,
            mistakes: mistakes.iter().map(|mistake| mistake.name()).collect(),
            rows: *rows,
            line: blame.and_then(|blame| blame.line.as_ref()).map(|(number, _)| *number),
            message: blame.map(|blame| &blame.message[..]),
        }
    }
}

pub(crate) fn json(findings: &[Finding], out: &mut dyn Write) -> io::Result<()> {
    let results: Vec<Marks> = findings.iter().map(Marks::of).collect();
    writeln!(out, "{}", serde_json::json!({ "results": results }))
}

pub(crate) fn csv(findings: &[Finding], out: &mut dyn Write) -> io::Result<()> {
    let answer = |answer: Option<&JudgeAnswer>| match answer {
        Some(JudgeAnswer::Text(text)) => inert(text),
        other => other.map(JudgeAnswer::to_string).unwrap_or_default(),
    };
    let mut sheet = spreadsheet::writer(out);
    sheet.write_record("file verdict row expected got mistakes rows line message".split(' '))?;
    for mark in findings.iter().map(Marks::of) {
        sheet.write_record([
            inert(&mark.file),
            mark.verdict.to_owned(),
            mark.row.map(|row| format!("[{}]", joined(row))).unwrap_or_default(),
            answer(mark.expected),
            answer(mark.got),
            mark.mistakes.join(" "),
            mark.rows.to_string(),
            mark.line.map(|line| line.to_string()).unwrap_or_default(),
            inert(mark.message.unwrap_or_default()),
        ])?;
    }
    sheet.flush()
}
