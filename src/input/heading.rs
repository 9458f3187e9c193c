//! The words around a list: titles and headers above it, an assignment before it, remarks after it.

use super::fault::{Fault, line_number, quote};
use super::list::SECOND_ROW;
use super::marks::*;

/// Where the list starts. Lines of words above it are skipped with a notice.
pub(super) fn skip(text: &str, notices: &mut Vec<String>) -> Result<usize, Fault> {
    let mut titles = Skipped::default();
    // The best guess if no line holds a clear list: `pile = 7`, or `list(1, 2)`.
    let mut fallback = None;
    for (at, line) in lines(text, 0) {
        let start = if !starts_with_words(line) {
            Some(0)
        } else if starts_comment(line) {
            None
        } else {
            assigned_list(line).or_else(|| called_list(line))
        };
        if let Some(start) = start {
            titles.check_for_a_spoilt_cell(text, line)?;
            titles.report(text, notices)?;
            return Ok(at + start);
        }
        if let Some(start) = loose_start(line) {
            fallback = Some((at + start, titles));
        }
        titles.add(at, line);
    }
    match fallback {
        Some((start, titles)) => titles.report(text, notices).map(|()| start),
        None => Ok(0),
    }
}

/// Checks what follows the last bracket. Lines of words there are skipped with a notice.
pub(super) fn skip_closing(text: &str, end: usize, notices: &mut Vec<String>) -> Result<(), Fault> {
    let own_line_end = end + first_line(&text[end..]).len();
    let mut remarks = Skipped::default();
    for (at, line) in lines(text, end) {
        let place = at..at + line.len();
        // A brace is what remains of a JSON object around the row.
        if starts_comment(line) || line.chars().all(|c| is_filler(c) || ".。}".contains(c)) {
            continue;
        } else if !starts_with_words(line) || assigned_list(line).is_some() {
            return Err(Fault::new(place, SECOND_ROW));
        } else if at < own_line_end {
            let message = format!("`{}` follows the row; remove it", quote(line));
            return Err(Fault::new(place, message));
        }
        remarks.add(at, line);
    }
    Skipped { with_numbers: None, ..remarks }.report(text, notices)
}

/// The lines from `start` on, without the filler that they begin with, and their places.
/// Only lines of words are cut at their end: a line of numbers may be very long.
fn lines(text: &str, mut start: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let rest = text[start..].trim_start_matches(is_filler);
        let line = if starts_with_words(rest) { first_line(rest) } else { rest };
        let at = text.len() - rest.len();
        start = at + line.len();
        (!line.is_empty()).then_some((at, line))
    })
}

/// Whether a line is prose or code. `2nd try` is not: it could be a mistyped number.
fn starts_with_words(line: &str) -> bool {
    let head = line.trim_start_matches(|c| opens(c).is_some() || is_filler(c));
    let is_rule = head.starts_with("--");
    let is_data = |c: char| starts_number(c) || c.is_numeric() || closes(c).is_some() || c == '.';
    is_rule || head.starts_with(|c| !is_data(c))
}

/// Where the list starts in `name = list` or `Label: list`, if it has brackets or several numbers.
fn assigned_list(line: &str) -> Option<usize> {
    let start = after_assignment(line)?;
    let value = &line[start..];
    match final_brackets(value) {
        Some(brackets) => Some(start + brackets),
        None => starts_with_two_numbers(value).then_some(start),
    }
}

/// Where the list starts in `vector<int> v{1, 2}`. A title may end in `(3)`, so one number is not enough.
fn called_list(line: &str) -> Option<usize> {
    let start = final_brackets(line)?;
    let inside = line[start..].trim_start_matches(|c| opens(c).is_some() || is_filler(c));
    (inside.is_empty() || starts_with_two_numbers(inside)).then_some(start)
}

fn loose_start(line: &str) -> Option<usize> {
    let value = after_assignment(line).filter(|&start| line[start..].contains(starts_number));
    final_brackets(line).or(value)
}

