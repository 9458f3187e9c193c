//! A line that is marked as the input, as in `Input: nums = [1,5,2]`. It wins over all other lines.

use super::fault::Fault;
use super::marks::*;
use super::{head, heading, row_at};
use crate::error::remark;

const LABELS: [&str; 3] = ["input", "输入", "輸入"];

/// What follows the label, if the line has one. A comment's or Markdown's marks may stand around it.
pub(super) fn after_label(line: &str) -> Option<&str> {
    let words = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let label = LABELS.into_iter().find(|label| {
        words.get(..label.len()).is_some_and(|word| word.eq_ignore_ascii_case(label))
    })?;
    let after = words[label.len()..].trim_start_matches([' ', '*']).strip_prefix([':', '：'])?;
    Some(after.trim_start_matches('*'))
}

pub(super) fn is_on_a_marked_line(text: &str, place: usize) -> bool {
    text[..place].rsplit(is_line_end).next().and_then(after_label).is_some()
}

/// Where the list starts on each marked line that has one. `Input: 4` may be only a title.
pub(super) fn lists(text: &str) -> Vec<usize> {
    if !filled_lines(head(text), 0).any(|(_, line)| after_label(line).is_some()) {
        return Vec::new();
    }
    let list_on = |(at, line): (usize, &str)| {
        let value = after_label(line)?;
        let start = heading::list_start(value).or_else(|| heading::loose_start(value))?;
        let words = value[start..].split(|c| is_filler(c) || opens(c).is_some());
        let is_data = |word: &str| word.starts_with(|c| starts_number(c) || closes(c).is_some());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(2).collect();
        let is_list =
            (words.len() == 2 || starts_bracket(&value[start..])) && words.into_iter().all(is_data);
        is_list.then_some(at + line.len() - value.len() + start)
    };
    filled_lines(text, 0).filter_map(list_on).collect()
}

/// Reads the list at `start`, and skips all other lines with a notice.
pub(super) fn read(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Fault>,
) -> Result<Vec<i64>, Fault> {
    let line_start = text[..start].trim_end_matches(|c| !is_line_end(c)).len();
    notices.extend(heading::skipped(text, 0..line_start));
    let (numbers, end) = row(text, start, counted, notices)?;
    notices.extend(heading::skipped(text, end..text.len()));
    Ok(numbers)
}

/// The list at `start`, and the end of its last line. Only brackets carry it over a line's end.
pub(super) fn row(
    text: &str,
    start: usize,
    counted: bool,
    notices: &mut Vec<Fault>,
) -> Result<(Vec<i64>, usize), Fault> {
    let line_end = |at: usize| at + first_line(&text[at..]).len();
    let reach = if starts_bracket(&text[start..]) { text.len() } else { line_end(start) };
    let below = text[reach..].trim_start_matches(is_filler);
    if below.strip_prefix(is_sign).unwrap_or(below).starts_with(|c| digit(c).is_some()) {
        return Err(Fault::new(text.len() - below.len()..text.len(), remark!("input-table")));
    }
    let (numbers, end) = row_at(&text[..reach], start, counted, notices)?;
    heading::skip_closing(&text[..line_end(end)], end, notices)?;
    Ok((numbers, line_end(end)))
}
