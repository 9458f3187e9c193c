//! Reads several rows from one text: one per line, each after its count as in a judge's file, or as
//! `find` writes them.

use std::ops::Range;

use serde::Deserialize;

use super::diagnostic::Diagnostic;
use super::judge::{self, CASE_LIMIT};
use super::list::too_long;
use super::marks::{filled_lines, first_line, line_start, starts_bracket};
use super::whole::{Subject, Used, located, skipped, unused};
use super::{comments, example, prose, row};
use crate::count::grouped;
use crate::error::{Remark, Result, remark};
use crate::row::Row;

/// Several rows, with any notices about how they were read.
#[derive(Debug)]
pub(crate) struct Cases {
    pub rows: Vec<Row>,
    pub notices: Vec<Remark>,
}

/// Reads a row from each line or, with `counted`, from each count and the numbers after it.
pub(crate) fn cases(text: &str, counted: bool) -> Result<Cases> {
    let (rows, notices) = located(text, Subject::Row, |text, notices| {
        let lines = NumberLines::read(text, notices)?;
        let cases = if counted { lines.counted(text)? } else { lines.one_each(text, notices)? };
        if let Some(extra) = cases.get(CASE_LIMIT) {
            let too_many = remark!("input-too-many-cases", limit = grouped(CASE_LIMIT));
            return Err(lines.diagnostic(text, extra.start, too_many));
        }
        let row = |case: Range<usize>| {
            Row::new(&lines.numbers[case.clone()])
                .map_err(|error| lines.diagnostic(text, case.start, error.remark().clone()))
        };
        cases.into_iter().map(row).collect()
    })?;
    Ok(Cases { rows, notices })
}

/// The numbers of all the lines, end to end.
#[derive(Default)]
struct NumberLines {
    numbers: Vec<i64>,
    starts: Vec<LineStart>,
}

struct LineStart {
    /// The line's byte offset in the text.
    at: usize,
    /// The index of the line's first number.
    index: usize,
}

#[derive(Deserialize)]
struct FoundRows {
    rows: Vec<Vec<i64>>,
}

impl NumberLines {
    fn read(text: &str, notices: &mut Vec<Diagnostic>) -> Result<Self, Diagnostic> {
        let mut lines = Self::default();
        let marked: Vec<_> = example::marked_lists(text).collect();
        // Counting the commas first keeps a huge JSON document from being built in memory.
        if text.trim_start().starts_with('{')
            && text.matches(',').nth(Row::MAX_LEN).is_none()
            && let Ok(FoundRows { rows }) = serde_json::from_str(text)
        {
            let brackets = text.match_indices('[').skip(1);
            rows.into_iter().zip(brackets).try_for_each(|(row, (at, _))| lines.add(at, row))?;
        } else if let Some(first) = marked.first() {
            notices.push(Diagnostic::new(first.list..text.len(), remark!("input-marked-only")));
            for example in marked {
                // A row continues past the end of its line only inside brackets.
                let has_brackets = starts_bracket(&text[example.list..]);
                let reach = if has_brackets { text.len() } else { example.line.end };
                let Used { value, range } =
                    row::read_at(&text[..reach], example.list, false, notices)?;
                let line_end = range.end + first_line(&text[range.end..]).len();
                unused(&text[..line_end], example.line.start, range, Subject::Row)?;
                lines.add(example.list, value)?;
            }
        } else {
            lines.add_each_line(text, notices)?;
        }
        if lines.starts.is_empty() {
            Err(Diagnostic::new(0..0, remark!("input-no-numbers")))
        } else {
            Ok(lines)
        }
    }

    fn add_each_line(
        &mut self,
        written: &str,
        notices: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let text = comments::blanked(written, Subject::Row, None)?;
        let mut from = 0;
        for (at, line) in filled_lines(&text, line_start(&text, row::start(&text).unwrap_or(0))) {
            let start = at + prose::data_start(line).unwrap_or(0);
            let so_far = &text[..at + line.len()];
            let Used { value, range } = row::read_at(so_far, start, false, notices)?;
            let (titles, _) = unused(so_far, from, range, Subject::Row)?;
            // A label on each of thousands of lines gets one notice.
            notices.extend(titles.filter(|_| from == 0).map(|titles| skipped(written, titles)));
            self.add(start, value)?;
            from = so_far.len();
        }
        Ok(())
    }