fn after_assignment(line: &str) -> Option<usize> {
    let code = without_comment(line);
    let signs = ["=", "＝", "<-", ":", "："];
    let after = |sign: &str| code.rfind(sign).map(|at| at + sign.len());
    // In `let a: [i32; 2] = …` and `Input: nums = …` the equals sign is the one that counts.
    signs.into_iter().find_map(after)
}

fn without_comment(line: &str) -> &str {
    let comment = ["//", " # "].into_iter().filter_map(|mark| line.find(mark)).min();
    &line[..comment.unwrap_or(line.len())]
}

/// Where the last run of opening brackets starts. That passes over `new int[4]` and `np.array`.
fn final_brackets(code: &str) -> Option<usize> {
    let code = without_comment(code);
    let last = code.rfind(|c| opens(c).is_some())?;
    let before = code[..last].trim_end_matches(|c| opens(c).is_some() || is_blank(c));
    Some(before.len())
}

/// For each word, whether it is a plain number.
fn bare_numbers(line: &str) -> impl Iterator<Item = bool> {
    let words = line
        .split(|c| is_filler(c) || opens(c).or(closes(c)).is_some())
        .filter(|word| !word.is_empty());
    words.map(|word| {
        let digits = word.strip_prefix(is_sign).unwrap_or(word);
        !digits.is_empty() && digits.chars().all(|c| digit(c).is_some())
    })
}

fn starts_with_two_numbers(text: &str) -> bool {
    bare_numbers(text).take(2).eq([true, true])
}

pub(super) fn has_numbers_in_a_row(line: &str, how_many: usize) -> bool {
    let mut run = 0;
    bare_numbers(line).any(|is_number| {
        run = if is_number { run + 1 } else { 0 };
        run == how_many
    })
}

/// What programs write where a number is missing.
const MISSING: [&str; 7] = ["nan", "inf", "infinity", "n/a", "na", "null", "none"];

/// Lines that are passed over.
#[derive(Clone, Copy, Default)]
struct Skipped {
    first_and_last: Option<(usize, usize)>,
    /// A line with three numbers in a row, which is more likely a row with a typo than a title.
    with_numbers: Option<usize>,
}

impl Skipped {
    fn add(&mut self, at: usize, line: &str) {
        self.first_and_last.get_or_insert((at, at)).1 = at;
        if !starts_comment(line) && has_numbers_in_a_row(line, 3) {
            self.with_numbers.get_or_insert(at);
        }
    }

    /// The top cell of a column may hold `NaN`, `#REF!` or `about 5`, and must not pass for a title.
    fn check_for_a_spoilt_cell(&self, text: &str, below: &str) -> Result<(), Fault> {
        let Some((first, last)) = self.first_and_last else { return Ok(()) };
        let cell = first_line(&text[last..]).trim_end_matches(is_filler);
        let is_missing = MISSING.contains(&cell.to_lowercase().as_str())
            || (cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A"));
        let under_a_header =
            first < last && !starts_comment(cell) && !starts_comment(&text[first..]);
        let is_column = || bare_numbers(first_line(below)).take(2).eq([true]);
        if (is_missing || (under_a_header && has_numbers_in_a_row(cell, 1))) && is_column() {
            let message = format!(
                "is `{}` a title, or the first number? Remove the line, or write only the number",
                quote(cell)
            );
            return Err(Fault::new(last..last + cell.len(), message));
        }
        Ok(())
    }

    fn report(&self, text: &str, notices: &mut Vec<String>) -> Result<(), Fault> {
        if let Some(at) = self.with_numbers {
            let message = "is this line a title, or part of the row? Remove the line, or its words";
            return Err(Fault::new(at..at + first_line(&text[at..]).len(), message));
        }
        if let Some((first, last)) = self.first_and_last {
            let shown = quote(first_line(&text[first..]));
            notices.push(match (line_number(text, first), line_number(text, last)) {
                (first, last) if first == last => format!("line {first} was skipped: {shown}"),
                (first, last) => format!("lines {first} to {last} were skipped, from: {shown}"),
            });
        }
        Ok(())
    }
}
