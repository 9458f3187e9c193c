//! Text to a row. The grammar is in `docs/input.md`; what it cannot read one way only, it refuses.

mod ambiguity;
mod cases;
mod code;
mod column;
mod digits;
mod fault;
mod fraction;
mod gap;
mod heading;
mod judge;
mod list;
mod marked;
pub(crate) mod marks;
mod number;

use std::str::FromStr;

pub(crate) use ambiguity::{check_padding, check_separators};
pub(crate) use cases::cases;
pub(crate) use fault::Fault;
pub(crate) use gap::{Between, Gap, Spaced};
pub(crate) use heading::{is_missing, skip_titles, starts_with_words};
use list::List;

use crate::error::{Error, Remark, Result, remark};
use crate::row::Row;

/// A row, and what the reader should be told about how it was read.
#[derive(Debug)]
pub(crate) struct Reading {
    pub row: Row,
    pub notices: Vec<Remark>,
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, false)?.row)
    }
}

/// Reads a row. With `counted`, the first number says how many follow.
pub(crate) fn read(text: &str, counted: bool) -> Result<Reading> {
    let (numbers, notices) = located(text, |text, notices| match marked::lists(text)[..] {
        [] => unmarked(text, counted, notices)
            .or_else(|fault| column::read(text, counted, notices).unwrap_or(Err(fault))),
        [start] => marked::read(text, start, counted, notices),
        // Comments may quote several examples above the one row that is meant.
        [_, second, ..] => heading::skip(text, notices)
            .ok()
            .filter(|&start| !marked::is_on_a_marked_line(text, start))
            .and_then(|start| last_row(text, start, counted, notices).ok())
            .ok_or_else(|| Fault::new(second..text.len(), remark!("input-second-row"))),
    })?;
    Ok(Reading { row: Row::new(numbers)?, notices })
}

/// Runs a reader on what must be text, and gives its fault or its notices their places.
pub(crate) fn located<T>(
    text: &str,
    reader: impl FnOnce(&str, &mut Vec<Fault>) -> Result<T, Fault>,
) -> Result<(T, Vec<Remark>)> {
    let text = text.trim_start_matches('\u{feff}');
    let mut notices = Vec::new();
    if let Some(at) = head(text).find('\0') {
        return Err(Fault::new(at..at + 1, remark!("input-not-text")).explain(head(text)));
    }
    let value = reader(text, &mut notices).map_err(|fault| fault.explain(text))?;
    Ok((value, notices.into_iter().map(|notice| notice.locate(text)).collect()))
}

/// Enough of a text to tell its kind, without a pass over millions of numbers.
fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

fn unmarked(text: &str, counted: bool, notices: &mut Vec<Fault>) -> Result<Vec<i64>, Fault> {
    let start = heading::skip(text, notices)?;
    if marked::is_on_a_marked_line(text, start) {
        // It holds no list but a lone number, as in `Input: n = 4`, and nothing else holds a row.
        notices.clear();
        return marked::read(text, start, counted, notices);
    }
    last_row(text, start, counted, notices)
}

/// The row that begins at `start`, which only remarks may follow.
fn last_row(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Fault>,
) -> Result<Vec<i64>, Fault> {
    let (numbers, end) = row_at(text, start, counted, notices)?;
    heading::skip_closing(text, end, notices).map(|()| numbers)
}

/// The numbers of the row that begins at `start`, and where it ends.
fn row_at(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Fault>,
) -> Result<(Vec<i64>, usize), Fault> {
    let mut list = List::read(text, start)?;
    let layout = if counted { Ok(true) } else { starts_with_count(&list) };
    code::check(text, &list)?;
    // A column with thousands marks looks like a table, so the marks are named first.
    ambiguity::check(text, &list, matches!(layout, Ok(true)))?;
    let counted = layout?;

    let on_the_first = |remark| Fault::new(list.first_number.clone(), remark);
    let follow = list.numbers.len().saturating_sub(1);
    match list.numbers.first().map(|&count| (count, usize::try_from(count) == Ok(follow))) {
        Some((count, true)) if counted => {
            notices.push(on_the_first(remark!("input-count", count = count)));
            list.numbers.remove(0);
        }
        Some((_, false)) if counted && judge::holds_cases(&list.numbers) => {
            return Err(on_the_first(remark!("input-judge-file")));
        }
        Some((count, false)) if counted => {
            return Err(on_the_first(remark!("input-wrong-count", count = count, follow = follow)));
        }
        Some((count, true)) if list.is_column() => {
            notices.push(on_the_first(remark!("input-maybe-count", count = count)));
        }
        _ => {}
    }
    if let Some(below) = list.below_an_empty_cell.clone().filter(|_| list.is_column()) {
        notices.push(Fault::new(below, remark!("input-empty-cell")));
    }
    Ok((list.numbers, list.end))
}

/// Whether the lines are laid out as a judge's are: one number alone, then lines of several.
fn starts_with_count(list: &List) -> Result<bool, Fault> {
    if list.count_before_bracket {
        return Ok(true);
    }
    match list.first_line_break {
        Some(_) if list.is_column() => Ok(false),
        Some(_) if list.first_gap == Some(Gap::Line) => Ok(true),
        Some(place) => Err(Fault::new(place..place + 1, remark!("input-table"))),
        None => Ok(false),
    }
}
