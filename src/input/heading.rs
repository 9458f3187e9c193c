//! The words around a list: titles and headers above it, an assignment before it, remarks after it.

use std::ops::Range;

use super::fault::{Fault, line_number};
use super::marked::after_label;
use super::marks::*;
use crate::error::remark;
use crate::text::quote;

/// Where the list starts. Lines of words above it are skipped with a notice.
pub(super) fn skip(text: &str, notices: &mut Vec<Fault>) -> Result<usize, Fault> {
    let mut titles = Skipped::default();
    let mut loose: Option<Loose> = None;
    for (at, line) in lines(text, 0) {
        if let Some(start) = list_start(line) {
            titles.check_for_a_spoilt_cell(text, line)?;
            titles.report(text, notices)?;
            return Ok(at + start);
        }
        if let Some(start) = loose_start(line).map(|start| at + start) {
            let claim = Claim::of(line);
            match &mut loose {
                Some(best) if best.claim == claim => _ = best.rival.get_or_insert(start),
                Some(best) if best.claim > claim => {}
                _ => loose = Some(Loose { start, claim, titles, rival: None }),
            }
        }
        titles.add(at, line);
    }
    match loose {
        Some(Loose { rival: Some(rival), .. }) => Err(second_row(rival..text.len())),
        Some(Loose { start, titles, .. }) => titles.report(text, notices).map(|()| start),
        None => Ok(0),
    }
}

/// Skips every line before the one that begins at `start`, as [`skip`] does for a row.
pub(crate) fn skip_titles(text: &str, start: usize, notices: &mut Vec<Fault>) -> Result<(), Fault> {
    let mut titles = Skipped::default();
    filled_lines(&text[..start], 0).for_each(|(at, line)| titles.add(at, line));
    titles.check_for_a_spoilt_cell(text, &text[start..])?;
    titles.report(text, notices)
}

/// What is read if no line holds a clear list: `pile = 7`, or a list in a comment.
struct Loose {
    start: usize,
    claim: Claim,
    titles: Skipped,
    /// Another with as good a claim.
    rival: Option<usize>,
}

/// How surely a line holds the row, from least to most.
#[derive(PartialEq, PartialOrd)]
enum Claim {
    Comment,
    Label,
    Assignment,
    Marked,
}

impl Claim {
    fn of(line: &str) -> Self {
        match line {
            _ if after_label(line).is_some() => Self::Marked,
            _ if starts_comment(line) => Self::Comment,
            _ if line.contains(['=', '＝']) => Self::Assignment,
            _ => Self::Label,
        }
    }
}

fn second_row(place: Range<usize>) -> Fault {
    Fault::new(place, remark!("input-second-row"))
}

/// Where the list starts, if a line clearly holds one.
pub(super) fn list_start(line: &str) -> Option<usize> {
    if !starts_with_words(line) {
        Some(0)
    } else if starts_comment(line) {
        None
    } else {
        assigned_list(line).or_else(|| called_list(line))
    }
}

/// Checks what follows the last bracket. Lines of words there are skipped with a notice.
pub(super) fn skip_closing(text: &str, end: usize, notices: &mut Vec<Fault>) -> Result<(), Fault> {
    let own_line_end = end + first_line(&text[end..]).len();
    let mut remarks = Skipped::default();
    for (at, line) in lines(text, end) {
        let place = at..at + line.len();
        // These are what remains of a sentence, a JSON object or a comment around the row.
        if starts_comment(line) || line.chars().all(|c| is_filler(c) || ".。}*/".contains(c)) {
            continue;
        } else if !starts_with_words(line) || assigned_list(line).is_some() {
            return Err(second_row(place));
        } else if at < own_line_end {
            return Err(Fault::new(place, remark!("input-follows", word = quote(line))));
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
pub(crate) fn starts_with_words(line: &str) -> bool {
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

pub(super) fn loose_start(line: &str) -> Option<usize> {
    let code = uncommented(line);
    let value = after_assignment(code).filter(|&start| code[start..].contains(starts_number));
    final_brackets(code).or(value).map(|start| line.len() - code.len() + start)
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

/// Whether a cell holds what programs write where a number is missing.
pub(crate) fn is_missing(cell: &str) -> bool {
    let words = ["nan", "inf", "infinity", "n/a", "#n/a", "na", "null", "none"];
    words.iter().any(|word| cell.eq_ignore_ascii_case(word))
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

/// The notice that the lines in a range were skipped, unless they are empty.
pub(super) fn skipped(text: &str, range: Range<usize>) -> Option<Fault> {
    let start = range.end - text[range.clone()].trim_start_matches(is_filler).len();
    let end = start + text[start..range.end].trim_end_matches(is_filler).len();
    let first = line_number(text, start);
    let last = line_number(text, end);
    let kind = if first == last { "input-skipped-line" } else { "input-skipped-lines" };
    let words = quote(first_line(&text[start..]));
    (start < end)
        .then(|| Fault::new(start..end, remark!(kind, first = first, last = last, words = words)))
}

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
        let under_a_header =
            first < last && !starts_comment(cell) && !starts_comment(&text[first..]);
        let is_column = || bare_numbers(first_line(below)).take(2).eq([true]);
        if (is_missing(cell) || (under_a_header && has_numbers_in_a_row(cell, 1))) && is_column() {
            let doubt = remark!("input-title-or-number", word = quote(cell));
            return Err(Fault::new(last..last + cell.len(), doubt));
        }
        Ok(())
    }

    fn report(&self, text: &str, notices: &mut Vec<Fault>) -> Result<(), Fault> {
        if let Some(at) = self.with_numbers {
            return Err(Fault::new(at..text.len(), remark!("input-title-or-row")));
        }
        if let Some((first, last)) = self.first_and_last {
            notices.extend(skipped(text, first..last + first_line(&text[last..]).len()));
        }
        Ok(())
    }
}
