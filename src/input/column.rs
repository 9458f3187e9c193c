//! A table with one column of numbers beside columns of text, as a spreadsheet saves it.

use super::diagnostic::Diagnostic;
use super::list::too_long;
use super::marks::*;
use super::whole::{Subject, Used, beside};
use super::{number, prose};
use crate::error::remark;
use crate::row::Row;
use crate::text::quote;

/// The possible column delimiters. The first one that separates a number from text is used.
const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', '，'];

/// Words that label a total, which is not part of the row.
const TOTALS: [&str; 14] = [
    "total", "subtotal", "sum", "average", "mean", "合计", "合計", "总计", "總計", "总和", "總和",
    "小计", "小計", "平均",
];

/// Reads the column of numbers, or returns `None` if the first lines show that the text is not such
/// a table.
pub(super) fn read(
    text: &str,
    counted: bool,
    notices: &mut Vec<Diagnostic>,
) -> Option<Result<Used<Vec<i64>>, Diagnostic>> {
    let (start, delimiter) = whole_lines(head(text), 0).find_map(|(at, line)| {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| is_record(line, delimiter))?;
        Some((at, delimiter))
    })?;
    let records = whole_lines(head(text), start).filter(|(_, line)| is_record(line, delimiter));
    (!counted && records.count() > 1).then(|| numbers(text, start, delimiter, notices))
}

fn numbers(
    text: &str,
    start: usize,
    delimiter: char,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Vec<i64>>, Diagnostic> {
    if let Some((at, line)) =
        whole_lines(text, 0).find(|(_, line)| line.matches('"').count() % 2 == 1)
    {
        return Err(Diagnostic::new(at..at + line.len(), remark!("input-open-quote")));
    }
    let first = first_line(&text[start..]);
    let column = cells(first, delimiter).position(|(_, cell)| is_numeric(cell)).unwrap_or(0);
    let start = below_the_heading(&text[..start], delimiter, column)?.unwrap_or(start);
    notices.clear();

    let mut numbers = Vec::new();
    let mut first_cell = None;
    let mut empty = false;
    let mut below_empty = None;
    for (at, line) in whole_lines(text, start) {
        let before = numbers.len();
        for (index, (offset, cell)) in cells(line, delimiter).enumerate() {
            let range = at + offset..at + offset + cell.len();
            if index == column && !cell.is_empty() {
                numbers.push(number::cell(text, range.clone())?);
                first_cell.get_or_insert(range.clone());
                below_empty = below_empty.or(empty.then_some(range));
            } else if is_numeric(cell) {
                return Err(Diagnostic::new(range, remark!("input-table")));
            } else if is_a_total(cell) {
                return Err(Diagnostic::new(range, remark!("input-total", word = quote(cell))));
            }
        }
        if numbers.len() == before && prose::after_an_assignment(line).is_some() {
            return Err(beside(at..at + line.len(), Subject::Row));
        }
        empty |= numbers.len() == before;
        if numbers.len() > Row::MAX_LEN {
            return Err(too_long(at));
        }
    }
    let chosen = remark!("input-column", column = column + 1);
    notices.extend(first_cell.clone().map(|range| Diagnostic::new(range, chosen)));
    let kind = if below_empty == first_cell { "input-empty-first" } else { "input-empty-cell" };
    notices.extend(below_empty.map(|range| Diagnostic::new(range, remark!(kind))));
    Ok(Used { value: numbers, range: start..text.len() })
}

/// The offset of the line below the column's heading, if there is a heading. A column may have at
/// most one, because anything more could be a mistyped number.
fn below_the_heading(
    titles: &str,
    delimiter: char,
    column: usize,
) -> Result<Option<usize>, Diagnostic> {
    let is_filled = |(_, cell): &(usize, &str)| cell.contains(char::is_alphanumeric);
    let mut heading = None;
    for (at, line) in whole_lines(titles, 0) {
        let is_title = cells(line, delimiter).filter(is_filled).count() < 2;
        let Some((offset, cell)) = cells(line, delimiter).nth(column).filter(is_filled) else {
            continue;
        };
        if is_numeric(cell) || prose::is_missing(cell) || (heading.is_some() && !is_title) {
            let doubt = remark!("input-title-or-number", word = quote(cell));
            return Err(Diagnostic::new(at + offset..at + offset + cell.len(), doubt));
        }
        heading = heading.or((!is_title).then_some(at + line.len()));
    }
    Ok(heading
        .and_then(|end| {
            whole_lines(titles, end).find(|(_, line)| line.contains(char::is_alphanumeric))
        })
        .map(|(at, _)| at))
}

/// Whether a line has both a number and text in separate cells. A bracket that spans cells means
/// the line is code.
fn is_record(line: &str, delimiter: char) -> bool {
    let any = |test: fn(&str) -> bool| cells(line, delimiter).any(|(_, cell)| test(cell));
    any(is_numeric)
        && any(|cell| cell.contains(char::is_alphanumeric) && !is_numeric(cell))
        && !any(|cell| {
            cell.chars().filter_map(opens).count() != cell.chars().filter_map(closes).count()
        })
}

/// Whether a cell labels a total, such as `Total`, `Grand total` or `Sum:`.
fn is_a_total(cell: &str) -> bool {
    let last = cell.trim_end_matches([':', '：']).rsplit(' ').next().unwrap_or_default();
    TOTALS.iter().any(|total| last.eq_ignore_ascii_case(total))
}

/// Whether a cell is meant as a number, though perhaps not a whole one. A date is text.
fn is_numeric(cell: &str) -> bool {
    let digits = cell.trim_start_matches(|c: char| !c.is_alphanumeric());
    digits.starts_with(|c| digit(c).is_some()) && digits.matches(['-', '/']).count() < 2
}

/// Each cell and its offset, without the blanks and quotation marks around it.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = (usize, &str)> {
    let mut quoted = false;
    let mut next = 0;
    let divides = move |c| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    };
    line.split(divides).map(move |cell| {
        let is_padding = |c| is_blank(c) || c == '"';
        let offset = next + cell.len() - cell.trim_start_matches(is_padding).len();
        next += cell.len() + delimiter.len_utf8();
        (offset, cell.trim_matches(is_padding))
    })
}
