//! Finds one small edit that makes a solution pass. The inspector proposes edits, and each is
//! tested on all rows.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::CallCount;
use crate::check::answers::AnswerSheet;
use crate::check::judge::{Case, Judge};
use crate::check::program::Program;
use crate::check::rows;
use crate::check::suite::Suite;

/// How many rows of each kind an edit must get right before it is tried on all.
const SAMPLE: usize = 40;

/// The size of the largest failing input on which hundreds of edits can be tried.
const LONGEST: usize = 100;

#[derive(Deserialize, Serialize)]
pub(crate) struct Fix {
    pub line: usize,
    /// The text to replace, which occurs exactly once in its line.
    pub from: String,
    pub to: String,
    /// The whole original line.
    #[serde(skip)]
    pub code: String,
    #[serde(skip)]
    pub leaves_wrong_values: bool,
}

#[derive(Deserialize)]
struct Proposal {
    number: usize,
    fix: Fix,
}

impl Fix {
    pub(super) fn find(
        solution: &Program,
        text: &str,
        failed: &Case,
        suite: &Suite,
    ) -> Option<Self> {
        // An edit may switch on code that the student never runs, such as a write to a file.
        if !solution.is_sandboxed() || solution.judge.size(&failed.row) > LONGEST {
            return None;
        }
        let mut screen = screen(solution.judge, &suite.usual);
        // One short row stops the edits that never end, and the failing row most of the others.
        screen.insert(1, failed.clone());
        // Among hundreds of edits, one may pass the suite by luck. These rows are kept out of the
        // search, so they catch that.
        let held_out = LazyCell::new(|| suite.held_out(solution.judge).ok());
        let mut start = 0;
        loop {
            let cases: Vec<Value> = screen.iter().map(|it| json!([it.row, it.expected])).collect();
            let request = json!({ "task": "edit", "text": text, "cases": cases, "start": start });
            let Proposal { number, fix } = solution.inspect(&request)?;
            start = number + 1;

            let code = text.lines().nth(fix.line.checked_sub(1)?)?.to_owned();
            let edited = fix.applied(text);
            if CallCount::loses_its_cache(solution, text, &edited) {
                continue;
            }
            solution.folder.write(&solution.plan()?.solution.0, &edited).ok()?;
            match AnswerSheet::of(solution, suite).first_failure {
                Some((case, _)) if solution.judge.size(&case.row) <= LONGEST => {
                    screen.insert(1, case)
                }
                Some(_) => {}
                None if AnswerSheet::of(solution, held_out.as_ref()?).first_failure.is_none() => {
                    return Some(Self { code, ..fix });
                }
                None => {}
            }
        }
    }

    pub(super) fn applied(&self, text: &str) -> String {
        let edit = |(number, line): (usize, &str)| {
            if number == self.line {
                line.replacen(&self.from, &self.to, 1)
            } else {
                line.to_owned()
            }
        };
        (1..).zip(text.split_inclusive('\n')).map(edit).collect()
    }
}

/// Short rows for a quick first test, on which nearly every wrong edit fails.
fn screen(judge: Judge, all: &[Case]) -> Vec<Case> {
    let short = all.iter().map(|case| case.row.clone()).filter(|row| judge.size(row) <= rows::EASY);
    let mut kinds = vec![rows::easy(judge), short.collect()];
    if judge == Judge::ALWAYS_WON {
        // P1 wins all of this judge's rows, so any edit that returns `True` would pass without
        // fixing anything.
        let cannot_tie = |row: &Vec<i64>| row.len() > 1 && row.iter().sum::<i64>() % 2 == 1;
        kinds.push(rows::easy(Judge::USUAL).into_iter().filter(cannot_tie).collect());
    }
    let samples = kinds.iter().flat_map(|kind| rows::spread(kind, SAMPLE));
    samples.filter_map(|row| judge.case(row.clone()).ok()).collect()
}