    fn add(&mut self, at: usize, numbers: Vec<i64>) -> Result<(), Diagnostic> {
        if self.starts.len().max(self.numbers.len() + numbers.len()) > Row::MAX_LEN {
            return Err(too_long(at));
        }
        self.starts.push(LineStart { at, index: self.numbers.len() });
        self.numbers.extend(numbers);
        Ok(())
    }

    /// The range of indices of the numbers on a line.
    fn span(&self, line: usize) -> Range<usize> {
        let end = self.starts.get(line + 1).map_or(self.numbers.len(), |next| next.index);
        self.starts[line].index..end
    }

    fn line_of(&self, index: usize) -> usize {
        self.starts.partition_point(|start| start.index <= index).saturating_sub(1)
    }

    /// An error or notice located at the line of the number with this index.
    fn diagnostic(&self, text: &str, index: usize, remark: Remark) -> Diagnostic {
        Diagnostic::new(self.starts[self.line_of(index)].at..text.len(), remark)
    }

    /// Splits the numbers into one row per line. Fails if a lone number among longer lines may be a
    /// count.
    fn one_each(
        &self,
        text: &str,
        notices: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Range<usize>>, Diagnostic> {
        let rows: Vec<_> =
            (0..self.starts.len()).map(|i| self.span(i)).take(CASE_LIMIT + 1).collect();
        let is_bare = |line: usize| !starts_bracket(&text[self.starts[line].at..]);
        let says = |line: usize, count: usize| {
            is_bare(line) && self.numbers[rows[line].clone()].first() == Some(&(count as i64))
        };
        let may_be_a_count = |&line: &usize| {
            let below = rows.get(line + 1).map_or(0, Range::len);
            let counts_all = || says(0, rows.len() - 1) || judge::holds_cases(&self.numbers);
            rows[line].len() == 1
                && ((below > 1 && says(line, below)) || (line == 0 && is_bare(0) && counts_all()))
        };
        if rows.iter().any(|row| row.len() > 1)
            && let Some(line) = (0..rows.len()).find(may_be_a_count)
        {
            let doubt = remark!("input-row-or-count", count = self.numbers[rows[line].start]);
            return Err(self.diagnostic(text, rows[line].start, doubt));
        }
        if rows.len() > 1 && (0..rows.len()).all(|i| says(i, rows[i].len().saturating_sub(1))) {
            notices.push(self.diagnostic(
                text,
                0,
                remark!("input-maybe-count", count = self.numbers[0]),
            ));
        }
        Ok(rows)
    }

    /// Splits the numbers into counts and their rows. Fails unless there is exactly one way to do
    /// that.
    fn counted(&self, text: &str) -> Result<Vec<Range<usize>>, Diagnostic> {
        // Counts begin their lines, and either all stand alone there or none does.
        let line = |index| self.span(self.line_of(index));
        let may_count = |index, first| {
            self.starts.len() == 1
                || (line(index).start == index
                    && (line(index).len() == 1) == (line(first).len() == 1))
        };
        let Some(first) = self.numbers.first() else {
            return Err(self.diagnostic(text, 0, remark!("input-no-numbers")));
        };
        match judge::readings(&self.numbers, may_count) {
            [Ok(_), Ok(_)] => {
                Err(self.diagnostic(text, 0, remark!("input-count-or-cases", count = first)))
            }
            [Ok(cases), _] | [_, Ok(cases)] => Ok(cases),
            [Err(one), Err(other)] => {
                Err(self.diagnostic(text, one.max(other), remark!("input-bad-case")))
            }
        }
    }
}

#[cfg(test)]
mod tests;
