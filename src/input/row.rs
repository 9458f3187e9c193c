//! A row that is one list of numbers: where it begins, and whether a count comes first.

use super::diagnostic::Diagnostic;
use super::gap::Gap;
use super::list::List;
use super::marks::*;
use super::whole::{Subject, Used, beside};
use super::{ambiguity, code, judge, number, prose};
use crate::error::remark;
use crate::text::quote;

/// Names that problem statements use for the length of a list.
const LENGTHS: [&str; 4] = ["n", "size", "length", "len"];

/// The row that begins at `start`, as a list or as bullets.
pub(super) fn read(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Vec<i64>>, Diagnostic> {
    let top = first_line(head(&text[start..])).trim_end_matches(is_filler);
    if prose::is_missing(top) {
        let doubt = remark!("input-title-or-number", word = quote(top));
        return Err(Diagnostic::new(start..start + top.len(), doubt));
    }
    if !counted && let Some(row) = after_its_length(text, start, notices) {
        Ok(row)
    } else if !counted && let Some(row) = bulleted(text, start) {
        row
    } else {
        read_at(text, start, counted, notices)
    }
}

/// Where the data begins, on the first line that has any.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut at = 0;
    while at < text.len() {
        let rest = text[at..].trim_start_matches(is_filler);
        at = text.len() - rest.len();
        if let Some(start) = prose::data_start(rest).filter(|_| !rest.is_empty()) {
            return Some(at + start);
        }
        at += first_line(rest).len();
    }
    None
}

/// The offset of the row in a text that has no list: at a lone `pile: 7`, or else at the start, so
/// that parsing reports an error there.
pub(super) fn lone_number(text: &str) -> Result<usize, Diagnostic> {
    let mut labelled =
        filled_lines(text, 0).filter_map(|(at, it)| Some(at + prose::labelled_number(it)?));
    match (labelled.next(), labelled.next()) {
        (_, Some(second)) => Err(beside(second..text.len(), Subject::Row)),
        (first, None) => Ok(first.unwrap_or(0)),
    }
}

/// The row in `n = 4, nums = [1, 5, 2, 7]`, if it has that many numbers.
fn after_its_length(
    text: &str,
    start: usize,
    notices: &mut Vec<Diagnostic>,
) -> Option<Used<Vec<i64>>> {
    let lead = text[line_start(text, start)..start].trim_end_matches([' ', '=']);
    let name = lead.rsplit(|c: char| !c.is_alphanumeric()).next()?;
    LENGTHS.iter().find(|length| name.eq_ignore_ascii_case(length))?;
    let (length, end) = number::read(text, start, false).ok()?;

    let next = text[end..].trim_start_matches(is_filler);
    let value = prose::data_start(next)
        .filter(|&value| value > 0 && code::is_declaration(&next[..value]))?;
    let mut others = Vec::new();
    let row = read_at(text, text.len() - next.len() + value, false, &mut others).ok()?;
    let has_brackets = text[row.range.clone()].ends_with(is_bracket);
    (has_brackets && usize::try_from(length) == Ok(row.value.len())).then(|| {
        notices.push(Diagnostic::new(start..end, remark!("input-count", count = length)));
        notices.extend(others);
        Used { range: start..row.range.end, ..row }
    })
}

/// The numbers of a Markdown list, if two lines in a row begin with a bullet.
fn bulleted(text: &str, start: usize) -> Option<Result<Used<Vec<i64>>, Diagnostic>> {
    after_a_bullet(&text[start..])?;
    let items = filled_lines(text, start).map_while(|(at, line)| {
        let item = after_a_bullet(line)?.trim_start_matches(is_blank);
        let start = at + line.len() - item.len();
        Some(start..start + item.trim_end_matches(is_filler).len())
    });
    let items: Vec<_> = items.collect();
    let range = start..items.get(1..)?.last()?.end;
    let numbers = items.into_iter().map(|item| number::cell(text, item));
    Some(numbers.collect::<Result<_, _>>().map(|value| Used { value, range }))
}

/// The row that begins at `start`.
pub(super) fn read_at(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Diagnostic>,
) -> Result<Used<Vec<i64>>, Diagnostic> {
    let mut list = List::read(text, start)?;
    notices.extend(list.passed_over.take());
    let layout = if counted { Ok(true) } else { starts_with_count(&list) };
    check_for_a_repeat(text, &list)?;
    notices.extend(notice_of_another_length(text, &list));
    // A column with thousands separators looks like a table, so report the separators first.
    ambiguity::check(text, &list, matches!(layout, Ok(true)))?;
    let counted = layout?;

    let on_the_first = |remark| Diagnostic::new(list.first_number.clone(), remark);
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
        notices.push(Diagnostic::new(below, remark!("input-empty-cell")));
    }
    Ok(Used { value: list.numbers, range: start..list.end })
}

/// Whether the lines are laid out as a judge's are: one number alone, then lines of several.
fn starts_with_count(list: &List) -> Result<bool, Diagnostic> {
    if list.count_before_bracket {
        return Ok(true);
    }
    match list.first_line_break {
        Some(_) if list.is_column() => Ok(false),
        Some(_) if list.first_gap == Some(Gap::Line) => Ok(true),
        Some(range) => Err(Diagnostic::new(range..range + 1, remark!("input-table"))),
        None => Ok(false),
    }
}

/// Rejects `[0; 4]`, which in Rust means four zeros.
fn check_for_a_repeat(text: &str, list: &List) -> Result<(), Diagnostic> {
    let written = &text[list.start..list.end];
    match list.numbers[..] {
        [value, times] if written.ends_with(']') && written.contains(';') => {
            let doubt = remark!("input-repeat", value = value, times = times);
            Err(Diagnostic::new(list.start..list.end, doubt))
        }
        _ => Ok(()),
    }
}

/// A notice if the array is declared longer than its list. C fills the rest of `int a[9] = {1, 5}`
/// with zeros, which are not read.
fn notice_of_another_length(text: &str, list: &List) -> Option<Diagnostic> {
    let line = line_start(text, list.start);
    let lead = Some(&text[line..list.start])
        .filter(|lead| lead.contains(char::is_alphabetic) && code::is_declaration(lead))?;
    let (length, at) = code::declared_length(lead)?;
    let notice = || remark!("input-skipped-length", length = length, count = list.numbers.len());
    (length != list.numbers.len()).then(|| Diagnostic::new(line + at..list.start, notice()))
}
