//! The rule for all input: every part of it is used, or is a comment, or is a title or remark that a
//! notice reports. Anything else is an error that points at it.

use std::ops::Range;

use super::diagnostic::{Diagnostic, line_number};
use super::example::Sentences;
use super::marks::*;
use super::{code, comments, example, prose};
use crate::error::{Remark, Result, remark};
use crate::named::{Named, named_enum};
use crate::text::quote;

named_enum! {
    /// What a text is read as.
    pub(crate) enum Subject {
        Row = "row",
        Tree = "tree",
        Board = "board",
    }
}

impl Subject {
    /// The error for bytes that are in some other encoding, or no text at all.
    pub fn encoding_error(self) -> Remark {
        remark!("input-not-text", what = self.name())
    }
}

/// A parser's result, with the range of the text that it used.
pub(crate) struct Used<T> {
    pub value: T,
    pub range: Range<usize>,
}

/// Runs a parser on a text whose comments are blanked out, and checks everything that the parser
/// did not use.
pub(crate) fn read_whole<T>(
    text: &str,
    subject: Subject,
    reader: impl FnOnce(&str, &mut Vec<Diagnostic>) -> Result<Used<T>, Diagnostic>,
) -> Result<(T, Vec<Remark>)> {
    located(text, subject, |written, notices| {
        let marked = example::only_marked_list(written);
        let mut text = comments::blanked(written, subject, marked.clone())?;
        let Sentences { above, below } = example::sentences(written, &text, marked, subject)?;
        if let Some(above) = above.clone() {
            text = comments::without(&text, [above].into_iter()).into();
        }
        let input = &text[..below.as_ref().map_or(text.len(), |below| below.start)];

        let Used { value, range } = reader(input, notices)?;
        let (titles, remarks) = unused(input, 0, range, subject)?;
        notices.splice(0..0, joined(above, titles).map(|titles| skipped(written, titles)));
        notices.extend(joined(remarks, below).map(|remarks| skipped(written, remarks)));
        Ok(value)
    })
}

/// Checks that the input is text, runs a parser on it, and adds line and column numbers to its
/// error or notices.
pub(crate) fn located<T>(
    text: &str,
    subject: Subject,
    reader: impl FnOnce(&str, &mut Vec<Diagnostic>) -> Result<T, Diagnostic>,
) -> Result<(T, Vec<Remark>)> {
    let text = text.trim_start_matches('\u{feff}');
    let mut notices = Vec::new();
    if let Some(at) = head(text).find('\0') {
        return Err(Diagnostic::new(at..at + 1, subject.encoding_error()).explain(head(text)));
    } else if subject != Subject::Tree && text.starts_with("EFG 2") {
        return Err(remark!("gambit-needs-tree").into());
    }
    let value = reader(text, &mut notices).map_err(|diagnostic| diagnostic.explain(text))?;
    Ok((value, notices.into_iter().map(|notice| notice.locate(text)).collect()))
}

/// A range of ignored titles or remarks, if there is one.
pub(super) type Skipped = Option<Range<usize>>;

/// The range from the start of `first` to the end of `second`.
fn joined(first: Skipped, second: Skipped) -> Skipped {
    match (first, second) {
        (Some(first), Some(second)) => Some(first.start..second.end),
        (first, second) => first.or(second),
    }
}

/// Checks the text from `from` on, outside the part that was used. Returns its titles and remarks.
pub(super) fn unused(
    text: &str,
    from: usize,
    used: Range<usize>,
    subject: Subject,
) -> Result<(Skipped, Skipped), Diagnostic> {
    let first_line_start = line_start(text, used.start).max(from);
    let mut titles = words_only(text, from..first_line_start, subject)?;
    check_for_a_spoilt_cell(text, titles.clone(), used.start)?;

    let lead = &text[first_line_start..used.start];
    if !code::is_declaration(lead) {
        if prose::is_more_than_a_label(lead) {
            return Err(beside(first_line_start..used.start, subject));
        }
        titles = joined(titles, Some(first_line_start..used.start));
    }

    let rest_of_line = first_line(&text[used.end..]);
    let last_line_end = used.end + rest_of_line.len();
    if !is_closing_punctuation(rest_of_line) {
        let word = rest_of_line.trim_start_matches(is_filler);
        let range = last_line_end - word.len()..last_line_end;
        if starts_bracket(word) {
            return Err(beside(range, subject));
        }
        let word = quote(word.trim_end_matches(is_blank));
        return Err(Diagnostic::new(
            range,
            remark!("input-follows", word = word, what = subject.name()),
        ));
    }
    Ok((titles, words_only(text, last_line_end..text.len(), subject)?))
}

/// Refuses any line in a range that holds data. Returns the range of the lines of words.
fn words_only(text: &str, range: Range<usize>, subject: Subject) -> Result<Skipped, Diagnostic> {
    let mut skipped: Skipped = None;
    for (at, line) in filled_lines(&text[..range.end], range.start) {
        if is_closing_punctuation(line) {
            continue;
        } else if prose::holds_data(line) {
            return Err(beside(at..at + line.len(), subject));
        }
        skipped = joined(skipped, Some(at..at + line.len()));
    }
    Ok(skipped)
}

/// Rejects a line such as `about 5` at the top of a column, which could be a mistyped number rather
/// than a second title.
fn check_for_a_spoilt_cell(text: &str, titles: Skipped, start: usize) -> Result<(), Diagnostic> {
    let Some(titles) = titles else { return Ok(()) };
    let last = line_start(text, titles.end).max(titles.start);
    let cell = text[last..titles.end].trim_matches(is_filler);
    let is_a_column = prose::is_one_number(first_line(head(&text[start..])));
    if last > titles.start && is_a_column && prose::has_numbers_in_a_row(cell, 1) {
        let doubt = remark!("input-title-or-number", word = quote(cell));
        return Err(Diagnostic::new(last..titles.end, doubt));
    }
    Ok(())
}

/// The error for extra data next to the input.
pub(super) fn beside(range: Range<usize>, subject: Subject) -> Diagnostic {
    let kind = match subject {
        Subject::Row => "input-second-row",
        Subject::Tree => "leaves-second-tree",
        Subject::Board => "board-beside",
    };
    Diagnostic::new(range, remark!(kind))
}

/// The notice that a range of the text was ignored.
pub(super) fn skipped(text: &str, range: Range<usize>) -> Diagnostic {
    let range = text.floor_char_boundary(range.start)..text.floor_char_boundary(range.end);
    let words = text[range.clone()].trim_end_matches(is_filler);
    let first = line_number(text, range.start);
    let last = line_number(text, range.start + words.len());
    let ends_its_line = first_line(&text[range.end..]).chars().all(is_filler);
    let kind = match (first == last, ends_its_line) {
        (true, true) => "input-skipped-line",
        (true, false) => "input-skipped-words",
        (false, _) => "input-skipped-lines",
    };
    Diagnostic::new(
        range,
        remark!(kind, first = first, last = last, words = quote(first_line(words))),
    )
}

/// Whether a notice says that some of the text was not used.
pub(crate) fn is_a_skip(notice: &Remark) -> bool {
    notice.kind.starts_with("input-skipped") || notice.kind == "input-column"
}
